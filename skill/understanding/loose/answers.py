"""What the question asks for, in any wrapping. Every other word must be known as wrapping."""

from dataclasses import replace
from difflib import get_close_matches
from itertools import chain

from skill.core.commands import Intent
from skill.core.heard import Call, Heard, Named
from skill.core.nouns import MOST_SLIDERS, Action, Colour, Creature, Item
from skill.core.prompt import Expects, Listening
from skill.language.folding import key_of
from skill.language.item_words import home_named
from skill.language.word_lists import phrases
from skill.understanding.loose.indexing import is_only_talk, is_ordinary_word
from skill.understanding.loose.pieces import Piece, Words, pieces_of
from skill.understanding.vocabulary import Vocabulary

_MOST_STRAYS, _NEAR_ENOUGH = 2, 0.8
_ANYWHERE = {"padding", "wrapping", "answering", "correcting", "denying", "grabbing"}
# For each question: the nouns that answer it, and the lists of words that may stand around them.
_AROUND: dict[Expects, tuple[Words, set[str]]] = {
    Expects.ANSWER: (("item", "colour", "player"), {"shouting", "belonging"}),
    Expects.PUSH: (("ordinal", "number", "feature", "creature"), {"pushing", "left", "right"}),
    Expects.CLAIM: (("number",), {"claiming"}),
    Expects.DEVIL: (("creature",), {"moving"}),
    Expects.SHARE: (("player", "number"), {"sharing"}),
}


def find_answer(clauses: list[Words], vocabulary: Vocabulary, asked: Listening) -> Heard | None:
    if asked.expects is Expects.REFEREE:
        asked = asked._replace(expects=Expects.ANSWER)
    if asked.expects not in _AROUND:
        return None
    kinds, roles = _AROUND[asked.expects]
    cut = [pieces_of(words, vocabulary, kinds, _ANYWHERE | roles) for words in clauses]
    is_sure = not _strays([*chain(*cut)])
    if asked.expects is Expects.PUSH:
        cut = [[_as_a_number(piece, vocabulary) for piece in clause] for clause in cut]
    pieces = list(chain(*cut))
    if _strays(pieces) and not _can_overlook(cut, vocabulary):
        return None
    kept = _what_stands(cut)
    if asked.expects is Expects.ANSWER:
        heard = _card_answer(pieces, kept, vocabulary)
    else:
        heard = _villa_answer(pieces, kept, asked)
    # Only a card's answer and a push are asked about before they count.
    can_be_unsure = heard and heard.intent in (Intent.ANSWER, Intent.PUSH)
    return replace(heard, sure=is_sure) if heard and (is_sure or can_be_unsure) else None


def _as_a_number(piece: Piece, vocabulary: Vocabulary) -> Piece:
    """For a slip such as "sevn"."""
    locale, word = vocabulary.locale, piece.words[0]
    if piece.term or piece.roles or is_ordinary_word(word, locale):
        return piece
    numbers = [
        key_of(said[0]) for said in list(phrases(locale, "number").values())[: MOST_SLIDERS + 1]
    ]
    close = get_close_matches(word, numbers, 1, _NEAR_ENOUGH)
    return piece._replace(term=vocabulary.look_up("number", close[0])) if close else piece


def _strays(pieces: list[Piece]) -> list[Piece]:
    """With "my" or "where", an item is somebody's own."""
    return [one for one in pieces if not one.term and one.roles <= {"belonging"}]


def _can_overlook(cut: list[list[Piece]], vocabulary: Vocabulary) -> bool:
    """Strange words in a clause of their own, and a few beside a phrase such as "my guess is"."""
    inside = _strays([*chain(*(clause for clause in cut if any(one.term for one in clause)))])
    strays = _strays([*chain(*cut)])
    is_announced = any("answering" in piece.roles for piece in chain(*cut))
    if any(one.roles for one in inside) or len(inside) > _MOST_STRAYS * is_announced:
        return False
    if any(is_only_talk(one.words[0], vocabulary.locale) for one in strays):
        return is_announced and not inside
    return is_announced or len(strays) <= _MOST_STRAYS + 2 * (not any(one.roles for one in strays))


