"""What a recognition may count as. The more harm a mishearing would do, the surer it must be."""

from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from skill.core.commands import NAMING, Intent, Risk, Scope, risk_of
from skill.core.heard import Guess, Heard
from skill.core.prompt import Expects
from skill.language.folding import key_of
from skill.language.word_lists import phrases
from skill.speech.hearing.recogniser import Recognition
from skill.understanding.exact import understand
from skill.understanding.grammar import Grammar, Phrase, text_of
from skill.understanding.tolerance import in_context, understand_loosely

SLIDERS = {Intent.PUSH, Intent.NUMBER}
NOT_UNDERSTOOD = Heard(Intent.UNKNOWN)
MOST_WORDS_OF_A_SHOUT = 3  # however badly it is heard. More are talk, and not worth another try
_IF_DOUBTFUL = (Risk.TELLS, Risk.ADJUSTS, Risk.REPLIES)
_BETS = (Expects.TIP, Expects.CLAIM)
_SAME_NAME = 0.75
_SHORTEST_LOOSE = 3  # words. Typed, "quilt" is a slip for "quit"; spoken, it is a quilt


class Meaning(NamedTuple):
    text: str | None = None
    heard: Heard = NOT_UNDERSTOOD

    @property
    def is_understood(self) -> bool:
        return self.heard.intent is not Intent.UNKNOWN

    @property
    def is_long_command(self) -> bool:
        heard = self.heard
        names_something = heard.calls or heard.numbers or heard.creatures or heard.seats
        return self.is_understood and not names_something and " " in str(self.text)


def meaning_of(found: Recognition | None, grammar: Grammar) -> Meaning:
    if found is None:
        return Meaning()
    meaning = _as_recognised(found, grammar)
    is_at_stake = not (grammar.is_recording or grammar.asked.expects is Expects.REFEREE)
    return _to_be_confirmed(meaning, grammar) if found.is_weak and is_at_stake else meaning


def _to_be_confirmed(meaning: Meaning, grammar: Grammar) -> Meaning:
    """A right answer counts at once. All else that can cost something is asked about first."""
    text, heard = meaning
    if heard.intent in (Intent.ANSWER, *SLIDERS) and grammar.asked.expects is not Expects.CLAIM:
        is_a_choice = any(len(call.options) > 1 for call in heard.calls)
        return Meaning(text, replace(heard, sure=heard.sure and is_a_choice))
    is_a_bet = grammar.asked.expects in _BETS and heard.intent.scope is Scope.IF_LISTED
    risk = risk_of(heard.intent, grammar.is_menu)
    costs = (risk is Risk.COSTS and not grammar.is_menu) or heard.intent is Intent.HINT
    if costs or (is_a_bet and risk is not Risk.TELLS):
        return Meaning(text, replace(NOT_UNDERSTOOD, guess=Guess(heard.intent, str(text), heard)))
    return meaning


def _as_recognised(found: Recognition, grammar: Grammar) -> Meaning:
    text = text_of(found.words)
    is_at_a_box = grammar.asked.expects is Expects.REFEREE
    # The referee says a doubtful card back, so that costs nothing.
    is_read = found.is_free and (found.sure or (is_at_a_box and is_a_card(found.words, grammar)))
    if is_read and not grammar.is_recording:
        heard = _free_speech(text, grammar).with_each(lambda wish: _as_seated(wish, grammar))
    else:
        heard = understand(grammar.plain_text(found.words), grammar.vocabulary)
        heard = in_context(heard, grammar.asked) if found.sure else heard
    nothing = Meaning(text if found.is_free else None)
    if heard.intent is Intent.UNKNOWN and heard.guess:
        return nothing._replace(heard=heard)
    if is_at_a_box and heard.figures == 2:
        is_sure = found.sure and heard.sure
        return Meaning(text, replace(heard, sure=is_sure, is_faint=found.is_faint))
    if not heard.sure or heard.unknown or heard.intent is Intent.UNKNOWN:
        return nothing  # other speech, a decoy, or a beginning such as "grab"
    if heard.intent is Intent.ANSWER:
        heard = replace(heard, sure=found.sure, is_faint=found.is_faint)
        return Meaning(text, heard if found.is_faint else _with_rival(heard, found, grammar))
    if heard.intent in SLIDERS and grammar.sliders_needed:
        # A doubtful push is confirmed, but a part of one would be kept without a word.
        is_part = len(heard.numbers) < grammar.sliders_needed
        return (
            nothing
            if is_part and found.is_faint
            else Meaning(text, replace(heard, sure=found.sure))
        )
    if found.sure:
        return Meaning(text, heard)
    if heard.intent is Intent.STOP and not found.is_faint:
        return Meaning(text, NOT_UNDERSTOOD if grammar.is_menu else Heard(Intent.CANCEL))
    is_risky = risk_of(heard.intent, grammar.is_menu) not in _IF_DOUBTFUL
    return nothing if is_risky or found.is_faint or found.is_free else Meaning(text, heard)


