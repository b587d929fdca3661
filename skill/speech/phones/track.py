"""The last seconds of one phone's sound, on the server's clock. It is only ever in memory."""

from collections import deque
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from skill.speech.audio.samples import FULL_SCALE, HEARING_RATE, Samples, from_floats

Powers: TypeAlias = NDArray[np.float64]  # a row for each frame, and a column for each band
Spectra: TypeAlias = NDArray[np.complex128]
HOP = 256  # samples in a frame
FRAMES_A_SECOND = HEARING_RATE / HOP
KEPT = round(12 * FRAMES_A_SECOND)
_EDGES = np.unique(np.round(np.geomspace(8, 250, 21)).astype(int)) - 4  # bins of 31 Hz
BANDS = len(_EDGES) - 1
_WINDOW = np.hanning(2 * HOP)
_ROOT_WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))
_SCALE = 1 / (HOP * np.sum(_WINDOW**2))  # so that the bands add up to the mean power
_LEAST_NOISE = np.diff(_EDGES) * 10 ** (-80 / 10) / HOP
_SAME_BURST = 4  # frames by which a device's clock may wander within one
_NOISE_PERCENTILE, _NOISE_EVERY = 15, 16
_CLOCK_MEMORY, _CLOCK_JUMP, _MOST_AHEAD = 12, 3, 2  # seconds


class TooFastError(Exception):
    """More sound has come than time has passed."""


def frames_in(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


def samples_of(content: bytes) -> Samples | None:
    """None unless it is whole frames."""
    return None if len(content) % (2 * HOP) else np.frombuffer(content, "<i2")


def frames_of(spectra: Spectra) -> Samples:
    """The way back from `Track.spectra`, which lacks the last frame."""
    halves = np.fft.irfft(spectra) * _ROOT_WINDOW
    return from_floats(halves[:-1, HOP:] + halves[1:, :HOP])


class Track:
    """Frames are numbered by the server's time. Those that never came are silent."""

    def __init__(self) -> None:
        self.end = 0  # the frame after the last
        self.noise: Powers = _LEAST_NOISE
        self.shift = 0.0  # seconds from the device's clock to the frames'
        self._numbers = np.full(KEPT, -1)
        self._sound = np.zeros((KEPT, HOP), np.int16)
        self._powers = np.zeros((KEPT, BANDS))
        self._delays: deque[tuple[float, float]] = deque()  # each with its time
        self._noise_at = 0

    def set_clock(self, sent: float, arrived: float) -> None:
        """The quickest of the latest requests tells best how the two clocks stand."""
        while self._delays and (
            self._delays[0][1] < arrived - _CLOCK_MEMORY
            or self._delays[0][0] < arrived - sent - _CLOCK_JUMP  # it stood still, in sleep
        ):
            self._delays.popleft()
        self._delays.append((arrived - sent, arrived))

    def add(self, samples: Samples, at: float, now: float) -> int:
        """`at` is the device's time of the first sample. Returns the first frame."""
        frames = samples.reshape(-1, HOP)
        first = min(frames_in(at + min(self._delays)[0]), frames_in(now) - len(frames))
        first = max(first, frames_in(now) - KEPT // 2)
        if first < self.end + _SAME_BURST:
            first = self.end
        if first + len(frames) > frames_in(now + _MOST_AHEAD):
            raise TooFastError
        self.shift = first / FRAMES_A_SECOND - at
        before = self.sound(first - 1, first) if first == self.end else frames[:1]
        pairs = np.hstack([np.vstack([before, frames[:-1]]), frames]) / FULL_SCALE
        spectra = np.abs(np.fft.rfft(pairs * _WINDOW)) ** 2 * _SCALE
        self.end = first + len(frames)
        numbers = np.arange(first, self.end)
        self._numbers[numbers % KEPT], self._sound[numbers % KEPT] = numbers, frames
        self._powers[numbers % KEPT] = np.add.reduceat(spectra, _EDGES, axis=1)[:, :-1]
        if self.end >= self._noise_at:
            known = self._powers[self._numbers >= 0]
            self.noise = np.maximum(np.percentile(known, _NOISE_PERCENTILE, axis=0), _LEAST_NOISE)
            self._noise_at = self.end + _NOISE_EVERY
        return first

    def has(self, start: int, stop: int) -> NDArray[np.bool_]:
        numbers = np.arange(start, stop)
        return np.asarray(self._numbers[numbers % KEPT] == numbers)

    def powers(self, start: int, stop: int) -> Powers:
        return self._powers[np.arange(start, stop) % KEPT] * self.has(start, stop)[:, None]

    def sound(self, start: int, stop: int) -> Samples:
        return self._sound[np.arange(start, stop) % KEPT] * self.has(start, stop)[:, None]

    def spectra(self, start: int, stop: int) -> Spectra:
        """Each is of a frame and the one before."""
        sound = self.sound(start - 1, stop) / FULL_SCALE
        return np.fft.rfft(np.hstack([sound[:-1], sound[1:]]) * _ROOT_WINDOW)

    def hush(self, count: int, seed: int) -> Samples:
        """Frames of noise like this phone's own, to stand where there is nothing of its player."""
        size = count * HOP
        bins = np.fft.rfftfreq(size) * 2 * HOP
        density = np.interp(bins, (_EDGES[1:] + _EDGES[:-1]) / 2, self.noise / np.diff(_EDGES))
        white = np.fft.rfft(np.random.default_rng(seed).standard_normal(size))
        return from_floats(np.fft.irfft(white * np.sqrt(density * HOP), size)).reshape(-1, HOP)

    def forget(self, now: int) -> None:
        """Wipes what is too old to be needed."""
        old = (self._numbers >= 0) & (self._numbers < now - KEPT)
        self._numbers[old], self._sound[old], self._powers[old] = -1, 0, 0
