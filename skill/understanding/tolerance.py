"""Understands people as they talk: the manual's sentences first, then anything that means them."""

import unicodedata
from dataclasses import replace

from skill.core.commands import SCORING, TO_THE_REFEREE, Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects, Listening
from skill.core.records import is_nameless
from skill.core.reply import RefusalError
from skill.language.locale import Locale
from skill.understanding.exact import understand
from skill.understanding.names import checked_names
from skill.understanding.vocabulary import vocabulary_of

_AWAY_FROM_THE_BOX = {
    Intent.DEAL: Intent.PLAY,
    Intent.OWN_CARDS: Intent.REFEREE,
    Intent.FINAL_SCORE: Intent.SCORE,
}


def understand_loosely(text: str, asked: Listening, locale: Locale) -> Heard:
    """For what a person said freely. Talk that is not meant for the game is `UNKNOWN`."""
    vocabulary = vocabulary_of(asked, locale)
    text = unicodedata.normalize("NFC", text)
    heard = understand(text, vocabulary)
    if _is_worth_another_look(heard, text, asked.expects):
        from skill.understanding.loose.reading import (
            read,  # only now, so that a cold start stays quick
        )

        heard = read(text, vocabulary, asked, heard)
    return in_context(_with_checked_names(heard, locale), asked)


def _with_checked_names(heard: Heard, locale: Locale) -> Heard:
    """What cannot be a name is none, and the dialogue then says what can."""
    try:
        checked_names([name for name in heard.names if not is_nameless(name)], locale)
    except RefusalError:
        return Heard(Intent.NAMES)
    return heard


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
    """Indexes the examples, so that the first free sentence need not wait for that."""
    understand_loosely("qqq qqq", Listening(Expects.REFEREE), locale)


def _is_worth_another_look(exact: Heard, text: str, expects: Expects) -> bool:
    if exact.intent is Intent.UNKNOWN or exact.unknown or not exact.sure:
        return True
    if expects is Expects.REFEREE:  # "end the game" asks for its winner
        return exact.intent in (Intent.PLAY, Intent.STOP, Intent.PASS)
    if exact.intent is Intent.FINAL_SCORE:  # elsewhere "game over" is a goodbye
        return True
    if expects is Expects.READY:  # "let's go" is no wish for the other game
        return exact.intent is Intent.PLAY and not exact.changes and not exact.game
    if expects is Expects.CLAIM:  # "both" are no rooms
        return exact.intent is Intent.SET
    # "No, the frog" does not switch a rule off.
    # Nor does "frog frog frog" switch one on, or "oh easy the frog" set a level.
    is_several = len(exact.changes) > 1
    return expects is Expects.ANSWER and exact.intent is Intent.SET and ("," in text or is_several)
