"""A table while people sit at it: it lets one request in at a time, and wakes waiting devices."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from threading import Condition, Event

from skill.core.heard import Heard
from skill.core.reply import Part, say
from skill.dialog.shelf import give_up
from skill.web.table.clock import Clock
from skill.web.table.news import Voice
from skill.web.table.play import Moment, Play
from skill.web.table.presence import Poll
from skill.web.table.state import Table

SECONDS_A_POLL = 15.0
_TICK = 1.0


class OpenElsewhereError(Exception):
    """The same seat has begun to wait on another page."""


class LiveTable:
    def __init__(
        self, table: Table, save: Callable[[Table], None], voice: Voice | None, clock: Clock
    ) -> None:
        self.epoch, self.touched = secrets.token_hex(4), clock.now()
        self._save, self._voice, self._clock = save, voice, clock
        self._changed, self._woken, self._is_closed = Condition(), Event(), False
        self._play = Play(table, clock, self._pass_on)
        with self._changed:
            self._play.carry_on()
        clock.repeat(self._catch_up, self._woken)

    @property
    def table(self) -> Table:
        return self._play.table

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def wait(self, owner: str, version: int | None, is_gone: Callable[[], bool]) -> Moment:
        """Until there is something newer than that version."""
        play, clock = self._play, self._clock
        poll, deadline = Poll(owner, version), clock.now() + SECONDS_A_POLL
        with self._changed:
            if play.presence.begin(poll):
                self._changed.notify_all()
            self._woken.set()  # a card may be held for this device
            while play.version == version and clock.now() < deadline and not self._is_closed:
                clock.wait(self._changed, _TICK)
                if play.presence.is_displaced(poll):
                    raise OpenElsewhereError
                if is_gone():
                    break
            play.presence.end(poll, clock.now())
            return play.moment()

    def clip(self, number: int, owner: str) -> bytes | None:
        with self._changed:
            found = self._play.news.find(number, self.table.playing_seat(owner))
        if found:
            found.record(self._voice, self.table.locale)
        return found.clip if found else None

    def change(self, how: Callable[[Table], Table], *told: Part) -> None:
        with self._changed:
            self._play.change(how, *told)
            self.touched = self._clock.now()

    def start(self) -> None:
        with self._changed:
            self._play.start()

    def end(self) -> None:
        def ended(table: Table) -> Table:
            session = give_up(table.session, table.session.active)
            return replace(table, session=session, ready=frozenset())

        self.change(ended, say("ui-ended"))

    def move(
        self, owner: str, choose: Callable[[Table, int], Heard | None], card: object, seconds: float
    ) -> None:
        with self._changed:
            table, seat = self.table, self.table.playing_seat(owner)
            if seat is None or seat not in table.awaited or not (heard := choose(table, seat)):
                return
            self.touched = self._clock.now()
            self._play.presence.see(owner, self.touched)
            self._play.move(seat, heard, card, seconds)
            self._woken.set()

    def move_on(self) -> None:
        """The host's way past players who are there, but do nothing."""
        with self._changed:
            self._play.move_on()

    def _pass_on(self, before: Table) -> None:
        """Saves, and then wakes every device."""
        if self.table is not before:
            self._save(self.table)
        self._changed.notify_all()
        self._woken.set()

    def _catch_up(self) -> float | None:
        """Records the latest news, or else does what is due. Returns the seconds until the next."""
        play, news = self._play, self._play.news
        with self._changed:
            if self._is_closed:
                return None
            if news.quiet_at is not None:
                version, due = play.version, play.do_what_is_due(self._clock.now(), news.quiet_at)
                return max(0, min(due - self._clock.now(), _TICK)) if version == play.version else 0
            latest, card, fresh = news.latest, news.card, news.fresh
        for one in filter(None, (*fresh, card)):  # outside the lock, so no verdict waits for it
            one.record(self._voice, self.table.locale)
        with self._changed:
            if latest == news.latest:
                news.quiet_at = self._clock.now() + sum(one.seconds or 0 for one in fresh)
        return 0
