"""A locale's Fluent messages, each parsed when it is first needed."""

import re
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from skill.language.locale import FOLDER, Locale

_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?: .*)?)*", re.MULTILINE)
_WORDING = "or-"  # attributes named so are other wordings of their message
_MOST_REMEMBERED = 2048  # texts; each device at a table is sent much the same ones


_FOLDERS = [FOLDER]


class MessageError(LookupError):
    """A message is missing or could not be formatted."""


class Noun(str):
    """A message's text that remembers its id, so that `FORM` can find its attributes."""

    id: str


class Catalogue:
    def __init__(self, locale: Locale) -> None:
        self.sources = {
            entry[1]: entry[0]
            for folder in _FOLDERS
            for path in locale.files("*.ftl", folder)
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8-sig"))
        }
        functions: dict[str, Any] = {"FORM": self._form}
        self._bundle = FluentBundle([locale.tag], functions, use_isolating=False)
        self._lock = Lock()
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._worded)

    def wordings(self, message_id: str) -> list[Any]:
        message = self._message(message_id)
        others = (one for name, one in message.attributes.items() if name.startswith(_WORDING))
        return [message.value, *others]

    def format(self, message_id: str, arguments: dict[str, Any], variation: int = 0) -> str:
        # A noun equals its text, but has other forms than a name that is spelt the same.
        key = tuple((name, value, getattr(value, "id", None)) for name, value in arguments.items())
        return self._remembered(message_id, variation % len(self.wordings(message_id)), key)

    def noun(self, message_id: str) -> Noun:
        noun = Noun(self.format(message_id, {}))
        noun.id = message_id
        return noun

    def _worded(self, message_id: str, at: int, key: tuple[tuple[str, Any, object], ...]) -> str:
        arguments = {name: value for name, value, _ in key}
        return self._format(message_id, self.wordings(message_id)[at], arguments)

    def _form(self, noun: str, name: str) -> str:
        if not isinstance(noun, Noun):
            return noun  # a player's name has only one form
        return self._format(noun.id, self._message(noun.id).attributes[name], {})

    def _format(self, message_id: str, pattern: Any, arguments: dict[str, Any]) -> str:
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise MessageError(f"{message_id}: {errors}")
        return " ".join(str(text).split())

    def _message(self, message_id: str) -> Any:
        with self._lock:
            if not self._bundle.has_message(message_id):
                self._bundle.add_resource(FluentResource(self.sources.get(message_id, "")))
            if not self._bundle.has_message(message_id):
                raise MessageError(f"{message_id} is missing, or is not valid Fluent")
            return self._bundle.get_message(message_id)


@cache
def catalogue_of(locale: Locale) -> Catalogue:
    return Catalogue(locale)


def add_messages(package: str) -> None:
    """Those in the `locales/` of another package."""
    _FOLDERS.extend(Path(path) / "locales" for path in import_module(package).__path__)
    catalogue_of.cache_clear()
