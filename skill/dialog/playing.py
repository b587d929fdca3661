"""A game in play, and what holds in any game."""

from dataclasses import dataclass

from skill.core.commands import GOES_ON, Intent
from skill.core.heard import Heard
from skill.core.prompt import Prompt
from skill.core.reply import Message, say
from skill.core.session import InGame, Sandbox, Session, Turn, tell
from skill.core.settings import Settings
from skill.dialog import topics
from skill.dialog.yes_or_no import YesOrNo
from skill.games import game_named


@dataclass(frozen=True)
class Playing(InGame):
    def prompt(self, session: Session, seat: int | None) -> Prompt:
        return game_named(session.active).prompt(session, seat)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        turn = game_named(session.active).respond(session, heard, now)
        return turn or self.in_any_game(session, heard.intent, now)

    def settings_in_play(self, session: Session) -> Settings | None:
        return session.state.settings if session.state else None

    def in_any_game(self, session: Session, intent: Intent, now: float) -> Turn | None:
        if intent is Intent.CANCEL:
            return tell(session.pushed(Leave()))
        if intent is Intent.REPEAT:
            return tell(session)
        if intent is Intent.HINT:
            return tell(session, *self.prompt(session, None).help)
        return (
            tell(session, say("carry-on")) if intent in (Intent.YES, Intent.NO, *GOES_ON) else None
        )


@dataclass(frozen=True)
class Leave(YesOrNo):
    def asked(self, session: Session) -> Message:
        return say("ask-leave")

    def agreed(self, session: Session, now: float) -> Turn:
        return goodbye(session)


def goodbye(session: Session) -> Turn:
    has_begun = session.is_playing and session.state and session.state.has_begun
    so_far = topics.score(session)[:1] if has_begun and not session.is_lesson else []
    return Turn(session, (*so_far, say("goodbye")), ended=True)


def outside_lessons(session: Session) -> Session:
    """Back where the players were before any lesson."""
    stack = session.conversation.stack
    if (sandbox := session.find(Sandbox)) is None:
        return session
    return session.with_conversation(stack=stack[: stack.index(sandbox)])
