"""Checks typed player names."""

import unicodedata
from collections.abc import Sequence

from skill.core.commands import Intent
from skill.core.reply import RefusalError, say
from skill.core.settings import BOT_SEATS
from skill.language.folding import JOINERS, key_of, words_of
from skill.language.locale import Locale
from skill.understanding.exact import understand
from skill.understanding.vocabulary import Vocabulary

LONGEST_NAME, MOST_WORDS = 30, 5
# Marks that come along unseen when a name is pasted: of direction, of breaks, and the byte order.
_PASTED = str.maketrans("", "", "\u200e\u200f\u061c\u200b\u2060\u00ad\ufeff")


def checked_names(typed: Sequence[str], locale: Locale) -> tuple[str, ...]:
    """The names, tidied. Each must be told apart from the others and from the game's words."""
    spaced = (" ".join(name.translate(_PASTED).split()) for name in typed)
    names = tuple(unicodedata.normalize("NFC", name) for name in spaced)
    keys = [key_of(name) for name in names]
    for index, (name, key) in enumerate(zip(names, keys, strict=True)):
        has_letter = any(letter.isalpha() for letter in key)
        is_long = len(name) > LONGEST_NAME or len(words_of(name)) > MOST_WORDS
        is_printable = all(letter.isprintable() or letter in JOINERS for letter in name)
        if is_long or not has_letter or not is_printable:
            raise RefusalError(say("bad-name", seat=index + 1, most=LONGEST_NAME))
        if key in keys[:index]:
            raise RefusalError(say("name-twice", name=name))
        heard = understand(name, Vocabulary(locale))
        is_call_sign = heard.intent is Intent.NAME and heard.seats[0] < BOT_SEATS
        if (
            heard.sure
            and not heard.unknown
            and heard.intent is not Intent.UNKNOWN
            and not is_call_sign
        ):
            raise RefusalError(say("name-is-a-word", name=name))
    return names
