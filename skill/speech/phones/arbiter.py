"""Tells a phone's own player from its neighbours and the game, band by band and frame by frame.

Only what is the player's own goes on to the recogniser. So a shout that eight phones hear is
decoded once, and two players who shout together are each heard from their own first sound.
"""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skill.speech.audio.samples import Samples
from skill.speech.phones.game_voice import Ceiling
from skill.speech.phones.neighbours import Neighbour, ratio
from skill.speech.phones.track import KEPT, Track, frames_in, frames_of

# In decibels above the noise, above every other phone, and above the game's voice.
_AUDIBLE, _NEAREST, _BESIDE_THE_GAME, _OVER_THE_GAME = 9, 2, 3, 6
_TIED = -0.5
_FEWEST_BANDS, _TRACE, _OWN_SHARE, _UNEXPLAINED_SHARE = 2, 2, 0.5, 0.4
_OVERSHOOT, _LEAST_GAIN = 1.5, 0.15
# In frames.
_PROOF, _SHORTEST_WORD, _GAP, _BEFORE, _AFTER = 4, 8, 15, 5, 11
_BLIP, _LONGEST_DOUBT, _LEAD_IN = 3, frames_in(2), frames_in(0.4)
_TAIL = frames_in(1.6)  # of quiet, which is more than the listener ever waits for


@dataclass(eq=False)
class Run:
    """Frames that no neighbour accounts for, with only short gaps."""

    start: int
    stop: int
    proof: int = 0  # frames in which this phone was clearly the nearest
    count: int = 0  # frames, without the gaps
    is_claimed: bool = False
    is_over: bool = False

    @property
    def is_proven(self) -> bool:
        return self.proof >= _PROOF

    @property
    def is_likely(self) -> bool:
        """As a word is that lies wholly under a louder one."""
        return self.proof >= _PROOF / 2 and self.stop - self.start >= 2 * _SHORTEST_WORD


class Piece(NamedTuple):
    samples: Samples
    stop: int


class _Signs(NamedTuple):
    is_quiet: NDArray[np.bool_]
    has_trace: NDArray[np.bool_]  # enough to go on with a word, under a louder one
    is_unexplained: NDArray[np.bool_]
    is_own: NDArray[np.bool_]


