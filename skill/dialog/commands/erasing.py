"""Forgetting a player, or everything. It takes its own words, which no "okay" can stand for."""

from dataclasses import dataclass

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.people import everyone_in, player_of
from skill.core.prompt import Prompt
from skill.core.records import EVERYONE, LONE
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import Person, Settings
from skill.dialog import forgetting
from skill.dialog.handlers import command
from skill.dialog.whom import person_meant
from skill.dialog.yes_or_no import YesOrNo

_FOR_ALL = (Intent.FORGET_ALL, Intent.YES_FORGET_ALL)
_CONFIRMS = frozenset({Intent.YES_FORGET, Intent.YES_FORGET_ALL})


@dataclass(frozen=True)
class Forget(YesOrNo):
    key: str = EVERYONE

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key,)

    def asked(self, session: Session) -> Message:
        if self.key in (EVERYONE, LONE):
            return say("ask-forget-all" if self.key == EVERYONE else "ask-forget-you")
        label = everyone_in(session).get(self.key, self.key)
        return say("ask-forget", player=player_of(Person(self.key, label)))

    def ask(self, session: Session, behind: Prompt) -> Prompt:
        prompt = super().ask(session, behind).listing(_CONFIRMS | {Intent.WHY})
        return prompt._replace(help=(say("help-forget"),))

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        if heard.intent is Intent.WHY:
            return tell(session, say("help-forget"))
        if heard.intent not in _CONFIRMS:
            return super().respond(session, heard, now)
        if _key_meant(session, heard) != self.key:
            return None
        if self.key == EVERYONE:
            usual = Settings(session.settings.home, session.settings.foreign)
            left = forgetting.blank(session, usual)
        else:
            left = forgetting.without_player(session.popped(), self.key)
        return Turn(
            left,
            (say("forgotten" if self.key in (EVERYONE, LONE) else "player-forgotten"),),
            erased=self.key,
        )

    def agreed(self, session: Session, now: float) -> Turn:
        return tell(session.pushed(self), say("forget-takes-its-word"))

    def declined(self, session: Session) -> Turn:
        return tell(session, say("nothing-forgotten"))

    def missed(self, session: Session) -> Turn:
        return self.declined(session.popped())


@command(Intent.FORGET, Intent.FORGET_ALL, *_CONFIRMS)
def ask_to_forget(session: Session, heard: Heard, now: float) -> Turn:
    return tell(session.pushed(Forget(_key_meant(session, heard))))


def _key_meant(session: Session, heard: Heard) -> str:
    return EVERYONE if heard.intent in _FOR_ALL else person_meant(session, heard).key
