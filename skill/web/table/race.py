"""Orders the taps on one card by how fast each player was, not by whose network is."""

from dataclasses import dataclass, field

from skill.core.heard import Heard

WINDOW = 0.35  # the most seconds of lag, there and back, that are made up for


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

    def enter(self, seat: int, heard: Heard, claimed: float, head_start: float, now: float) -> None:
        """A device's own time counts, as far as the server's clock allows it to be true."""
        elapsed = now - self.opened
        seconds = min(elapsed, max(claimed, elapsed - WINDOW, 0))
        self.taps.setdefault(seat, Tap(heard, seconds, head_start))

    @property
    def leader(self) -> int | None:
        return min(self.taps, key=lambda seat: self.taps[seat].rank, default=None)

    def safe_at(self, rank: float, head_starts: list[float]) -> float:
        """When nobody who has yet to tap, with these head starts, can beat that rank any more."""
        return self.opened + rank + max(head_starts) + WINDOW if head_starts else self.opened
