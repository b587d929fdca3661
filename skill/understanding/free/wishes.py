"""What is left of a sentence's wishes when all that it denies or corrects is taken back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skill.core.commands import AS_A_CORRECTION, LEADS_IN, Intent
from skill.understanding.free.clauses import INSTEAD, PART, TALK, Clause
from skill.understanding.free.tokens import NAME, PLAIN, Token

_JOINED = (Intent.PUSH, Intent.NAMES, Intent.SHARE)  # a list that a pause has cut in two
_RETRACTS = (INSTEAD, Intent.CANCEL, Intent.NO, Intent.UNDO)
_CLEAR = 0.7
_SAME_KIND = {"feature": "number", "ordinal": "number"}


class Standing(NamedTuple):
    clauses: list[Clause]
    is_withdrawn: bool  # something was taken back, and nothing came in its place


def what_stands(clauses: list[Clause]) -> Standing:
    kept, is_withdrawn = list[Clause](), False
    for at, clause in enumerate(clauses):
        last, rest = kept[-1] if kept else None, clauses[at + 1 :]
        following = next(filter(_counts, rest), None)
        if not _counts(clause) or _only_leads_up(clause, following):
            continue
        if clause.label in AS_A_CORRECTION and _only_retracts(clauses[:at]):
            kept = [clause._replace(label=AS_A_CORRECTION[Intent(clause.label)])]
        elif last and (mended := _mended(last, clause, next(iter(rest), None))):
            kept[-1] = mended
        elif last and _takes_back(last, clause):
            kept, is_withdrawn = kept[:-1], True
            kept += [last._replace(is_denied=True)] * (last.label == Intent.YES and not rest)
            kept += [] if following else _its_nouns(clause)
        elif clause.label == INSTEAD:  # an unclear one, or one of an earlier turn
            is_alone = not kept and not is_withdrawn
            undo = [clause._replace(label=Intent.UNDO)] * is_alone
            kept[-1:] = [one._replace(chance=one.chance * _doubt(clause)) for one in kept[-1:]]
            kept += [] if following else _its_nouns(clause) or undo
        elif last and _goes_on(last, clause):
            kept[-1] = last._replace(tokens=[*last.tokens, *clause.tokens])
        elif not (last and _is_its_reason(last, clause)):
            kept.append(clause)
    return Standing(kept, is_withdrawn)


def _counts(clause: Clause) -> bool:
    return clause.label != TALK and not (clause.label == PART and clause.is_denied)


def _only_retracts(clauses: list[Clause]) -> bool:
    said = [one for one in clauses if one.label != TALK]
    labels = (*_RETRACTS, *AS_A_CORRECTION.values())
    return bool(said) and all(one.label in labels and not _nouns(one.tokens) for one in said)


def _only_leads_up(clause: Clause, following: Clause | None) -> bool:
    """As "no" does in "ten cards, no, it's late, make it five"."""
    is_bare = clause.label in _RETRACTS and not _nouns(clause.tokens)
    return is_bare and bool(following and following.label in (INSTEAD, PART))


def _mended(wish: Clause, clause: Clause, following: Clause | None) -> Clause | None:
    """In "three players, oh wait, Dad's coming, four", the new number hides in a remark."""
    if clause.label not in (INSTEAD, PART):
        return None
    remark = following.tokens if following and following.label == TALK else ()
    mended = _corrected(wish, clause.tokens) or _corrected(wish, remark[-1:])
    return mended and mended._replace(is_denied=wish.is_denied and _is_a_slip(wish))


def _doubt(clause: Clause) -> float:
    """The chance that it takes nothing back."""
    return 1 - sum(clause.chances.get(label, 0) for label in (*_RETRACTS, Intent.WAIT))


def _takes_back(wish: Clause, clause: Clause) -> bool:
    is_clear = clause.label in _RETRACTS and (
        _doubt(clause) < 1 - _CLEAR or bool(_its_nouns(clause))
    )
    is_a_wish = wish.label not in (*_RETRACTS, *LEADS_IN) or clause.label == INSTEAD
    return is_clear and is_a_wish and not (wish.is_denied or clause.is_denied)


def _its_nouns(correction: Clause) -> list[Clause]:
    """ "No, the frog" holds an answer, and "no, sorry" holds none."""
    has_some = correction.label == INSTEAD and bool(_nouns(correction.tokens))
    return [correction._replace(label=PART)] * has_some


def _is_a_slip(denied: Clause) -> bool:
    """ "No frog rule, I mean towel" is still a refusal. "Not for Lena, but Papa" is none."""
    return denied.label == Intent.SET and "number" not in map(_kind, _nouns(denied.tokens))


def _is_its_reason(refusal: Clause, clause: Clause) -> bool:
    """In "no hint, I want to find it myself", the reason sounds like what was refused."""
    return (
        refusal.is_denied
        and refusal.label == clause.label
        and not _nouns(clause.tokens)
        and clause.chance < _CLEAR
    )


def _goes_on(last: Clause, clause: Clause) -> bool:
    if last.label != clause.label or last.is_denied or clause.is_denied:
        return False
    has_names = any(NAME in token.nouns for token in clause.tokens)
    return clause.label in _JOINED or (clause.label == Intent.ANSWER and not has_names)


def _corrected(wish: Clause, correction: Sequence[Token]) -> Clause | None:
    """Each noun takes the place of one of its kind: the last, or the one beside a repeated noun."""
    tokens, new = list(wish.tokens), _nouns(correction)
    if wish.label == Intent.PUSH:  # where "one" is a number like any other
        new = [token for token in correction if token.nouns]
    old = _nouns(tokens) or [token for token in tokens if token.nouns]
    repeated = [one for one in old if any(one.nouns == other.nouns for other in new)]
    kinds = set(map(_kind, old))
    aim = (repeated or tokens)[-1].start
    is_mended = False
    for token in sorted(
        new, key=lambda one: (all(one.nouns != it.nouns for it in old), -one.start)
    ):
        alike = [one for one in old if _kind(one) == _kind(token)]
        same = [one for one in alike if one.nouns == token.nouns]
        if place := min(same or alike, key=lambda one: abs(one.start - aim), default=None):
            tokens[tokens.index(place)], is_mended = token._replace(mark=place.mark), True
            old.remove(place)
        elif _kind(token) in kinds:  # it names more of them than the wish did
            tokens.append(token)
    return wish._replace(tokens=tokens) if is_mended else None


def _nouns(tokens: Iterable[Token]) -> list[Token]:
    found = [token for token in tokens if token.nouns]
    return [token for token in found if PLAIN not in token.kinds] or found[-1:]


def _kind(token: Token) -> str:
    kind = next(iter(token.nouns))
    return _SAME_KIND.get(kind, kind)
