"""How a conversation begins when there was an earlier one."""

from dataclasses import replace

from skill.core.records import day_of
from skill.core.reply import Message, all_of, say
from skill.core.session import Doubt, GoOn, Restart, Session, Who
from skill.core.settings import Settings
from skill.core.state import GameState, Mode
from skill.dialog import lessons, shelf, topics
from skill.dialog.suggestion import streak_at_stake, suggestion

SECONDS_TO_COME_BACK = 600


def in_language(session: Session, usual: Settings) -> Session:
    """The same games and settings, spoken in the home language of `usual`."""
    home = usual.home
    in_use = [session.settings, *(one.settings for one in (*session.states, *session.shelf))]
    if not session.lesson and all(settings.home == home for settings in in_use):
        return session

    def moved(settings: Settings) -> Settings:
        foreign = usual.foreign if settings.foreign == home else settings.foreign
        return replace(settings, home=home, foreign=foreign)

    def all_moved(states: tuple[GameState, ...]) -> tuple[GameState, ...]:
        return tuple(replace(one, settings=moved(one.settings)) for one in states)

    if lesson := session.lesson:
        then = lesson.then and replace(lesson.then, settings=moved(lesson.then.settings))
        lesson = replace(lesson, states=all_moved(lesson.states), then=then)
    is_stale = session.settings.home != home and isinstance(session.question, Doubt | Restart | Who)
    return replace(
        session,
        settings=moved(session.settings),
        states=all_moved(session.states),
        shelf=all_moved(session.shelf),
        lesson=lesson,
        question=None if is_stale else session.question,
    )


def is_interrupted(session: Session, now: float) -> bool:
    """Whether the device hung up a moment ago, so that the open question still stands."""
    is_recent = session.device.hangs_up and abs(now - session.saved_at) < SECONDS_TO_COME_BACK
    return is_recent and bool(session.is_playing or session.drill)


def without_the_break(session: Session, now: float) -> Session:
    """The time that a game lay saved is no part of how long it took."""
    if not session.saved_at:
        return session
    return session.with_each(lambda state: state.after_a_break(now - session.saved_at))


def offer(session: Session, now: float) -> tuple[Session, list[Message]]:
    """At the menu, with the offer to go on if anything is unfinished, or else of what is next."""
    session = replace(
        session, question=None, drill=None, is_parked=True, is_offered=False, recap=None
    )
    if session.lesson and session.unfinished(session.active):
        return replace(session, question=GoOn()), [say("lesson-waits")]
    session = lessons.leave(session)
    waiting, settings = shelf.waiting(session), session.settings
    # A game that was passed over for others must not be all that the players ever hear of.
    is_passed_over = (
        session.state and session.state.is_over and day_of(session.saved_at) < day_of(now)
    )
    if (not waiting or is_passed_over) and (idea := suggestion(session, now)):
        wish = replace(idea.wish, is_offer=True, is_suggested=True)
        if not shelf.rivals(session, wish):
            hello = [say("hello-players", players=all_of(settings.everyone))] * bool(settings.names)
            return replace(session, question=wish), [
                *hello,
                *shelf.reminders(session, waiting),
                *idea.said,
            ]
    if not waiting:
        return session, []
    session = shelf.take_up(session, waiting[0], now)
    said = [say(f"{waiting[0].kind}-unfinished"), *topics.score(session)[:2]]
    said += shelf.reminders(session, waiting[1:])
    if streak_at_stake(session, now) and all(one.kind != Mode.DAILY for one in waiting):
        said.append(say("daily-reminder"))
    return replace(session, is_offered=True, question=GoOn()), said
