"""What a player meant, whichever device and language it came by."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blitz.items import Colour, Item
from engine.blitz.referee import Action, Tongue


class Intent(StrEnum):
    ANSWER = "answer"
    NAME = "name"  # a player's name by itself
    PASS = "pass"
    NOBODY_KNOWS = "nobody_knows"
    UNDO = "undo"
    WHY = "why"
    ITEMS = "items"
    ABOUT_ITEM = "about_item"
    FOREIGN_WORDS = "foreign_words"

    PLAY = "play"
    SET = "set"
    PLAY_AGAIN = "play_again"
    START_OVER = "start_over"
    SETTINGS = "settings"

    YES = "yes"
    NO = "no"
    CANCEL = "cancel"
    STOP = "stop"
    WAIT = "wait"
    CONTINUE = "continue"
    NEXT = "next"
    REPEAT = "repeat"
    SCORE = "score"
    RULES = "rules"
    HELP = "help"

    UNKNOWN = "unknown"
    TOO_LONG = "too_long"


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


@dataclass(frozen=True)
class Change:
    setting: Setting
    value: int | str


@dataclass(frozen=True)
class UnknownSetting:
    """Words that stood where a setting would, and the settings that they could have been."""

    text: str
    settings: frozenset[Setting]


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
    reaction: float | None = None  # seconds since the question ended, where the device knows


@dataclass(frozen=True)
class Timeout:
    """The time at which a reply asked to be woken has come."""


LONGEST_INPUT = 1000
