"""Understands people as they talk: the manual's sentences first, then anything that means them."""

import unicodedata
from dataclasses import replace

from skill.core.commands import LEADS_IN, SCORING, TO_THE_REFEREE, Intent, Risk
from skill.core.heard import Guess, Heard, Setting
from skill.core.prompt import Expects, Listening
from skill.core.records import is_nameless
from skill.core.reply import RefusalError
from skill.language.folding import fold
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.understanding.exact import understand
from skill.understanding.names import checked_names
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import vocabulary_of

_AWAY_FROM_THE_BOX = {
    Intent.DEAL: Intent.PLAY,
    Intent.OWN_CARDS: Intent.REFEREE,
    Intent.FINAL_SCORE: Intent.SCORE,
}
_WORDS_OF_A_SLIP, _WORDS_OF_A_SETTING = 3, 5
_NAMED_FOR_SURE = ({Setting.FOREIGN}, {Setting.RULE})  # "Spanish", and "the dragon rule"


def understand_loosely(text: str, asked: Listening, locale: Locale) -> Heard:
    """For what a person said freely. Talk that is not meant for the game is `UNKNOWN`."""
    vocabulary = vocabulary_of(asked, locale)
    text = unicodedata.normalize("NFC", text)
    heard = understand(text, vocabulary)
    if _is_worth_another_look(heard, text, asked):
        from skill.understanding.free.reading import read  # only now, for a quick cold start

        heard = _the_better(heard, read(text, vocabulary, asked), len(fold(text)))
    heard = replace(heard, guess=heard.guess and _in_the_manuals_words(heard.guess, locale))
    heard = heard.with_each(lambda wish: _with_checked_names(wish, locale))
    return replace(in_context(heard, asked), later=heard.later)


def _the_better(exact: Heard, free: Heard, words: int) -> Heard:
    """The templates know a slip of the finger, and can name a setting that does not exist."""
    if exact.intent is Intent.UNKNOWN:
        return free
    if not exact.unknown:
        is_a_stretch = not exact.sure and words > _WORDS_OF_A_SLIP
        return exact if free.intent is Intent.UNKNOWN and not is_a_stretch else free
    is_unmet = exact.unknown.settings in _NAMED_FOR_SURE or Setting.ROOM in exact.unknown.settings
    has_no_more = not free.later and set(free.changes) <= set(exact.changes)
    is_short = exact.unknown.settings in _NAMED_FOR_SURE and words <= _WORDS_OF_A_SETTING
    is_about_settings = free.intent in (exact.intent, Intent.SET) or (
        is_short and free.intent not in LEADS_IN and not free.changes and not free.language
    )
    return exact if is_unmet and has_no_more and is_about_settings else free


def _with_checked_names(heard: Heard, locale: Locale) -> Heard:
    """What cannot be a name is none, and the dialogue then says what can."""
    try:
        checked_names([name for name in heard.names if not is_nameless(name)], locale)
    except RefusalError:
        return Heard(Intent.NAMES)
    return heard


def _in_the_manuals_words(guess: Guess, locale: Locale) -> Guess | None:
    if guess.intent in LEADS_IN or guess.intent.risk is Risk.ERASES:
        return None
    said = (sentences(locale, "commands") | sentences(locale, "openers")).get(guess.intent, ())
    return next((guess._replace(words=one) for one in said if not SLOT.search(one)), None)


def in_context(heard: Heard, asked: Listening) -> Heard:
    """For words whose meaning depends on the open question."""
    if heard.intent is Intent.LEAVE and heard.seat is None and asked.seats == 1:
        return Heard(Intent.STOP)
    if heard.intent is Intent.ANSWER and heard.figures == 2 and asked.expects is Expects.MENU:
        return replace(heard, intent=Intent.REFEREE)
    if heard.intent in TO_THE_REFEREE and asked.expects is not Expects.REFEREE:
        if asked.expects is Expects.MENU and heard.intent in SCORING:
            return heard  # a score sheet may be waiting
        meant = _AWAY_FROM_THE_BOX.get(heard.intent, Intent.UNKNOWN)
        return Heard(
            meant if asked.expects is Expects.MENU or meant is Intent.SCORE else Intent.UNKNOWN
        )
    return heard


def prepare(locale: Locale) -> None:
    """Loads the model, so that the first free sentence need not wait for that."""
    understand_loosely("qqq qqq", Listening(Expects.REFEREE), locale)


def _is_worth_another_look(exact: Heard, text: str, asked: Listening) -> bool:
    expects = asked.expects
    if exact.intent is Intent.UNKNOWN or exact.unknown or not exact.sure:
        return True
    if asked.is_offer:  # "why not" accepts it
        return exact.intent is Intent.WHY
    if expects is Expects.REFEREE:  # "end the game" asks for its winner
        return exact.intent in (Intent.PLAY, Intent.STOP, Intent.PASS)
    if exact.intent is Intent.FINAL_SCORE:  # elsewhere "game over" is a goodbye
        return True
    if expects is Expects.READY:  # "let's go" is no wish for the other game
        return exact == Heard(Intent.PLAY) and len(text.split()) > 1
    if expects is Expects.CLAIM:  # "both" are no rooms
        return exact.intent is Intent.SET
    # "No, the frog" does not switch a rule off.
    # Nor does "frog frog frog" switch one on, or "oh easy the frog" set a level.
    is_several = len(exact.changes) > 1
    return expects is Expects.ANSWER and exact.intent is Intent.SET and ("," in text or is_several)
