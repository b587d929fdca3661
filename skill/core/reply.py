"""A reply as meaning. `skill.language` puts it into words, and each front end delivers it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Literal, NamedTuple, TypeAlias

from skill.core.nouns import Creature, Item, Wall
from skill.core.pace import Pace


@dataclass(frozen=True)
class Player:
    """Spoken as the name, or else as the seat's call sign."""

    seat: int
    name: str | None = None
    bot: int | None = None  # which computer player
    is_you: bool = False  # the one person among computer players


class LanguageName(NamedTuple):
    code: str


@dataclass(frozen=True)
class ForeignLanguages:
    """The names of all the languages that could be the foreign one."""


class ForeignWord(NamedTuple):
    item: Item
    language: str


class Spelt(NamedTuple):
    """A word given as it is, to be pronounced in its own language."""

    text: str
    language: str


class Choice(NamedTuple):
    """Spoken in the words by which a player chooses it."""

    setting: str
    value: str


class Listing(NamedTuple):
    entries: tuple["Argument", ...]
    joiner: Literal["and", "or", "comma"]


@dataclass(frozen=True)
class Message:
    id: str
    arguments: Mapping[str, "Argument"] = field(default_factory=dict)
    audience: frozenset[int] | None = None  # if set, it is whispered to these seats
    place: float | None = None  # where it comes from in stereo: -1 is far left, 1 far right
    is_ghostly: bool = False  # the house ghost says it, in his own voice
    gainers: tuple[int, ...] = field(default=(), compare=False)  # seats that a screen cheers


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
    | Choice
)


class Sound(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    RIGHT = "right"
    WRONG = "wrong"
    JACKPOT = "jackpot"
    WIN = "win"
    CREAK = "creak"
    CALL_BACK = "call_back"  # loud enough for covered ears
    LIFE_LOST = "life_lost"
    LAST_LIFE = "last_life"  # a heartbeat
    NEW_RULE = "new_rule"
    THUNDER = "thunder"
    PUFF = "puff"  # a candle is blown out
    STAR = "star"
    # The castle's places.
    BATHROOM = "bathroom"
    CELLAR = "cellar"
    STAIRS = "stairs"
    VILLA = "villa"
    TOWER = "tower"
    # The noises of the bathroom's items.
    WAIL = "wail"
    SPLASH = "splash"
    FLAP = "flap"
    SCRUB = "scrub"
    CROAK = "croak"


@dataclass(frozen=True)
class Streak:
    """The chime of a right answer, which rises with the number of them in a row."""

    count: int


@dataclass(frozen=True)
class Opponent:
    """A computer player's own sound."""

    bot: int


@dataclass(frozen=True)
class Pulse:
    """A heartbeat under the words that follow."""

    beats: int  # in a second


@dataclass(frozen=True)
class Footstep:
    place: float  # as a message has it
    is_left: bool


@dataclass(frozen=True)
class Tune:
    """The ghost's music box."""

    bars: int


# A creature stands for the sound that it makes.
Audible: TypeAlias = Sound | Creature | Streak | Opponent | Pulse | Footstep | Tune


class Pause(NamedTuple):
    seconds: float


# After a wall, the parts up to the question come from that side, where a device has sides.
Part: TypeAlias = Message | Audible | Pause | Wall
Verdict: TypeAlias = Literal["right", "wrong"]
Hand: TypeAlias = Literal["taps", "speaks"]


@dataclass(frozen=True)
class Reply:
    parts: tuple[Part, ...]
    question: tuple[Part, ...] = ()  # comes last, and is the reprompt
    variation: int = 0  # chooses among the wordings of a message
    verdict: Verdict | None = None
    winners: tuple[Player, ...] | None = None
    reaction: float | None = None  # of the attempt that is judged, in seconds
    gives_time: bool = False  # the player asked for time to think
    wake_after: float | None = None  # send a `Timeout` if nothing is heard for so long after it
    ended: bool = False
    pace: Pace = Pace()  # noqa: RUF009
    hand: Hand | None = None  # how its listener answers, at a table
    erased: str | None = None  # the player whose data is to go, or `EVERYONE`
    merged: tuple[tuple[str, str], ...] = ()  # old keys, with those that they have become


class RefusalError(ValueError):
    """Something that was asked for cannot be. The message names the cause and the choices."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.id)
        self.message = message


def say(message_id: str, /, **arguments: Argument) -> Message:
    return Message(message_id, arguments)


def ghost_says(message_id: str, /, **arguments: Argument) -> Message:
    return Message(message_id, arguments, is_ghostly=True)


def all_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "and")


def one_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "or")


def each_of(entries: Iterable[Argument]) -> Listing:
    return Listing(tuple(entries), "comma")
