"""The sound of a player's time running out: each of its last seconds, and at the end each half."""

import numpy as np

from skill.speech.audio.samples import SPEAKING_RATE, Samples, from_floats

_HURRY = 3  # seconds
MARKS = (10, 9, 8, 7, 6, 5, 4, 3, 2.5, 2, 1.5, 1, 0.5)  # the seconds left at each tick
_LATEST = 0.2  # seconds after its mark; a later tick would be off the beat
_SECONDS, _LOUDNESS = 0.012, 0.1


def tick(seconds_left: float) -> Samples:
    """Too short, high and soft to be taken for speech, or to hide a syllable."""
    hertz = 4400 if seconds_left <= _HURRY else 3300
    time = np.arange(round(_SECONDS * SPEAKING_RATE)) / SPEAKING_RATE
    return from_floats(_LOUDNESS * np.sin(2 * np.pi * hertz * time) * np.hanning(len(time)))


class Ticker:
    def __init__(self) -> None:
        self._last: float | None = None

    def due(self, seconds_left: float) -> Samples | None:
        """The tick for this moment, once."""
        mark = next((one for one in MARKS if 0 <= one - seconds_left < _LATEST), None)
        is_new, self._last = mark != self._last, mark
        return tick(mark) if mark and is_new else None
