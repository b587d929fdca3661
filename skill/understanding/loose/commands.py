"""Commands by meaning. The more a command can cost, the closer the words must come to it."""

from itertools import chain
from typing import NamedTuple

from skill.core.commands import Intent, Risk, Scope, risk_of
from skill.core.prompt import Expects, Listening
from skill.language.locale import Locale
from skill.understanding.loose.examples import TALK
from skill.understanding.loose.indexing import (
    ROLES,
    TAKES,
    everyday,
    has_its_word,
    index_of,
    sentence_of,
)
from skill.understanding.loose.nearest import Index, Likeness, Sentence
from skill.understanding.loose.pieces import Piece, Words, is_a_rival, pieces_of
from skill.understanding.matcher import Match
from skill.understanding.vocabulary import Vocabulary

_KINDS = ("item", "colour", "player", "language", "number")
_VILLA_KINDS = ("creature", *_KINDS)
_COSTLY = (Risk.REPLIES, Risk.COSTS, Risk.ERASES)
# How readily a clause is only the reason for the wish beside it: "I can't do it, make it easier".
_LEADS_IN = {"yes": 0.4, "no": 0.4, "wait": 0.4, "cancel": 0.4, "forget_all": 0.4, "pass": 0.25}
_LEADS_IN |= {"hello": 0.6, "help": 0.25}
_AWAITED = {Expects.MENU: "play", Expects.READY: "continue"}
_BONUS_IF_AWAITED, _FIRM_TALK, _MOSTLY = 0.1, 0.55, 0.65
_CLEAR, _WORTH_A_GUESS, _BONUS_IF_ASKED = 0.86, 0.52, 0.04
_FIRM, _LEAD, _LEAD_OF_HOMELY, _LONG_CLAUSE = 0.7, 0.2, 0.25, 4


class Bar(NamedTuple):
    score: float
    coverage: float
    cosine: float


_TO_TELL, _TO_CHANGE, _TO_COST = Bar(0.42, 0.45, 0.33), Bar(0.5, 0.55, 0.42), Bar(0.62, 0.8, 0.52)
_BY_A_KEYWORD = Bar(0.38, 0.3, 0.3)


class Finding(NamedTuple):
    match: Match | None = None
    is_clear: bool = False  # so close to an example, even one of talk, that it can be nothing else
    is_talk: bool = False
    guess: str | None = None  # the group that came nearest, if none came near enough
    is_firm: bool = False  # about that match, or that it is talk


class _Reading(NamedTuple):
    sentence: Sentence
    pieces: list[Piece]
    best: Likeness | None
    talk: float
    strange: int  # words that no command's examples have
    is_homely: bool  # one of those is known from talk
    is_slight: bool  # a noun alone, or one word that only resembles an example
    is_awaited: bool
    risk: Risk | None  # of the best

    @property
    def is_talk(self) -> bool:
        return self.talk > (self.best.cosine if self.best else 0)

    @property
    def passes(self) -> bool:
        if self.best is None or self.is_talk or self.is_slight:
            return False
        if self.strange == len(self.sentence.words) > 1:
            return False  # "the cute elephant" only looks like "cut it"
        score, _, cosine, coverage, agrees, has_keyword = self.best
        is_costly, is_like_talk = self.risk in _COSTLY, self.talk > cosine - _LEAD
        if is_costly and self.strange and (self.is_homely or is_like_talk):
            return False
        if self.is_homely and self.talk > cosine - _LEAD_OF_HOMELY and self.risk is not Risk.TELLS:
            return False  # "this bread is too hard"
        if is_costly and cosine < _CLEAR and "{number}" in self.sentence.words:
            return False  # "I must leave at eight"
        if self.risk is Risk.ERASES and (cosine < _FIRM or self.strange):
            return False
        is_plain = cosine >= _FIRM and coverage >= _MOSTLY and not (is_like_talk or self.strange)
        is_costly = is_costly and not self.is_awaited and not is_plain
        bar = _TO_TELL if self.risk is Risk.TELLS else _TO_COST if is_costly else _TO_CHANGE
        bar = _BY_A_KEYWORD if has_keyword and self.risk not in _COSTLY else bar
        is_near = score >= bar.score and coverage >= bar.coverage and cosine >= bar.cosine
        return is_near and (agrees or self.risk is Risk.TELLS)


