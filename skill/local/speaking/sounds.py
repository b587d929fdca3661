"""The game's short sounds, computed from a few notes."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from skill.dialog.reply import Sound
from skill.local.audio.samples import SPEAKING_RATE, Samples, from_floats

Wave = NDArray[np.float64]
_LOUDNESS = 0.3


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE


def _note(
    start_hertz: float, seconds: float, end_hertz: float | None = None, wobble: float = 0
) -> Wave:
    """A struck tone that can slide and waver."""
    time = _times(seconds)
    hertz = np.geomspace(start_hertz, end_hertz or start_hertz, len(time))
    phase = (
        2 * np.pi * np.cumsum(hertz * (1 + wobble * np.sin(2 * np.pi * 6 * time))) / SPEAKING_RATE
    )
    envelope = np.minimum(time / 0.004, 1) * (1 - time / seconds) ** 2
    return np.asarray(
        (np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)) * envelope
    )


def _run(notes: list[Wave], apart: float) -> Wave:
    step = round(apart * SPEAKING_RATE)
    total = np.zeros(max(index * step + len(note) for index, note in enumerate(notes)))
    for index, note in enumerate(notes):
        total[index * step : index * step + len(note)] += note
    return total


def _chimes(hertz: tuple[float, ...], apart: float, ring: float) -> Wave:
    return _run([_note(one, ring) for one in hertz], apart)


# Each sound, and the seconds after which speech may start over it.
_RECIPES = {
    Sound.OPENING: (lambda: 0.5 * _note(330, 1.4, 520, wobble=0.03), 0.05),
    Sound.LISTENING: (lambda: 0.6 * _note(1320, 0.07), 0.07),
    Sound.RIGHT: (lambda: _chimes((880, 1320), 0.07, 0.25), 0.2),
    Sound.WRONG: (lambda: 1.6 * _note(220, 0.3, 90), 0.28),
    Sound.JACKPOT: (lambda: _chimes((1047, 1319, 1568, 2093, 1568, 2093), 0.06, 0.2), 0.42),
    Sound.WIN: (lambda: _chimes((440, 523, 659, 880, 1109), 0.13, 0.6), 0.9),
}


@cache
def sound_of(sound: Sound) -> tuple[Samples, float]:
    """The samples, and the seconds until whatever follows."""
    recipe, advance = _RECIPES[sound]
    return from_floats(_LOUDNESS * recipe()), advance  # type: ignore[no-untyped-call]
