"""Cuts text into the game's nouns, the phrases that stand around them, and other words."""

import re
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from skill.core.nouns import Item
from skill.core.settings import BOT_SEATS
from skill.language import item_words
from skill.language.folding import fold, key_of
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.understanding.loose.examples import examples, expanded
from skill.understanding.vocabulary import Term, Vocabulary

Words: TypeAlias = tuple[str, ...]
_LONGEST_NOUN = 3
_BREAK = re.compile(r"[,;:.!?…–—]|\s-\s")  # noqa: RUF001


class Piece(NamedTuple):
    words: Words
    roles: frozenset[str] = frozenset()  # the lists of `[words]` that hold it
    term: Term | None = None

    @property
    def kind(self) -> str | None:
        return self.term.kind if self.term else None


def clauses_of(text: str, locale: Locale) -> list[Words]:
    """The folded words between punctuation, with "dont" as "don't"."""
    apart = _contractions(locale)
    found = (
        tuple(part for word in fold(clause) for part in apart.get(word, (word,)))
        for clause in _BREAK.split(text)
    )
    return [clause for clause in found if clause]


@cache
def words_in(token: str) -> Words:
    """Of a template's token, whose slots stay in their braces."""
    parts = enumerate(SLOT.split(token))
    return tuple(chain(*(["{" + part + "}"] if at % 2 else fold(part) for at, part in parts)))


def pieces_of(words: Words, vocabulary: Vocabulary, kinds: Words, roles: set[str]) -> list[Piece]:
    """By the longest match, among nouns of those kinds and phrases of those roles."""
    table, pieces = phrase_roles(vocabulary.locale), []
    longest = _longest_from(vocabulary.locale)
    while words:
        found = Piece(words[:1])
        most = max(longest.get(words[0], 0), _LONGEST_NOUN if kinds else 0)
        for length in range(min(len(words), most), 0, -1):
            span = words[:length]
            own = table[span] & roles if span in table else frozenset()
            term = _noun(span, vocabulary, kinds) if kinds and "plain" not in own else None
            if term or own:
                found = Piece(span, term=term) if term else Piece(span, own)
                break
        pieces.append(found)
        words = words[len(found.words) :]
    return pieces


def is_a_rival(piece: Piece, vocabulary: Vocabulary) -> bool:
    if piece.term is None or piece.kind != "player":
        return False
    seat = int(str(piece.term.meanings[0]))
    return seat >= BOT_SEATS or seat in vocabulary.bot_seats


@cache
def _longest_from(locale: Locale) -> dict[str, int]:
    return {words[0]: len(words) for words in sorted(phrase_roles(locale), key=len)}


@cache
def phrase_roles(locale: Locale) -> dict[Words, frozenset[str]]:
    table: dict[Words, frozenset[str]] = {}
    for role, phrases in examples(locale, "words").items():
        for words in map(fold, phrases):
            table[words] = table.get(words, frozenset()) | {role}
    return table


def _noun(span: Words, vocabulary: Vocabulary, kinds: Words) -> Term | None:
    key, locale = "".join(span), vocabulary.locale
    if len(span) > _LONGEST_NOUN or (len(span) > 1 and key.isdecimal()):
        return None
    for kind in kinds:
        if kind == "item":  # the words of languages that are not in play are too like any other
            named = item_words.words_in_play(locale, vocabulary.foreign).get(key)
            if not named and key in _synonyms(locale):
                named = item_words.home_named(locale, _synonyms(locale)[key])
            term = Term(kind, (named,)) if named else None
        elif kind == "ordinal":
            term = Term(kind, (_ordinals(locale)[key],)) if key in _ordinals(locale) else None
        else:
            term = vocabulary.look_up(kind, key)
        if term:
            return term
    return None


@cache
def _synonyms(locale: Locale) -> dict[str, Item]:
    table = examples(locale, "synonyms")
    return {key_of(word): Item(item) for item, words in table.items() for word in words}


@cache
def _ordinals(locale: Locale) -> dict[str, int]:
    listed = enumerate(locale.data("examples")["words"]["ordinals"], 1)
    return {key_of(word): number for number, text in listed for word in expanded(locale, text)}


@cache
def _contractions(locale: Locale) -> dict[str, Words]:
    data = locale.data("examples")
    text = " ".join(map(str, [*data["commands"].values(), *data["words"].values()]))
    whole = {key_of(word) for word in set(re.findall(r"(?<![\w'])\w+(?![\w'])", text))}
    found = {key_of(word): fold(word) for word in set(re.findall(r"\w+'\w+", text))}
    return {key: words for key, words in found.items() if key not in whole}
