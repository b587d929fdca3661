"""Plays phones' sound to a `Room` in simulated time, over a network with some jitter."""

from collections.abc import Callable, Sequence
from random import Random

from bench.phones_mix import Shout, requests_of
from skill.speech.audio.samples import Samples
from skill.speech.hearing.recogniser import Recogniser
from skill.speech.phones.phone import Asked, Chunk, Word
from skill.speech.phones.room import Room
from skill.understanding.grammar import Grammar

_SERVER_CLOCK, _TICK = 1000.0, 0.02
_LAG = (0.003, 0.04)


class Replay:
    """It stands where the table would. A word's `seconds` count from the start of the sound."""

    def __init__(self, recogniser: Recogniser, grammar: Grammar) -> None:
        self.words: list[tuple[int, Word]] = []
        self.holds: list[tuple[float, int, float | None]] = []  # when, whose, and since when
        self.room = Room(self, lambda: recogniser)
        self._grammar, self._now = grammar, 0.0

    def grammar(self, owner: str) -> Grammar:
        return self._grammar

    def hold(self, owner: str, since: float | None) -> None:
        self.holds.append((self._now, int(owner), since and since - _SERVER_CLOCK))

    def hear(self, owner: str, word: Word) -> Word:
        self.words.append((int(owner), word))
        return word

    def play(
        self,
        sounds: Sequence[Samples],
        narration: Sequence[Shout] = (),
        stall: Callable[[int, float], float] = lambda seat, sent: 0,
    ) -> list[tuple[int, Word]]:
        rng, arriving = Random(0), list[tuple[float, int, Chunk | Shout]]()
        for seat, sound in enumerate(sounds):
            clock, arrives = rng.uniform(0, 500), 0.0  # each device has its own
            asked = Asked(0, clock)
            for sent in range(len(sound) // 160_000 + 1):  # a page says that it is still there
                arriving.append((sent * 10 + _LAG[0], seat, Chunk(sound[:0], 0, clock + sent * 10)))
            for one in requests_of(seat, sound):
                arrives = max(arrives, one.sent + rng.uniform(*_LAG) + stall(seat, one.sent))
                chunk = Chunk(one.samples, clock + one.at, clock + one.sent, asked, one.is_last)
                arriving.append((arrives, seat, chunk))
        arriving += [(one.at, 0, one) for one in narration]
        arriving.sort(key=lambda one: one[0])
        arriving.reverse()
        while self.room.sort(_SERVER_CLOCK + self._now) or arriving or self.room.has_work:
            while self.room.has_work:
                self.room.decode()
            self._now += _TICK
            while arriving and arriving[-1][0] <= self._now:
                at, seat, what = arriving.pop()
                if isinstance(what, Shout):
                    self.room.note_voice("speaker", what.ends - what.at, _SERVER_CLOCK + at)
                else:
                    self.room.add(str(seat), what, _SERVER_CLOCK + at)
        return self.words
