"""The word drill: the ten foreign words, taught two at a time and asked until they stick."""

from dataclasses import replace

from skill.core.heard import Heard, Intent
from skill.core.nouns import Item, Tongue, Venue
from skill.core.prompt import Expects, Prompt, listening_for
from skill.core.reply import ForeignWord, LanguageName, Sound, say
from skill.core.session import Drill, Session, Turn, tell
from skill.core.telling import foreign_words, spelt

_TAUGHT_AT_ONCE, _ASKED_AGAIN_AT_MOST, _ASKED_AGAIN_AFTER = 2, 2, 3
_GIVES_UP = (Intent.PASS, Intent.NOBODY_KNOWS, Intent.NEXT, Intent.HINT)


def begin(session: Session) -> Turn:
    rng, rooms = session.chance("drill"), Venue.BOTH.rooms
    asked = [item for room in rooms for item in rng.sample(room.items, len(room.items))]
    return _go_on(session, Drill(tuple(asked))).after(say("drill-start"))


def amend(session: Session, prompt: Prompt) -> Prompt:
    if (drill := session.drill) is None:
        return prompt
    question = say(
        "drill-ask", item=drill.asked[0], language=LanguageName(session.settings.foreign)
    )
    help_now = (*foreign_words(session.current, drill.asked[:1]), say("help-drill"))
    listens = listening_for(session.current, is_card_open=True)
    return Prompt(drill, (question,), help_now, listens, Expects.ANSWER)


def respond(session: Session, drill: Drill, heard: Heard) -> Turn | None:
    item, rest = drill.asked[0], drill.asked[1:]
    if heard.intent is Intent.CANCEL:
        return tell(replace(session, drill=None), say("carry-on"))
    if heard.intent is Intent.ANSWER:
        words = [named for call in heard.calls for named in call.options if named.item is item]
        if any(Tongue.FOREIGN in named.tongues for named in words):
            turn = _go_on(session, drill, rest).after(Sound.RIGHT, say("right"))
            return replace(turn, verdict="right")
        if not heard.sure:
            return None
    elif heard.intent not in _GIVES_UP:
        return None
    if drill.missed.count(item) < _ASKED_AGAIN_AT_MOST:
        rest = (*rest[:_ASKED_AGAIN_AFTER], item, *rest[_ASKED_AGAIN_AFTER:])
    told = say("drill-was", word=ForeignWord(item, session.settings.foreign))
    turn = _go_on(session, replace(drill, missed=(*drill.missed, item)), rest).after(told)
    if heard.intent is not Intent.ANSWER:
        return turn
    said_back = say("heard", deeds=spelt(heard.calls[0].options[0]))
    return replace(turn.after(Sound.WRONG, said_back), verdict="wrong")


def _go_on(session: Session, drill: Drill, asked: tuple[Item, ...] | None = None) -> Turn:
    if asked == ():
        right = len(Item) - len(set(drill.missed))
        result = say("drill-done", right=right, count=len(Item))
        return tell(replace(session, drill=None), Sound.WIN, result)
    drill = replace(drill, asked=asked or drill.asked)
    if drill.asked[0] in drill.taught:
        return tell(replace(session, drill=drill))
    new = [item for item in drill.asked if item not in drill.taught][:_TAUGHT_AT_ONCE]
    session = replace(session, drill=replace(drill, taught=drill.taught.union(new)))
    return tell(session, *foreign_words(session.current, new)[1:])