@lru_cache(maxsize=8)
def answers_of(grammar: Grammar) -> Grammar:
    return replace(grammar, commands=[], decoys=[], chainable=[], asides=None)


def is_a_sentence(text: str | None) -> bool:
    return len((text or "").split()) > MOST_WORDS_OF_A_SHOUT


def is_half_a_card(heard: Heard, grammar: Grammar) -> bool:
    """Said to the referee, so the other half may follow after a pause."""
    return grammar.asked.expects is Expects.REFEREE and heard.figures == 1


def is_a_stray_number(heard: Heard, grammar: Grammar) -> bool:
    """Where none is asked for, it only begins something: "un … crapaud", "ten … cards"."""
    return heard.intent in SLIDERS and grammar.asked.expects not in (Expects.PUSH, Expects.CLAIM)


def is_a_card(words: Phrase, grammar: Grammar) -> bool:
    return understand_loosely(text_of(words), grammar.asked, grammar.vocabulary.locale).figures == 2


def _free_speech(text: str, grammar: Grammar) -> Heard:
    """Few words only count as the manual has them, unless they are about a player."""
    if sum(map(bool, map(key_of, text.split()))) >= _SHORTEST_LOOSE:  # French sets "?" apart
        return understand_loosely(text, grammar.asked, grammar.vocabulary.locale)
    # Its capital letter only says that a sentence begins.
    loose = understand_loosely(text.lower(), grammar.asked, grammar.vocabulary.locale)
    if loose.intent in (*NAMING, Intent.NAME) and (loose.names or loose.seats):
        return loose
    return in_context(understand(text, grammar.vocabulary), grammar.asked)


def _as_seated(heard: Heard, grammar: Grammar) -> Heard:
    """A recogniser spells as it likes, so its "Anne" is the Ann who has a seat."""
    if heard.intent not in (*NAMING, Intent.NAME) or len(heard.names) != 1 or heard.seats:
        return heard
    vocabulary = grammar.vocabulary
    signs = [said[0] for said in phrases(vocabulary.locale, "player").values()]
    seated = list(map(key_of, vocabulary.names or signs[: grammar.asked.seats]))
    for near in get_close_matches(key_of(heard.names[0]), seated, 1, _SAME_NAME):
        return replace(heard, names=(), seat=seated.index(near), seats=(seated.index(near),))
    return heard


def _with_rival(heard: Heard, found: Recognition, grammar: Grammar) -> Heard:
    rivals = understand(grammar.plain_text(found.rival), grammar.vocabulary).calls
    if len(heard.calls) != 1 or len(rivals) != 1:
        return heard
    (call,), rival = heard.calls, rivals[0].options[0]
    named = call.options[0]
    if rival.item is not named.item:
        return replace(heard, calls=(replace(call, options=(named, rival)),), sure=True)
    # "Book" or "Buch": asking again would not help, so the player gets the benefit.
    named = replace(named, tongues=named.tongues | rival.tongues)
    return replace(heard, calls=(replace(call, options=(named,)),))
