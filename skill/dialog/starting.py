"""Puts a new game in play, or comes back to one that was left."""

from dataclasses import replace

from engine.grusel.state import Phase
from skill.core.reply import Message, say
from skill.core.session import GameState, Restart, Session, Turn, tell
from skill.core.settings import GameName, Settings
from skill.dialog import shelf
from skill.games.blitz import dealing
from skill.games.grusel import briefing as grusel_briefing
from skill.games.grusel import flow


def check_seats(game: GameName, settings: Settings) -> None:
    (flow if game is GameName.GRUSEL else dealing).check_seats(settings)


def start(session: Session, wish: Restart, now: float) -> Turn:
    """Any unfinished game waits. Whoever was asked has given theirs up before this."""
    left = _left(session, wish.game)
    identity = session.chance(f"identity {now}").getrandbits(32)
    session = replace(shelf.put_aside(session, wish.game, now), is_parked=False)
    if wish.is_ladder:
        turn = flow.start_ladder(session, wish.alone, identity)
    elif wish.game is GameName.GRUSEL:
        turn = flow.start(session, wish.settings, identity)
    else:
        turn = dealing.start(session, wish, identity, now)
    return turn.after(*shelf.reminders(turn.session, left))


def resume(session: Session, state: GameState, now: float) -> Turn:
    session, said = come_back(session, state, now)
    villa = session.running_villa
    is_studying = villa and villa.game.public.phase is Phase.STUDY
    wall = grusel_briefing.wall(villa) if villa and is_studying else ()
    return tell(session, *said, say("carry-on"), *wall)


def come_back(session: Session, state: GameState, now: float) -> tuple[Session, list[Message]]:
    """To a waiting game, with a word on it if it comes off the shelf, and on any that is left."""
    left = [one for one in _left(session, shelf.game_of(state)) if one is not state]
    named = [say(f"{shelf.kind_of(state)}-unfinished")] if state in session.shelf else []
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
