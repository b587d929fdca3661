"""A table while people sit at it: it lets one request in at a time, and wakes waiting devices."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition, Event

from skill.core.heard import Heard
from skill.web.table import actions, attendance, identity, taps, words
from skill.web.table.clock import Clock
from skill.web.table.news import Voice, as_told_to
from skill.web.table.play import Moment, Play
from skill.web.table.presence import Poll
from skill.web.table.records import Records
from skill.web.table.state import Table

SECONDS_A_POLL = 15.0
_TICK = 1.0


class OpenElsewhereError(Exception):
    """The same seat has begun to wait on another page."""


class LiveTable:
    def __init__(
        self,
        table: Table,
        save: Callable[[Table], None],
        records: Records,
        voice: Voice | None,
        clock: Clock,
    ) -> None:
        self.epoch, self.touched = secrets.token_hex(4), clock.now()
        self.table = table  # as it was last saved, and so never in the middle of a turn
        self._save, self._voice, self._clock = save, voice, clock
        self._changed, self._woken, self._is_closed = Condition(), Event(), False
        self._play = Play(table, clock, records, self._pass_on)
        clock.repeat(self._catch_up, self._woken)

    @property
    def is_watched(self) -> bool:
        return self._play.presence.is_here(self.table.host, self._clock.now())

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def wait(self, owner: str, version: int | None, is_gone: Callable[[], bool]) -> Moment:
        """Until there is something newer than that version."""
        play, clock = self._play, self._clock
        poll, deadline = Poll(owner, version), clock.now() + SECONDS_A_POLL
        with self._changed:
            if version is None:  # only a page that waits takes the place of another
                play.presence.see(owner, clock.now())
                self._woken.set()
                return play.moment()
            if play.presence.begin(poll):
                self._changed.notify_all()
            self._woken.set()  # a card may be held for this device
            while play.version == version and clock.now() < deadline and not self._is_closed:
                clock.wait(self._changed, _TICK)
                if play.presence.is_displaced(poll):
                    raise OpenElsewhereError
                if play.version == version and is_gone():  # too slow to ask before a verdict
                    break
            play.presence.end(poll, clock.now())
            return play.moment()

    def clip(self, number: int, owner: str) -> bytes | None:
        with self._changed:
            found = self._play.news.find(number, owner)
            found = found and as_told_to(owner, found, self.table, self._play.speaking)
        if found:
            found.record(self._voice, self.table.locale)
        return found.clip if found else None

    def join(self, owner: str, name: object, phone: str) -> None:
        with self._visited_by(owner) as play:
            identity.join(play, owner, name, phone)
            attendance.take_back_in(play, owner)

    def show_stage(self, owner: str) -> None:
        with self._visited_by(owner) as play:
            actions.show_stage(play, owner)

    def claim(self, owner: str) -> int:
        """For a guest who has given the household's code."""
        with self._visited_by(owner) as play:
            identity.claim(play, owner)
            return play.version

    def tap(self, owner: str, tap: taps.Tap, arrived: float) -> int:
        """Returns the version from which a screen shows what came of it."""
        with self._visited_by(owner) as play:
            taps.take(play, owner, tap, arrived)
            return play.version

    def hear(self, owner: str, heard: Heard, asked: int, seconds: float, ago: float = 0) -> bool:
        """Acts on words that began `seconds` into the card, and reached the server `ago`."""
        with self._visited_by(owner) as play:
            if not play.table.admits(owner):
                return False
            return words.hear(play, owner, heard, asked, seconds, self._clock.now() - ago)

    def note_microphone(self, owner: str, is_on: bool) -> None:
        with self._changed:
            play = self._play
            if is_on != (owner in play.speaking):
                play.speaking ^= {owner}
                play.publish(play.table)

    def hold(self, owner: str, ago: float | None) -> None:
        """The verdict waits for a word that began to arrive `ago`. None lets it go on."""
        with self._changed:
            race, seat = self._play.race, self.table.playing_seat(owner)
            if race is None or seat is None:
                return
            if ago is not None:
                race.holds[seat] = self._clock.now() - ago
            elif race.holds.pop(seat, None) is None:
                return
            self._woken.set()

    @contextmanager
    def _visited_by(self, owner: str) -> Iterator[Play]:
        with self._changed:
            self.touched = self._clock.now()
            self._play.presence.see(owner, self.touched)
            yield self._play
            self._woken.set()

    def _pass_on(self) -> None:
        """Saves, and then wakes every device."""
        if self._play.table is not self.table:
            self.table = self._play.table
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
                version = play.version
                due = attendance.do_what_is_due(play, self._clock.now(), news.quiet_at)
                return max(0, min(due - self._clock.now(), _TICK)) if version == play.version else 0
            latest, card, table = news.latest, news.card, play.table
            fresh = [as_told_to(table.host, one, table, play.speaking) for one in news.fresh]
        for one in filter(None, (*fresh, card)):  # outside the lock, so no verdict waits for it
            one.record(self._voice, self.table.locale)
        with self._changed:
            if latest == news.latest:
                news.quiet_at = self._clock.now() + sum(one.seconds or 0 for one in fresh)
        return 0
