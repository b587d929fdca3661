"""Faster or slower speech at the same pitch, by overlapping pieces where their waves agree."""

import numpy as np

from skill.speech.audio.samples import FULL_SCALE, SPEAKING_RATE, Samples, from_floats

_HOP = SPEAKING_RATE * 12 // 1000
_REACH = SPEAKING_RATE * 7 // 1000  # half the period of the lowest voice


def stretched(samples: Samples, speed: float) -> Samples:
    if speed == 1 or not len(samples):
        return samples
    length, size = round(len(samples) / speed), 2 * _HOP
    source = np.pad(samples / FULL_SCALE, (_HOP + _REACH, round((2 + speed) * size) + _REACH))
    window, result = np.hanning(size + 1)[:-1], np.zeros(length + 2 * size)
    start = _REACH
    for out in range(0, length + _HOP, _HOP):
        if out:
            earliest, natural = round(out * speed), source[start + _HOP : start + _HOP + size]
            likeness = np.correlate(source[earliest : earliest + size + 2 * _REACH], natural)
            start = earliest + int(likeness.argmax())
        result[out : out + size] += window * source[start : start + size]
    return from_floats(result[_HOP : _HOP + length])
