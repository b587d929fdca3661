"""Puts a new game on the table, or comes back to one that was left."""

from dataclasses import replace

from engine.grusel.state import Phase
from skill.dialog import shelf
from skill.dialog.blitz import dealing
from skill.dialog.grusel import briefing as villa_briefing
from skill.dialog.grusel import flow
from skill.dialog.reply import Message, say
from skill.dialog.session import Restart, Session, Table, Turn, tell
from skill.dialog.settings import GameName, Settings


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


def resume(session: Session, table: Table, now: float) -> Turn:
    session, said = come_back(session, table, now)
    villa = session.running_villa
    is_studying = villa and villa.game.table.phase is Phase.STUDY
    wall = villa_briefing.wall(villa) if villa and is_studying else ()
    return tell(session, *said, say("carry-on"), *wall)


def come_back(session: Session, table: Table, now: float) -> tuple[Session, list[Message]]:
    """To a waiting game, with a word on it if it comes off the shelf, and on any that is left."""
    left = [one for one in _left(session, shelf.game_of(table)) if one is not table]
    named = [say(f"{shelf.kind_of(table)}-unfinished")] if table in session.shelf else []
    session = replace(shelf.take_up(session, table, now), is_parked=False)
    return session, [*shelf.reminders(session, left), *named]


def without_game(session: Session, game: GameName, now: float) -> Session:
    """Gives up that game's ordinary saves. A ladder, practice or daily deck waits."""
    session = shelf.put_aside(session, game, now)
    return shelf.without(session, shelf.rivals(session, Restart(session.settings, game)))


def _left(session: Session, game: GameName) -> list[Table]:
    """The unfinished games that leave the table when that game comes on."""
    tables = (session.table if session.is_playing else None, session.unfinished(game))
    return [table for table in tables if table]
