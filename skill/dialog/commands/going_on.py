"""The offer to go on with what was left unfinished."""

from dataclasses import dataclass

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Prompt
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.dialog import starting
from skill.dialog.commands.lessons import Lesson
from skill.dialog.yes_or_no import YesOrNo


@dataclass(frozen=True)
class GoOn(YesOrNo):
    """Go on with the lesson or the game that was left unfinished?"""

    is_offer = True

    def asked(self, session: Session) -> Message:
        return say("ask-go-on")

    def ask(self, session: Session, behind: Prompt) -> Prompt:
        return super().ask(session, behind).listing(frozenset({Intent.PLAY}))

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        lesson = session.find(Lesson)
        turn = lesson and lesson.on_to_its_game(session.popped(), heard, now)
        return turn or super().respond(session, heard, now)

    def agreed(self, session: Session, now: float) -> Turn:
        return starting.resume(session, session.state, now) if session.state else tell(session)

    def declined(self, session: Session) -> Turn:
        return tell(self.dropped(session))

    def dropped(self, session: Session) -> Session:
        return session.with_conversation(stack=())
