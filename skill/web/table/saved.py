"""The tables on disk, for a process that serves none but must forget a player."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from skill.core.records import EVERYONE, LONE, call_sign_seat, player_key
from skill.dialog.forgetting import everyone_in, without_player
from skill.storage.codec import DamagedStateError, NewerStateError, dump_state, load_state
from skill.storage.sqlite import SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.web.table import seating
from skill.web.table.ledger import cleared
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
        on_the_podium = (player_key(one.name) for one in table.podium)
        if key in everyone_in(table.session) or key in on_the_podium or _is_told_of(table, key):
            yield table, saved.revision


def _is_told_of(table: Table, key: str) -> bool:
    words = player_key("".join(span.text for told in table.told for span in told.spans))
    return re.search(rf"(?<!\w){re.escape(key)}(?!\w)", words) is not None


def _without(table: Table, key: str) -> Table:
    for seat in table.seats:
        if player_key(seat.name) == key:
            table = replace(seating.without(table, seat.owner), host=table.host)
    table = replace(table, session=without_player(table.session, key), told=(), podium=())
    if table.session.is_playing:
        return table
    return replace(cleared(table, has_podium=False), asked=table.asked + 1, moved=())
