"""The store as one SQLite file, which several processes can share."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from skill.storage.store import ConflictError, Saved, StoreError

FILE_NAME = "geistesblitz.sqlite3"
LOCAL_KEY = "local"  # of this machine's own household
FORMAT_VERSION = 1
MOST_KEYS = 10_000
_SECONDS_TO_WAIT = 2.0
_PAGE_BYTES = 4096
_UNREADABLE = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
_SCHEMA = """CREATE TABLE IF NOT EXISTS saves (
    key TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL, written REAL NOT NULL
)"""


class SqliteStore:
    def __init__(self, path: Path, most_keys: int = MOST_KEYS) -> None:
        self.path, self._most_keys = path, most_keys
        self._lock = Lock()
        self._connection: sqlite3.Connection | None = None
        self._opened: int | None = None  # the inode of the connection's file
        self._checked: object = None  # the file as it was when it was last found whole

    def load(self, key: str) -> Saved | None:
        query = "SELECT text, revision FROM saves WHERE key = ?"
        with self._database(for_writing=False) as database:
            row = database and database.execute(query, (key,)).fetchone()
        if row and (type(row[0]), type(row[1])) != (str, int):
            raise StoreError("damaged")
        return Saved(*row) if row else None

    def save(self, key: str, text: str, revision: int) -> None:
        row = {"key": key, "text": text, "old": revision, "now": time.time()}
        with self._database(for_writing=True) as database:
            assert database
            if revision:
                change = """UPDATE saves SET text = :text, revision = :old + 1, written = :now
                    WHERE key = :key AND revision = :old"""
            elif database.execute("SELECT count(*) FROM saves").fetchone()[0] < self._most_keys:
                change = "INSERT OR IGNORE INTO saves VALUES (:key, :text, 1, :now)"
            else:
                raise StoreError
            if not database.execute(change, row).rowcount:
                raise ConflictError

    def keys(self) -> list[str]:
        with self._database(for_writing=False) as database:
            return [key for (key,) in database.execute("SELECT key FROM saves")] if database else []

    def erase(self, key: str, revision: int | None = None) -> None:
        count = self._delete("key = ? AND revision = coalesce(?, revision)", key, revision)
        if revision and not count:
            raise ConflictError

    def erase_older_than(self, seconds: float) -> None:
        self._delete("written < ?", time.time() - seconds)

    def origin(self) -> str:
        with suppress(OSError):
            return str(self.path.stat().st_ino)
        return ""

    def purge(self) -> None:
        if not self.path.exists():
            return
        with self._database(for_writing=True) as database:
            assert database
            database.execute("VACUUM")
            if not _empty_the_log(database):
                raise StoreError

    def close(self) -> None:
        with self._lock:
            self._close()

    def _delete(self, condition: str, *values: object) -> int:
        if not self.path.exists():
            return 0
        with self._database(for_writing=True) as database:
            assert database
            if count := database.execute(f"DELETE FROM saves WHERE {condition}", values).rowcount:
                _empty_the_log(database)
            return count

    @contextmanager
    def _database(self, for_writing: bool) -> Iterator[sqlite3.Connection | None]:
        """None where there is nothing to read yet. Reading changes nothing in the file."""
        with self._lock:
            try:
                if self._connection and self._opened != self._inode():
                    self._close()  # the file was moved away
                if self._connection is None and for_writing:
                    self._connection, self._opened = self._open_for_writing(), self._inode()
                if self._connection:
                    yield self._connection
                else:
                    with self._reader() as reader:
                        yield reader
            except (sqlite3.Error, OSError) as error:
                self._close()
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                raise StoreError("damaged" if code in _UNREADABLE else "failed") from error

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection | None]:
        if not self.path.is_file():
            yield None
            return
        status, has_log = self.path.stat(), self._beside("wal").exists()
        # SQLite reads a page that was cut short as if it ended in zeros.
        if status.st_size % _PAGE_BYTES and not (has_log and self._beside("wal").stat().st_size):
            raise StoreError("damaged")
        # Unless told that the file cannot change, SQLite makes a log as read-only as the file.
        is_sealed = not all(os.access(path, os.W_OK) for path in (self.path, self.path.parent))
        options = "mode=ro" if has_log else "immutable=1" if is_sealed else "mode=rw"
        database = self._connect(options)
        try:
            has_table = _has_our_table(database)
            if (state := (status.st_ino, status.st_size, status.st_mtime_ns)) != self._checked:
                if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise StoreError("damaged")
                self._checked = state
            yield database if has_table else None
        finally:
            database.close()

    def _beside(self, ending: str) -> Path:
        return self.path.with_name(f"{self.path.name}-{ending}")

    def _inode(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _open_for_writing(self) -> sqlite3.Connection:
        with self._reader():
            pass  # refuses a damaged or newer file before anything can be written to it
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)
        if not os.access(self.path, os.W_OK):
            raise StoreError
        for path in map(self._beside, ("wal", "shm")):
            with suppress(FileNotFoundError):
                if not os.access(path, os.W_OK):  # from a time when the file was read-only
                    path.chmod(self.path.stat().st_mode)
        database = self._connect("mode=rw")
        try:
            database.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            with suppress(sqlite3.OperationalError):  # another process is switching it just now
                database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = FULL")  # so that a power cut loses no turn
            database.execute("PRAGMA secure_delete = ON")
            database.execute("PRAGMA temp_store = MEMORY")
            database.execute("BEGIN IMMEDIATE")
            if not _has_our_table(database):
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.execute("COMMIT")
        except BaseException:
            database.close()
            raise
        return database

    def _connect(self, options: str) -> sqlite3.Connection:
        address = f"{self.path.absolute().as_uri()}?{options}"
        return sqlite3.connect(
            address, _SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False, uri=True
        )

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _empty_the_log(database: sqlite3.Connection) -> bool:
    """It holds old copies. False if another process was too busy with it."""
    return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def _has_our_table(database: sqlite3.Connection) -> bool:
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, tables = database.execute(query).fetchone()
    if version > FORMAT_VERSION:
        raise StoreError("newer")
    if version != FORMAT_VERSION and tables:
        raise StoreError("damaged")  # some other program's database
    return bool(tables)