class Arbiter:
    def __init__(self, track: Track, ceiling: Ceiling) -> None:
        self.track, self.ceiling = track, ceiling
        self.neighbours: dict[Arbiter, Neighbour] = {}
        self.sorted_to = 0
        self.run: Run | None = None
        self.claims: list[Run] = []  # the player's own, and not yet answered
        self.claimed: Run | None = None  # the latest
        self._passes = np.zeros(KEPT, np.bool_)
        self._passed_to = 0

    @property
    def is_settled(self) -> bool:
        is_passing = self.claimed and self._passed_to < self.claimed.stop + _TAIL
        return self.sorted_to >= self.track.end and not self.run and not is_passing

    def sort(self, stop: int) -> Piece | None:
        """Goes on to that frame. Returns more of the player's own sound, if there is any."""
        start = self.sorted_to
        if stop <= start:
            return None
        for number, is_quiet, has_trace, is_unexplained, is_own in zip(
            range(start, stop), *self._signs(start, stop), strict=True
        ):
            if is_unexplained or (has_trace and self.run and self.run.is_claimed):
                self._extend(number, bool(is_own))
            elif self.run and number >= self.run.stop + _GAP:
                self._end(self.run)
            is_near = self.run is not None and number < self.run.stop + _AFTER
            self._passes[number % KEPT] = is_quiet or is_near
        self.sorted_to = stop
        return self._pass_on()

    def first_sound(self, stop: int) -> int:
        """Of the frames not yet sorted. Quiet ones need not wait for other phones."""
        start = self.sorted_to
        audible = np.flatnonzero(self._is_audible(start, stop))
        return start + int(audible[0]) if len(audible) else stop

    def rivals(self, start: int, stop: int) -> list[Neighbour]:
        """Those whose own players spoke in these frames."""
        return [
            neighbour
            for other, neighbour in self.neighbours.items()
            if (run := other.claimed) and run.start < stop and start < run.stop + _GAP
        ]

    def still_holds(self, run: Run) -> bool:
        """Now that the sound of slow phones is there too."""
        anew = Run(run.start, run.stop, int(self._signs(run.start, run.stop).is_own.sum()))
        return anew.is_proven or anew.is_likely or self._is_loudest(run)

    def _is_audible(self, start: int, stop: int) -> NDArray[np.bool_]:
        loud = self.track.powers(start, stop) > self.track.noise * ratio(_AUDIBLE)
        return np.asarray(loud.sum(axis=1) >= _FEWEST_BANDS)

    def _signs(self, start: int, stop: int) -> _Signs:
        mine, is_audible = self.track.powers(start, stop), self._is_audible(start, stop)
        if not is_audible.any():
            return _Signs(~is_audible, is_audible, is_audible, is_audible)
        mine = mine * (mine > self.track.noise * ratio(_AUDIBLE))
        loudest, leaked = np.zeros_like(mine), np.zeros_like(mine)
        for neighbour in self.neighbours.values():
            theirs = neighbour.loudest(start, stop)
            loudest, leaked = (
                np.maximum(loudest, theirs),
                np.maximum(leaked, theirs * neighbour.leak),
            )
        total, game = mine.sum(axis=1), self.ceiling.over(start, stop)
        unexplained = (mine * (mine > leaked)).sum(axis=1) > _UNEXPLAINED_SHARE * total
        own = (mine * (mine > loudest * ratio(_NEAREST))).sum(axis=1) > _OWN_SHARE * total
        is_beside_the_game = is_audible & (total > game * ratio(_BESIDE_THE_GAME))
        return _Signs(
            ~is_audible,
            is_beside_the_game & ((mine > leaked).sum(axis=1) >= _TRACE),
            is_beside_the_game & unexplained,
            is_audible & own & (total > game * ratio(_OVER_THE_GAME)),
        )

    def _extend(self, number: int, is_own: bool) -> None:
        run = self.run
        if run is None or (run.count <= _BLIP and number > run.stop + _BLIP):
            run = self.run = Run(number, number)  # a click must not pass for the word's start
        run.stop, run.proof, run.count = number + 1, run.proof + is_own, run.count + 1
        if run.is_proven:
            self._claim(run)
        elif run.stop - run.start > _LONGEST_DOUBT:
            self._end(run)

    def _end(self, run: Run) -> None:
        self.run, run.is_over = None, True
        if run.is_proven:
            self._teach(run.start, min(run.stop, run.start + _LONGEST_DOUBT))
        elif run.is_likely or (not self.rivals(run.start, run.stop) and self._is_loudest(run)):
            self._claim(run)

    def _teach(self, start: int, stop: int) -> None:
        """One word puts all the phones that heard it in step with each other."""
        found = {other: other.neighbours[self].learn(start, stop) for other in self.neighbours}
        lags = {self: 0} | {other: lag for other, lag in found.items() if lag is not None}
        for one, other in permutations(lags, 2):
            one.neighbours[other].note_lag(lags[one] - lags[other])

    def _is_loudest(self, run: Run) -> bool:
        """For a player who is about as near to two phones."""
        mine = self.track.powers(run.start, run.stop).sum(axis=1)
        theirs = (one.total(run.start, run.stop) for one in self.neighbours.values())
        game = self.ceiling.over(run.start, run.stop)
        is_over_the_game = (mine > game * ratio(_OVER_THE_GAME)).sum() >= _PROOF
        is_a_word = len(mine) >= _SHORTEST_WORD and is_over_the_game
        return bool(is_a_word and mine.sum() > max(theirs, default=0) * ratio(_TIED))

    def _claim(self, run: Run) -> None:
        if not run.is_claimed:
            run.is_claimed, self.claimed = True, run
            self.claims.append(run)
            self._passed_to = max(self._passed_to, run.start - _LEAD_IN)
            self._passes[np.arange(run.start - _BEFORE, run.start) % KEPT] = True

    def _pass_on(self) -> Piece | None:
        if self.claimed is None:
            return None
        start, stop = self._passed_to, min(self.sorted_to - 1, self.claimed.stop + _TAIL)
        if self.run and not self.run.is_claimed:
            stop = min(stop, self.run.start)
        if stop <= start:
            return None
        passes = self._passes[np.arange(start, stop) % KEPT] & self.track.has(start, stop)
        hush = self.track.hush(stop - start, seed=start)
        self._passed_to = stop
        return Piece(np.where(passes[:, None], self._cleaned(start, stop), hush).ravel(), stop)

    def _cleaned(self, start: int, stop: int) -> Samples:
        """With the bins turned down that hold more of a neighbour's player than of this one."""
        if not (rivals := self.rivals(start, stop)):
            return self.track.sound(start, stop)
        spectra = self.track.spectra(start, stop + 1)
        leaked = sum(one.leaked(start, stop + 1) for one in rivals) * _OVERSHOOT
        power = np.abs(spectra) ** 2
        return frames_of(spectra * np.maximum(power / (power + leaked + 1e-12), _LEAST_GAIN))
