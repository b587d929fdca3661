"""Unfinished games that wait while another of their kind is on the table."""

from dataclasses import replace

from skill.dialog.blitz.scoring import bests_of
from skill.dialog.blitz.table import BlitzTable, Mode
from skill.dialog.records import Record
from skill.dialog.reply import Message, say
from skill.dialog.session import Restart, Session, Table
from skill.dialog.settings import GameName

_VILLA_LADDER = "villa-ladder"


def game_of(table: Table) -> GameName:
    return GameName.BLITZ if isinstance(table, BlitzTable) else GameName.GRUSEL


def kind_of(table: Table) -> str:
    """The game's name for an ordinary one. Message ids begin with it."""
    if isinstance(table, BlitzTable):
        return GameName.BLITZ if table.mode is Mode.GAME else table.mode
    return _VILLA_LADDER if table.rung else GameName.GRUSEL


def is_ordinary(table: Table) -> bool:
    return kind_of(table) == game_of(table)


def waiting(session: Session) -> list[Table]:
    """Every unfinished game, in the order in which "continue" takes them up."""
    tables = [one for one in (*map(session.unfinished, GameName), *session.shelf) if one]
    return sorted(tables, key=lambda one: (one is not session.table, not is_ordinary(one)))


def rivals(session: Session, wish: Restart) -> list[Table]:
    """The unfinished games whose place the wished one would take."""
    if wish.is_ordinary:
        return [one for one in waiting(session) if kind_of(one) == wish.game]
    kind, keys = _VILLA_LADDER if wish.is_ladder else wish.mode, wish.alone.keys
    return [one for one in waiting(session) if (kind_of(one), one.settings.keys) == (kind, keys)]


def put_aside(session: Session, game: GameName, now: float) -> Session:
    """Clears that game's table, and loses nothing."""
    if table := session.unfinished(game):
        return replace(_laid(session, game, None), shelf=(*session.shelf, paused(table, now)))
    return give_up(session, game)


def give_up(session: Session, game: GameName) -> Session:
    table = session.blitz if game is GameName.BLITZ else session.villa
    return _laid(session, game, None).earning(*bests_in(table))


def take_up(session: Session, table: Table, now: float) -> Session:
    """Makes one of the waiting games the active one."""
    game = game_of(table)
    if table is not session.unfinished(game):
        session = put_aside(session, game, now)
    shelf = tuple(one for one in session.shelf if one is not table)
    if isinstance(table, BlitzTable) and table.paused_at:
        table = replace(table, started=table.started + now - table.paused_at, paused_at=0)
    return replace(_laid(session, game, table), shelf=shelf, active=game)


def paused(table: Table, now: float) -> Table:
    """The time that a game waits is no part of how long it took."""
    if isinstance(table, BlitzTable) and not table.paused_at:
        return replace(table, paused_at=now, floor=None)
    return table


def without(session: Session, tables: list[Table]) -> Session:
    """Gives up some of the games on the shelf."""
    bests = [record for table in tables for record in bests_in(table)]
    shelf = tuple(one for one in session.shelf if one not in tables)
    return replace(session, shelf=shelf).earning(*bests)


def bests_in(table: Table | None) -> list[Record]:
    return list(bests_of(table)) if isinstance(table, BlitzTable) else []


def reminders(session: Session, tables: list[Table]) -> list[Message]:
    """How to get back to each of these, from the game that is on the table."""
    front = session.unfinished(session.active)
    ids = (
        f"{kind_of(one)}-other"
        if front and is_ordinary(one) and kind_of(one) == kind_of(front)
        else f"{kind_of(one)}-waits"
        for one in tables
    )
    return list(map(say, dict.fromkeys(ids)))


def is_due(session: Session) -> bool:
    """The daily deck has no "again", so the game that it was played beside comes next."""
    table = session.table
    return bool(table and table.is_over and kind_of(table) == Mode.DAILY and session.shelf)


def _laid(session: Session, game: GameName, table: Table | None) -> Session:
    session = replace(session, is_offered=False)
    if game is GameName.BLITZ:
        return replace(session, blitz=table if isinstance(table, BlitzTable) else None)
    return replace(session, villa=None if isinstance(table, BlitzTable) else table)
