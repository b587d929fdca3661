"""Takes players through a game's tutorial, while their real games wait."""

from collections.abc import Sequence
from dataclasses import replace

from skill.core.heard import Heard, Intent
from skill.core.prompt import Prompt
from skill.core.reply import Sound, say
from skill.core.session import Lesson, Restart, Session, Turn, tell
from skill.core.settings import BLITZ, GRUSEL, USUAL_GAME
from skill.dialog import starting
from skill.dialog.topics import told
from skill.games import game_named
from skill.games.protocol import Course, taught

_GAME_OF = {Intent.LEARN_CARDS: BLITZ, Intent.LEARN_VILLA: GRUSEL}
INTENTS = frozenset({Intent.LEARN, *_GAME_OF})


def begin(session: Session, heard: Heard) -> Turn:
    """Acts on one of `INTENTS`. A rule that is named is the usual game's."""
    session = leave(session)
    game = _GAME_OF.get(heard.intent, USUAL_GAME if heard.changes else session.game_in_mind)
    if (course := game_named(game).course) is None:
        return tell(session, *told(session, Heard(Intent.RULES)))
    return _enter(session, course, course.steps(session, heard), None).after(say("lesson-start"))


def before_game(session: Session, wish: Restart, now: float) -> Turn | None:
    """Whoever has taken the tutorial is taught each rule when it is first switched on."""
    course = game_named(wish.game).course
    if course is None or taught(course.first_step) not in session.briefed:
        return None
    steps = course.steps_before(session, wish, now)
    steps = [step for step in steps if taught(step) not in session.briefed]
    return _enter(session, course, steps, wish).after(say("lesson-new-rule")) if steps else None


def amend(session: Session, prompt: Prompt) -> Prompt:
    if not (session.lesson and session.is_playing) or session.question:
        return prompt
    return prompt._replace(help=(*prompt.help, say("help-lesson")))


def follow(turn: Turn, now: float) -> Turn:
    """After a turn of a lesson's game: coaches, tries again, or takes the next step."""
    session, lesson = turn.session, turn.session.lesson
    if lesson is None or session.is_parked or turn.ended or session.state is None:
        return turn
    return _course(session).follow(turn, lesson) or turn.then(skip(session, now))


def skip(session: Session, now: float) -> Turn:
    lesson = session.lesson
    assert lesson
    if rest := lesson.steps[1:]:
        return _open(session, _course(session), replace(lesson, steps=rest, misses=0))
    return finish(session, now).after(*(() if lesson.then else (Sound.WIN, say("lesson-done"))))


def leave(session: Session) -> Session:
    lesson = session.lesson
    if lesson is None:
        return session
    return replace(
        session,
        lesson=None,
        question=None,
        states=lesson.states,
        active=lesson.active,
        is_parked=lesson.was_parked or session.is_parked,
    )


def finish(session: Session, now: float) -> Turn:
    """On to the game that the lesson was for, or back to where the player was."""
    lesson, learnt, session = session.lesson, session.active, leave(session)
    if lesson and lesson.then:
        return starting.start(session, lesson.then, now).after(say("lesson-now-play"))
    if session.is_playing and session.state:
        return starting.resume(session, session.state, now)
    offer = Restart(session.settings, learnt, is_offer=True)
    return tell(replace(session, wanted=learnt, question=offer))


def _course(session: Session) -> Course:
    course = game_named(session.active).course
    assert course
    return course


def _enter(session: Session, course: Course, steps: Sequence[str], then: Restart | None) -> Turn:
    lesson = Lesson(tuple(steps), session.active, session.states, session.is_parked, then)
    briefed = session.briefed.union(map(taught, steps))
    return _open(replace(session, briefed=briefed, is_parked=False), course, lesson)


def _open(session: Session, course: Course, lesson: Lesson) -> Turn:
    return course.open(replace(session, lesson=lesson, question=None), lesson)
