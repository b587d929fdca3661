"""The ways out of a game."""

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import say
from skill.core.session import Session, Turn, tell
from skill.dialog.handlers import aside, command
from skill.dialog.playing import goodbye


@command(Intent.MENU)
def go_back(session: Session, heard: Heard, now: float) -> Turn:
    """Whatever is unfinished waits."""
    session = session.with_conversation(stack=())
    waits = [say("game-waits")] if session.unfinished(session.active) else []
    return tell(session, say("at-the-menu"), *waits)


@aside(Intent.STOP)
def stop(session: Session, heard: Heard, now: float) -> Turn:
    """A lesson or a drill stays, for players who come back at once."""
    return goodbye(session.popped() if session.question else session)
