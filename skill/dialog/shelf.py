"""Unfinished games that wait while another of their kind is in play."""

from dataclasses import replace

from skill.core.records import Record
from skill.core.reply import Message, say
from skill.core.session import GameState, Restart, Session
from skill.core.settings import GameName
from skill.games.blitz.scoring import bests_of
from skill.games.blitz.state import BlitzState, Mode

_VILLA_LADDER = "grusel-ladder"


def game_of(state: GameState) -> GameName:
    return GameName.BLITZ if isinstance(state, BlitzState) else GameName.GRUSEL


def kind_of(state: GameState) -> str:
    """The game's name for an ordinary one. Message ids begin with it."""
    if isinstance(state, BlitzState):
        return GameName.BLITZ if state.mode is Mode.GAME else state.mode
    return _VILLA_LADDER if state.rung else GameName.GRUSEL


def is_ordinary(state: GameState) -> bool:
    return kind_of(state) == game_of(state)


def waiting(session: Session) -> list[GameState]:
    """Every unfinished game, in the order in which "continue" takes them up."""
    states = [one for one in (*map(session.unfinished, GameName), *session.shelf) if one]
    return sorted(states, key=lambda one: (one is not session.state, not is_ordinary(one)))


def rivals(session: Session, wish: Restart) -> list[GameState]:
    """The unfinished games whose place the wished one would take."""
    if wish.is_ordinary:
        return [one for one in waiting(session) if kind_of(one) == wish.game]
    kind, keys = _VILLA_LADDER if wish.is_ladder else wish.mode, wish.alone.keys
    return [one for one in waiting(session) if (kind_of(one), one.settings.keys) == (kind, keys)]


def put_aside(session: Session, game: GameName, now: float) -> Session:
    """Clears that game's state, and loses nothing."""
    if state := session.unfinished(game):
        return replace(_laid(session, game, None), shelf=(*session.shelf, paused(state, now)))
    return give_up(session, game)


def give_up(session: Session, game: GameName) -> Session:
    state = session.blitz if game is GameName.BLITZ else session.villa
    return _laid(session, game, None).earning(*bests_in(state))


def take_up(session: Session, state: GameState, now: float) -> Session:
    """Makes one of the waiting games the active one."""
    game = game_of(state)
    if state is not session.unfinished(game):
        session = put_aside(session, game, now)
    shelf = tuple(one for one in session.shelf if one is not state)
    if isinstance(state, BlitzState) and state.paused_at:
        state = replace(state, started=state.started + now - state.paused_at, paused_at=0)
    return replace(_laid(session, game, state), shelf=shelf, active=game)


def paused(state: GameState, now: float) -> GameState:
    """The time that a game waits is no part of how long it took."""
    if isinstance(state, BlitzState) and not state.paused_at:
        return replace(state, paused_at=now, floor=None)
    return state


def without(session: Session, states: list[GameState]) -> Session:
    """Gives up some of the games on the shelf."""
    bests = [record for state in states for record in bests_in(state)]
    shelf = tuple(one for one in session.shelf if one not in states)
    return replace(session, shelf=shelf).earning(*bests)


def bests_in(state: GameState | None) -> list[Record]:
    return list(bests_of(state)) if isinstance(state, BlitzState) else []


def reminders(session: Session, states: list[GameState]) -> list[Message]:
    """How to get back to each of these, from the game that is in play."""
    front = session.unfinished(session.active)
    ids = (
        f"{kind_of(one)}-other"
        if front and is_ordinary(one) and kind_of(one) == kind_of(front)
        else f"{kind_of(one)}-waits"
        for one in states
    )
    return list(map(say, dict.fromkeys(ids)))


def is_due(session: Session) -> bool:
    """The daily deck has no "again", so the game that it was played beside comes next."""
    state = session.state
    return bool(state and state.is_over and kind_of(state) == Mode.DAILY and session.shelf)


def _laid(session: Session, game: GameName, state: GameState | None) -> Session:
    session = replace(session, is_offered=False)
    if game is GameName.BLITZ:
        return replace(session, blitz=state if isinstance(state, BlitzState) else None)
    return replace(session, villa=None if isinstance(state, BlitzState) else state)
