"""Numbers as Alexa writes them into slots."""

import re
import unicodedata
from functools import cache

from skill.language.folding import fold, key_of, words_of
from skill.language.locale import Locale

_FRACTION = re.compile(r"(?<![^\W\d])[.,/:\N{FRACTION SLASH}]\d")


def is_fraction(text: str) -> bool:
    return bool(_FRACTION.search(unicodedata.normalize("NFKC", text)))


def is_several_numbers(text: str) -> bool:
    return sum(word.removeprefix("-").isdecimal() for word in fold(text)) > 1


def respelt(text: str, locale: Locale) -> str:
    """With each word that sounds like a number, such as "for", as that number."""
    return " ".join(_sound_alikes(locale).get(key_of(word), word) for word in words_of(text))


@cache
def _sound_alikes(locale: Locale) -> dict[str, str]:
    table = locale.data("homophones")
    return {key_of(word): number for number, words in table.items() for word in words}
