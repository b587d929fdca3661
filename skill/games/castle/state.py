"""A night in the castle as the dialogue keeps it. Field names are part of the stored format."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.blitz.cards import Card
from engine.castle.nights import NIGHTS
from engine.castle.watch import Watch
from engine.levels import Grade
from skill.core.reply import Player
from skill.core.session import Session
from skill.core.settings import CASTLE
from skill.core.state import GameState


class Slip(NamedTuple):
    """How things stood before a wrong answer."""

    watch: Watch
    turn: int


@dataclass(frozen=True)
class CastleState(GameState):
    """Its settings have the night's room and rules."""

    name = CASTLE
    watch: Watch
    turn: int = 0  # whose riddle it is
    gone: frozenset[int] = frozenset()
    told: Card | None = None  # the latest card whose answer is known
    slip: Slip | None = None
    undos: int = 0
    was_reminded: bool = False  # to say "grab"
    refused: str = ""  # the item or the creature of the miss that brought a second try

    def __post_init__(self) -> None:
        if self.turn not in self.seats:
            raise ValueError("the riddle is nobody's")

    @property
    def is_over(self) -> bool:
        return self.watch.is_over

    @property
    def has_begun(self) -> bool:
        watch = self.watch
        return bool(watch.marks or watch.is_second_try or watch.is_open or watch.hints)

    @property
    def number(self) -> int:
        return self.watch.number

    @property
    def sequel(self) -> str:
        if not self.watch.stars:
            return "ask-night-again"
        return "ask-next-night" if self.number < len(NIGHTS) else "ask-menu-again"

    @property
    def away(self) -> frozenset[int]:
        return self.gone

    @property
    def seats(self) -> list[int]:
        return [seat for seat in range(self.settings.players) if seat not in self.gone]

    @property
    def keys(self) -> list[str]:
        return [self.settings.keys[seat] for seat in self.seats]

    @property
    def has_company(self) -> bool:
        return len(self.seats) > 1

    @property
    def next_turn(self) -> int:
        return next((seat for seat in self.seats if seat > self.turn), self.seats[0])

    @property
    def awaited(self) -> frozenset[int]:
        own = frozenset({self.turn})
        return frozenset(self.seats) - own if self.watch.is_open else own

    @property
    def player(self) -> Player:
        return self.settings.player(self.turn)

    def grade(self, session: Session, seat: int | None = None) -> Grade:
        return session.household.grade_of(self.settings.keys[self.turn if seat is None else seat])

    def with_away(self, seat: int, is_away: bool) -> Self:
        """The open riddle goes to one player, who has a fresh try."""
        turn = self.next_turn if is_away and seat == self.turn else self.turn
        gone = self.gone | {seat} if is_away else self.gone - {seat}
        watch = replace(self.watch, is_open=False) if is_away else self.watch
        return replace(self, watch=watch, turn=turn, gone=gone, slip=None)

    def without_seat(self, seat: int) -> Self:
        left = replace(self, gone=frozenset()) if self.seats == [seat] else self
        left = left.with_away(seat, is_away=True)
        return replace(
            left,
            settings=self.settings.without(self.settings.keys[seat]),
            turn=left.turn - (left.turn > seat),
            gone=frozenset(one - (one > seat) for one in left.gone - {seat}),
        )


def state_in(session: Session) -> CastleState:
    state = session.of(CastleState)
    assert state
    return state
