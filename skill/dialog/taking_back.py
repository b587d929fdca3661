"""After a change of settings, pace or game, "undo" takes that back."""

from dataclasses import replace

from skill.core.reply import say
from skill.core.session import Earlier, Session, Turn, tell
from skill.core.settings import unnamed
from skill.core.state import GameState
from skill.core.telling import summary
from skill.dialog import shelf, starting


def noting(before: Session, turn: Turn) -> Turn:
    """It lasts until anything else changes, and holds no name."""
    after, old = turn.session, before.settings
    if after.household == before.household:
        return turn
    left = before.state if before.is_playing and not before.is_lesson else None
    has_switched = left is not None and left.has_begun and _waiting(after, left.identity)
    has_same_names = (old.names, old.ids) == (after.settings.names, after.settings.ids)
    is_set = (old, before.pace) != (after.settings, after.pace)
    can_undo = has_same_names and (has_switched or (is_set and left in (None, after.state)))
    game = left.identity if left else None
    earlier = Earlier(old.seating(unnamed(old.players)), before.pace, game) if can_undo else None
    return replace(turn, session=after.with_conversation(earlier=earlier))


def taken_back(session: Session, earlier: Earlier, now: float) -> Turn:
    settings = earlier.settings
    if settings.players == session.settings.players:
        settings = settings.seating(session.settings.people)
    was, back = summary(session.settings), summary(settings)
    said = [say("taken-back"), *(back[one] for one in back if back[one] != was[one])]
    session = session.with_household(settings=settings, pace=earlier.pace)
    session = session.with_conversation(earlier=None)
    if earlier.game is None:
        return tell(session.with_conversation(stack=()) if session.is_playing else session, *said)
    if state := _waiting(session, earlier.game):
        return starting.resume(session, state, now).after(said[0])
    return tell(session, *said)


def _waiting(session: Session, identity: int) -> GameState | None:
    """Unless it is in play."""
    front = session.state if session.is_playing else None
    others = (one for one in shelf.waiting(session) if one is not front)
    return next((one for one in others if one.identity == identity), None)
