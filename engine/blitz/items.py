"""The ten wooden items, their rooms and their own colours."""

from dataclasses import dataclass
from enum import StrEnum


class Colour(StrEnum):
    WHITE = "white"
    GREY = "grey"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"


class Item(StrEnum):
    GHOST = "ghost"
    MOUSE = "mouse"
    CHAIR = "chair"
    BOOK = "book"
    BOTTLE = "bottle"
    GHOSTESS = "ghostess"
    BATHTUB = "bathtub"
    TOWEL = "towel"
    BRUSH = "brush"
    FROG = "frog"

    @property
    def colour(self) -> Colour:
        return _PLACES[self][1]

    @property
    def room(self) -> "Room":
        return _PLACES[self][0]


class Room(StrEnum):
    BATHROOM = "bathroom"
    CELLAR = "cellar"

    @property
    def items(self) -> tuple[Item, ...]:
        return _ITEMS[self]

    @property
    def other(self) -> "Room":
        return Room.CELLAR if self is Room.BATHROOM else Room.BATHROOM

    def owner_of(self, colour: Colour) -> Item:
        return next(item for item in self.items if item.colour is colour)


class Venue(StrEnum):
    """Where a game is played: in one room, or in both."""

    BATHROOM = "bathroom"
    CELLAR = "cellar"
    BOTH = "both"

    @property
    def rooms(self) -> tuple[Room, ...]:
        return tuple(Room) if self is Venue.BOTH else (Room(self.value),)

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(item for room in self.rooms for item in room.items)

    def meaning_of(self, item: Item) -> Item:
        """Where only the bathroom is in play, the word for the ghost means the ghostess."""
        return Item.GHOSTESS if item is Item.GHOST and self is Venue.BATHROOM else item


# Each room's items stand in the order of `Colour`.
_ITEMS = {
    Room.CELLAR: (Item.GHOST, Item.MOUSE, Item.CHAIR, Item.BOOK, Item.BOTTLE),
    Room.BATHROOM: (Item.GHOSTESS, Item.BATHTUB, Item.TOWEL, Item.BRUSH, Item.FROG),
}
_PLACES = {
    item: (room, colour)
    for room, items in _ITEMS.items()
    for item, colour in zip(items, Colour, strict=True)
}


@dataclass(frozen=True)
class Figure:
    item: Item
    colour: Colour

    @property
    def is_own_colour(self) -> bool:
        return self.item.colour is self.colour
