"""Where no game is being played: what is asked, and what "yes" or "continue" leads to."""

from dataclasses import replace

from skill.core.heard import CARD_MOVES, Heard, Intent
from skill.core.prompt import Prompt, listening_for
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import REFEREE
from skill.dialog import choosing, lessons, shelf, starting, topics


def prompt(session: Session) -> Prompt:
    how = say(f"help-{session.game_in_mind}-settings")
    help_now = (*_waiting(session), say("help-menu"), how, say("help-more"), say("help-own-words"))
    return Prompt("menu", _question(session), help_now, listening_for(session.current))


def respond(session: Session, intent: Intent, now: float) -> Turn | None:
    if intent in (Intent.NO, Intent.CANCEL):
        return goodbye(session)
    if intent in CARD_MOVES:
        return tell(session, say("no-card-open"))
    waiting = shelf.waiting(session)
    if waiting and (intent is Intent.CONTINUE or (intent is Intent.YES and shelf.is_due(session))):
        return starting.resume(session, waiting[0], now)
    if intent is Intent.CONTINUE and session.is_unread:
        return tell(session, say("game-unreachable"))
    if intent in (Intent.CONTINUE, Intent.NEXT, Intent.YES):
        return choosing.choose(lessons.leave(session), Heard(Intent.PLAY_AGAIN), None, now)
    return None


def go_back(session: Session) -> Turn:
    """Whatever is unfinished waits."""
    session = replace(lessons.leave(session), drill=None, enrolment=None, is_offered=False)
    waits = [say("game-waits")] if session.unfinished(session.active) else []
    return tell(replace(session, is_parked=True), say("at-the-menu"), *waits)


def arriving(before: Session, turn: Turn) -> Turn:
    """What else is waiting is told once, when a game or an exercise has ended or been left."""
    has_arrived = _is_busy(before) and not (_is_busy(turn.session) or turn.ended)
    if not has_arrived or shelf.is_due(turn.session):
        return turn
    return replace(turn, parts=(*turn.parts, *_waiting(turn.session)))


def offers_a_lesson(session: Session) -> bool:
    """To a newcomer who has just asked how the game works."""
    is_idle = not (session.games or session.question or session.drill or session.enrolment)
    return is_idle and session.recap is Intent.RULES and not session.is_playing


def goodbye(session: Session) -> Turn:
    has_begun = session.is_playing and session.state and session.state.has_begun
    so_far = topics.score(session)[:1] if has_begun and not session.lesson else []
    return Turn(session, (*so_far, say("goodbye")), ended=True)


def _is_busy(session: Session) -> bool:
    return bool(session.is_playing or session.drill or session.enrolment)


def _waiting(session: Session) -> list[Message]:
    return shelf.reminders(session, list(session.shelf))


def _question(session: Session) -> tuple[Message, ...]:
    if offers_a_lesson(session):
        return (say("ask-lesson"),)
    if shelf.is_due(session):
        return (say("ask-back"),)
    state = session.state
    if state is None or session.is_parked:
        asked = "ask-menu-again" if session.games > 1 else "ask-menu"
    else:
        # The referee's players are those of its score sheet, and stay for a rematch.
        keeps_its_own = not state.is_ordinary or state.name == REFEREE
        is_unchanged = keeps_its_own or state.settings == session.settings
        asked = "ask-again" if is_unchanged else "ask-menu"
    return (say(asked),)
