"""Finds the names in a sentence, cuts it into clauses, and says what each asks for."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, pairwise
from math import log
from typing import NamedTuple

from skill.understanding.free import features
from skill.understanding.free.features import Tokens
from skill.understanding.free.model import Model
from skill.understanding.free.tokens import NAME, RIVAL, Token
from skill.understanding.vocabulary import ABSENT, Term

# The labels that are no intent: for another person, a noun alone, a correction, and uncut wishes.
TALK, PART, INSTEAD, SEVERAL = "talk", "part", "instead", "several"
BEGINS, GOES_ON = "begins", "goes on"
_MOST_CUTS, _WORTH_A_TRY = 4, 0.01
_WEIGHT_OF_CUTS = 0.4
_DENIED = 0.4
Chances = dict[str, float]


class Clause(NamedTuple):
    tokens: Tokens
    label: str
    chance: float
    is_denied: bool
    chances: Chances  # of every label


def with_names(tokens: Tokens, text: str, model: Model) -> list[Token]:
    """With those that the household does not know yet."""
    found: list[Token] = []
    for at, token in enumerate(tokens):
        is_known = NAME in token.nouns or RIVAL in token.nouns or token.word.isdecimal()
        is_a_stray_word = len(tokens) == 1 and text.islower() and NAME not in token.kinds
        role = ""
        if not (is_known or is_a_stray_word):
            role = model.name.best(features.of_name(tokens, at, model.lexicon))
        last = found[-1] if found and not found[-1].mark else None
        if last and NAME in last.nouns:
            goes_on = role == GOES_ON and last.nouns[NAME].kind == ABSENT
            if goes_on or text[last.end : token.start] == "-":
                token, role = found.pop()._replace(end=token.end, mark=token.mark), BEGINS
        found.append(as_a_name(token, text) if role in (BEGINS, GOES_ON) else token)
    return found


def as_a_name(token: Token, text: str) -> Token:
    name = text[token.start : token.end]
    name = name.title() if name.islower() or name.isupper() else name
    return token._replace(kinds=(), nouns={NAME: Term(ABSENT, (name,))})


def clauses_of(tokens: Tokens, model: Model, weigh: Callable[[Chances], Chances]) -> list[Clause]:
    """Of the likely ways to cut it, the one whose clauses make the most sense."""
    cuts = {at: model.cut.chance(features.of_cut(tokens, at)) for at in range(1, len(tokens))}
    likely = sorted(cuts, key=cuts.__getitem__, reverse=True)[:_MOST_CUTS]
    likely = sorted(at for at in likely if cuts[at] > _WORTH_A_TRY)

    @cache
    def read(start: int, end: int) -> tuple[float, str, Chances]:
        chances = weigh(model.wish.one_of(features.of_clause(tokens[start:end])))
        del chances[SEVERAL]
        return *max((chance, label) for label, chance in chances.items()), chances

    def ways() -> Iterator[tuple[float, list[tuple[int, int]]]]:
        for count in range(len(likely) + 1):
            for chosen in combinations(likely, count):
                spans = list(pairwise((0, *chosen, len(tokens))))
                odds = sum(log(cuts[at] / (1 - cuts[at] + 1e-9)) for at in chosen)
                yield _WEIGHT_OF_CUTS * odds + sum(log(read(*one)[0]) for one in spans), spans

    found = []
    for start, end in max(ways())[1]:
        (chance, label, chances), words = read(start, end), tokens[start:end]
        denial = label != TALK and model.denial.chance(features.of_denial(words, label))
        # In doubt, doing nothing is better than doing the opposite.
        chance *= max(denial, 1 - denial)
        found.append(Clause(words, label, chance, denial > _DENIED, chances))
    return found
