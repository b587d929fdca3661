"""The tables on disk, for a process that serves none but must forget a player."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from skill.core.people import everyone_in
from skill.core.records import EVERYONE, is_nameless, player_key
from skill.core.reply import say
from skill.core.settings import Person
from skill.dialog.forgetting import without_player
from skill.language.wording import Wording
from skill.storage.codec import DamagedStateError, NewerStateError, dump_state, load_state
from skill.storage.sqlite import SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.web.table import seating
from skill.web.table.ledger import cleared, spans_of
from skill.web.table.state import Table, Told

FILE_NAME = "tables.sqlite3"
_ATTEMPTS = 5


class SavedTables:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME

    def key_of(self, name: str) -> str | None:
        with closing(SqliteStore(self.path)) as store, suppress(StoreError):
            seats = (seat for table, _ in _tables(store) for seat in (*table.seats, *table.left))
            return next(
                (one.key for one in seats if player_key(one.name) == player_key(name)), None
            )
        return None

    def forget(self, person: Person) -> None:
        """A server sees that the revision has moved on, and gives up its own copy."""
        if is_nameless(person.key):
            return  # everyone at a table has a name
        with closing(SqliteStore(self.path)) as store:
            for code in store.keys() if person.key == EVERYONE else ():
                store.erase(code)
            for _ in range(_ATTEMPTS):
                with suppress(ConflictError):
                    for table, revision in _tables(store):
                        if _knows(table, person):
                            store.save(
                                table.code, dump_state(_without(table, person.key)), revision
                            )
                    store.purge()
                    return
            raise StoreError


def _tables(store: SqliteStore) -> Iterator[tuple[Table, int]]:
    for saved in filter(None, map(store.load, store.keys())):
        try:
            yield load_state(Table, saved.text), saved.revision
        except DamagedStateError as error:
            raise StoreError("newer" if isinstance(error, NewerStateError) else "damaged") from None


def _knows(table: Table, person: Person) -> bool:
    shown = [
        *(span.text for told in table.told for span in told.spans),
        *(f" {one.name} " for one in table.podium),
    ]
    is_shown = re.search(
        rf"(?<!\w){re.escape(player_key(person.label))}(?!\w)", player_key("".join(shown))
    )
    is_claimed = any(seat.claims == person.key for seat in table.seats)
    return bool(is_shown) or is_claimed or person.key in everyone_in(table.session)


def _without(table: Table, key: str) -> Table:
    """The others go on with their game, from a new question."""
    playing = zip(table.owners, table.session.current.keys, strict=False)
    players = tuple(owner for owner, its in playing if its != key)
    for seat in (one for one in table.seats if one.key == key):
        table = replace(seating.without(table, seat.owner), host=table.host)
    session, none = without_player(table.session, key), frozenset[int]()
    told = Told(spans_of(Wording(table.locale), [say("forgotten-elsewhere")]), table.asked)
    table = replace(
        table,
        session=session,
        seats=tuple(replace(one, claims="") if one.claims == key else one for one in table.seats),
        left=tuple(one for one in table.left if one.key != key),
        players=players,
        asked=table.asked + 1,
        moved=(),
        told=(told,),
        secrets=(),
        podium=(),
        ready=none,
        late=none,
    )
    return table if session.is_playing else cleared(table, has_podium=False)
