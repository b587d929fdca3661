"""What a player meant, whichever device and language it came by."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from skill.core.commands import Intent
from skill.core.nouns import Action, Colour, Creature, Item, Tongue


class Setting(StrEnum):
    CARDS = "cards"
    PLAYERS = "players"
    ROOM = "room"
    ORDER = "order"
    FOREIGN = "foreign"
    RULE = "rule"  # also takes "all" and "none"
    RULE_ON = "rule_on"
    RULE_OFF = "rule_off"
    RULE_ONLY = "rule_only"
    BOTS = "bots"
    LEVEL = "level"
    VARIANT = "variant"
    SLIDERS = "sliders"
    DEVILS = "devils"
    CHIPS = "chips"
    LOOKS = "looks"
    MOVES = "moves"
    SIDES = "sides"
    STEALING = "stealing"  # 1 or 0


@dataclass(frozen=True)
class Change:
    setting: Setting
    value: int | str


class UnknownSetting(NamedTuple):
    """Words that stood where a setting would, and the settings that they could have been."""

    text: str
    settings: frozenset[Setting]


class Guess(NamedTuple):
    """A command that is too unlikely to act on, but worth a question."""

    intent: Intent
    words: str = ""  # the manual's
    meant: "Heard | None" = None  # where there is more to it than the intent


@dataclass(frozen=True)
class Named:
    """A word for an item. `tongues` is empty where the word counts in no language in play."""

    item: Item
    word: str
    language: str
    tongues: frozenset[Tongue]


@dataclass(frozen=True)
class Call:
    """One mention of an item. It has several options where the word could be either."""

    options: tuple[Named, ...]
    verb: Action | None = None
    colour: Colour | None = None


@dataclass(frozen=True)
class Heard:
    intent: Intent
    calls: tuple[Call, ...] = ()
    changes: tuple[Change, ...] = ()
    unknown: UnknownSetting | None = None
    seat: int | None = None
    sure: bool = True  # False where a word was only nearly matched
    is_faint: bool = False  # so poorly matched that only being right speaks for it
    reaction: float | None = None  # seconds since the question began, where the device knows
    numbers: tuple[int, ...] = ()  # sliders, a claim, or chips
    struck: tuple[int, ...] = ()  # sliders that are not wanted after all
    creatures: tuple[Creature, ...] = ()
    seats: tuple[int, ...] = ()  # every player that was named
    tips: tuple[tuple[int, bool], ...] = ()  # a seat, and whether it says "right"
    about: str | None = None  # a player who has no seat: a name as typed, or a call sign's key
    game: str | None = None  # the one to play, where it was chosen without words
    colour: Colour | None = None  # one that is asked about
    language: str | None = None  # the home language that is asked for
    names: tuple[str, ...] = ()  # of all the players, or in `NAMING` of those who have no seat
    people: tuple[int | str, ...] = ()  # the seats and those names, in the order spoken
    guess: Guess | None = None  # for words that were missed
    is_talk: bool = field(default=False, compare=False)  # they were meant for somebody else
    later: "tuple[Heard, ...]" = ()  # the other wishes of the same sentence

    @property
    def wishes(self) -> "tuple[Heard, ...]":
        return (replace(self, later=()), *self.later)

    def with_each(self, change: "Callable[[Heard], Heard]") -> "Heard":
        first, *later = map(change, self.wishes)
        return replace(first, later=tuple(later))

    @property
    def once_confirmed(self) -> "Heard":
        """What it is if the player says yes to "Did you mean…?"."""
        return (self.guess and self.guess.meant) or self

    @property
    def is_a_deed(self) -> bool:
        """Of one named player, with one item."""
        return self.intent is Intent.ANSWER and self.seat is not None and len(self.calls) == 1

    @property
    def figures(self) -> int:
        """How many items were named with a colour, as a card shows them."""
        return sum(call.colour is not None for call in self.calls)


@dataclass(frozen=True)
class Timeout:
    """The time at which a reply asked to be woken has come."""


LONGEST_INPUT = 1000
