"""Makes text comparable whatever its case, punctuation, spacing or accents."""

import re
import unicodedata
from functools import lru_cache

# Invisible, but part of the spelling in Persian, Indian scripts and Mongolian.
JOINERS = "\u200c\u200d\u180e"
_WORD = re.compile(r"(?<![\w-])-\d+|\d+|[^\W\d_]+")
_SPELT_UMLAUT = re.compile(r"(?<=[aou])e")
_INVISIBLE = ("Mn", "Cf")
_BLANK_LETTERS = str.maketrans("", "", "\u115f\u1160")  # Hangul's fillers, once normalised
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def words_of(text: str) -> list[str]:
    """The words as they were written, without punctuation."""
    text = unicodedata.normalize("NFKC", text.replace("\N{ACUTE ACCENT}", "'"))
    text = text.translate(_BLANK_LETTERS)
    return _WORD.findall("".join(c for c in text if unicodedata.category(c) not in _INVISIBLE))


def fold(text: str) -> tuple[str, ...]:
    return tuple(map(_fold_word, words_of(text)))


def key_of(text: str) -> str:
    """Without spaces too, so that "bath tub" is "bathtub"."""
    return "".join(fold(text))


@lru_cache(maxsize=8192)
def _fold_word(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold().translate(_LIGATURES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    # "Bürste", "Buerste" and "Burste" meet at the last.
    return _SPELT_UMLAUT.sub("", bare)
