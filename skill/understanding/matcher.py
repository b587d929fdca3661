"""Finds the sentence that some text is, and the words in its slots."""

import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from skill.core.commands import ABOUT_ANYONE, NAMING
from skill.language.folding import fold, key_of, words_of
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.understanding.sentences import SET, sentences
from skill.understanding.vocabulary import (
    ABSENT,
    Term,
    Vocabulary,
    filler_length,
    likely_slots,
    list_of,
    without_fillers,
)

UNKNOWN = "unknown"  # the kind of a term that is in no list
_MOST_WORDS, _LONGEST_PHRASE, _LONGEST_UNKNOWN = 48, 9, 3

Slots: TypeAlias = tuple[tuple[str, Term], ...]
_Words: TypeAlias = tuple[str, ...]
_Filler: TypeAlias = Callable[[str, str], Term | None]


@dataclass(frozen=True)
class Match:
    group: str
    slots: Slots = ()


@dataclass
class Tree:
    literals: dict[str, "Tree"] = field(default_factory=dict)
    slots: dict[str, "Tree"] = field(default_factory=dict)
    group: str | None = None


def match(text: str, vocabulary: Vocabulary) -> Match | None:
    """Only a whole utterance matches, so chatter that mentions an item is no answer."""
    locale, words = vocabulary.locale, fold(text)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    readings = [one for one in dict.fromkeys((words, without_fillers(locale, words))) if one]
    commands = _tree(locale, "commands")

    def exact(slot: str, key: str) -> Term | None:
        return vocabulary.look_up(list_of(slot), key)

    def near(slot: str, key: str) -> Term | None:
        takes_item = list_of(slot) in ("item", "word")
        return exact(slot, key) or (vocabulary.look_near(key) if takes_item else None)

    def absent(slot: str, key: str) -> Term | None:
        return vocabulary.look_up_absent(key) if slot == "player" else None

    def stored(slot: str, key: str) -> Term | None:
        slot = "player" if slot == "name" else slot
        return exact(slot, key) or absent(slot, key)

    for reading in readings:
        found = _whole(commands, reading, absent)
        if found and found.group in ABOUT_ANYONE:
            return found
        if found := _whole(commands, reading, exact):
            return found
        found = (
            _whole(commands, reading, stored)
            if vocabulary.absent_names or vocabulary.names
            else None
        )
        if found and found.group in NAMING:
            return found
    if found := _Settings(vocabulary, text).match(allow_unknown=False):
        return found
    written = _written_spans(text)

    def new(slot: str, key: str) -> Term | None:
        return Term(ABSENT, (written[key],)) if slot == "name" and key in written else None

    for reading in readings:
        if found := _whole(_tree(locale, "naming"), reading, lambda *at: stored(*at) or new(*at)):
            return found
    if found := _whole(commands, readings[-1], near):
        return found
    stranger = _about_a_stranger(commands, text)
    return stranger or _Settings(vocabulary, text).match(allow_unknown=True)


def _written_spans(text: str) -> dict[str, str]:
    """Each word, and each two in a row, as a name. "Really Sam" has a name in it, but is none."""
    words = [word.strip(string.punctuation) for word in text.split()]
    pairs = (pair for pair in pairwise(words) if pair[1].islower() or not pair[0].islower())
    spans = (" ".join(pair) for pair in (*zip(words), *pairs))
    return {key_of(span): span.title() if span.islower() else span for span in spans}


def _about_a_stranger(commands: Tree, text: str) -> Match | None:
    """Another device may have stored the name a moment ago, so the dialogue looks it up."""
    words, written = fold(text), words_of(text)
    for lead in range(len(words) - 1, max(0, len(words) - _LONGEST_UNKNOWN - 1), -1):
        node = commands.literals.get("".join(words[:lead]))
        if node and (last := node.slots.get("player")) and last.group in ABOUT_ANYONE:
            return Match(last.group, (("player", Term(ABSENT, (" ".join(written[lead:]),))),))
    return None


def beginnings(tree: Tree, words: _Words, vocabulary: Vocabulary) -> Iterator[tuple[int, Match]]:
    """Each sentence that the words begin with, and its length."""
    return _walk(tree, words, 0, lambda slot, key: vocabulary.look_up(list_of(slot), key))


def _whole(tree: Tree, words: _Words, fill: _Filler) -> Match | None:
    return next((found for end, found in _walk(tree, words, 0, fill) if end == len(words)), None)


