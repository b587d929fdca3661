"""What is kept of a spoken word, and how far apart two of them are.

A print is the outline of the spectrum in each hundredth of a second (twelve mel cepstra). It has
no pitch, and is no recording.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from skill.speech.audio.samples import FULL_SCALE, HEARING_RATE, Samples

Print: TypeAlias = NDArray[np.float32]
CEPSTRA = 12
_WINDOW, _HOP, _FFT, _BANDS = 400, 160, 512, 26
_SPEECH_RANGE, _ABOVE_NOISE, _SPECTRUM_RANGE = 30, 6, 35  # decibels
_LOWEST, _HIGHEST = 120, 7000  # hertz
_NOISE_TAKEN_OFF, _MOVEMENT_WEIGHT = 2.0, 0.5
_SHORTEST, _MOST_STRETCH = 8, 2.2


def print_of(utterance: Samples) -> Print | None:
    """None if it is too short to be a word."""
    if len(utterance) < _WINDOW:
        return None
    frames = sliding_window_view(utterance / FULL_SCALE, _WINDOW)[::_HOP]
    bands = np.abs(np.fft.rfft(frames * np.hamming(_WINDOW), _FFT)) ** 2 @ _mel_filters()
    noise = np.percentile(bands, 20, axis=0)
    bands = np.maximum(bands - _NOISE_TAKEN_OFF * noise, 0) + 1e-12
    loudness = 10 * np.log10(bands.sum(axis=1))
    bar = max(loudness.max() - _SPEECH_RANGE, 10 * np.log10(noise.sum() + 1e-12) - _ABOVE_NOISE)
    speech = np.flatnonzero(loudness > bar)
    if not len(speech) or speech[-1] - speech[0] < _SHORTEST:
        return None
    bands = bands[speech[0] : speech[-1] + 1]
    decibels = 10 * np.log10(bands + bands.max() * 10 ** (-_SPECTRUM_RANGE / 10))
    return np.asarray(decibels @ _cosines(), np.float32)


class Gallery:
    """Prints side by side, so that one pass of dynamic time warping measures them all."""

    def __init__(self, prints: Sequence[Print]) -> None:
        self._lengths = np.array([len(one) for one in prints])
        self._frames = np.concatenate([_with_movement(one) for one in prints])
        self._ends = np.cumsum(self._lengths)
        self._starts = self._ends - self._lengths

    def distances(self, heard: Print) -> NDArray[np.float64]:
        ours, theirs = self._frames, _with_movement(heard)
        squares = (theirs**2).sum(1)[:, None] + (ours**2).sum(1) - 2 * theirs @ ours.T
        costs = np.sqrt(np.maximum(squares, 0))
        totals = np.full(len(ours), np.inf)
        totals[self._starts] = costs[0, self._starts]
        for row in costs[1:]:
            step, leap = np.roll(totals, 1), np.roll(totals + np.roll(row, -1) / 2, 2)
            step[self._starts] = leap[self._starts] = leap[self._starts + 1] = np.inf
            totals = row + np.minimum(totals, np.minimum(step, leap))
        is_alike = len(heard) < _MOST_STRETCH * self._lengths
        return np.where(is_alike, totals[self._ends - 1] / len(heard), np.inf)


def _with_movement(one: Print) -> NDArray[np.float64]:
    padded = np.pad(one.astype(np.float64), ((2, 2), (0, 0)), mode="edge")
    return np.hstack([one, _MOVEMENT_WEIGHT * (padded[4:] - padded[:-4])])


@cache
def _mel_filters() -> NDArray[np.float64]:
    mels = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), _BANDS + 2)
    edges, hertz = 700 * np.expm1(mels), np.fft.rfftfreq(_FFT, 1 / HEARING_RATE)
    return np.stack([np.interp(hertz, edges[i : i + 3], [0, 1, 0]) for i in range(_BANDS)], 1)


@cache
def _cosines() -> NDArray[np.float64]:
    """Weighted so that the finer cepstra count about as much as the slope of the spectrum."""
    orders = np.arange(1, CEPSTRA + 1)
    basis = np.cos(np.pi * np.outer(np.arange(_BANDS) + 0.5, orders) / _BANDS)
    return np.asarray(basis * np.sqrt(orders) / _BANDS)
