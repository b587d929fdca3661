"""The offer of a game, after a lesson or in the greeting."""

from dataclasses import dataclass

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.core.state import Wish
from skill.dialog import handlers
from skill.dialog.starting import STARTS
from skill.dialog.yes_or_no import YesOrNo


@dataclass(frozen=True)
class Proposal(YesOrNo):
    wish: Wish
    is_suggested: bool = False  # the greeting has said what it is
    is_offer = True

    def asked(self, session: Session) -> Message:
        return say("ask-shall-we" if self.is_suggested else "ask-first-game")

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        is_for_another = self.is_suggested and heard.intent is Intent.CONTINUE
        return None if is_for_another else super().respond(session, heard, now)

    def agreed(self, session: Session, now: float) -> Turn:
        wish = self.wish
        if wish.is_ordinary:
            session, heard = session.with_conversation(wanted=wish.game), Heard(Intent.PLAY)
        else:
            meant = next(one for one, asked in STARTS.items() if asked == (wish.game, wish.mode))
            heard = Heard(
                meant, seat=wish.settings.keys.index(wish.player) if wish.player else None
            )
        turn = handlers.handle(session, heard, now)
        assert turn
        return turn

    def declined(self, session: Session) -> Turn:
        return tell(session.with_conversation(stack=()))
