"""Cuts text into words, and finds the game's nouns among them."""

import re
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from skill.core.nouns import Item
from skill.core.settings import BOT_SEATS
from skill.language import item_words
from skill.language.folding import key_of
from skill.understanding.free.model import Lexicon
from skill.understanding.vocabulary import Term, Vocabulary, filler_length

NAME, RIVAL, PLAIN = "name", "rival", "plain"
_WORD = re.compile(r"""[^\s,;:.!?…–—&"“”„«»()'’´`/-]+""")  # noqa: RUF001
_MARK = re.compile(r"[,;:.!?…–—]|\s-\s")  # noqa: RUF001
_LISTS = ("colour", "creature", "feature", "language", "number")
_LONGEST_NOUN = 3  # words
_MAY_SLIP = range(4, 20)  # letters
COMMON = 12  # times that a word has been met; more are not counted


class Token(NamedTuple):
    word: str  # folded, and run together where a noun has several words
    start: int
    end: int
    mark: str  # the punctuation behind it
    is_capital: bool  # though no sentence begins with it
    kinds: tuple[str, ...]  # from the lexicon
    nouns: dict[str, Term]  # all that it could be, by list

    @property
    def shape(self) -> str:
        """A noun stands for any of its list."""
        is_noun = self.nouns and (NAME in self.nouns or PLAIN not in self.kinds)
        return "{" + next(iter(self.nouns)) + "}" if is_noun else self.word


def tokens_of(text: str, vocabulary: Vocabulary, lexicon: Lexicon) -> list[Token]:
    """Of names, it knows only those of the household."""
    keys = ((key_of(at[0]), at) for at in _WORD.finditer(text))
    found = [(_as_meant(key, at[0], vocabulary, lexicon), at) for key, at in keys if key]
    starts = [*(at.start() for _, at in found[1:]), len(text)]
    marks = [
        "".join(_MARK.findall(text[at.end() : start])[:1])
        for (_, at), start in zip(found, starts, strict=False)
    ]
    tokens: list[Token] = []
    while found:
        may_go_on = not filler_length(vocabulary.locale, (found[0][0],))
        for length in range(min(len(found), _LONGEST_NOUN), 0, -1):
            word = "".join(key for key, _ in found[:length])
            kinds = tuple(lexicon.kinds.get(word, ()))
            is_apart = any(marks[: length - 1]) or word.isdecimal()
            is_one = length == 1 or (not is_apart and (may_go_on or PLAIN in kinds))
            nouns = _nouns(word, kinds, vocabulary) if is_one else {}
            if nouns or (is_one and PLAIN in kinds):
                break
        first, last = found[0][1], found[length - 1][1]
        if "item" in nouns and length == 1 and word != key_of(first[0]):
            nouns["item"] = replace(nouns["item"], sure=False)
        is_capital = _may_be_a_name(first[0]) and bool(tokens) and tokens[-1].mark in ("", ",")
        mark = marks[length - 1]
        tokens.append(Token(word, first.start(), last.end(), mark, is_capital, kinds, nouns))
        found, marks = found[length:], marks[length:]
    return tokens


def _may_be_a_name(typed: str) -> bool:
    """Some scripts have no capitals."""
    return typed.istitle() or (typed[0].isalpha() and typed.lower() == typed.upper())


def _as_meant(key: str, typed: str, vocabulary: Vocabulary, lexicon: Lexicon) -> str:
    """A strange word may be a common one, with two letters swapped or one doubled or left out."""
    is_known = (
        key in lexicon.common or key in lexicon.kinds or _may_be_a_name(typed) or not key.isalpha()
    )
    if is_known or len(key) not in _MAY_SLIP or _nouns(key, (), vocabulary):
        return key
    halves = [(key[:at], key[at:]) for at in range(1, len(key))]
    near = {a + b[1] + b[0] + b[2:] for a, b in halves if b[1:]}
    near |= {a + b[1:] for a, b in halves if a[-1] == b[0]}
    near |= {a + letter + b for a, b in halves for letter in ascii_lowercase}
    return next((one for one in sorted(near) if lexicon.common.get(one, 0) >= COMMON), key)


def _nouns(word: str, kinds: tuple[str, ...], vocabulary: Vocabulary) -> dict[str, Term]:
    locale, nouns = vocabulary.locale, dict[str, Term]()
    if person := vocabulary.look_up("player", word) or vocabulary.look_up_absent(word):
        seat = person.meanings[0]
        is_rival = isinstance(seat, int) and (seat >= BOT_SEATS or seat in vocabulary.bot_seats)
        return {RIVAL if is_rival else NAME: person}
    # The words of languages that are not in play are too like any other.
    named = item_words.words_in_play(locale, vocabulary.foreign).get(word)
    alike = (item_words.home_named(locale, item) for item in Item if item in kinds)
    if named := named or next(alike, None):
        nouns["item"] = Term("item", (named,))
    nouns |= {kind: term for kind in _LISTS if (term := vocabulary.look_up(kind, word))}
    if count := next((kind[1:] for kind in kinds if kind.startswith("#")), None):
        nouns["number"] = Term("number", (int(count),))
    if place := next(filter(str.isdecimal, kinds), None):
        nouns["ordinal"] = Term("number", (int(place),))
    return nouns
