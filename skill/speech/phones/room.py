"""The phones of one table. Requests add sound, one thread sorts it, and another decodes it."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import NamedTuple, Protocol

import numpy as np

from skill.speech.hearing.listener import Listener
from skill.speech.hearing.recogniser import Recogniser
from skill.speech.phones.crowd import InACrowd
from skill.speech.phones.game_voice import GameVoice
from skill.speech.phones.neighbours import Neighbour
from skill.speech.phones.phone import Chunk, Phone, Word
from skill.speech.phones.track import FRAMES_A_SECOND, KEPT, frames_in
from skill.understanding.grammar import Grammar

LONGEST_SPEECH = 5  # seconds. A table is full of talk, and decoding that would hold answers up
SECONDS_UNSEEN = 60  # then a microphone counts as off
# How long a frame waits: for a phone that may be about to send, and for one that is sending.
_FOR_A_START, _FOR_MORE = frames_in(0.25), frames_in(0.45)
_FOR_THE_REST = frames_in(2)  # of a phone's own word, when its network stalls
_LONGEST_BACKLOG = KEPT - frames_in(2)


class Seats(Protocol):
    """The table, as far as hearing needs it. It is never called under a room's lock."""

    def grammar(self, owner: str) -> Grammar: ...

    def hold(self, owner: str, since: float | None) -> None: ...

    def hear(self, owner: str, word: Word) -> Word | None:
        """Returns what the player is to be shown of it."""


class Status(NamedTuple):
    is_busy: bool
    words: int
    last_word: Word | None


class Room:
    def __init__(self, seats: Seats, recogniser: Callable[[], Recogniser]) -> None:
        self.seats, self._recogniser = seats, recogniser
        self._phones: dict[str, Phone] = {}
        self._holds: dict[str, float] = {}
        self._voice, self._lock, self._holding = GameVoice(), Lock(), Lock()

    @property
    def owners(self) -> list[str]:
        return list(self._phones)

    @property
    def has_work(self) -> bool:
        with self._lock:
            return any(phone.pieces for phone in self._phones.values())

    def add(self, owner: str, chunk: Chunk, now: float) -> Status:
        with self._lock:
            phone = self._phones.get(owner) or self._open(owner, now)
            phone.add(chunk, now)
            is_busy = phone.speaks_since is not None or bool(phone.arbiter.claims)
            return Status(is_busy, phone.words, phone.last_word)

    def close(self, *owners: str) -> None:
        with self._lock:
            for owner in owners:
                self._close(owner)
        self._tell_holds()

    def note_voice(self, device: str, seconds: float, now: float) -> None:
        with self._lock:
            self._voice.note(device, frames_in(now), frames_in(seconds))

    def sort(self, now: float) -> bool:
        """Returns whether it should be called again soon."""
        frame = frames_in(now)
        with self._lock:
            for owner, phone in list(self._phones.items()):
                if now - phone.seen > SECONDS_UNSEEN:
                    self._close(owner)
                    continue
                phone.arbiter.ceiling.measure(frame)
                if not phone.arbiter.is_settled:
                    phone.pieces += filter(None, [phone.arbiter.sort(self._sortable(phone, frame))])
                phone.track.forget(frame)
                while phone.pieces and phone.pieces[0].stop < frame - _LONGEST_BACKLOG:
                    phone.release(phone.pieces.popleft().stop)
            is_busy = not all(phone.arbiter.is_settled for phone in self._phones.values())
        self._tell_holds()
        return is_busy

    def decode(self) -> None:
        """What is waiting of the player who began first. Only one thread at a time may call it."""
        with self._lock:
            waiting = [entry for entry in self._phones.items() if entry[1].pieces]
            if not waiting:
                return
            owner, phone = min(waiting, key=lambda entry: entry[1].speaks_since or np.inf)
            pieces, has_claims = list(phone.pieces), bool(phone.arbiter.claims)
            phone.pieces.clear()
        try:
            if has_claims or (phone.listener and phone.listener.is_hearing):
                grammar = self.seats.grammar(owner)
                listener = phone.listener = phone.listener or Listener(
                    InACrowd(self._recogniser, partial(self._is_crowded, phone)),
                    grammar,
                    LONGEST_SPEECH,
                )
                listener.expect(grammar)
                for piece in pieces:
                    until, is_behind = piece.stop / FRAMES_A_SECOND, piece is not pieces[-1]
                    for utterance in listener.feed(piece.samples, until, is_behind):
                        with self._lock:
                            word = phone.word_for(utterance)
                        self._deliver(owner, phone, word, frames_in(utterance.ended))
        finally:
            with self._lock:
                if not (phone.listener and phone.listener.is_hearing):
                    phone.release(pieces[-1].stop)
            self._tell_holds()

    def _is_crowded(self, phone: Phone) -> bool:
        with self._lock:
            return any(phone.arbiter.rivals(one.start, one.stop) for one in phone.arbiter.claims)

    def _deliver(self, owner: str, phone: Phone, word: Word | None, ended: int) -> None:
        shown = self.seats.hear(owner, word) if word else None
        with self._lock:
            phone.release(ended)
            if shown:
                phone.words, phone.last_word = phone.words + 1, shown

    def _sortable(self, phone: Phone, now: int) -> int:
        """The frame up to which all that could explain this phone's sound has arrived."""
        arbiter = phone.arbiter
        own_end = max(phone.track.end, now - (_FOR_THE_REST if phone.is_sending else _FOR_MORE))
        stop, is_claimed = own_end, arbiter.run is not None and arbiter.run.is_claimed
        for other in self._phones.values():
            if other is not phone and (other.is_sending or not is_claimed):
                arrived = other.track.end - arbiter.neighbours[other.arbiter].ahead
                stop = min(
                    stop, max(arrived, now - (_FOR_MORE if other.is_sending else _FOR_A_START))
                )
        arbiter.sorted_to = max(arbiter.sorted_to, now - KEPT)
        return max(stop, arbiter.first_sound(own_end))

    def _tell_holds(self) -> None:
        with self._holding:  # or an older hold could overtake its release
            with self._lock:
                since = {owner: phone.speaks_since for owner, phone in self._phones.items()}
            holds = {owner: time for owner, time in since.items() if time is not None}
            for owner in {*holds, *self._holds}:
                if holds.get(owner) != self._holds.get(owner):
                    self.seats.hold(owner, holds.get(owner))
            self._holds = holds

    def _open(self, owner: str, now: float) -> Phone:
        phone = Phone(self._voice, now)
        for other in self._phones.values():
            phone.arbiter.neighbours[other.arbiter] = Neighbour(phone.track, other.track)
            other.arbiter.neighbours[phone.arbiter] = Neighbour(other.track, phone.track)
        self._phones[owner] = phone
        return phone

    def _close(self, owner: str) -> None:
        if phone := self._phones.pop(owner, None):
            for other in self._phones.values():
                del other.arbiter.neighbours[phone.arbiter]
