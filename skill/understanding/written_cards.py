"""A card as a list or a spreadsheet holds it: numbered, with remarks, and colours either side."""

import re

from skill.core.heard import LONGEST_INPUT, Heard
from skill.language.folding import fold
from skill.understanding.exact import interpret, understand
from skill.understanding.matcher import Match
from skill.understanding.vocabulary import Term, Vocabulary, filler_length

_EMPTY_ROW = re.compile(r"""[\s,;|"']*""")
_BETWEEN_CELLS, _MOST_CELLS = re.compile(r"[\t,;|]|\s[-–#]\s"), 4  # noqa: RUF001
_LONGEST_NAME, _LONGEST_LABEL = 4, 3  # in words; a label is "3" or "card number 3"
_FIGURE = {"colour", "item"}


def is_empty_row(text: str) -> bool:
    return len(text) <= LONGEST_INPUT and bool(_EMPTY_ROW.fullmatch(text))


def understand_card(text: str, vocabulary: Vocabulary) -> Heard:
    """Other columns are passed over, unless they could make another card."""
    if len(text) > LONGEST_INPUT:
        return understand(text, vocabulary)  # which refuses it unread
    cells = list(filter(None, map(fold, _BETWEEN_CELLS.split(text))))
    runs = (cells[at : at + n + 1] for at in range(len(cells)) for n in range(_MOST_CELLS))
    found = {tuple(_terms(sum(run, ()), vocabulary)) for run in (*runs, cells)}
    cards = [terms for terms in found if len(terms) == 4 and _are_figures(terms)]
    if len(cards) == 1:
        return interpret(Match("figure", tuple((term.kind, term) for term in cards[0])))
    return understand(text, vocabulary)


def _are_figures(terms: tuple[Term, ...]) -> bool:
    return all({term.kind for term in half} == _FIGURE for half in (terms[:2], terms[2:]))


def _terms(words: tuple[str, ...], vocabulary: Vocabulary) -> list[Term]:
    """The colours and items in their order, or none if there is any other word behind the label."""
    terms = list[Term]()
    while words:
        found = (
            (length, term)
            for length in range(min(len(words), _LONGEST_NAME), 0, -1)
            for kind in sorted(_FIGURE)
            if (term := vocabulary.look_up(kind, "".join(words[:length])))
        )
        length, term = next(found, (filler_length(vocabulary.locale, words), None))
        if term:
            terms.append(term)
        elif not length and not terms:
            length = next((n for n, w in enumerate(words[:_LONGEST_LABEL], 1) if _is_number(w)), 0)
        if not length:
            return []
        words = words[length:]
    return terms


def _is_number(word: str) -> bool:
    return word.removeprefix("-").isdecimal()