def _what_stands(cut: list[list[Piece]]) -> list[list[Piece]]:
    """The nouns that are not denied, in runs. Each run corrects the one before it."""
    runs: list[list[Piece]] = [[]]
    for clause in cut:
        is_denied = False
        for piece in clause:
            if piece.term and not is_denied:
                runs[-1].append(piece)
            if piece.term:
                is_denied = is_denied and piece.kind == "colour" and piece is not clause[-1]
            elif "denying" in piece.roles:
                is_denied = True
            elif "correcting" in piece.roles:
                runs.append([])
                is_denied = False
    return [run for run in runs if run]


def _card_answer(pieces: list[Piece], runs: list[list[Piece]], words: Vocabulary) -> Heard | None:
    last = next((run for run in runs[::-1] if any(one.kind != "player" for one in run)), [])
    items = list(dict.fromkeys(one for one in _meanings(last, "item") if isinstance(one, Named)))
    colours = {Colour(str(one)) for one in _meanings(last, "colour")}
    verbs = {"grabbing": Action.GRAB, "shouting": Action.SHOUT}
    said = [verbs[role] for piece in pieces for role in piece.roles if role in verbs]
    verb = said[-1] if said else None
    if len(items) == 1 and len(colours) <= 1:
        calls = [Call((items[0],), verb, next(iter(colours), None))]
    elif len(colours) == 1 and not items:
        owners = (item for item in Item if item.colour in colours)
        calls = [Call(tuple(home_named(words.locale, item) for item in owners), verb)]
    elif items and not colours:
        calls = [Call((item,), verb) for item in items]
    else:
        return None
    seats = _numbers(pieces, "player")[:1]
    return Heard(Intent.ANSWER, tuple(calls), seat=next(iter(seats), None), seats=seats)


def _villa_answer(pieces: list[Piece], runs: list[list[Piece]], asked: Listening) -> Heard | None:
    if asked.expects is Expects.PUSH:
        runs = [[one for one in run if one.kind != "creature"] for run in runs]
    nouns: list[Piece] = []
    for run in filter(None, runs):  # "one and three, no, four" keeps the one
        nouns = [*nouns[: -len(run)], *run]
    if not nouns:  # "no wait, not seven"
        is_taken_back = asked.expects is Expects.PUSH and _numbers(pieces, "number")
        return Heard(Intent.UNDO) if is_taken_back else None
    if asked.expects is Expects.PUSH:
        sliders = dict.fromkeys(_slider(one, pieces, asked.sliders) for one in nouns)
        return Heard(Intent.PUSH, numbers=tuple(sliders))
    if asked.expects is Expects.CLAIM:
        return Heard(Intent.CLAIM, numbers=_numbers(nouns, "number"))
    if asked.expects is Expects.DEVIL:
        creatures = tuple(Creature(str(one)) for one in _meanings(nouns, "creature"))
        intent = Intent.MOVE_DEVIL if len(creatures) == 2 else Intent.CREATURE
        return Heard(intent, creatures=creatures) if len(creatures) <= 2 else None
    seats = _numbers(nouns, "player")
    return Heard(Intent.SHARE, numbers=_numbers(nouns, "number"), seats=seats) if seats else None


def _slider(noun: Piece, pieces: list[Piece], sliders: int) -> int:
    """ "The first on the right" counts from where the left wall ends."""
    (number,) = _numbers([noun], noun.kind or "")
    later = pieces[next(at for at, one in enumerate(pieces) if one is noun) :]
    sides = (one.roles & {"left", "right"} for one in (*later, *pieces[::-1]))
    is_right = noun.kind == "ordinal" and next(filter(None, sides), None) == frozenset({"right"})
    return number + (sliders + 1) // 2 * is_right


def _meanings(pieces: list[Piece], kind: str) -> list[object]:
    return [piece.term.meanings[0] for piece in pieces if piece.term and piece.kind == kind]


def _numbers(pieces: list[Piece], kind: str) -> tuple[int, ...]:
    return tuple(int(str(one)) for one in _meanings(pieces, kind))
