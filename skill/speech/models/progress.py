"""Progress as a bar, or as a few plain lines that a screen reader can keep up with."""

_BAR_WIDTH, _PLAIN_STEP = 30, 25


class ProgressMeter:
    def __init__(self, label: str, is_plain: bool) -> None:
        self._label, self._is_plain = label, is_plain
        self._shown = -1

    def __call__(self, done: int, total: int) -> None:
        percent = 100 * done // max(total, 1)
        percent -= percent % _PLAIN_STEP if self._is_plain else 0
        if percent == self._shown:
            return
        self._shown = percent
        if self._is_plain:
            print(f"{self._label}: {percent} percent", flush=True)
        else:
            bar = ("#" * (_BAR_WIDTH * percent // 100)).ljust(_BAR_WIDTH, "-")
            print(f"\r{self._label} [{bar}] {percent}%", end="\n" * (percent == 100), flush=True)
