"""A locale's `examples.toml`, expanded."""

import re
from functools import cache
from itertools import chain

from skill.language.locale import Locale
from skill.language.templates import expand

TALK = "talk"  # the group of sentences that are not meant for the game


def templates_in(text: str) -> list[str]:
    return [template.strip() for template in re.split("[;\n]", text) if template.strip()]


def expanded(locale: Locale, text: str) -> list[str]:
    said = (_of_template(locale.language, template) for template in templates_in(text))
    return list(dict.fromkeys(chain(*said)))


@cache
def _of_template(language: str, template: str) -> list[str]:
    return expand([template], Locale(language).data("examples")["macros"])


@cache
def examples(locale: Locale, section: str) -> dict[str, list[str]]:
    entries = locale.data("examples")[section].items()
    return {name: expanded(locale, text) for name, text in entries if isinstance(text, str)}