def find_command(clauses: list[Words], vocabulary: Vocabulary, asked: Listening) -> Finding:
    locale = vocabulary.locale
    whole = _read(tuple(chain(*clauses)), vocabulary, asked)
    if whole.is_talk and whole.talk >= _CLEAR:
        return Finding(is_clear=True, is_talk=True, is_firm=True)
    if whole.best and whole.passes and whole.best.score >= _CLEAR:
        return Finding(_match(whole), is_clear=True, is_firm=True)
    parts = [_read(words, vocabulary, asked) for words in parts_of(clauses, locale)]
    fitting = [one for one in parts if one.passes and _stands_alone(one, parts, whole, locale)]
    # The last word counts, and a wish more than the "sorry, I didn't hear" that leads up to it.
    found = max(enumerate(fitting), key=lambda entry: _weight(*entry), default=(0, None))[1]
    if whole.passes and (not found or (len(fitting) > 1 and _score(whole) > _score(found) - _LEAD)):
        found = whole
    if found:
        return Finding(_match(found), is_firm=_score(found) >= _FIRM)
    near = max((one for one in (whole, *parts) if not one.is_talk), key=_score, default=None)
    is_near = near and near.best and min(_score(near), near.best.cosine) >= _WORTH_A_GUESS
    is_near = is_near and not whole.is_talk
    guess = near.best.group if near and near.best and is_near else None
    is_firm = whole.is_talk and whole.talk >= _FIRM_TALK
    return Finding(is_talk=whole.is_talk, guess=guess, is_firm=is_firm)


def _score(reading: _Reading) -> float:
    return reading.best.score if reading.best else 0


def _weight(position: int, reading: _Reading) -> float:
    lead_in = _LEADS_IN.get(reading.best.group, 0) if reading.best else 0
    length = min(len(reading.sentence.words), _LONG_CLAUSE)
    return _score(reading) + 0.05 * position + 0.04 * length - lead_in


def parts_of(clauses: list[Words], locale: Locale) -> list[Words]:
    """The clauses. Speech comes without punctuation, so there padding marks where one ends."""
    if len(clauses) > 1:
        return clauses
    parts: list[Words] = [()]
    for piece in pieces_of(clauses[0], Vocabulary(locale), (), {"parting"}):
        parts += [()] if piece.roles else []
        parts[-1] += piece.words
    return [part for part in parts if part] if sum(map(bool, parts)) > 1 else []


def _stands_alone(part: _Reading, parts: list[_Reading], whole: _Reading, locale: Locale) -> bool:
    """A wish may come with a reason. But "no idea, ask your father" is no pass."""
    assert part.best
    group, words = part.best.group, part.sentence.words
    others = [one for one in parts if one is not part and not _is_padding(one)]
    others = [one for one in others if not _agrees(one, group)]
    if whole.is_talk and whole.talk > _FIRM and part.best.score < _CLEAR:
        return False
    is_everyday = words in everyday(locale) or (len(words) == 1 and part.talk > _LEAD)
    is_reply = group in ("yes", "no")
    is_weak = part.best.score < _FIRM or (part.is_awaited and part.strange)
    if part.risk is Risk.TELLS or not (is_everyday or is_reply or is_weak):
        return True
    if any(one.is_talk or one.is_homely for one in others):
        return False
    if is_reply:
        return all(one.passes and _score(one) > _FIRM and not one.strange for one in others)
    return all(one.strange <= (not is_everyday) for one in others)


