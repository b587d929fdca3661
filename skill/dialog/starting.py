"""Puts a new game in play, or comes back to one that was left."""

from dataclasses import replace

from skill.core.reply import Message, say
from skill.core.session import Restart, Session, Turn, tell
from skill.core.settings import GameName
from skill.core.state import GameState
from skill.dialog import shelf
from skill.games import game_named


def start(session: Session, wish: Restart, now: float) -> Turn:
    """Any unfinished game waits. Whoever was asked has given theirs up before this."""
    left = _left(session, wish.game)
    identity = session.chance(f"identity {now}").getrandbits(32)
    session = replace(shelf.put_aside(session, wish.game, now), is_parked=False)
    turn = game_named(wish.game).start(session, wish, identity, now)
    return turn.after(*shelf.reminders(turn.session, left))


def resume(session: Session, state: GameState, now: float) -> Turn:
    session, said = come_back(session, state, now)
    return tell(session, *said, say("carry-on"), *game_named(state.name).on_return(session))


def come_back(session: Session, state: GameState, now: float) -> tuple[Session, list[Message]]:
    """To a waiting game, with a word on it if it comes off the shelf, and on any that is left."""
    left = [one for one in _left(session, state.name) if one is not state]
    named = [say(f"{state.kind}-unfinished")] if state in session.shelf else []
    session = replace(shelf.take_up(session, state, now), is_parked=False)
    return session, [*shelf.reminders(session, left), *named]


def without_game(session: Session, game: GameName, now: float) -> Session:
    """Gives up that game's ordinary saves. A ladder, practice or daily deck waits."""
    session = shelf.put_aside(session, game, now)
    return shelf.without(session, shelf.rivals(session, Restart(session.settings, game)))


def _left(session: Session, game: GameName) -> list[GameState]:
    """The unfinished games that make way when that game comes on."""
    states = (session.state if session.is_playing else None, session.unfinished(game))
    return [state for state in states if state]
