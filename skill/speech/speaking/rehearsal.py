"""Finds the phrases of a locale by playing the game against itself."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

from skill.core.commands import Intent
from skill.core.grusel_settings import GruselSettings
from skill.core.heard import Heard
from skill.core.nouns import MOST_PLAYERS, Order, Variant, Venue
from skill.core.reply import Reply, say
from skill.core.settings import GRUSEL, Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.foresight import likely_inputs
from skill.games import ENTRIES, game_named
from skill.language.item_words import grab_of
from skill.language.locale import Locale
from skill.speech.speaking.phrasing import Phrase
from skill.speech.speaking.speech import Speech

_TABLES = ((1, Order.TURNS), (3, Order.TURNS), (MOST_PLAYERS, Order.RACE))
_NAME_SOMETHING = {Intent.ANSWER, Intent.ABOUT_ITEM, Intent.WHAT_IS, Intent.WHICH_ITEM}
_NAME_SOMETHING |= {Intent.NAMES, Intent.HOME_LANGUAGE}
_COMMANDS = [Heard(intent) for intent in Intent if intent not in _NAME_SOMETHING]
_RARELY_REACHED = ("why-not-yet", "undo-used", "microphone-lost", "keys-help", "push-to-talk")
_GRUSEL_TURNS = 40
_CARDS, _TRIED, _HIGHEST_NUMBER = 12, 12, 120


def repertoire(locale: Locale, foreign: str, speech: Speech) -> list[Phrase]:
    """The most often used first."""
    counts = Counter(
        part
        for reply in _replies(locale, foreign)
        for part in speech.phrases(reply, locale)
        if isinstance(part, Phrase)
    )
    return [phrase for phrase, _ in counts.most_common()]


def _replies(locale: Locale, foreign: str) -> Iterator[Reply]:
    for name in ENTRIES:
        yield from game_named(name).rehearsed(Settings(locale.language, foreign))
    yield Reply(tuple(say("set-cards", cards=count) for count in range(1, _HIGHEST_NUMBER + 1)))
    yield Reply(tuple(map(say, _RARELY_REACHED)))
    rng = Random(0)
    for variant, people in product(Variant, (1, 2, 4)):
        villa = GruselSettings(variant, asks_secrecy=people == 2 or None)
        yield from _grusel_game(
            Settings(locale.language, foreign, people, villa=villa), locale, rng
        )
    for venue in Venue:
        for every_rule in (False, True):
            for players, order in _TABLES:
                settings = Settings(
                    locale.language, foreign, players, (), venue, order, None, every_rule, _CARDS
                )
                yield from _game(settings, locale, rng)


def _grusel_game(settings: Settings, locale: Locale, rng: Random) -> Iterator[Reply]:
    session, reply = greet(new_session(settings, rng.getrandbits(32)), 0, Heard(Intent.PLAY_VILLA))
    yield reply
    for _ in range(_GRUSEL_TURNS):
        outcomes = [respond(session, heard, 0) for heard in likely_inputs(session, locale)]
        yield from (reply for _, reply in outcomes)
        moved = [
            after for after, _ in outcomes if after.state_of(GRUSEL) != session.state_of(GRUSEL)
        ]
        session = rng.choice(moved) if moved else session


def _game(settings: Settings, locale: Locale, rng: Random) -> Iterator[Reply]:
    session, reply = greet(new_session(settings, rng.getrandbits(32)), 0)
    yield from (reply, *(respond(session, heard, 0)[1] for heard in _COMMANDS))
    session, _ = respond(session, Heard(Intent.PLAY), 0)
    while session.is_playing:
        now, inputs = 7.0 * session.conversation.replies, list(likely_inputs(session, locale))
        tried = [*rng.sample(inputs, min(len(inputs), _TRIED)), *rng.sample(_COMMANDS, 6)]
        outcomes = [
            respond(session, heard, now)
            for heard in (*tried, grab_of(settings.venue.items[0], locale))
        ]
        yield from (reply for _, reply in outcomes)
        wins = [after for after, reply in outcomes if reply.verdict == "right"]
        session = wins[0] if wins else respond(session, Heard(Intent.NOBODY_KNOWS), now)[0]
