"""The threads that hear for all tables. No request waits for them, and tables take turns."""

import logging
import time
from dataclasses import dataclass
from functools import partial
from threading import Condition, Event, Thread

from skill.core.reply import Message, RefusalError, say
from skill.speech.hearing.recogniser import EngineError
from skill.speech.phones.phone import Chunk
from skill.speech.phones.recognisers import Recognisers
from skill.speech.phones.room import SECONDS_UNSEEN, Room, Status
from skill.understanding import tolerance
from skill.web.microphone.seats import LiveSeats
from skill.web.table.live import LiveTable

MOST_MICROPHONES = 32
_DECODERS = 2  # so that one table's long sentence does not stand before another's shout
_TICK, _IDLE_TICK, _SECONDS_TO_RETRY = 0.015, 1.0, 10
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Entry:
    room: Room
    seats: LiveSeats
    seen: float = 0
    served: float = 0
    is_taken: bool = False
    is_ready: bool = False
    is_wanted: bool = False  # somebody waits for the recogniser to be loaded
    failure: Message | None = None


class Hearing:
    def __init__(self, recognisers: Recognisers) -> None:
        self._recognisers = recognisers
        self._entries: dict[LiveTable, _Entry] = {}
        self._changed, self._has_sound = Condition(), Event()
        for job in (self._sort, *[self._decode] * _DECODERS):
            Thread(target=job, daemon=True).start()

    def room_of(self, live: LiveTable) -> Room:
        return self._entry(live).room

    def check(self, live: LiveTable) -> None:
        """Raises `RefusalError` if nothing is installed that could hear that table."""
        self._recognisers.check(live.table.locale)

    def add(self, live: LiveTable, owner: str, chunk: Chunk, now: float) -> Status | None:
        """None until the recogniser is loaded. Raises `RefusalError` if it cannot listen."""
        entry = self._entry(live)
        if is_new := owner not in entry.room.owners:
            self.check(live)
        with self._changed:
            if entry.failure and time.monotonic() < entry.served + _SECONDS_TO_RETRY:
                raise EngineError(entry.failure)
            listening = sum(len(one.room.owners) for one in self._entries.values())
            if is_new and listening >= MOST_MICROPHONES:
                raise RefusalError(say("mic-too-many", most=MOST_MICROPHONES))
            if not entry.is_ready:
                entry.is_wanted = True
                self._changed.notify()
                return None
        status = entry.room.add(owner, chunk, now)
        self._has_sound.set()
        if is_new:
            live.note_microphone(owner, True)
        return status

    def _entry(self, live: LiveTable) -> _Entry:
        with self._changed:
            if live not in self._entries:
                seats = LiveSeats(live)
                recogniser = partial(self._recognisers.of_this_thread, live.table.locale)
                self._entries[live] = _Entry(Room(seats, recogniser), seats)
            self._entries[live].seen = time.monotonic()
            return self._entries[live]

    def _sort(self) -> None:
        while True:
            self._has_sound.wait(_IDLE_TICK)
            self._has_sound.clear()
            with self._changed:
                entries = list(self._entries.items())
            for live, entry in entries:
                try:
                    if entry.room.sort(time.monotonic()):
                        self._has_sound.set()
                except Exception as error:  # the other tables must go on
                    _log.error("Sorting sound failed with %s", type(error).__name__)
                    entry.room.close(*entry.room.owners)
                with self._changed:
                    if entry.room.has_work:
                        self._changed.notify()
                    if time.monotonic() - entry.seen > SECONDS_UNSEEN and not entry.room.owners:
                        del self._entries[live]
            time.sleep(_TICK)

    def _decode(self) -> None:
        while True:
            with self._changed:
                while (entry := self._longest_waiting()) is None:
                    self._changed.wait()
                entry.is_taken = True
            try:
                entry.room.decode() if entry.is_ready else self._wake(entry)
                entry.failure = None
            except EngineError as error:
                entry.failure, entry.is_ready = error.message, False
                entry.room.close(*entry.room.owners)
            except Exception as error:  # its text could hold a player's words
                _log.error("Hearing failed with %s", type(error).__name__)
                entry.room.close(*entry.room.owners)
            with self._changed:
                entry.is_taken, entry.served = False, time.monotonic()
                entry.is_wanted = False

    def _longest_waiting(self) -> _Entry | None:
        free = (one for one in self._entries.values() if not one.is_taken)
        waiting = (one for one in free if one.is_wanted or one.room.has_work)
        return min(waiting, key=lambda one: one.served, default=None)

    def _wake(self, entry: _Entry) -> None:
        """So that the first word is as quick as any other."""
        live = entry.seats.live
        recogniser = self._recognisers.of_this_thread(live.table.locale)
        recogniser.expect(entry.seats.grammar(live.table.host))
        tolerance.prepare(live.table.locale)
        entry.is_ready = True
