"""What the table asks of a game. Each button stands for something that could have been said."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.nouns import MOST_PLAYERS, MOST_SEATS, Creature, Figure, Item
from skill.core.reply import Argument, Choice, LanguageName, Message, Part, Reply, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.language.locale import Locale

DIGITS = "1234567890"
VERDICT_SECONDS = 1.6  # the least time between two cards


class Button(NamedTuple):
    id: str
    label: Message
    heard: Heard | None = None  # without it, the button is one of several to be picked
    key: str | None = None
    figure: Figure | None = None
    number: int = 0  # what it stands for when it is picked
    picks: int = 0  # how many picked numbers go with it
    caption: Message | None = None  # shown in the label's place, where its group says the rest
    meaning: Message | None = None
    is_open: bool | None = None  # None: while its seat is awaited
    path: tuple[str, ...] = ()  # the spots that are tapped in turn, to press it
    is_picked: bool = False  # by words
    signs: tuple[str | int, ...] = ()  # for a child who cannot read: drawings, or seats' faces


READY = Button("ready", say("ui-ready"), Heard(Intent.CONTINUE), "1", signs=("tick",))


class Group(NamedTuple):
    id: str
    title: Message
    buttons: list[Button]
    is_way: bool = False  # one of several ways to give the same row of answers
    called_by: Sequence[Item] = ()  # on a card, these call for that way


class Spot(NamedTuple):
    """A place on a board. If a button has its id, it is that button."""

    id: str
    label: Message
    art: str
    number: int | None = None
    guest: tuple[str, Message] | None = None  # the drawing and name of who is seen there
    mark: Message | None = None  # what makes it stand out


class Area(NamedTuple):
    id: str
    title: Message
    spots: list[Spot]


class Fact(NamedTuple):
    id: str
    title: Message
    lines: list[Message]
    is_folded: bool = False


class SettingField(NamedTuple):
    id: str
    label: Message
    value: Any  # a switch has True or False
    options: Mapping[Any, Argument]
    change: Callable[[Any], Change]


class Way(NamedTuple):
    """A named way to play."""

    id: str
    art: str
    changes: tuple[Change, ...]


class Side(NamedTuple):
    name: Message
    score: int
    has_won: bool
    art: str
    stars: int = 0


SWITCH = {False: "", True: ""}


def choice_of(setting: Setting, value: int | str, values: Iterable[int | str]) -> SettingField:
    def label(one: int | str) -> Argument:
        if setting is Setting.FOREIGN:
            return LanguageName(str(one))
        return one if isinstance(one, int) else Choice(setting, one)

    options = {one: label(one) for one in values}
    return SettingField(setting, say(f"ui-{setting}"), value, options, partial(Change, setting))


class Controls(Protocol):
    """Controls that inherit from this need only write the abstract methods."""

    is_timed: bool = False  # speed counts: its buttons never move, and a card can be only heard
    after_start: tuple[Heard, ...] = ()  # what the table asks for at once
    has_survival: bool = False
    art: str = "crown"  # its drawing in the lobby
    life: str = "heart"  # the drawing of a life
    ways: tuple[Way, ...] = ()
    most_players: int = MOST_PLAYERS
    win_seconds: float = VERDICT_SECONDS  # after a card that somebody has won

    @abstractmethod
    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterable[Group]: ...

    @abstractmethod
    def stand_in(self, session: Session, seat: int) -> Heard:
        """The move that is made for someone who is not there."""

    def fields(self, settings: Settings, locale: Locale) -> Iterable[SettingField]:
        """Its own part of the lobby."""
        return ()

    def status(self, session: Session) -> list[Message]:
        return []

    def facts(self, session: Session) -> Iterable[Fact]:
        """What everyone may look up just now."""
        return ()

    def bots(self, settings: Settings) -> range:
        """How many computer players there can be."""
        return range(min(MOST_SEATS, max(1, self.most_players - settings.players + 1)))

    def settled(self, before: Session, after: Session) -> Item | None:
        """The right item of the card that was open, if it is out of play now."""
        return None

    def as_card_begins(self, session: Session, now: float) -> Session:
        return session

    def without_picks(self, session: Session) -> Session:
        """With no move half made."""
        return session

    def sought(self, session: Session) -> Sequence[Creature]:
        """Who is to be found, where all may see it."""
        return ()

    def claim(self, session: Session) -> tuple[int, tuple[str, ...]] | None:
        """The seat whose word the others must judge, and that word as drawings."""
        return None

    def sides(self, session: Session) -> Sequence[Side]:
        """For the podium, where the players are no rivals."""
        return ()

    def opening(self, settings: Settings) -> list[Message]:
        """The rules in play, in a line."""
        return []

    def situation(self, session: Session, seat: int | None) -> list[Message]:
        """What the question is about, for someone who has heard nothing else."""
        return []

    def whole_clock(self, session: Session) -> float | None:
        """Its seconds, where one clock runs through all the cards."""
        return None

    def needs_countdown(self, session: Session) -> bool:
        """Before the open card, beside the one that every game begins with."""
        return False

    def board(self, session: Session, is_studying: bool) -> Iterable[Area]:
        return ()

    def to_study(self, session: Session) -> Sequence[Part]:
        """What is told before play begins, and hidden from then on."""
        return ()

    def after_joining(self, session: Session, reply: Reply) -> tuple[Session, Reply]:
        """Without its offer to tell all that again, since the table shows the newcomer alone."""
        return session, reply

    def is_lowest_best(self, session: Session) -> bool:
        return False

    def own_move(
        self, session: Session, seat: int, heard: Heard, offered: Collection[Intent]
    ) -> Heard | None:
        """Words at one phone, as a move of that seat and no other. Its buttons mean `offered`."""
        return replace(heard, seat=seat) if heard.intent in offered else None
