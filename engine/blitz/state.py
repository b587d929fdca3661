"""Where a game of Geistesblitz stands."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blitz.cards import Card
from engine.blitz.items import Venue
from engine.blitz.rules import Rule

MOST_PLAYERS = 8


class Order(StrEnum):
    TURNS = "turns"
    RACE = "race"


@dataclass(frozen=True)
class Tally:
    cards: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0


@dataclass(frozen=True)
class Slip:
    """What the latest wrong attempt changed, so that it can be taken back."""

    seat: int
    paid: bool
    streak: int
    settled_card: bool
    is_final: bool  # its card has had its one undo


@dataclass(frozen=True)
class Game:
    venue: Venue
    rules: frozenset[Rule]
    order: Order
    deck: tuple[Card, ...]
    tallies: tuple[Tally, ...]
    position: int = 0  # cards settled so far
    jackpot: int = 0
    turn: int = 0
    out: frozenset[int] = frozenset()  # seats that were wrong or passed on the open card
    slip: Slip | None = None
    undone_here: bool = False
    undos: int = 0
    withdrawn: tuple[Card, ...] = ()  # replaced after an undo, since their answers were told

    def __post_init__(self) -> None:
        if not 1 <= len(self.tallies) <= MOST_PLAYERS:
            raise ValueError(f"a game has 1 to {MOST_PLAYERS} players")
        if not self.deck or not 0 <= self.position <= len(self.deck):
            raise ValueError("the position is outside the deck")
        if sum(tally.cards for tally in self.tallies) + self.jackpot != self.position:
            raise ValueError("cards were made or lost")
        waiting = set(self.seats) - self.out
        if not waiting or self.turn not in self.seats:
            raise ValueError("nobody can answer")
        if self.slip and self.slip.seat not in self.seats:
            raise ValueError("the wrong attempt is nobody's")

    @property
    def seats(self) -> range:
        return range(len(self.tallies))

    @property
    def is_over(self) -> bool:
        return self.position == len(self.deck)

    @property
    def card(self) -> Card | None:
        return None if self.is_over else self.deck[self.position]

    @property
    def cards_left(self) -> int:
        return len(self.deck) - self.position

    @property
    def is_solo(self) -> bool:
        return len(self.tallies) == 1

    @property
    def awaited(self) -> int | None:
        """The seat to which the card is offered, or None where several may answer."""
        return self.turn if self.order is Order.TURNS or self.is_solo else None

    @property
    def leaders(self) -> tuple[int, ...]:
        """Ruling: a tie is a shared win, and a jackpot left over goes to nobody."""
        most = max(tally.cards for tally in self.tallies)
        return tuple(seat for seat in self.seats if self.tallies[seat].cards == most)
