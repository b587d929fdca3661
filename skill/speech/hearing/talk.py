"""Speech of the last seconds that was not for the game, such as a television's."""

from collections import deque

import numpy as np

# In frames of 32 ms. The game's own voice hides a television for seconds on end.
_MEMORY, _LONGEST_PAUSE, _GOING_ON = 600, 250, 60
_LEVEL_MEMORY, _FRESH, _ENOUGH_FOR_A_LEVEL = 150, 60, 18
_PEAKS = 92  # a percentile


class Talk:
    def __init__(self) -> None:
        self._frames: deque[tuple[int, float]] = deque()  # each one's number and level

    def note(self, frame: int, level: float) -> None:
        self._frames.append((frame, level))
        while self._frames[0][0] < frame - _MEMORY:
            self._frames.popleft()

    def forget(self, start: int, stop: int) -> None:
        """Those frames were a player's, or the game's own."""
        self._frames = deque(one for one in self._frames if not start <= one[0] <= stop)

    def level(self, before: int) -> float | None:
        levels, pause = self._until(before)
        if pause > (_LONGEST_PAUSE if len(levels) >= _GOING_ON else _FRESH):
            return None
        levels = levels[-_LEVEL_MEMORY:]
        return float(np.percentile(levels, _PEAKS)) if len(levels) >= _ENOUGH_FOR_A_LEVEL else None

    def is_going_on(self, before: int) -> bool:
        levels, pause = self._until(before)
        return len(levels) >= _GOING_ON and pause <= _LONGEST_PAUSE

    def _until(self, before: int) -> tuple[list[float], int]:
        """The levels up to that frame, and the frames since the last of them."""
        earlier = [one for one in self._frames if one[0] <= before]
        return [level for _, level in earlier], before - earlier[-1][0] if earlier else _MEMORY
