"""A card as a list or a spreadsheet holds it: numbered, and with each colour on either side."""

import re

from skill.core.heard import LONGEST_INPUT, Heard
from skill.language.folding import fold
from skill.understanding.exact import interpret, understand
from skill.understanding.matcher import Match
from skill.understanding.vocabulary import Term, Vocabulary, filler_length

_EMPTY_ROW = re.compile(r"""[\s,;|"']*""")
_LONGEST_NAME, _LONGEST_LABEL = 4, 3  # in words; a label is "3" or "card number 3"
_FIGURE = {"colour", "item"}


def is_empty_row(text: str) -> bool:
    return len(text) <= LONGEST_INPUT and bool(_EMPTY_ROW.fullmatch(text))


def understand_card(text: str, vocabulary: Vocabulary) -> Heard:
    terms = _terms(fold(text), vocabulary) if len(text) <= LONGEST_INPUT else []
    kinds = [term.kind for term in terms]
    if len(terms) == 4 and set(kinds[:2]) == set(kinds[2:]) == _FIGURE:
        return interpret(Match("figure", tuple(zip(kinds, terms, strict=True))))
    return understand(text, vocabulary)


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
