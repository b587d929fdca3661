"""Puts a reply into the words of one locale."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from skill.core.nouns import Wall
from skill.core.records import call_sign_seat
from skill.core.reply import (
    Argument,
    Audible,
    Choice,
    ForeignLanguages,
    ForeignWord,
    LanguageName,
    Listing,
    Message,
    Part,
    Pause,
    Player,
    Reply,
    Spelt,
    one_of,
    say,
)
from skill.core.settings import BOT_SEATS, FAMILY_LANGUAGE
from skill.language import item_words
from skill.language.catalogue import catalogue_of
from skill.language.locale import Locale
from skill.language.word_lists import language_name, phrases

BY_TOUCH, AT_A_TABLE, TAPPED = "-touch", "-at-table", "-tapped"
BY_HAND = {None: (), "speaks": (AT_A_TABLE,), "taps": (TAPPED, AT_A_TABLE)}
# Fluent returns flat text, so a foreign word travels through it between private-use marks.
_OPEN, _MIDDLE, _CLOSE = "\ue000", "\ue001", "\ue002"
_MARKED = re.compile(f"{_OPEN}(\\w+){_MIDDLE}([^{_CLOSE}]*){_CLOSE}")
_MARKS = str.maketrans("", "", _OPEN + _MIDDLE + _CLOSE)


class Span(NamedTuple):
    text: str
    language: str


class Line(NamedTuple):
    """One message in words."""

    spans: tuple[Span, ...]
    is_whispered: bool = False
    is_ghostly: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Wording:
    def __init__(self, locale: Locale, variation: int = 0, twins: tuple[str, ...] = ()) -> None:
        """A message gives way to its twin, whose id has one of these endings, if it has one."""
        self._locale = locale
        self._variation = variation
        self._catalogue = catalogue_of(locale)
        self._twins = twins

    @classmethod
    def of(cls, reply: Reply, locale: Locale) -> "Wording":
        senses = (BY_TOUCH, "") if reply.pace.by_touch else ("",)
        endings = (hand + sense for hand in (*BY_HAND[reply.hand], "") for sense in senses)
        return cls(locale, reply.variation, tuple(filter(None, endings)))

    def lines(self, parts: Iterable[Part]) -> list[Line | Audible | Pause | Wall]:
        return [self.line(part) if isinstance(part, Message) else part for part in parts]

    def line(self, message: Message) -> Line:
        text = self._message(message)
        pieces = [self._locale.language, *_MARKED.split(text[:1].upper() + text[1:])]
        spans = []
        for index in range(0, len(pieces), 3):
            spans.append(Span(pieces[index + 1], self._locale.language))
            if foreign := pieces[index + 2 : index + 4]:
                spans.append(Span(foreign[1], foreign[0]))
        said = tuple(span for span in spans if span.text)
        return Line(said, message.audience is not None, message.is_ghostly)

    def written(self, parts: Iterable[Part]) -> Iterator[Line]:
        """Where the ghost's voice cannot be heard, his name stands for it."""
        lines = (self.line(part) for part in parts if isinstance(part, Message))
        for is_ghostly, run in groupby(lines, attrgetter("is_ghostly")):
            if is_ghostly:
                yield self.line(say("ghost-says", words=" ".join(line.text for line in run)))
            else:
                yield from run

    def text(self, parts: Iterable[Part]) -> str:
        return " ".join(line.text for line in self.written(parts))

    def name(self, player: Player) -> str:
        sign = player.seat if player.bot is None else BOT_SEATS + player.bot
        if player.name and (own := call_sign_seat(player.name)) is not None:
            player, sign = Player(own), own
        return player.name or phrases(self._locale, "player")[str(sign)][0]

    def _message(self, message: Message) -> str:
        arguments = {name: self._argument(value) for name, value in message.arguments.items()}
        return self._catalogue.format(self._id(message.id), arguments, self._variation)

    def _id(self, message_id: str) -> str:
        twins = (message_id + ending for ending in self._twins)
        return next((twin for twin in twins if twin in self._catalogue.sources), message_id)

    def _argument(self, value: Argument) -> str | float:
        match value:
            case Enum():
                return self._catalogue.noun(
                    self._id(f"{type(value).__name__.lower()}-{value.value}")
                )
            case int() | float():
                return value
            case str():
                return value.translate(_MARKS)
            case Message():
                return self._message(value)
            case Listing():
                return self._listing(value)
            case Player(is_you=True):
                return self._catalogue.noun("you")
            case Choice(setting, chosen):
                return phrases(self._locale, setting)[chosen][0]
            case Player():
                return self.name(value).translate(_MARKS)
            case LanguageName(code):
                return language_name(self._locale, code)
            case ForeignLanguages():
                others = item_words.other_languages(self._locale)
                return self._listing(one_of(map(LanguageName, others)))
            case ForeignWord(item, language):
                word = item_words.foreign_word(self._locale, language, item)
                return self._argument(Spelt(word, language))
            case Spelt(text, language):
                text = text.translate(_MARKS)
                is_home = language in (self._locale.language, FAMILY_LANGUAGE)
                return text if is_home else f"{_OPEN}{language}{_MIDDLE}{text}{_CLOSE}"

    def _listing(self, listing: Listing) -> str:
        *others, last = (str(self._argument(entry)) for entry in listing.entries)
        if not others or listing.joiner == "comma":
            return ", ".join([*others, last])
        arguments = {"others": ", ".join(others), "last": last}
        return self._catalogue.format(f"list-{listing.joiner}", arguments)


def plain_text(reply: Reply, locale: Locale) -> str:
    return Wording.of(reply, locale).text((*reply.parts, *reply.question))
