"""Unfinished games that wait while another of their kind is in play."""

from skill.core.reply import Message, say
from skill.core.session import Session
from skill.core.settings import GameName
from skill.core.state import GameState, Mode, Wish


def waiting(session: Session) -> list[GameState]:
    """Every unfinished game, in the order in which "continue" takes them up."""
    states = [
        *(one for one in session.household.states if not one.is_over),
        *session.household.shelf,
    ]
    return sorted(states, key=lambda one: (one is not session.state, not one.is_ordinary))


def rivals(session: Session, wish: Wish) -> list[GameState]:
    """The unfinished games whose place the wished one would take."""
    alike = [one for one in waiting(session) if one.kind == wish.kind]
    return [one for one in alike if wish.is_ordinary or one.settings.keys == wish.alone.keys]


def put_aside(session: Session, game: GameName, now: float) -> Session:
    """Clears that game's place, and loses nothing."""
    if state := session.unfinished(game):
        return session.without(game).with_household(
            shelf=(*session.household.shelf, state.paused(now))
        )
    return give_up(session, game)


def give_up(session: Session, game: GameName) -> Session:
    states = (state for state in session.household.states if state.name == game)
    return session.without(game).earning(*(best for state in states for best in state.bests()))


def take_up(session: Session, state: GameState, now: float) -> Session:
    """Makes one of the waiting games the active one."""
    if state is not session.unfinished(state.name):
        session = put_aside(session, state.name, now)
    shelf = tuple(one for one in session.household.shelf if one is not state)
    session = session.holding(state.resumed(now))
    return session.with_household(shelf=shelf).with_conversation(active=state.name)


def without(session: Session, states: list[GameState]) -> Session:
    """Gives up some of the games on the shelf."""
    bests = [record for state in states for record in state.bests()]
    shelf = tuple(one for one in session.household.shelf if one not in states)
    return session.with_household(shelf=shelf).earning(*bests)


def reminders(session: Session, states: list[GameState]) -> list[Message]:
    """How to get back to each of these, from the game that is in play."""
    front = session.unfinished(session.active)
    ids = (
        f"{one.kind}-other"
        if front and one.is_ordinary and one.kind == front.kind
        else f"{one.kind}-waits"
        for one in states
    )
    return list(map(say, dict.fromkeys(ids)))


def is_due(session: Session) -> bool:
    """The daily deck has no "again", so the game that it was played beside comes next."""
    state = session.state
    return bool(state and state.is_over and state.kind == Mode.DAILY and session.household.shelf)
