"""What all questions that take a yes or a no have in common."""

from skill.core.commands import AGREES, CARD_MOVES, DECLINES, GOES_ON, Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects, Prompt
from skill.core.reply import Message, say
from skill.core.session import Question, Session, Turn, tell

LISTED = GOES_ON | {Intent.YES, Intent.NO, Intent.CANCEL}
YES_OR_NO = LISTED | AGREES | DECLINES


class YesOrNo(Question):
    """It is off the stack when `agreed` or `declined` is called."""

    def asked(self, session: Session) -> Message:
        raise NotImplementedError

    def agreed(self, session: Session, now: float) -> Turn:
        raise NotImplementedError

    def declined(self, session: Session) -> Turn:
        return tell(session, say("carry-on"))

    def ask(self, session: Session, behind: Prompt) -> Prompt:
        listens = behind.listens._replace(expects=Expects.MENU, intents=LISTED)
        listens = listens._replace(is_offer=self.is_offer, is_question=not self.is_offer)
        help_now = behind.help if self.is_offer else (say("help-yes-no"),)
        return Prompt(self, (self.asked(session),), help_now, listens)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        intent = heard.intent
        if intent in AGREES or (intent in GOES_ON and self.is_offer):
            return self.agreed(session.popped(), now)
        if intent in GOES_ON:
            return tell(session.popped(), say("carry-on"))
        if intent in YES_OR_NO:
            return self.declined(session.popped())
        if self.is_offer and (intent in CARD_MOVES or intent is Intent.UNDO):
            return tell(
                session, say("nothing-to-undo" if intent is Intent.UNDO else "no-card-open")
            )
        return None
