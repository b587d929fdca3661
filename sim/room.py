"""Puts a recording into a quiet place, or across a living room."""

import numpy as np
from numpy.typing import NDArray

from skill.speech.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    Samples,
    from_floats,
    level,
    noise,
    trimmed,
)

QUIET, ROOM = PLACES = ("quiet", "room")
NOISE_BELOW = {QUIET: 40, ROOM: 15}  # decibels
_MARGIN, _REVERBERATION = 0.4, 0.4  # seconds
_TAIL = 0.7  # its root of summed squares, where the direct sound's is 1


def echoes(rng: np.random.Generator) -> NDArray[np.float64]:
    """An impulse, and a tail of noise that dies away by 60 dB."""
    count = round(_REVERBERATION * HEARING_RATE)
    tail = rng.standard_normal(count) * 1e-3 ** (np.arange(count) / count)
    return np.append(1, tail * _TAIL / np.linalg.norm(tail))


def placed(samples: Samples, place: str, seed: int = 0) -> Samples:
    rng = np.random.default_rng(seed)
    wave = np.pad(samples / FULL_SCALE, round(_MARGIN * HEARING_RATE))
    speech = level(trimmed(samples, HEARING_RATE))
    if place == ROOM:
        spectra = (np.fft.rfft(one, len(wave)) for one in (wave, echoes(rng)))
        wave = np.fft.irfft(np.multiply(*spectra), len(wave)) / np.hypot(1, _TAIL)
    wave += noise("pink", len(wave), rng) * 10 ** ((speech - NOISE_BELOW[place]) / 20)
    return from_floats(wave / max(1, np.abs(wave).max()))
