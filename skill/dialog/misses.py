"""What is said when words were not understood: a little, and something else each time."""

from skill.core.prompt import Expects
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.dialog.prompting import prompt_for

_TOPICS = {Expects.MENU: "menu", Expects.ANSWER: "card", Expects.REFEREE: "box"}
_OFFERS = 3  # for each topic, each of two things to say


def missed(session: Session, guess: str | None = None) -> Turn:
    session = session.with_conversation(misses=session.conversation.misses + 1, recap=None)
    if session.question and (turn := session.question.missed(session)):
        return turn.after(say("missed"))
    advice = (say("guess", words=guess),) if guess else _advice(session)
    return tell(session, say("missed"), *advice)


def two_things(session: Session, number: int) -> tuple[Message, ...]:
    """That could be said now. There are none for an exercise, or for a question that must be met."""
    question = session.question
    if (question and not question.is_offer) or (session.doing and not session.is_playing):
        return ()
    return (say(f"try-{_TOPICS.get(prompt_for(session).expects, 'villa')}-{number + 1}"),)


def _advice(session: Session) -> tuple[Message, ...]:
    prompt, count = prompt_for(session), session.conversation.misses
    how = prompt.nudge or prompt.help
    first, *others = (two_things(session, number) for number in range(_OFFERS))
    if not first:
        return how if count % 2 == 0 else ()
    round_of = [first, how[:1] if prompt.expects is Expects.MENU else how, *others]
    return round_of[(count - 1) % len(round_of)]
