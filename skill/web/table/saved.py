"""The tables on disk, for a process that serves none but must forget a player."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from skill.core.records import EVERYONE, LONE, call_sign_seat, player_key
from skill.dialog.forgetting import everyone_in, without_player
from skill.storage.codec import DamagedStateError, NewerStateError, dump_state, load_state
from skill.storage.sqlite import SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.web.table.state import Table

FILE_NAME = "tables.sqlite3"
_ATTEMPTS = 5


class SavedTables:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME

    def seats(self, key: str) -> bool:
        with closing(SqliteStore(self.path)) as store, suppress(StoreError):
            return any(_tables_of(store, key))
        return False

    def forget(self, key: str) -> None:
        """A server sees that the revision has moved on, and gives up its own copy."""
        if key == LONE or call_sign_seat(key) is not None:
            return  # everyone at a table has a name
        with closing(SqliteStore(self.path)) as store:
            for code in store.keys() if key == EVERYONE else ():
                store.erase(code)
            for _ in range(_ATTEMPTS):
                with suppress(ConflictError):
                    for table, revision in _tables_of(store, key):
                        store.save(table.code, dump_state(_without(table, key)), revision)
                    store.purge()
                    return
            raise StoreError


def _tables_of(store: SqliteStore, key: str) -> Iterator[tuple[Table, int]]:
    for saved in filter(None, map(store.load, store.keys())):
        try:
            table = load_state(Table, saved.text)
        except DamagedStateError as error:
            raise StoreError("newer" if isinstance(error, NewerStateError) else "damaged") from None
        if key in everyone_in(table.session):
            yield table, saved.revision


def _without(table: Table, key: str) -> Table:
    session = without_player(table.session, key)
    seats = tuple(seat for seat in table.seats if player_key(seat.name) != key)
    ready = table.ready if session.is_playing else frozenset()
    return replace(table, session=session, ready=ready).with_seats(seats)
