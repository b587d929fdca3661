"""The records of the server's own household, which its tables add to by name."""

from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex

from skill.core.records import Record
from skill.core.session import Session
from skill.core.settings import Settings
from skill.dialog import forgetting
from skill.dialog.conversation import new_session
from skill.language.locale import Locale
from skill.storage import limits, merging
from skill.storage.codec import DamagedStateError, dump_session, load_session
from skill.storage.store import ConflictError, Store, StoreError

_HOUSEHOLD = "local"  # the key under which `play` and `stats` keep this machine's players
_ATTEMPTS = 5


class Records:
    """It leaves the household's settings and saved games as they are."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> tuple[Record, ...]:
        with suppress(StoreError):
            stored, _ = self._load()
            return stored.household.records if stored else ()
        return ()

    def add(self, earned: tuple[Record, ...], locale: Locale) -> None:
        """Raises `StoreError`."""

        def added(stored: Session | None) -> Session:
            fresh = new_session(Settings(locale.language, locale.default_foreign), 0)
            session = (stored or fresh).earning(*earned)
            joined = merging.newcomers(session.household.members, token_hex(3), session)
            return limits.within_limits(
                session.with_household(members=(*session.household.members, *joined))
            )[0]

        self._change(added)

    def erase(self, key: str) -> None:
        """Raises `StoreError`. Whoever has a saved game at home keeps it, and so their name."""

        def erased(stored: Session | None) -> Session | None:
            if stored is None:
                return None
            if key not in forgetting.busy(stored):
                return forgetting.without_player(stored, key)
            records = (one for one in stored.household.records if one.key != key)
            return stored.with_household(records=tuple(records))

        self._change(erased)
        self._store.purge()

    def _change(self, how: Callable[[Session | None], Session | None]) -> None:
        for _ in range(_ATTEMPTS):
            stored, revision = self._load()
            with suppress(ConflictError):
                if (changed := how(stored)) and changed != stored:
                    self._store.save(_HOUSEHOLD, dump_session(changed), revision)
                return
        raise StoreError

    def _load(self) -> tuple[Session | None, int]:
        if (saved := self._store.load(_HOUSEHOLD)) is None:
            return None, 0
        try:
            stored = load_session(saved.text)
        except DamagedStateError:
            raise StoreError("damaged") from None
        return merging.with_members(stored), saved.revision
