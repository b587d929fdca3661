"""Finds the locales and reads their files. A regional folder overlays its language's."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import locales

FOLDER = Path(locales.__file__).parent
FALLBACK = "en"


class UnknownLocaleError(ValueError):
    pass


@dataclass(frozen=True)
class Locale:
    language: str
    region: str | None = None  # set where the region has a folder of its own

    @property
    def tag(self) -> str:
        return str(self.data("words")["locale"])

    @property
    def default_foreign(self) -> str:
        return str(self.data("words")["default_foreign"])

    def files(self, pattern: str, folder: Path = FOLDER) -> list[Path]:
        """The language's files, then the region's."""
        names = [self.language, *([f"{self.language}-{self.region}"] if self.region else [])]
        return [path for name in names for path in sorted((folder / name).glob(pattern))]

    def data(self, name: str) -> dict[str, Any]:
        return _read(self, name)


@cache
def _read(locale: Locale, name: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in locale.files(f"{name}.toml"):
        merged = _overlay(merged, tomllib.loads(path.read_text(encoding="utf-8-sig")))
    return merged


def _overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _overlay(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


@cache
def all_locales() -> tuple[Locale, ...]:
    names = sorted(path.parent.name for path in FOLDER.glob("*/words.toml"))
    return tuple(Locale(*name.split("-")) for name in names)


def all_languages() -> list[str]:
    return [locale.language for locale in all_locales() if locale.region is None]


def find_locale(name: str) -> Locale:
    """The locale for "de", "DE", "de_DE" or "de_AT.UTF-8"."""
    parts = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,3}))?(?:[.@].*)?", name.strip().lower())
    if parts:
        for locale in (Locale(parts[1], (parts[2] or "").upper()), Locale(parts[1])):
            if locale in all_locales():
                return locale
    tags = ", ".join(locale.tag for locale in all_locales())
    raise UnknownLocaleError(f"{name!r} is not a language of the game. Choose from {tags}.")


def nearest_locale(name: str | None) -> Locale:
    try:
        return find_locale(name or FALLBACK)
    except UnknownLocaleError:
        return Locale(FALLBACK)