def _walk(
    node: Tree, words: _Words, start: int, fill: _Filler, slots: Slots = ()
) -> Iterator[tuple[int, Match]]:
    """Each sentence that begins at `start`, with its end. Longer and literal ones come first."""
    spans = [
        (end, "".join(words[start:end]))
        for end in range(min(len(words), start + _LONGEST_PHRASE), start, -1)
    ]
    for end, key in spans:
        if child := node.literals.get(key):
            yield from _walk(child, words, end, fill, slots)
    for slot, child in node.slots.items():
        for end, key in spans:
            # "1 7" is two numbers, though "bath tub" is one word.
            if (end == start + 1 or not key.isdecimal()) and (term := fill(slot, key)):
                yield from _walk(child, words, end, fill, (*slots, (slot, term)))
    if node.group:
        yield start, Match(node.group, slots)


class _Settings:
    """Reads text as openers and settings in any order, one phrase at a time."""

    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary = vocabulary
        self._written, self._words = words_of(text), fold(text)
        self._tree = _tree(vocabulary.locale, "openers", "settings")
        self._openers = sentences(vocabulary.locale, "openers")
        self._rests: dict[tuple[int, bool], Match | None] = {}

    def match(self, allow_unknown: bool) -> Match | None:
        found = self._rest(0, allow_unknown)
        if found is None or found == Match(SET):
            return None
        # Unknown words are a setting only behind a word that leads to one, or beside an opener.
        is_noise = found.group == SET and any(slot == UNKNOWN for slot, _ in found.slots)
        return None if is_noise else found

    def _rest(self, start: int, allow_unknown: bool) -> Match | None:
        if (start, allow_unknown) not in self._rests:
            self._rests[start, allow_unknown] = next(self._readings(start, allow_unknown), None)
        return self._rests[start, allow_unknown]

    def _readings(self, start: int, allow_unknown: bool) -> Iterator[Match]:
        if start == len(self._words):
            yield Match(SET)
            return
        steps = sorted(_walk(self._tree, self._words, start, self._known), key=lambda s: -s[0])
        if length := filler_length(self._vocabulary.locale, self._words[start:]):
            steps.append((start + length, Match(SET)))
        for end, phrase in steps:
            if rest := self._rest(end, False):
                yield self._joined(phrase, rest)
        if not allow_unknown:
            return
        for end, phrase in steps:
            if rest := self._rest(end, True):
                yield self._joined(phrase, rest)
        yield from self._unknown(start)

    def _unknown(self, start: int) -> Iterator[Match]:
        """Words in no list: first behind "in" or "with", which tell what they were meant for."""
        words = self._words
        for lead in range(min(len(words) - 1, start + _LONGEST_PHRASE), start - 1, -1):
            node = self._tree.literals.get("".join(words[start:lead]))
            slots = [slot for slot in node.slots if list_of(slot) != "number"] if node else []
            if lead > start and not slots:
                continue
            for end in range(lead + 1, min(len(words), lead + _LONGEST_UNKNOWN) + 1):
                if rest := self._rest(end, False):
                    term = Term(UNKNOWN, (" ".join(self._written[lead:end]),))
                    likely = likely_slots(self._vocabulary.locale, words[lead:end])
                    phrase = Match(
                        SET, tuple((slot, term) for slot in likely or slots or [UNKNOWN])
                    )
                    yield self._joined(phrase, rest)

    def _known(self, slot: str, key: str) -> Term | None:
        return self._vocabulary.look_up(list_of(slot), key)

    def _joined(self, phrase: Match, rest: Match) -> Match:
        is_opener = phrase.group in self._openers and (
            rest.group == SET or (rest.group == "play" != phrase.group)
        )
        return Match(phrase.group if is_opener else rest.group, phrase.slots + rest.slots)


@cache
def _tree(locale: Locale, *sections: str) -> Tree:
    return tree_of(locale, [one for name in sections for one in sentences(locale, name).items()])


def tree_of(locale: Locale, groups: list[tuple[str, list[str]]]) -> Tree:
    root = Tree()
    # Each sentence goes in as it is written, then without its fillers.
    for is_lean in (False, True):
        for group, group_sentences in groups:
            for sentence in group_sentences:
                node = root
                for index, piece in enumerate(SLOT.split(sentence)):
                    if index % 2:
                        node = node.slots.setdefault(piece, Tree())
                    elif key := _literal(locale, piece, is_lean):
                        node = node.literals.setdefault(key, Tree())
                if node is not root:
                    node.group = node.group or group
    return root


@cache
def _literal(locale: Locale, piece: str, is_lean: bool) -> str:
    return "".join(without_fillers(locale, fold(piece)) if is_lean else fold(piece))
