"""The tables of one server, by code. They are read back from the store after a restart."""

import logging
import secrets
import time
from contextlib import suppress
from functools import partial
from threading import Lock

from skill.language.locale import Locale
from skill.storage import sqlite
from skill.storage.codec import DamagedStateError, dump_state, load_state
from skill.storage.sqlite import SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.web.table.clock import REAL_TIME, Clock
from skill.web.table.live import LiveTable
from skill.web.table.news import Voice
from skill.web.table.records import Records
from skill.web.table.saved import FILE_NAME
from skill.web.table.state import Table, new_table

MOST_TABLES, IDLE_SECONDS, CODES = 100, 2 * 3600, range(1000, 10_000)
_SECONDS_BETWEEN_SWEEPS = 60
_SECONDS_TRUSTED = (
    0.05  # so that the phones that come back after one turn share a look at the store
)
_log = logging.getLogger(__name__)


class _Copy:
    """Which stored revision a live table goes on from."""

    def __init__(self, revision: int) -> None:
        self.revision, self.lock = revision, Lock()
        self.trusted_until, self.origin = 0.0, ""


class Registry:
    def __init__(self, store: SqliteStore, voice: Voice | None, clock: Clock = REAL_TIME) -> None:
        self.voice, self._store, self.clock = voice, store, clock
        self._records = Records(SqliteStore(store.path.with_name(sqlite.FILE_NAME)))
        self._tables: dict[str, LiveTable] = {}
        self._copies: dict[str, _Copy] = {}
        self._lock = Lock()
        self._next_sweep, self._has_failed = 0.0, False

    def create(self, locale: Locale, host: str) -> LiveTable | None:
        """It takes the place of an empty one if it must. None if somebody sits at them all."""
        with self._lock:
            self._sweep()
            if len(self._tables) >= MOST_TABLES:
                empty = [live for live in self._tables.values() if not live.table.seats]
                if not empty:
                    return None
                self._erase(min(empty, key=lambda live: (live.is_watched, live.touched)).table.code)
            while self._is_taken(code := str(secrets.choice(CODES))):
                pass
            table = new_table(code, locale, host, secrets.randbits(48))
            self._save(copy := _Copy(0), table)
            return self._seat(table, copy)

    def find(self, code: str) -> LiveTable | None:
        copy, now = self._copies.get(code), time.monotonic()
        if copy and now < copy.trusted_until and self.clock.now() < self._next_sweep:
            return self._tables.get(code)
        with self._lock:
            self._sweep()
            return self._find(code)

    def _is_taken(self, code: str) -> bool:
        """Also by a table that cannot be read, which must not be written over."""
        with suppress(StoreError):
            return code in self._tables or self._store.load(code) is not None
        return False

    def _find(self, code: str) -> LiveTable | None:
        """Another process changes a stored table only to forget somebody, so the store wins."""
        copy = self._copies.get(code) or _Copy(0)
        with suppress(StoreError, DamagedStateError):
            with copy.lock:
                saved = self._store.load(code)
                is_stale = (saved.revision if saved else 0) != copy.revision
                copy.trusted_until = 0 if is_stale else time.monotonic() + _SECONDS_TRUSTED
            if is_stale and copy.origin != self._store.origin() and code in self._tables:
                copy.revision = saved.revision if saved else 0  # the file has gone, not the table
                self._save(copy, self._tables[code].table)
            elif is_stale and copy.revision:
                self._drop(code)
            if saved and code not in self._tables:
                self._seat(load_state(Table, saved.text), _Copy(saved.revision))
        return self._tables.get(code)

    def _seat(self, table: Table, copy: _Copy) -> LiveTable:
        self._copies[table.code], copy.origin = copy, self._store.origin()
        self._tables[table.code] = LiveTable(
            table, partial(self._save, copy), self._records, self.voice, self.clock
        )
        return self._tables[table.code]

    def _drop(self, code: str) -> None:
        del self._copies[code]
        self._tables.pop(code).close()

    def _save(self, copy: _Copy, table: Table) -> None:
        try:
            with copy.lock, suppress(ConflictError):
                self._store.save(table.code, dump_state(table), copy.revision)
                copy.revision, copy.origin = copy.revision + 1, self._store.origin()
        except StoreError:
            if not self._has_failed:
                _log.warning(
                    "%s cannot be written, so tables will not outlive a restart.", FILE_NAME
                )
            self._has_failed = True

    def _sweep(self) -> None:
        now = self.clock.now()
        if now < self._next_sweep:
            return
        self._next_sweep = now + _SECONDS_BETWEEN_SWEEPS
        with suppress(StoreError):
            self._store.erase_older_than(IDLE_SECONDS)
        for code, live in list(self._tables.items()):
            if now - live.touched > IDLE_SECONDS:
                self._erase(code)

    def _erase(self, code: str) -> None:
        self._drop(code)
        with suppress(StoreError):
            self._store.erase(code)
