"""A reply as meaning. `skill.language` puts it into words, and each front end delivers it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Literal, TypeAlias

from engine.blitz.items import Item


@dataclass(frozen=True)
class Player:
    """Spoken as the name, or else as the seat's call sign."""

    seat: int
    name: str | None = None


@dataclass(frozen=True)
class LanguageName:
    code: str


@dataclass(frozen=True)
class ForeignLanguages:
    """The names of all the languages that could be the foreign one."""


@dataclass(frozen=True)
class ForeignWord:
    item: Item
    language: str


@dataclass(frozen=True)
class Spelt:
    """A word given as it is, to be pronounced in its own language."""

    text: str
    language: str


@dataclass(frozen=True)
class Listing:
    entries: tuple["Argument", ...]
    joiner: Literal["and", "or", "comma"]


@dataclass(frozen=True)
class Message:
    id: str
    arguments: Mapping[str, "Argument"] = field(default_factory=dict)
    audience: frozenset[int] | None = None  # the seats that may hear it, or None for all


Argument: TypeAlias = (
    str
    | int
    | float
    | Enum
    | Message
    | Listing
    | Player
    | LanguageName
    | ForeignLanguages
    | ForeignWord
    | Spelt
)


class Sound(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    RIGHT = "right"
    WRONG = "wrong"
    JACKPOT = "jackpot"
    WIN = "win"


Part: TypeAlias = Message | Sound
Verdict: TypeAlias = Literal["right", "wrong"]


@dataclass(frozen=True)
class Reply:
    parts: tuple[Part, ...]
    question: tuple[Message, ...] = ()  # comes last, and is the reprompt
    variation: int = 0  # chooses among the wordings of a message
    verdict: Verdict | None = None
    winners: tuple[Player, ...] | None = None
    reaction: float | None = None  # of the attempt that is judged, in seconds
    gives_time: bool = False  # the player asked for time to think
    wake_at: float | None = None  # send a `Timeout` then, unless something is heard first
    ended: bool = False


class RefusalError(ValueError):
    """Something that was asked for cannot be. The message names the cause and the choices."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.id)
        self.message = message


def say(message_id: str, /, **arguments: Argument) -> Message:
    return Message(message_id, arguments)


def all_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "and")


def one_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "or")


def each_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "comma")
