"""Calls in the referee of the real box, whose score sheet waits beside every saved game."""

from dataclasses import replace

from skill.core.commands import TO_THE_REFEREE, Intent
from skill.core.heard import Heard
from skill.core.records import is_nameless
from skill.core.reply import say
from skill.core.session import Session, Turn, tell
from skill.core.settings import REFEREE, Settings, changed
from skill.core.state import Wish
from skill.core.telling import unknown_setting
from skill.dialog import shelf, starting
from skill.dialog.handlers import command
from skill.dialog.playing import outside_lessons
from skill.games import game_named

_CORRECTIONS = (Intent.DEDUCT, Intent.RECOUNT, Intent.REASSIGN)


@command(Intent.REFEREE, *TO_THE_REFEREE)
def call(session: Session, heard: Heard, now: float) -> Turn:
    """For "referee", and for what is said to it while it is not on."""
    session = outside_lessons(session)
    if heard.unknown:
        return tell(session, *unknown_setting(heard.unknown))
    if session.device.is_private:
        return tell(session, say("box-needs-a-voice"))
    is_called = heard.intent is Intent.REFEREE and not heard.calls
    if session.is_playing and session.active != REFEREE and not is_called:
        return tell(session, say("box-elsewhere"))
    if is_called:
        return _begin(
            session.with_household(settings=changed(session.settings, heard.changes)), now
        )
    is_last_word = heard.intent in _CORRECTIONS and session.active == REFEREE and session.state
    if heard.calls or session.unfinished(REFEREE):
        # An Echo is asked for one ruling at a time, and that is all that it should say.
        session = _begin(session, now).session
        heard = replace(heard, intent=Intent.ANSWER) if heard.calls else heard
    elif not is_last_word:
        return tell(session, say("box-elsewhere"))
    return game_named(REFEREE).respond(session, heard, now) or tell(session)


def once_more(session: Session, settings: Settings) -> Settings:
    """With the players whom the last score sheet came to know."""
    last = session.state_of(REFEREE)
    named = {one.key for one in settings.people if not is_nameless(one.label)}
    if last is None or settings.players != session.settings.players or named - last.present:
        return settings
    return settings.seating(last.settings.people)


def _begin(session: Session, now: float) -> Turn:
    """A waiting sheet goes on, under the rules that are set now."""
    wish = Wish(session.settings, REFEREE)
    if not (sheets := shelf.alike(session, wish)):
        return starting.start(session, wish, now)
    game, sheet = game_named(REFEREE), sheets[0]
    is_on = session.is_playing and sheet is session.state
    session, said = (session, []) if is_on else starting.come_back(session, sheet, now)
    turn = game.respond(session, Heard(Intent.REFEREE), now) or tell(session)
    return turn.after(*said, say("box-welcome"), *game.on_return(turn.session))
