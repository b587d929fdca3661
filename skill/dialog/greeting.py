"""How a conversation begins when there was an earlier one."""

from dataclasses import replace

from skill.core.reply import Message, all_of, say
from skill.core.rewriting import with_each_settings
from skill.core.session import InGame, Session
from skill.core.settings import Settings
from skill.core.state import Mode
from skill.dialog import family, shelf, topics
from skill.dialog.commands.going_on import GoOn
from skill.dialog.commands.offers import Proposal
from skill.dialog.suggestion import streak_at_stake, suggestion

SECONDS_TO_COME_BACK = 600


def in_language(session: Session, usual: Settings) -> Session:
    """The same games and settings, spoken in the home language of `usual`."""
    home = usual.home
    in_use = (session.settings, *(one.settings for one in session.household.all_games))
    if all(settings.home == home for settings in in_use):
        return session

    def moved(settings: Settings) -> Settings:
        foreign = usual.foreign if settings.foreign == home else settings.foreign
        return replace(settings, home=home, foreign=foreign)

    # A question may hold words of the old language.
    is_stale = session.question and not session.question.is_offer
    return with_each_settings(session.unasked() if is_stale else session, moved)


def is_interrupted(session: Session, now: float) -> bool:
    """Whether the device hung up a moment ago, so that the open question still stands."""
    is_recent = abs(now - session.household.saved_at) < SECONDS_TO_COME_BACK
    return session.device.hangs_up and is_recent and session.doing is not None


def without_the_break(session: Session, now: float) -> Session:
    """The time that a game lay saved is no part of how long it took."""
    if not session.household.saved_at:
        return session
    return session.with_each(lambda state: state.after_a_break(now - session.household.saved_at))


def offer(session: Session, now: float) -> tuple[Session, list[Message]]:
    """At the menu, with the offer to go on if anything is unfinished, or else of what is next."""
    games = tuple(one for one in session.conversation.stack if isinstance(one, InGame))
    session = family.the_next_day(session, now)
    session = session.with_conversation(
        stack=games, recap=None, mentioned=frozenset(), earlier=None
    )
    if session.is_lesson and session.is_playing:
        return session.pushed(GoOn()), [say("lesson-waits")]
    session = session.with_conversation(stack=())
    waiting, settings = shelf.waiting(session), session.settings
    # A game that was passed over for others must not be all that the players ever hear of.
    is_passed_over = (
        session.state
        and session.state.is_over
        and session.today(session.household.saved_at) < session.today(now)
    )
    idea = suggestion(session, now) if not waiting or is_passed_over else None
    hello = [say("hello-players", players=all_of(settings.everyone))] * bool(settings.names)
    if idea and not shelf.alike(session, idea.wish):
        said = [*hello, *shelf.reminders(session, waiting), *idea.said]
        return session.pushed(Proposal(idea.wish, is_suggested=True)), said
    if not waiting:
        return session, []
    session = shelf.take_up(session, waiting[0], now)
    said = [say(f"{waiting[0].kind}-unfinished"), *topics.score(session)[:2]]
    if not shelf.is_for(waiting[0], settings):
        said[0] = say("theirs-goes-on", game=shelf.name_of(waiting[0]))
    elif settings.players == 1:  # whoever opens the game may be somebody else
        said = [*hello, *said]
    said += shelf.reminders(session, [one for one in waiting if one.kind != waiting[0].kind])
    if streak_at_stake(session, now) and all(one.kind != Mode.DAILY for one in waiting):
        said.append(say("daily-reminder"))
    return session.pushed(GoOn()), said