def _agrees(reading: _Reading, group: str) -> bool:
    best = reading.best
    return bool(
        best and best.group == group and best.score >= _WORTH_A_GUESS and not reading.is_talk
    )


def _is_padding(reading: _Reading) -> bool:
    return all(piece.roles & {"padding", "framing"} for piece in reading.pieces)


def _read(words: Words, vocabulary: Vocabulary, asked: Listening) -> _Reading:
    expects = asked.expects
    is_villa = not vocabulary.has_items
    pieces = pieces_of(words, vocabulary, _VILLA_KINDS if is_villa else _KINDS, ROLES)
    if expects is not Expects.TIP:  # only there is a computer player one player among others
        pieces = [Piece(one.words) if is_a_rival(one, vocabulary) else one for one in pieces]
    sentence = sentence_of(pieces)
    index = index_of(vocabulary.locale)
    ranked = index.ranked(sentence)
    if not any(piece.kind == "colour" for piece in pieces):  # "weiß" is one only if one is due
        terms = (vocabulary.look_up("colour", word) for word in words)
        pieces += (Piece((), term=term) for term in terms if term)
    barred = {TALK, *(one for one in Intent if one.scope is Scope.IF_LISTED)} - asked.intents
    barred |= {"yes", "no"} if expects is Expects.TIP else set()
    barred |= {"play"} if expects is Expects.REFEREE else set()  # they are playing already
    fitting = (
        one._replace(score=one.score + _bonus(Intent(one.group), expects))
        for one in ranked
        if one.group not in barred
        and _has_its_noun(one.group, pieces)
        and has_its_word(one.group, words, vocabulary.locale)
    )
    talk = next((one.cosine for one in ranked if one.group == TALK), 0)
    strange = [word for word in sentence.words if not index.commands_know(word)]
    best, is_homely = max(fitting, default=None), any(map(index.knows, strange))
    is_slight = _is_slight(sentence, best, index)
    awaited = (_AWAITED.get(expects), *(("learn", "quick") if expects is Expects.MENU else ()))
    is_awaited = best is not None and best.group in awaited
    risk = risk_of(Intent(best.group), asked.is_menu) if best else None
    return _Reading(
        sentence, pieces, best, talk, len(strange), is_homely, is_slight, is_awaited, risk
    )


def _bonus(group: Intent, expects: Expects) -> float:
    if group == _AWAITED.get(expects):
        return _BONUS_IF_AWAITED
    if expects is Expects.ANSWER and group in ("continue", "play"):  # the game is on already
        return -_BONUS_IF_AWAITED
    if expects in (Expects.MENU, Expects.CLAIM) and group == "continue":  # "done", "got them all"
        return -_BONUS_IF_AWAITED
    return _BONUS_IF_ASKED * (group.scope is Scope.IF_LISTED)


def _is_slight(sentence: Sentence, best: Likeness | None, index: Index) -> bool:
    """ "Repaet" is a slip of the finger. "Quilt" may be one too, but it would end the game."""
    if best is None or len(sentence.words) != 1:
        return False
    (word,), alone = sentence.words, index.lone_words(best.group)
    if index.usual(word) in alone or word.startswith("{"):
        return index.usual(word) not in alone
    if Intent(best.group).risk in _COSTLY:
        return True
    if index.knows(word):
        return not (best.has_keyword or sentence.padding)
    return not index.is_slip(word, alone)


def _has_its_noun(group: str, pieces: list[Piece]) -> bool:
    kind, is_needed = TAKES.get(group, ("", False))
    return not is_needed or any(piece.kind == kind for piece in pieces)


def _match(reading: _Reading) -> Match:
    assert reading.best
    kind, _ = TAKES.get(reading.best.group, ("", False))
    terms = [piece.term for piece in reading.pieces if piece.term and piece.kind == kind]
    return Match(reading.best.group, tuple((kind, term) for term in terms[-1:]))
