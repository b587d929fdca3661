"""How one phone hears the player of another: how much fainter, and how much earlier or later."""

from collections import deque
from statistics import median, median_low

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skill.speech.phones.track import Powers, Track

_FARTHEST = 9  # frames by which two phones' sound may be out of step, unknown to either
_REACH = 2  # once that has been measured
_ECHO_FRAMES, _ECHO_FADES = 14, 2.2  # decibels a frame
# In decibels: how a neighbour is taken to leak until that is known, and the room for error.
_USUAL_LEAK, _LEAK_VARIES, _LEAST_LEAK, _MOST_LEAK = -11.0, 5.0, -14.0, -3.0
_BY_THE_WALLS = 0.4
_ALIKE, _DEPTH = 0.75, 1e-3
_REMEMBERED = 7


def ratio(decibels: float) -> float:
    return float(10 ** (decibels / 10))


class Neighbour:
    def __init__(self, mine: Track, theirs: Track) -> None:
        self._mine, self.theirs = mine, theirs
        self._lags: deque[int] = deque(maxlen=_REMEMBERED)
        self._leaks: deque[float] = deque([_USUAL_LEAK], maxlen=_REMEMBERED)
        self._lag, self._reach = 0, _FARTHEST

    @property
    def ahead(self) -> int:
        """How many of their frames must be there beyond one of mine, to judge it."""
        return self._lag + self._reach

    @property
    def leak(self) -> float:
        """The most of their power that reaches my phone."""
        return ratio(max(median(self._leaks), _LEAST_LEAK) + _LEAK_VARIES)

    def loudest(self, start: int, stop: int) -> Powers:
        """For each of my frames: the most that they had at about that time, or still echoes."""
        fading = ratio(-_ECHO_FADES) ** np.arange(_ECHO_FRAMES, 0, -1)
        weights = np.concatenate([fading, np.ones(2 * self._reach + 1)])
        theirs = self.theirs.powers(start + self.ahead + 1 - len(weights), stop + self.ahead)
        return np.asarray((sliding_window_view(theirs, len(weights), axis=0) * weights).max(axis=2))

    def total(self, start: int, stop: int) -> float:
        return float(self.theirs.powers(start + self._lag - self._reach, stop + self.ahead).sum())

    def leaked(self, start: int, stop: int) -> Powers:
        """What their player should add to each bin of my spectra, directly and by the walls."""
        echoes = ratio(-_ECHO_FADES) ** np.arange(_ECHO_FRAMES, 0, -1)
        weights = np.concatenate([echoes / echoes.sum() * _BY_THE_WALLS, [0]])
        weights[-3:] += np.array([0.25, 0.5, 0.25]) * (1 - _BY_THE_WALLS)
        last = self._lag + 1
        theirs = np.abs(self.theirs.spectra(start + last + 1 - len(weights), stop + last)) ** 2
        spread = np.einsum("tfk,k->tf", sliding_window_view(theirs, len(weights), axis=0), weights)
        return np.asarray(spread * ratio(median(self._leaks)))

    def note_lag(self, lag: int) -> None:
        self._lags.append(lag)
        self._lag, self._reach = median_low(self._lags), _REACH

    def learn(self, start: int, stop: int) -> int | None:
        """From a word of their player's, if my phone holds just a copy of it. Returns its lag."""
        theirs = self.theirs.powers(start - _FARTHEST, stop)
        mine = self._mine.powers(start - 2 * _FARTHEST, stop + _FARTHEST)
        if not mine.any() or not theirs.any():
            return None
        shifted = sliding_window_view(_shape(mine), theirs.shape)[:, 0]
        shifted = shifted - shifted.mean(axis=1, keepdims=True)
        shape = _shape(theirs) - _shape(theirs).mean(axis=0)
        sizes = np.sqrt((shifted**2).sum(axis=(1, 2)) * (shape**2).sum()) + 1e-9
        likeness = (shifted * shape).sum(axis=(1, 2)) / sizes
        best = int(likeness.argmax())
        leak = float(10 * np.log10(mine[best : best + len(theirs)].sum() / theirs.sum() + 1e-9))
        if likeness[best] < _ALIKE or leak > _MOST_LEAK:
            return None
        self._leaks.append(leak)
        return _FARTHEST - best


def _shape(powers: Powers) -> Powers:
    return np.asarray(np.log(powers + powers.max() * _DEPTH))
