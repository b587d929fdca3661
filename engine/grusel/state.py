"""Where a game of Gruselrunde stands."""

from dataclasses import dataclass
from enum import StrEnum

from engine.grusel.ring import Ring
from engine.grusel.rules import MOST_CHIPS, MOST_SEATS, Variant
from engine.grusel.villa import FEWEST_SLIDERS, Creature


class Phase(StrEnum):
    STUDY = "study"
    MOVE = "move"
    PUSH = "push"
    TIP = "tip"  # on the push in the main game, and on the claim in the expert one
    CLAIM = "claim"
    SHARE = "share"
    OVER = "over"


@dataclass(frozen=True)
class Public:
    """All that every player may know."""

    variant: Variant
    goal: int  # chips to collect, or in the expert game to start with
    ring: Ring
    chips: tuple[int, ...]
    phase: Phase = Phase.STUDY
    active: int = 0
    rounds: int = 0  # completed
    box: int = 0
    pushed: tuple[int, ...] = ()
    claim: int = 0
    winners: tuple[int, ...] = ()
    away: frozenset[int] = frozenset()  # they keep their chips, and are skipped

    def __post_init__(self) -> None:
        if not self.variant.fewest_seats <= len(self.chips) <= MOST_SEATS:
            raise ValueError(
                f"{self.variant} has {self.variant.fewest_seats} to {MOST_SEATS} seats"
            )
        if not 1 <= self.goal <= MOST_CHIPS or min(self.chips) < 0:
            raise ValueError(f"a game is played for 1 to {MOST_CHIPS} chips")
        if not {self.active, *self.winners} <= set(self.seats) or not set(self.pushed) <= set(
            self.sliders
        ):
            raise ValueError("there is no such seat or slider")
        if not self.away < set(self.seats):
            raise ValueError("somebody must stay in the game")

    @property
    def seats(self) -> range:
        return range(len(self.chips))

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.away]

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.present if seat != self.active]

    @property
    def sliders(self) -> range:
        return range(1, len(self.ring.creatures) + 1)

    @property
    def devils(self) -> int:
        return len(self.ring.sought)

    def to_go(self, seat: int) -> int:
        """The chips that it has yet to win, or to be rid of."""
        held = self.chips[seat]
        return held if self.variant is Variant.EXPERT else self.goal - held


@dataclass(frozen=True)
class Game:
    public: Public
    hiding: tuple[Creature, ...]  # by slider
    is_open: bool = False  # everyone shares every look
    believers: frozenset[int] = frozenset()  # tips stay secret until all are in
    doubters: frozenset[int] = frozenset()
    erred: frozenset[int] = frozenset()  # those whose game is no longer flawless

    def __post_init__(self) -> None:
        is_whole = sorted(self.hiding) == sorted(set(self.public.ring.creatures))
        if not is_whole or len(self.hiding) < FEWEST_SLIDERS:
            raise ValueError("each of at least four creatures hides on one slider")

    @property
    def is_over(self) -> bool:
        return self.public.phase is Phase.OVER

    @property
    def yet_to_tip(self) -> list[int]:
        tipped = self.believers | self.doubters
        waiting = [seat for seat in self.public.others if seat not in tipped]
        return waiting if self.public.phase is Phase.TIP else []

    @property
    def found(self) -> int:
        return sum(
            self.hiding[slider - 1] in self.public.ring.sought for slider in self.public.pushed
        )

    @property
    def right_sliders(self) -> tuple[int, ...]:
        """In the order of the sought creatures."""
        return tuple(self.hiding.index(creature) + 1 for creature in self.public.ring.sought)

    @property
    def is_right(self) -> bool:
        """Whether "right" is the correct tip on the push, or vote on the claim."""
        public = self.public
        return self.found == (public.claim if public.variant is Variant.EXPERT else public.devils)

    @property
    def chips_to_share(self) -> int:
        return min(self.public.claim, self.public.chips[self.public.active])
