"""The question that a session is waiting on. Every reply ends with it."""

from skill.core.reply import Message, all_of, one_of, say
from skill.core.session import Doubt, DoubtfulPush, Forget, GoOn, Leave, Restart, Session, Who
from skill.dialog import drill, enrolment, people, shelf
from skill.games.blitz import play
from skill.games.blitz.state import BlitzState, Mode
from skill.games.grusel import briefing as grusel_briefing


def open_question(session: Session) -> tuple[Message, ...]:
    match session.question:
        case Restart(is_offer=is_offer):
            return (say("ask-first-game" if is_offer else "ask-restart"),)
        case Who(wish):
            is_ladder = wish.is_ladder or wish.mode is Mode.LADDER
            players = one_of(wish.settings.everyone)
            return (say("ask-who-climbs" if is_ladder else "ask-who-plays", players=players),)
        case Leave():
            return (say("ask-leave"),)
        case GoOn():
            return (say("ask-go-on"),)
        case Forget(key):
            return (people.forget_question(session, key),)
        case Doubt() as doubt:
            return (play.doubt_question(doubt, session.current),)
        case DoubtfulPush(sliders):
            return (say("ask-push", sliders=all_of(sliders)),)
    if session.enrolment:
        return (enrolment.question(session.enrolment),)
    if session.drill:
        return (drill.question(session, session.drill),)
    if session.running:
        return play.card_question(session.running)
    if session.running_villa:
        return grusel_briefing.question(session.running_villa)
    if shelf.is_due(session):
        return (say("ask-back"),)
    return (*shelf.reminders(session, list(session.shelf)), _at_the_menu(session))


def _at_the_menu(session: Session) -> Message:
    state = session.state
    if state is None or session.is_parked:
        return say("ask-menu-again" if session.games > 1 else "ask-menu")
    has_own_settings = state.mode is not Mode.GAME if isinstance(state, BlitzState) else state.rung
    return say(
        "ask-again" if has_own_settings or state.settings == session.settings else "ask-menu"
    )
