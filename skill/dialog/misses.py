"""What is said when words were not understood: a little, and something else each time."""

from dataclasses import replace

from skill.core.prompt import Expects
from skill.core.reply import Message, say
from skill.core.session import Forget, Session, Turn, tell
from skill.dialog import questions
from skill.dialog.prompting import prompt_for

_TOPICS = {Expects.MENU: "menu", Expects.ANSWER: "card", Expects.REFEREE: "box"}
_OFFERS = 3  # for each topic, each of two things to say


def missed(session: Session, guess: str | None = None) -> Turn:
    if isinstance(session.question, Forget):  # so that a later "yes" in the room erases nothing
        return tell(replace(session, question=None), say("missed"), say("nothing-forgotten"))
    session = replace(session, misses=session.misses + 1, recap=None)
    advice = (say("guess", words=guess),) if guess else _advice(session)
    return tell(session, say("missed"), *advice)


def _advice(session: Session) -> tuple[Message, ...]:
    prompt, question = prompt_for(session), session.question
    how = prompt.nudge or prompt.help
    if session.drill or session.enrolment or (question and not questions.is_offer(question)):
        return how if session.misses % 2 == 0 else ()
    topic = _TOPICS.get(prompt.expects, "villa")
    first, *others = ((say(f"try-{topic}-{number}"),) for number in range(1, _OFFERS + 1))
    round_of = [first, how[:1] if prompt.expects is Expects.MENU else how, *others]
    return round_of[(session.misses - 1) % len(round_of)]
