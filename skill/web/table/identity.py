"""Which player a phone is: one that it has played as, or else a guest until it is vouched for."""

import hmac
import re
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import replace
from threading import Lock

from skill.core.household import Member
from skill.core.reply import Player, RefusalError, say
from skill.core.settings import Person
from skill.dialog import forgetting, identity
from skill.language.folding import key_of
from skill.storage.store import StoreError
from skill.web.table import seating
from skill.web.table.clock import Clock
from skill.web.table.limits import RateLimit
from skill.web.table.play import Play
from skill.web.table.records import numbered
from skill.web.table.state import Seat, Table

# So many wrong codes in so many seconds: from one address, and from all together.
OWN_GUESSES, ALL_GUESSES = (5, 600), (20, 3600)


class HouseholdCode:
    """Whoever can read the server's terminal may say who a phone is."""

    def __init__(self, clock: Clock) -> None:
        self.digits = f"{secrets.randbelow(10**6):06}"
        self._own, self._all = RateLimit(*OWN_GUESSES, clock), RateLimit(*ALL_GUESSES, clock)
        self._lock = Lock()

    def check(self, typed: object, address: str) -> None:
        """Raises `RefusalError` unless it is the code."""
        given = re.sub(r"\D", "", unicodedata.normalize("NFKC", str(typed)), flags=re.ASCII)
        with self._lock:
            if self._own.is_reached(address) or self._all.is_reached(""):
                raise RefusalError(say("ui-too-many-codes"))
            if not hmac.compare_digest(given, self.digits):
                self._own.count(address)
                self._all.count("")
                raise RefusalError(say("ui-wrong-code"))


def join(play: Play, owner: str, typed: object, phone: str) -> None:
    """Safe to repeat."""
    if seat := play.table.seat(owner):
        play.table = play.table.with_seat(replace(seat, phone=phone))
        play.publish(play.table)
        return
    name, play.known = seating.checked_name(typed, play.table.locale), play.records.read()
    own, namesake = _own_player(play, name, phone), _member_called(play, name)
    is_known = namesake is not None and own != namesake
    key = own.key if own else _key_left_behind(play.table, name, phone) or _fresh_key()
    seat = Seat(name, owner, key, phone, claims=namesake.key if namesake and is_known else "")
    if any(one.key == key for one in play.table.seats):
        raise RefusalError(say("name-twice", name=name))
    play.table = seating.joined(play.table, _told_apart(play, seat))
    play.tell(None, say("ui-joined", player=Player(0, play.table.name_of(owner))))
    play.tell(owner, *([say("ui-guest", name=name)] if seat.claims else []))


def rename(play: Play, owner: str, typed: object) -> None:
    """The records follow. Only a name that this phone has played as makes it another player."""
    if (old := play.table.seat(owner)) is None:
        return
    name, play.known = seating.checked_name(typed, play.table.locale), play.records.read()
    seating.check_is_free(play.table, name, owner)
    own, namesake = _own_player(play, name, old.phone), _member_called(play, name)
    key = own.key if own and not any(one.key == own.key for one in play.table.seats) else old.key
    claims = namesake.key if namesake and namesake.key != key else ""
    if key == old.key:
        with suppress(StoreError):  # the household then keeps the old name
            play.records.rename(key, name)
    _reseat(play, replace(old, name=name, key=key, claims=claims))
    if name != old.name:
        play.tell(None, say("ui-renamed", player=Player(0, old.name), name=Player(0, name)))


def claim(play: Play, guest: Seat) -> None:
    """It has been vouched for. Another phone that sits here as that player gives up its seat."""
    if play.table.session.is_playing:
        raise RefusalError(say("ui-next-game"))
    try:
        play.records.hand_over(guest)
    except StoreError:
        raise RefusalError(say("records-unreachable")) from None
    play.known, table = play.records.read(), play.table
    name = next((one.name for one in _members(play) if one.key == guest.claims), None) or guest.name
    for other in (one for one in table.seats if one.key == guest.claims):
        table = replace(seating.without(table, other.owner), host=table.host)
    session = identity.merged(table.session, guest.key, Person(guest.claims, name))
    play.table = replace(table, session=session.with_household(members=()))
    _reseat(play, replace(guest, name=name, key=guest.claims, claims=""))
    play.tell(None, say("ui-recognised", player=Player(0, name)))


def claimant(table: Table, owner: str) -> Seat | None:
    """A guest who goes by the name of this phone's player."""
    own = table.seat(owner)
    return next((seat for seat in table.seats if own and seat.claims == own.key), None)


def erase(play: Play, owner: str) -> None:
    """The phone keeps its seat, as somebody new."""
    if (seat := play.table.seat(owner)) is None or play.table.session.is_playing:
        return
    try:
        play.records.erase(seat.key)
    except StoreError:
        raise RefusalError(say("forget-failed")) from None
    table = replace(play.table, session=forgetting.without_player(play.table.session, seat.key))
    seats = (replace(one, claims="") if one.claims == seat.key else one for one in table.seats)
    play.table = table.with_seats(tuple(seats)).with_seat(replace(seat, key=_fresh_key()))
    play.known = play.records.read()
    play.tell(owner, say("ui-erased"))


def _reseat(play: Play, seat: Seat) -> None:
    session = identity.with_name(play.table.session, seat.key, seat.name).with_household(members=())
    play.table, play.known = (
        replace(play.table, session=session).with_seat(seat),
        play.records.read(),
    )
    play.publish(play.table)


def _told_apart(play: Play, seat: Seat) -> Seat:
    """Where a player and their guest both sit here, it is the guest who gets a number."""
    names = {key_of(one.name): one for one in play.table.seats}
    if (other := names.get(key_of(seat.name))) is None:
        return seat
    free = next(name for name in numbered(seat.name) if key_of(name) not in names)
    if seat.claims == other.key:
        return replace(seat, name=free)
    if other.claims != seat.key:
        raise RefusalError(say("name-twice", name=seat.name))
    _reseat(play, replace(other, name=free))
    return seat


def _members(play: Play) -> tuple[Member, ...]:
    return play.known.members if play.known and play.table.keeps_records else ()


def _member_called(play: Play, name: str) -> Member | None:
    return next(
        (one for one in _members(play) if one.name and key_of(one.name) == key_of(name)), None
    )


def _own_player(play: Play, name: str, phone: str) -> Member | None:
    """A guest is stored under the name with a number."""
    own = [one for one in _members(play) if phone in one.phones]
    pattern = re.escape(key_of(name)) + r"\d*"
    alike = (one for one in own if re.fullmatch(pattern, key_of(one.name or "")))
    return min(alike, key=lambda one: len(one.name or ""), default=None)


def _key_left_behind(table: Table, name: str, phone: str) -> str | None:
    """Whoever has left the running game from this phone gets their seat back."""
    return next(
        (one.key for one in table.left if (key_of(one.name), one.phone) == (key_of(name), phone)),
        None,
    )


def _fresh_key() -> str:
    return secrets.token_hex(6)
