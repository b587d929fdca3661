"""All of a table that outlives the server. Field names are part of the stored format."""

import hashlib
import time
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from skill.core.grusel_settings import GruselSettings
from skill.core.nouns import Order
from skill.core.pace import RATES, Device
from skill.core.prompt import Expects, Prompt
from skill.core.reply import Listing, all_of
from skill.core.session import Session
from skill.core.settings import USUAL_GAME, GameName, Person, Settings
from skill.dialog.conversation import new_session
from skill.dialog.prompting import prompt_for
from skill.games import controls_of
from skill.games.controls import Controls
from skill.language.locale import Locale, find_locale
from skill.language.wording import Span

_PHONES = Device(RATES[-1], has_clock=True, is_private=True)


def digest(token: str) -> str:
    """Tokens are kept and compared only in this form, which is called their owner."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seat:
    name: str
    owner: str
    key: str  # of its player, under which the household keeps their records
    phone: str = ""  # the digest of its device's own secret
    head_start: int = 0  # milliseconds
    claims: str = ""  # the key of a player of this name who belongs to other phones
    look: int | None = None  # which creature and colour stand for it

    @property
    def person(self) -> Person:
        return Person(self.key, self.name)


class Glimpse(NamedTuple):
    slider: int
    creature: str


class Beat(NamedTuple):
    """One thing that happens, in a line or two."""

    spans: tuple[Span, ...]
    seen: tuple[Glimpse, ...] = ()
    believers: tuple[int, ...] = ()
    doubters: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()  # of a chip, or of a doubt
    pushed: tuple[int, ...] = ()
    sought: tuple[str, ...] = ()


class Words(NamedTuple):
    spans: tuple[Span, ...]
    beats: tuple[Beat, ...] = ()


class Told(NamedTuple):
    """Words of the game that stay on the screen."""

    spans: tuple[Span, ...]
    asked: int = 0  # the question that was open until they were said
    seat: int | None = None  # whose move they are about, or whose secret they are
    verdict: str | None = None
    beats: tuple[Beat, ...] = ()  # the same words, in a game with a board
    spoken: Words | None = None  # for a seat that speaks, where that differs


class Standing(NamedTuple):
    name: str
    score: int
    place: int
    has_won: bool = False
    art: str = ""  # of a side that is no player
    stars: int = 0


@dataclass(frozen=True)
class Table:
    """A number that is called a seat is one of the running game, and an index into `owners`."""

    code: str
    tag: str
    host: str  # who opened it; empty once they have left
    session: Session
    seats: tuple[Seat, ...] = ()
    game: GameName = USUAL_GAME
    is_ears_only: bool = True
    ready: frozenset[int] = frozenset()  # seats that have finished studying
    deputy: str = ""  # who runs it while the host is gone
    players: tuple[str, ...] = ()  # the owners of the running game's seats
    late: frozenset[int] = frozenset()  # seats that missed the studying
    asked: int = 0  # counts the questions, so that a move can name its own
    moved: tuple[int, ...] = ()  # the seat of each move since that question
    told: tuple[Told, ...] = ()
    secrets: tuple[Told, ...] = ()  # each until its seat's next move
    podium: tuple[Standing, ...] = ()  # of the last game
    briefed: frozenset[str] = frozenset()  # who has heard all that the session has explained
    keeps_records: bool = True
    left: tuple[Seat, ...] = ()  # those who have gone since the running game began
    stages: tuple[str, ...] = ()  # devices that show the room's view, and have no seat
    night: int = 0  # of the castle, if another than the next one is chosen

    @property
    def locale(self) -> Locale:
        return find_locale(self.tag)

    @cached_property
    def prompt(self) -> Prompt:
        """What all may know of it."""
        return prompt_for(self.session)

    @cached_property
    def controls(self) -> Controls:
        """Those of the running game, or else of the next."""
        return controls_of(self.session.active if self.session.is_playing else self.game)

    @property
    def is_studying(self) -> bool:
        """Then the game goes on when the last player is ready."""
        return self.prompt.expects is Expects.READY

    @cached_property
    def awaited(self) -> frozenset[int]:
        return self.prompt.awaited - self.ready

    @cached_property
    def owners(self) -> tuple[str, ...]:
        """Of the running game's seats."""
        return self.players if self.session.is_playing else ()

    @property
    def gone(self) -> frozenset[int]:
        """The seats of those who have left the running game."""
        return self.session.state.away if self.session.state else frozenset()

    def named(self, seats: frozenset[int]) -> Listing:
        everyone = self.session.current.everyone
        return all_of(everyone[seat] for seat in sorted(seats))

    def admits(self, owner: str) -> bool:
        return owner in (self.host, *self.stages) or self.seat_of(owner) is not None

    def is_run_by(self, owner: str) -> bool:
        return owner in (self.host, self.deputy)

    @property
    def is_handed_over(self) -> bool:
        """Its host only shows it, and speaks for the room."""
        return self.host in self.stages

    def seat_of(self, owner: str) -> int | None:
        """Their place in `seats`."""
        return next((at for at, seat in enumerate(self.seats) if seat.owner == owner), None)

    def seat(self, owner: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.owner == owner), None)

    def with_seat(self, seat: Seat) -> "Table":
        """In the place of its owner's."""
        return self.with_seats(
            tuple(seat if one.owner == seat.owner else one for one in self.seats)
        )

    def plays_easy(self, seat: Seat) -> bool:
        return seat.key in self.session.household.easy

    def look_of(self, owner: str) -> int | None:
        seat = next((one for one in (*self.seats, *self.left) if one.owner == owner), None)
        return seat.look if seat and seat.look is not None else self.seat_of(owner)

    def name_of(self, owner: str) -> str | None:
        return seat.name if (seat := self.seat(owner)) else None

    def playing_seat(self, owner: str) -> int | None:
        """None for whoever only watches."""
        seat = self.owners.index(owner) if owner in self.owners else None
        return None if seat in self.gone else seat

    def with_seats(self, seats: tuple[Seat, ...]) -> "Table":
        """For the next game. The running one keeps its own."""
        settings = self.session.settings.seating([seat.person for seat in seats])
        session = self.session.with_household(settings=settings)
        return replace(self, seats=seats, players=self.owners, session=session)


def new_table(code: str, locale: Locale, host: str, seed: int) -> Table:
    villa = GruselSettings(asks_secrecy=True)
    settings = Settings(locale.language, locale.default_foreign, order=Order.RACE, villa=villa)
    phones = replace(_PHONES, utc_offset=time.localtime().tm_gmtoff)
    return Table(code, locale.tag, host, new_session(settings, seed, phones))
