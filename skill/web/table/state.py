"""All of a table that outlives the server. Field names are part of the stored format."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property

from skill.core.grusel_settings import GruselSettings
from skill.core.nouns import MOST_PLAYERS, Order
from skill.core.pace import RATES, Device
from skill.core.prompt import Expects, Prompt
from skill.core.reply import RefusalError, say
from skill.core.session import Session
from skill.core.settings import USUAL_GAME, GameName, Settings
from skill.dialog.prompting import prompt_for
from skill.games import controls_of
from skill.games.controls import Controls
from skill.language.locale import Locale, find_locale
from skill.language.names import checked_names

_PHONES = Device(RATES[-1], has_clock=True, is_private=True)


def digest(token: str) -> str:
    """Tokens are kept and compared only in this form."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seat:
    name: str
    owner: str  # a token's digest
    head_start: int = 0  # milliseconds


@dataclass(frozen=True)
class Table:
    code: str
    tag: str
    host: str  # a token's digest
    session: Session
    seats: tuple[Seat, ...] = ()
    game: GameName = USUAL_GAME
    is_ears_only: bool = True
    ready: frozenset[int] = frozenset()  # seats that have finished studying

    @property
    def locale(self) -> Locale:
        return find_locale(self.tag)

    @cached_property
    def prompt(self) -> Prompt:
        """What all may know of it."""
        return prompt_for(self.session)

    @property
    def controls(self) -> Controls:
        """Those of the running game, or else of the next."""
        return controls_of(self.session.active if self.session.is_playing else self.game)

    @property
    def is_studying(self) -> bool:
        """Then the game goes on when the last player is ready."""
        return self.prompt.expects is Expects.READY

    @property
    def awaited(self) -> frozenset[int]:
        return self.prompt.awaited - self.ready

    def seat_of(self, owner: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.owner == owner), None)

    def playing_seat(self, owner: str) -> int | None:
        """Whoever joins during a game watches until the next."""
        seat = self.seat_of(owner)
        return seat if seat is not None and seat < self.session.current.players else None

    def joined(self, name: str, owner: str) -> "Table":
        if len(self.seats) == MOST_PLAYERS:
            raise RefusalError(say("bad-players", most=MOST_PLAYERS))
        *_, name = checked_names([*(seat.name for seat in self.seats), name], self.locale)
        return self.with_seats((*self.seats, Seat(name, owner)))

    def with_seats(self, seats: tuple[Seat, ...]) -> "Table":
        names = tuple(seat.name for seat in seats)
        settings = replace(self.session.settings, players=max(1, len(names)), names=names)
        return replace(self, seats=seats, session=replace(self.session, settings=settings))


def new_table(code: str, locale: Locale, host: str, seed: int) -> Table:
    villa = GruselSettings(asks_secrecy=True)
    settings = Settings(locale.language, locale.default_foreign, order=Order.RACE, villa=villa)
    return Table(code, locale.tag, host, Session(seed, settings, device=_PHONES))
