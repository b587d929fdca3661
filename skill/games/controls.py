"""What the table asks of a game. Each button stands for something that could have been said."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from skill.core.heard import Change, Heard, Setting
from skill.core.nouns import Figure
from skill.core.reply import Argument, Choice, LanguageName, Message, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.language.locale import Locale

DIGITS = "1234567890"


class Button(NamedTuple):
    id: str
    label: Message
    heard: Heard | None = None  # without it, the button is one of several to be picked
    key: str | None = None
    figure: Figure | None = None
    number: int = 0  # what it stands for when it is picked
    picks: int = 0  # how many picked numbers go with it


class Group(NamedTuple):
    id: str
    title: Message
    buttons: list[Button]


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
