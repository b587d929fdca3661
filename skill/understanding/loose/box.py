"""What is said to the referee of the real box: a card in any wrapping, and who won or lost it."""

from dataclasses import replace
from itertools import accumulate, chain

from skill.core.commands import NAMING, Intent
from skill.core.heard import Heard
from skill.understanding.exact import interpret
from skill.understanding.loose.indexing import is_ordinary_word
from skill.understanding.loose.phrasings import find_phrasing
from skill.understanding.loose.pieces import Piece, Words, pieces_of
from skill.understanding.matcher import Match
from skill.understanding.vocabulary import Term, Vocabulary

_SECTION, _FIGURE = "box", ("colour", "item")
_AROUND = {"padding", "wrapping", "answering", "correcting", "denying"}
_MOST_ASIDE, _MOST_TO_SPLIT = 4, 14  # in words
_MOST_CLAUSES = 4


def find_for_referee(text: str, clauses: list[Words], vocabulary: Vocabulary) -> Heard | None:
    def read(words: Words) -> Heard | None:
        return find_phrasing(_SECTION, words, text, vocabulary)

    words = tuple(chain(*clauses))
    if heard := read(words) or find_card(clauses, vocabulary) or _half(words, vocabulary):
        return heard
    if len(clauses) > _MOST_CLAUSES:
        return None
    if len(clauses) > 1 and all(len(clause) <= _MOST_ASIDE for clause in clauses):
        ends = (one for one in map(read, clauses) if one and one.intent is Intent.FINAL_SCORE)
        if end := next(ends, None):  # "that's it, we're done, who won?"
            return end
    breaks = list(accumulate(map(len, clauses[:-1])))
    for at in breaks or range(2, len(words) - 1 if len(words) <= _MOST_TO_SPLIT else 0):
        one, other = read(words[:at]), read(words[at:])
        if one and other and (both := _together(one, other) or _together(other, one)):
            return both
        halves = ((one, words[at:]), (other, words[:at]))
        entries = [(found, rest) for found, rest in halves if found and found.intent in NAMING]
        if breaks and len(entries) == 1 and _is_an_aside(entries[0][1], vocabulary):
            return entries[0][0]  # "well done, a card for Ann"
    return None


def find_card(clauses: list[Words], vocabulary: Vocabulary) -> Heard | None:
    """A ruling costs nothing, so any words may stand around two figures."""
    pieces = pieces_of(tuple(chain(*clauses)), vocabulary, _FIGURE, _AROUND)
    if [piece.kind for piece in pieces if piece.kind].count("colour") == 2:
        pieces = [_respelt(piece, vocabulary) for piece in pieces]
    figures = _figures(pieces)
    is_corrected = any(piece.roles & {"correcting", "denying"} for piece in pieces)
    if len(figures) > 2 and is_corrected:
        first, second, third = figures[-3:]
        is_about_first = bool({*first} & {*third}) and not {*second} & {*third}
        figures = [third, second] if is_about_first else [_kept(first, second, third), third]
    return _heard(figures) if len(figures) == 2 else None


def _kept(first: list[Term], second: list[Term], third: list[Term]) -> list[Term]:
    """In "blue frog, no, green frog, white bathtub" it is the second that corrects the first."""
    return second if {*first} & {*second} and not {*second} & {*third} else first


def _half(words: Words, vocabulary: Vocabulary) -> Heard | None:
    pieces = pieces_of(words, vocabulary, _FIGURE, _AROUND)
    figures, is_wrapped = _figures(pieces), all(piece.term or piece.roles for piece in pieces)
    return _heard(figures) if len(figures) == 1 and is_wrapped else None


def _figures(pieces: list[Piece]) -> list[list[Term]]:
    """Each a colour and an item, said in either order. Of two colours in a row the last counts."""
    figures, begun = list[list[Term]](), dict[str, Term]()
    for term in (piece.term for piece in pieces if piece.term):
        begun[term.kind] = term
        if len(begun) == len(_FIGURE):
            figures.append([begun.pop(kind) for kind in _FIGURE])
    return figures


def _respelt(piece: Piece, vocabulary: Vocabulary) -> Piece:
    if piece.term or piece.roles or not (near := vocabulary.look_near(piece.words[0])):
        return piece
    is_a_word = is_ordinary_word(piece.words[0], vocabulary.locale)
    return piece if is_a_word else piece._replace(term=near)


def _heard(figures: list[list[Term]]) -> Heard:
    return interpret(Match("figure", tuple((term.kind, term) for term in chain(*figures))))


def _together(won: Heard, lost: Heard) -> Heard | None:
    """ "Ben was wrong, a card for Ann"."""
    fits = won.intent is Intent.AWARD and lost.intent is Intent.PENALTY
    return replace(won, after=lost) if fits else None


def _is_an_aside(words: Words, vocabulary: Vocabulary) -> bool:
    pieces = pieces_of(words, vocabulary, (), {"negation", "denying"})
    return len(words) <= _MOST_ASIDE and not any(piece.roles for piece in pieces)
