"""Sentences about a player, which must be whole: only padding may stand among their words.

The nearest example would be too loose for these, since "Ann leaves at five" is only talk.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from skill.core.commands import NAMING, Intent
from skill.core.heard import Heard
from skill.core.reply import RefusalError
from skill.core.settings import BOT_SEATS
from skill.language.folding import fold, key_of, words_of
from skill.language.locale import Locale
from skill.understanding.exact import interpret
from skill.understanding.loose.examples import examples
from skill.understanding.loose.indexing import is_ordinary_word
from skill.understanding.loose.introductions import common_names
from skill.understanding.loose.pieces import Words, pieces_of, words_in
from skill.understanding.matcher import Match, Slots, Tree
from skill.understanding.names import checked_names
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import ABSENT, Term, Vocabulary, list_of

PEOPLE, _BACK, _BARE, _PLAYER = "people", "back", "word", "player"
_LONGEST_NOUN, _LONGEST_NEW_NAME, _LONG_ENOUGH = 3, 2, 4  # in words
_RIVAL = Term(_PLAYER, (BOT_SEATS,))
_WITH_A_REMARK = 2  # clauses
_MAY_BE_SEVERAL = (Intent.AWARD, Intent.PENALTY, _BARE)


class _Found(NamedTuple):
    group: str
    slots: Slots
    strangers: tuple[Words, ...]


def find_coming_or_going(text: str, clauses: list[Words], vocabulary: Vocabulary) -> Heard | None:
    heard = find_phrasing(PEOPLE, tuple(chain(*clauses)), text, vocabulary)
    if heard is None and len(clauses) == _WITH_A_REMARK:  # "wait, Grandpa wants to play too"
        found = (find_phrasing(PEOPLE, clause, text, vocabulary) for clause in clauses)
        named = [one for one in found if one and (one.seats or one.names)]
        heard = named[0] if len(named) == 1 else None
    is_only_asked = heard and heard.intent is Intent.LEAVE and text.rstrip().endswith("?")
    return None if is_only_asked else heard


def find_phrasing(section: str, words: Words, text: str, vocabulary: Vocabulary) -> Heard | None:
    """`text` holds the words as they were written, for a name that is new."""
    locale, reader = vocabulary.locale, _Reader(words, vocabulary, section)
    for is_manual in (True, False):
        readings = reader.readings(_tree(locale, section, is_manual))
        for found in sorted(readings, key=lambda one: sum(map(len, one.strangers))):
            names = [_name(one, text, is_manual, locale) for one in found.strangers]
            if all(names) and _has_its_players(found):
                new = ((_PLAYER, Term(ABSENT, (str(name),))) for name in names)
                group = Intent.JOIN if found.group == _BACK else found.group
                return interpret(Match(group, (*found.slots, *new)))
    return None


def _has_its_players(found: _Found) -> bool:
    stored = sum(term.kind == ABSENT for _, term in found.slots)
    seated = sum(term.kind == _PLAYER for _, term in found.slots)
    if (stored or found.strangers) and found.group not in (*NAMING, _BARE):
        return False
    most = 2 if found.group == Intent.REASSIGN and not found.strangers and not stored else 1
    return found.group in _MAY_BE_SEVERAL or seated + stored + len(found.strangers) <= most


def _name(words: Words, text: str, is_manual: bool, locale: Locale) -> str | None:
    """The looser and shorter the sentence, the more a word must look like a name."""
    folded = fold(text)
    written = dict(zip(folded, words_of(text), strict=True))
    said = [written.get(word, word) for word in words]
    is_telling = is_manual or (text.islower() and len(folded) >= _LONG_ENOUGH)
    for word, spelt in zip(words, said, strict=True):
        if word in common_names(locale):
            continue
        is_marked = is_manual and spelt.istitle() and word != folded[0]
        is_fresh = (is_telling or spelt.istitle()) and not is_ordinary_word(word, locale)
        if word in _never(locale) or not word.isalpha() or not (is_marked or is_fresh):
            return None
    joiner = "-" if "-".join(said) in text else " "
    name = joiner.join(word.title() if word.islower() or word.isupper() else word for word in said)
    try:
        return checked_names([name], locale)[0]
    except RefusalError:
        return None


class _Reader:
    def __init__(self, words: Words, vocabulary: Vocabulary, section: str) -> None:
        self._words, self._vocabulary = words, vocabulary
        self._rivals = _rival_keys(vocabulary.locale) if section == PEOPLE else set()
        firsts = (
            pieces_of(words[at : at + 6], vocabulary, (), {"padding"})[0]
            for at in range(len(words))
        )
        self._padding = [len(piece.words) * bool(piece.roles) for piece in firsts]
        self._articles = {*map(key_of, vocabulary.locale.data("voice")["articles"])}

    def readings(self, root: Tree) -> Iterator[_Found]:
        seen = set[object]()
        waiting: list[tuple[Tree, int, Slots, tuple[Words, ...]]] = [(root, 0, (), ())]
        while waiting:
            node, at, slots, strangers = waiting.pop()
            if (state := (id(node), at, slots, strangers)) in seen:
                continue
            seen.add(state)
            if at == len(self._words):
                yield from [_Found(node.group, slots, strangers)] if node.group else ()
                continue
            if self._padding[at]:
                waiting.append((node, at + self._padding[at], slots, strangers))
            for slot, child in node.slots.items():
                terms = list(self._terms(slot, at))
                waiting += ((child, end, (*slots, (slot, one)), strangers) for end, one in terms)
                if slot == _PLAYER and not terms:
                    new = self._new_names(at, may_follow=child is not node)
                    waiting += ((child, at + len(one), slots, (*strangers, one)) for one in new)
            if literal := node.literals.get(self._words[at]):
                waiting.append((literal, at + 1, slots, strangers))

    def _terms(self, slot: str, at: int) -> Iterator[tuple[int, Term]]:
        for end in range(at + 1, min(len(self._words), at + _LONGEST_NOUN) + 1):
            key = "".join(self._words[at:end])
            term = self._vocabulary.look_up(list_of(slot), key)
            term = term or (self._vocabulary.look_up_absent(key) if slot == _PLAYER else None)
            term = term or (_RIVAL if slot == _PLAYER and key in self._rivals else None)
            if term and (end == at + 1 or not key.isdecimal()):
                yield end, term

    def _new_names(self, at: int, may_follow: bool) -> Iterator[Words]:
        """ "The plumber" is no name, and a second one in a row needs its "and"."""
        words, common = self._words, common_names(self._vocabulary.locale)
        if at and words[at - 1] in self._articles and words[at] not in common:
            return
        if not may_follow and not self._padding[at - 1] and words[at] not in common:
            return
        for end in range(at + 1, min(len(words), at + _LONGEST_NEW_NAME) + 1):
            if self._padding[end - 1]:
                return
            yield words[at:end]


@cache
def _tree(locale: Locale, section: str, is_manual: bool) -> Tree:
    root, groups = Tree(), examples(locale, section)
    if is_manual:
        manual = sentences(locale, "commands")
        # Only somebody who has been in the game can be back.
        back = {_BACK: groups[_BACK]} if _BACK in groups else {}
        groups = back | {name: manual[name] for name in groups if name in (*NAMING, Intent.LEAVE)}
    for group, said in groups.items():
        for sentence in said:
            node = root
            for word in chain(*map(words_in, sentence.split())):
                branches = node.slots if word.startswith("{") else node.literals
                node = branches.setdefault(word.strip("{}"), Tree())
                if word == "{player}" and group in _MAY_BE_SEVERAL:
                    node.slots[_PLAYER] = node
            node.group = node.group or group
    return root


@cache
def _rival_keys(locale: Locale) -> set[str]:
    return set(map(key_of, examples(locale, "words")["rival"]))


@cache
def _never(locale: Locale) -> set[str]:
    """Nor is a word of these sentences part of a name, as in "Arrivato Papà"."""
    data = locale.data("examples")
    return set(fold(" ".join([data["names"]["never"], *data[PEOPLE].values()])))
