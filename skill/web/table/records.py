"""The server's own household, to whose players its tables add. Their games stay as they are."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from secrets import token_hex
from string import digits

from skill.core.household import MOST_MEMBERS, Household, Member
from skill.core.people import everyone_in
from skill.core.records import Record, player_key
from skill.core.reply import RefusalError, say
from skill.core.session import Session
from skill.core.settings import Person, Settings
from skill.dialog import forgetting, identity
from skill.dialog.conversation import new_session
from skill.language.folding import key_of
from skill.language.locale import Locale
from skill.storage import merging
from skill.storage.codec import DamagedStateError, dump_session, load_session
from skill.storage.sqlite import LOCAL_KEY, SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.system import folders
from skill.web.table.state import Seat

_ATTEMPTS = 5


class Records:
    def __init__(self, store: SqliteStore, forget_elsewhere: Callable[[Person, str], None]) -> None:
        self._store, self._forget_elsewhere = store, forget_elsewhere

    def read(self) -> Household | None:
        with suppress(StoreError):
            stored, _ = self._load()
            return stored.household if stored else None
        return None

    def add(self, earned: Sequence[Record], seats: Sequence[Seat], locale: Locale) -> None:
        """A player is stored with their first result. Raises `StoreError` or `RefusalError`."""

        def added(stored: Session | None) -> Session:
            session = stored or new_session(Settings(locale.language, locale.default_foreign), 0)
            for record in earned:
                seat = next((one for one in seats if one.key == record.key), None)
                known = session.household
                key = player_at(known, seat) if seat else heir_of(known, record.key)
                if key not in everyone_in(session) and seat:
                    session = _with_member(session, seat)
                if key in everyone_in(session):  # or else they have been forgotten
                    session = session.earning(replace(record, key=key))
            return merging.settled(session)

        self._change(added)

    def rename(self, key: str, name: str) -> None:
        def renamed(stored: Session | None) -> Session | None:
            if stored is None or key not in everyone_in(stored):
                return stored
            return identity.with_name(stored, key, _free_name(stored, name, key))

        self._change(renamed)

    def hand_over(self, seat: Seat) -> None:
        """The seat's phone becomes the player whom it claims, and brings its results along."""

        def merged(stored: Session | None) -> Session | None:
            if stored is None or (label := everyone_in(stored).get(seat.claims)) is None:
                raise RefusalError(say("no-such-player"))
            guest = stored if seat.key in everyone_in(stored) else _with_member(stored, seat)
            return merging.settled(identity.merged(guest, seat.key, Person(seat.claims, label)))

        self._change(merged)
        for path in folders.voice_files(self._store.path.parent, seat.key):
            with suppress(OSError):
                path.rename(folders.inherited_voice(path, seat.claims))

    def erase(self, person: Person, code: str) -> None:
        """All of that player, as "forget" does, but for that table's own. Raises `StoreError`."""
        key, folder = person.key, self._store.path.parent
        self._forget_elsewhere(person, code)
        try:
            for path in (*folders.voice_files(folder, key), *folders.voice_drafts(folder, key)):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError from error
        self._change(
            lambda stored: stored and merging.settled(forgetting.without_player(stored, key))
        )
        self._store.purge()

    def _change(self, how: Callable[[Session | None], Session | None]) -> None:
        for _ in range(_ATTEMPTS):
            stored, revision = self._load()
            with suppress(ConflictError):
                if (changed := how(stored)) and changed != stored:
                    self._store.save(
                        LOCAL_KEY,
                        dump_session(merging.with_members(changed, token_hex(3))),
                        revision,
                    )
                return
        raise StoreError

    def _load(self) -> tuple[Session | None, int]:
        if (saved := self._store.load(LOCAL_KEY)) is None:
            return None, 0
        try:
            return _decoded(saved.text), saved.revision
        except DamagedStateError:
            raise StoreError("damaged") from None


@lru_cache(1)  # a game's last verdict waits for it
def _decoded(text: str) -> Session:
    return merging.with_members(load_session(text))


def heir_of(household: Household, key: str) -> str:
    heirs = (one.key for one in household.members if key in (old.key for old in one.former))
    return key if any(one.key == key for one in household.members) else next(heirs, key)


def member_called(household: Household | None, name: str) -> Member | None:
    members = household.members if household else ()
    return next((one for one in members if one.name and key_of(one.name) == key_of(name)), None)


def own_player(household: Household | None, name: str, phone: str) -> Member | None:
    """A guest is stored under the name with a number."""
    own = [one for one in (household.members if household else ()) if phone in one.phones]
    pattern = re.escape(key_of(name)) + r"\d*"
    alike = (one for one in own if re.fullmatch(pattern, key_of(one.name or "")))
    return min(alike, key=lambda one: len(one.name or ""), default=None)


def player_at(household: Household, seat: Seat) -> str:
    """Since it was taken, its player may have been merged, or stored from another table."""
    key, own = heir_of(household, seat.key), own_player(household, seat.name, seat.phone)
    return own.key if own and all(one.key != key for one in household.members) else key


def caught_up(household: Household, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """With the players and claims that they have now. No two seats become one player."""
    taken, members = {seat.key for seat in seats}, {one.key for one in household.members}

    def now(seat: Seat) -> Seat:
        key = seat.key if (found := player_at(household, seat)) in taken else found
        taken.add(key)
        namesake, claims = member_called(household, seat.name), heir_of(household, seat.claims)
        claims = claims if claims in members else namesake.key if namesake else ""
        name = _name_now(household, key, seat, seats)
        return replace(seat, name=name, key=key, claims="" if claims == key else claims)

    return tuple(map(now, seats))


def _name_now(household: Household, key: str, seat: Seat, seats: Sequence[Seat]) -> str:
    """Its player may have been renamed elsewhere. A namesake's number is no new name."""
    name = next((one.name for one in household.members if one.key == key), None) or seat.name
    stems = {key_of(one.name).rstrip(digits) for one in seats}
    return seat.name if key_of(name).rstrip(digits) in stems else name


def numbered(name: str) -> Iterator[str]:
    """The name, and then others that tell a namesake from its owner."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def _with_member(session: Session, seat: Seat) -> Session:
    if len(everyone_in(session)) >= MOST_MEMBERS:
        raise RefusalError(say("records-full", most=MOST_MEMBERS))
    phones = frozenset(filter(None, [seat.phone]))
    member = Member(seat.key, _free_name(session, seat.name, seat.key), phones=phones)
    return session.with_household(members=(*session.household.members, member))


def _free_name(session: Session, name: str, key: str) -> str:
    taken = {player_key(label) for owner, label in everyone_in(session).items() if owner != key}
    return next(one for one in numbered(name) if player_key(one) not in taken)
