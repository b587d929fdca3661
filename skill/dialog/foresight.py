"""What players are likely to say next, so that a voice can have its replies ready."""

from collections.abc import Iterator

from skill.core.commands import Intent
from skill.core.heard import Call, Heard
from skill.core.prompt import Expects
from skill.core.reply import Reply
from skill.core.session import Session
from skill.dialog.conversation import respond
from skill.dialog.prompting import prompt_for
from skill.games import game_named
from skill.language.item_words import grab_of, spellings
from skill.language.locale import Locale

# Not "score" or "stop": their numbers are new each turn, and would keep a voice's process alive.
_ANYWHERE = (Intent.UNKNOWN, Intent.HELP)
_AT_A_CARD = (Intent.PASS, Intent.UNDO, Intent.WHY, Intent.YES)
_AT_THE_MENU = (Intent.PLAY, Intent.PLAY_VILLA, Intent.YES, Intent.NO, Intent.RULES)


def likely_inputs(session: Session, locale: Locale) -> Iterator[Heard]:
    prompt, settings = prompt_for(session), session.current
    if prompt.expects is Expects.MENU:
        yield from map(Heard, (*_AT_THE_MENU, *_ANYWHERE))
        return
    if prompt.expects is not Expects.ANSWER:
        yield from game_named(session.active).guesses(session)
        yield from map(Heard, _ANYWHERE)
        return
    calls = [grab_of(item, locale).calls for item in settings.venue.items]
    if settings.has_shouting:
        words = dict.fromkeys(named for _, named in spellings(locale, settings.foreign_in_play))
        calls += ((Call((named,)),) for named in words if named.item in settings.venue.items)
    for seat in [prompt.player.seat] if prompt.player else range(settings.players):
        yield from (Heard(Intent.ANSWER, one, seat=seat, reaction=1.0) for one in calls)
    yield from map(Heard, (*_AT_A_CARD, *_ANYWHERE))


def likely_replies(session: Session, locale: Locale, now: float) -> Iterator[Reply]:
    return (respond(session, heard, now)[1] for heard in likely_inputs(session, locale))
