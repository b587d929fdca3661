"""Settings in any wrapping. They are put into the manual's words, and read as those."""

from functools import cache
from itertools import chain

from skill.core.heard import Heard
from skill.language.locale import Locale
from skill.language.word_lists import language_name, phrases
from skill.understanding.exact import understand
from skill.understanding.loose.commands import parts_of
from skill.understanding.loose.examples import examples
from skill.understanding.loose.pieces import Words, pieces_of
from skill.understanding.matcher import Match, Tree, beginnings, tree_of
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import Vocabulary

_HEADS, _GAMES = "heads", ("play_cards", "play_villa")
_ROLES = {"padding", "wishing", "wrapping", "playing"}
_NO_SMALL_TALK = {"cards", "players", "bots", "sliders", "devils", "rule", "rule_on", "variant"}
_UNMISTAKABLE = {"cards", "bots", "sliders", "devils"}
# As one word these are an item, or everyday speech.
_NOT_ALONE = ("rule", "level", "sides", "language")


def find_settings(
    clauses: list[Words], vocabulary: Vocabulary, is_expected: bool, strays: int
) -> Heard | None:
    """In the whole, or else in a clause beside its reason: "Tom has come, so three players"."""
    if heard := _settings_in(tuple(chain(*clauses)), vocabulary, strays):
        return heard
    found = (_settings_in(part, vocabulary, 0) for part in parts_of(clauses, vocabulary.locale))
    counts = (one for one in found if one and {c.setting for c in one.changes} & _NO_SMALL_TALK)
    return [None, *counts][-1] if is_expected else None


def _settings_in(words: Words, vocabulary: Vocabulary, most_strays: int) -> Heard | None:
    locale, openers = vocabulary.locale, sentences(vocabulary.locale, "openers")
    said, opener, heads, strays = list[str](), "", 0, 0
    while words:
        length, found = _setting(words, vocabulary)
        piece = pieces_of(words[:4], vocabulary, (), _ROLES)[0]
        if found is None or len(piece.words) > length:
            length, strays = len(piece.words), strays + (not piece.roles)
            opener = opener or (openers["play"][0] if "playing" in piece.roles else "")
        elif found.group in _GAMES:
            opener = openers[found.group][0]
        elif found.group == _HEADS:
            heads += int(str(found.slots[0][1].meanings[0]))
        elif found.group in sentences(locale, "settings"):
            said.append(" ".join(words[:length]))
        else:
            said.append(_filled(found, locale))
        words = words[length:]
    if heads:
        said.append(sentences(locale, "settings")["players"][0].format(players=heads))
    if not said or strays > most_strays:
        return None
    heard = understand(" ".join([opener, *said]), vocabulary)
    named = {change.setting for change in heard.changes}
    is_plain = not strays or named & (_NO_SMALL_TALK if strays == 1 else _UNMISTAKABLE)
    return heard if heard.changes and is_plain and not heard.unknown else None


def _setting(words: Words, vocabulary: Vocabulary) -> tuple[int, Match | None]:
    found = (
        (end, one)
        for end, one in beginnings(_tree(vocabulary.locale), words, vocabulary)
        if not _is_everyday(one, words[:end], vocabulary)
    )
    return max(found, key=lambda entry: entry[0], default=(0, None))


def _is_everyday(found: Match, words: Words, vocabulary: Vocabulary) -> bool:
    kinds = {term.kind for _, term in found.slots}
    pieces = pieces_of(words, vocabulary, ("item", "level", "language"), {"padding"})
    lean = [piece for piece in pieces if not piece.roles]
    return len(lean) == 1 and bool(lean[0].term) and bool(kinds.intersection(_NOT_ALONE))


def _filled(found: Match, locale: Locale) -> str:
    def spoken(kind: str, meaning: str) -> str:
        if kind == "language":
            return language_name(locale, meaning)
        return meaning if kind == "number" else phrases(locale, kind)[meaning][0]

    slots = {slot: spoken(term.kind, str(term.meanings[0])) for slot, term in found.slots}
    return found.group.format(**slots)


@cache
def _tree(locale: Locale) -> Tree:
    loose = examples(locale, "settings")
    games = {game: [*sentences(locale, "openers")[game], *loose.get(game, ())] for game in _GAMES}
    heads = {_HEADS: examples(locale, "words")[_HEADS]}
    groups = loose | heads | sentences(locale, "settings") | games
    return tree_of(locale, list(groups.items()))
