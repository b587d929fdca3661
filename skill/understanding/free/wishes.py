"""What is left of a sentence's wishes when all that it denies or corrects is taken back."""

from collections.abc import Iterable
from typing import NamedTuple

from skill.core.commands import Intent
from skill.understanding.free.clauses import INSTEAD, PART, TALK, Clause
from skill.understanding.free.tokens import NAME, PLAIN, Token

_JOINED = (Intent.PUSH, Intent.NAMES, Intent.SHARE)  # a list that a pause has cut in two
_RETRACTS = (INSTEAD, Intent.CANCEL, Intent.NO, Intent.UNDO)
_SAME_KIND = {"feature": "number", "ordinal": "number"}


class Standing(NamedTuple):
    clauses: list[Clause]
    is_withdrawn: bool  # something was taken back, and nothing came in its place


def what_stands(clauses: Iterable[Clause]) -> Standing:
    kept, is_withdrawn = list[Clause](), False
    said = [clause for clause in clauses if clause.label != TALK]
    for at, clause in enumerate(said):
        last, is_last = kept[-1] if kept else None, at == len(said) - 1
        if clause.label == PART and clause.is_denied:
            continue
        if last and clause.label in (INSTEAD, PART) and (mended := _corrected(last, clause)):
            kept[-1] = mended._replace(is_denied=last.is_denied and clause.label == INSTEAD and _is_a_slip(last))
        elif last and clause.label in _RETRACTS and not clause.is_denied and not last.is_denied:
            kept, is_withdrawn = kept[:-1], True
            kept += [clause._replace(label=PART)] * (is_last and bool(_nouns(clause.tokens)))
        elif clause.label == INSTEAD:
            kept += [clause._replace(label=PART)] * (is_last or bool(_nouns(clause.tokens)))
        elif last and _goes_on(last, clause):
            kept[-1] = last._replace(tokens=[*last.tokens, *clause.tokens])
        else:
            kept.append(clause)
    return Standing(kept, is_withdrawn)


def _is_a_slip(denied: Clause) -> bool:
    """ "No frog rule, I mean towel" is still a refusal. "Not for Lena, but Papa" is none."""
    return denied.label == Intent.SET and "number" not in map(_kind, _nouns(denied.tokens))


def _goes_on(last: Clause, clause: Clause) -> bool:
    if last.label != clause.label or last.is_denied or clause.is_denied:
        return False
    has_names = any(NAME in token.nouns for token in clause.tokens)
    return clause.label in _JOINED or (clause.label == Intent.ANSWER and not has_names)


def _corrected(wish: Clause, correction: Clause) -> Clause | None:
    """Each noun takes the place of one of its kind: the last, or the one beside a repeated noun."""
    tokens, new = list(wish.tokens), _nouns(correction.tokens)
    old = _nouns(tokens) or [token for token in tokens if token.nouns]
    repeated = [one for one in old if any(one.nouns == other.nouns for other in new)]
    aim = repeated[-1].start if repeated else tokens[-1].end
    is_mended = False
    for token in reversed(new):
        alike = [one for one in old if _kind(one) == _kind(token)]
        same = [one for one in alike if one.nouns == token.nouns]
        if place := min(same or alike, key=lambda one: abs(one.start - aim), default=None):
            tokens[tokens.index(place)], is_mended = token._replace(mark=place.mark), True
            old.remove(place)
    return wish._replace(tokens=tokens) if is_mended else None


def _nouns(tokens: Iterable[Token]) -> list[Token]:
    found = [token for token in tokens if token.nouns]
    return [token for token in found if PLAIN not in token.kinds] or found[-1:]


def _kind(token: Token) -> str:
    kind = next(iter(token.nouns))
    return _SAME_KIND.get(kind, kind)
