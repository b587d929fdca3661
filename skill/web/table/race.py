"""Orders the taps on one card by how fast each player was, not by whose network is."""

from dataclasses import dataclass, field

from skill.core.heard import Heard

WINDOW = 0.35  # the most seconds of lag, there and back, that are made up for
LONGEST_HOLD = 8.0  # seconds from the start of a word, until the race goes on without it


@dataclass(frozen=True)
class Tap:
    heard: Heard
    seconds: float  # since the card began on the player's device
    head_start: float

    @property
    def rank(self) -> float:
        return self.seconds - self.head_start


@dataclass
class Race:
    opened: float  # when the server let the card begin
    taps: dict[int, Tap] = field(default_factory=dict)  # by seat, and not yet judged
    holds: dict[int, float] = field(default_factory=dict)  # when each seat began to speak
    told_after: float = 0  # seconds until the card's first figure has been told
    rests_since: float | None = None  # while a lone player's clock rests

    def age(self, now: float) -> float:
        return (now if self.rests_since is None else self.rests_since) - self.opened

    def rest(self, is_resting: bool, now: float) -> None:
        if self.rests_since is not None:
            self.opened += now - self.rests_since
        self.rests_since = now if is_resting else None

    def is_early(self, claimed: float, now: float) -> bool:
        """Then it was meant for the card before."""
        return max(claimed, now - self.opened) < self.told_after

    def enter(self, seat: int, heard: Heard, claimed: float, head_start: float, now: float) -> None:
        """A device's own time counts, as far as the server's clock allows it to be true.

        `now` is when the tap, or a word's first sound, reached the server.
        """
        elapsed = max(0, now - self.opened)
        seconds = min(elapsed, max(claimed, elapsed - WINDOW, 0))
        self.taps.setdefault(seat, Tap(heard, seconds, head_start))

    @property
    def leader(self) -> int | None:
        return min(self.taps, key=lambda seat: self.taps[seat].rank, default=None)

    def safe_at(self, rank: float, head_starts: list[float]) -> float:
        """When nobody who has yet to tap, with these head starts, can beat that rank any more."""
        return self.opened + rank + max(head_starts) + WINDOW if head_starts else self.opened

    def held_until(self, rank: float, head_starts: dict[int, float]) -> float:
        """How long to wait for those of these seats who began a word in time to beat that rank."""
        ends = (
            began + LONGEST_HOLD
            for seat, began in self.holds.items()
            if seat in head_starts and began - self.opened - WINDOW - head_starts[seat] < rank
        )
        return max(ends, default=self.opened)
