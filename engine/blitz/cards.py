"""What a card is, and its two-letter code."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from itertools import combinations, product
from string import ascii_letters

from engine.blitz.items import Colour, Figure, Item, Room


class Flaw(StrEnum):
    """Why two figures are no card."""

    TWO_ROOMS = "two-rooms"
    SAME_ITEM = "same-item"
    SAME_COLOUR = "same-colour"
    BOTH_OWN_COLOUR = "both-own-colour"
    SEVERAL_MISSING = "several-missing"


class NotACardError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(f"not a card: {flaw}")
        self.flaw = flaw


def flaw_of(first: Figure, second: Figure) -> Flaw | None:
    """What keeps two figures from having exactly one answer, if anything."""
    room = first.item.room
    if second.item.room is not room:
        return Flaw.TWO_ROOMS
    if first.item is second.item:
        return Flaw.SAME_ITEM
    if first.colour is second.colour:
        return Flaw.SAME_COLOUR
    if first.is_own_colour and second.is_own_colour:
        return Flaw.BOTH_OWN_COLOUR
    if first.is_own_colour or second.is_own_colour:
        return None
    hinted = {first.item, second.item, room.owner_of(first.colour), room.owner_of(second.colour)}
    return None if len(hinted) == 4 else Flaw.SEVERAL_MISSING


@dataclass(frozen=True)
class Card:
    """Two figures, in the order in which they are spoken."""

    first: Figure
    second: Figure

    def __post_init__(self) -> None:
        if flaw := flaw_of(self.first, self.second):
            raise NotACardError(flaw)

    @property
    def figures(self) -> tuple[Figure, Figure]:
        return self.first, self.second

    @property
    def face(self) -> frozenset[Figure]:
        """The card whichever way round it is spoken."""
        return frozenset(self.figures)

    @property
    def room(self) -> Room:
        return self.first.item.room

    @property
    def is_direct(self) -> bool:
        return self.first.is_own_colour or self.second.is_own_colour

    @cached_property
    def code(self) -> str:
        return _LETTERS[self.first] + _LETTERS[self.second]

    def colour_of(self, item: Item) -> Colour | None:
        """The colour in which the card shows the item, or None if it does not show it."""
        return next((figure.colour for figure in self.figures if figure.item is item), None)

    def shows(self, item: Item) -> bool:
        return self.colour_of(item) is not None

    def hints_at(self, item: Item) -> bool:
        return self.shows(item) or item.colour in (self.first.colour, self.second.colour)

    def turned(self) -> "Card":
        return Card(self.second, self.first)


@cache
def cards_of(room: Room) -> tuple[Card, ...]:
    """All 120 cards of a room."""
    figures = [Figure(item, colour) for item, colour in product(room.items, Colour)]
    return tuple(Card(*pair) for pair in combinations(figures, 2) if flaw_of(*pair) is None)


# Stored games hold these letters, so the order of `Item` and `Colour` must never change.
_LETTERS = {
    Figure(item, colour): letter
    for (item, colour), letter in zip(product(Item, Colour), ascii_letters, strict=False)
}
_FIGURES = {letter: figure for figure, letter in _LETTERS.items()}


def pack(cards: Iterable[Card]) -> str:
    return "".join([card.code for card in cards])


def unpack(codes: str) -> tuple[Card, ...]:
    return tuple([_card_from(codes[start : start + 2]) for start in range(0, len(codes), 2)])


@cache
def _card_from(code: str) -> Card:
    if len(code) != 2 or not all(letter in _FIGURES for letter in code):
        raise ValueError(f"not a card code: {code!r}")
    return Card(_FIGURES[code[0]], _FIGURES[code[1]])
