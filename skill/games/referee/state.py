"""An evening with the real box. Field names are part of the stored format."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.blitz.cards import Card
from engine.blitz.items import Figure
from skill.core.reply import Player
from skill.core.settings import REFEREE
from skill.core.state import GameState
from skill.games.referee.sheet import Sheet

MOST_UNDOS = 20
_SECONDS_IDLE = 600  # after these, a referee with nothing to remember goes home


class Step(NamedTuple):
    """What an undo goes back to."""

    sheet: Sheet
    card: Card | None = None


@dataclass(frozen=True)
class BoxState(GameState):
    name = REFEREE

    sheet: Sheet = Sheet()  # noqa: RUF009
    steps: tuple[Step, ...] = ()
    card: Card | None = None  # it has yet to be won
    told: Card | None = None  # the latest card whose answer is known
    half: Figure | None = None  # the first figure of a card that is being said
    pile: tuple[Card, ...] | None = None  # None while the players turn over their own cards
    dealt: int = 0
    has_ended: bool = False

    def __post_init__(self) -> None:
        sheets = (self.sheet, *(step.sheet for step in self.steps))
        if len(self.sheet.cards) not in (0, self.settings.players):
            raise ValueError("the score sheet does not match the seats")
        named = ((one, last) for one in sheets for last in (one.last_win, one.last_penalty) if last)
        if any(not 0 <= last.seat < len(one.cards) for one, last in named):
            raise ValueError("a card was won by nobody")

    @property
    def is_over(self) -> bool:
        return self.has_ended

    @property
    def has_begun(self) -> bool:
        return not self.sheet.is_blank

    @property
    def is_dealing(self) -> bool:
        return self.pile is not None

    @property
    def is_secret(self) -> bool:
        """Whether a card is open whose answer has not been told."""
        return self.card is not None and self.card != self.told

    @property
    def everyone(self) -> tuple[Player, ...]:
        return self.settings.everyone[: len(self.sheet.cards)]

    def remembered(self) -> Self:
        return replace(self, steps=(*self.steps, Step(self.sheet, self.card))[-MOST_UNDOS:])

    def with_seats_kept(self) -> Self:
        """No undo sends away those who were introduced."""
        seats = len(self.sheet.cards)
        steps = (step._replace(sheet=step.sheet.for_seats(seats)) for step in self.steps)
        return replace(self, steps=tuple(steps))

    def without_seat(self, seat: int) -> Self:
        """No undo brings them back."""
        cards = (*self.sheet.cards[:seat], *self.sheet.cards[seat + 1 :])
        settings = self.settings.without(self.settings.keys[seat])
        return replace(self, settings=settings, sheet=Sheet(cards, self.sheet.jackpot), steps=())

    def interrupted(self) -> Self:
        return replace(self, half=None) if self.half else self

    def after_a_break(self, seconds: float) -> Self:
        is_idle = seconds > _SECONDS_IDLE and not self.has_begun and not self.is_dealing
        return replace(self, has_ended=True, card=None, steps=()) if is_idle else self
