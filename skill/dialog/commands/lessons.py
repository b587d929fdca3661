"""Takes players through a game's tutorial, while their real games wait."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Prompt
from skill.core.reply import Sound, say
from skill.core.session import Sandbox, Session, Turn, tell
from skill.core.settings import BLITZ, GRUSEL, USUAL_GAME, Settings
from skill.core.state import GameState, Wish
from skill.dialog import starting, topics
from skill.dialog.commands.offers import Proposal
from skill.dialog.handlers import command
from skill.dialog.playing import Playing, outside_lessons
from skill.games import game_named
from skill.games.protocol import Course, Step, taught

_GAME_OF = {Intent.LEARN_CARDS: BLITZ, Intent.LEARN_VILLA: GRUSEL}


@dataclass(frozen=True)
class Lesson(Sandbox, Playing):
    """A row of tiny games."""

    step: Step
    later: tuple[str, ...] = ()  # the names of the steps to come
    then: Wish | None = None  # the game that it prepares for
    state: GameState | None = None

    def holding(self, state: GameState) -> Self:
        return replace(self, state=state)

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        prompt = super().prompt(session, seat).listing(frozenset({Intent.PLAY}))
        return prompt._replace(help=(*prompt.help, say("help-lesson")))

    def in_any_game(self, session: Session, intent: Intent, now: float) -> Turn | None:
        act = {Intent.NEXT: self._next_step, Intent.CANCEL: self._finish}.get(intent)
        return act(session, now) if act else super().in_any_game(session, intent, now)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        return self.on_to_its_game(session, heard, now) or super().respond(session, heard, now)

    def on_to_its_game(self, session: Session, heard: Heard, now: float) -> Turn | None:
        is_plain = heard.intent is Intent.PLAY and not heard.changes and not heard.game
        return self._finish(session, now) if is_plain and self.then else None

    def follow(self, turn: Turn, now: float) -> Turn:
        """Coaches, tries again, or takes the next step."""
        session = turn.session
        if turn.ended or (session.question and session.question.is_offer):
            return turn
        if coached := _course(session).follow(turn, self.step, self._settings(session)):
            turn, step = coached
            lesson = turn.session.find(Lesson) or self
            return replace(turn, session=turn.session.swapped(replace(lesson, step=step)))
        return turn.then(self._next_step(session, now))

    def open(self, session: Session, course: Course) -> Turn:
        return course.open(session, self.step, self._settings(session))

    def _settings(self, session: Session) -> Settings:
        return self.then.settings if self.then else session.settings

    def _next_step(self, session: Session, now: float) -> Turn:
        if not self.later:
            done = () if self.then else (Sound.WIN, say("lesson-done"))
            return self._finish(session, now).after(*done)
        step = Step(self.later[0], coached=self.step.coached)
        lesson = replace(self, step=step, later=self.later[1:])
        return lesson.open(session.unasked().swapped(lesson), _course(session))

    def _finish(self, session: Session, now: float) -> Turn:
        """On to the game that the lesson was for, or back to where the player was."""
        learnt, session = session.active, outside_lessons(session)
        if self.then:
            return starting.start(session, self.then, now).after(say("lesson-now-play"))
        if session.is_playing and session.state:
            return starting.resume(session, session.state, now)
        offer = Proposal(Wish(session.settings, learnt))
        return tell(session.with_conversation(wanted=learnt).pushed(offer))


@command(Intent.LEARN, *_GAME_OF)
def learn(session: Session, heard: Heard, now: float) -> Turn:
    """A rule that is named is the usual game's."""
    session = outside_lessons(session)
    game = _GAME_OF.get(heard.intent, USUAL_GAME if heard.changes else session.game_in_mind)
    if (course := game_named(game).course) is None:
        return tell(session, *topics.told(session, Heard(Intent.RULES)))
    return _enter(session, course, course.steps(session, heard), None).after(say("lesson-start"))


def before_game(session: Session, wish: Wish, now: float) -> Turn | None:
    """Whoever has taken the tutorial is taught each rule when it is first switched on."""
    course = game_named(wish.game).course
    if course is None or taught(course.first_step) not in session.briefed:
        return None
    steps = course.steps_before(session, wish, now)
    steps = [step for step in steps if taught(step) not in session.briefed]
    return _enter(session, course, steps, wish).after(say("lesson-new-rule")) if steps else None


def _course(session: Session) -> Course:
    course = game_named(session.active).course
    assert course
    return course


def _enter(session: Session, course: Course, steps: Sequence[str], then: Wish | None) -> Turn:
    lesson = Lesson(Step(steps[0]), tuple(steps[1:]), then)
    session = session.with_household(briefed=session.briefed.union(map(taught, steps)))
    return lesson.open(session.pushed(lesson), course)
