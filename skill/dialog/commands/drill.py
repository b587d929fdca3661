"""The word drill: the ten foreign words, taught two at a time and asked until they stick."""

from dataclasses import dataclass, replace

from skill.core.commands import CARD_MOVES, Intent
from skill.core.heard import Heard
from skill.core.nouns import Item, Tongue, Venue
from skill.core.prompt import Expects, Prompt, listening_for
from skill.core.reply import ForeignWord, LanguageName, Sound, say
from skill.core.session import Activity, Session, Turn, tell
from skill.core.settings import Settings
from skill.core.telling import foreign_words, spelt
from skill.dialog.handlers import command
from skill.dialog.playing import outside_lessons

_TAUGHT_AT_ONCE, _ASKED_AGAIN_AT_MOST, _ASKED_AGAIN_AFTER = 2, 2, 3
_GIVES_UP = (Intent.PASS, Intent.NOBODY_KNOWS, Intent.NEXT, Intent.HINT)


@dataclass(frozen=True)
class Drill(Activity):
    asked: tuple[Item, ...]  # the first is the open question
    taught: frozenset[Item] = frozenset()
    missed: tuple[Item, ...] = ()

    def __post_init__(self) -> None:
        if not self.asked:
            raise ValueError("a drill needs a word")

    def settings_in_play(self, session: Session) -> Settings:
        return replace(session.settings.alone(), venue=Venue.BOTH)

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        settings = self.settings_in_play(session)
        question = say("drill-ask", item=self.asked[0], language=LanguageName(settings.foreign))
        help_now = (*foreign_words(settings, self.asked[:1]), say("help-drill"))
        listens = listening_for(settings, CARD_MOVES, Expects.ANSWER)
        return Prompt(self, (question,), help_now, listens)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        item, rest = self.asked[0], self.asked[1:]
        if heard.intent is Intent.CANCEL:
            return tell(session.popped(), say("carry-on"))
        if heard.intent is Intent.ANSWER:
            words = [named for call in heard.calls for named in call.options if named.item is item]
            if any(Tongue.FOREIGN in named.tongues for named in words):
                turn = self.go_on(session, rest).after(Sound.RIGHT, say("right"))
                return replace(turn, verdict="right")
            if not heard.sure:
                return None
        elif heard.intent not in _GIVES_UP:
            return None
        if self.missed.count(item) < _ASKED_AGAIN_AT_MOST:
            rest = (*rest[:_ASKED_AGAIN_AFTER], item, *rest[_ASKED_AGAIN_AFTER:])
        told = say("drill-was", word=ForeignWord(item, session.settings.foreign))
        turn = replace(self, missed=(*self.missed, item)).go_on(session, rest).after(told)
        if heard.intent is not Intent.ANSWER:
            return turn
        said_back = say("heard", deeds=spelt(heard.calls[0].options[0]))
        return replace(turn.after(Sound.WRONG, said_back), verdict="wrong")

    def go_on(self, session: Session, asked: tuple[Item, ...]) -> Turn:
        if not asked:
            right = len(Item) - len(set(self.missed))
            return tell(
                session.popped(), Sound.WIN, say("drill-done", right=right, count=len(Item))
            )
        new = [item for item in asked if item not in self.taught][:_TAUGHT_AT_ONCE]
        new = [] if asked[0] in self.taught else new
        session = session.swapped(replace(self, asked=asked, taught=self.taught.union(new)))
        return tell(session, *(foreign_words(session.current, new)[1:] if new else ()))


@command(Intent.DRILL)
def begin(session: Session, heard: Heard, now: float) -> Turn:
    rng, rooms = session.chance("drill"), Venue.BOTH.rooms
    drill = Drill(tuple(item for room in rooms for item in rng.sample(room.items, len(room.items))))
    return drill.go_on(outside_lessons(session).pushed(drill), drill.asked).after(
        say("drill-start")
    )
