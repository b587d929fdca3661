"""The game's short sounds, computed from a few notes."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from skill.core.nouns import Creature
from skill.core.reply import Audible, Opponent, Sound, Streak
from skill.speech.audio.samples import SPEAKING_RATE, Samples, from_floats

Wave = NDArray[np.float64]
_LOUDNESS = 0.3
_STREAK_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)  # a major scale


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


def _hiss(seconds: float) -> Wave:
    noise = np.diff(np.random.default_rng(0).standard_normal(len(_times(seconds)) + 1))
    return np.asarray(0.5 * noise / noise.std() * np.sin(np.pi * _times(seconds) / seconds) ** 2)


def _knocks(hertz: float, count: int, apart: float) -> Wave:
    return _run([1.4 * _note(hertz * (1 + index % 3 / 5), 0.04) for index in range(count)], apart)


def _thump(hertz: float, seconds: float) -> Wave:
    """With a part two octaves up, since a phone's speaker has no bass."""
    return _note(hertz, seconds, hertz * 0.6) + 0.35 * _note(4 * hertz, seconds, hertz * 2)


def _streak(step: int) -> Wave:
    """One note up the scale for each answer. The fifth and the tenth bring one more chime."""
    hertz = 660 * 2 ** (_STREAK_SEMITONES[step] / 12)
    ratios = (1, 1.5, 2, 3)[: 2 + (step + 1) // 5]
    return _chimes(tuple(hertz * ratio for ratio in ratios), 0.06, 0.25)


# Each sound, and the seconds after which speech may start over it.
_RECIPES: dict[Audible, tuple[Callable[[], Wave], float]] = {
    Sound.OPENING: (lambda: 0.5 * _note(330, 1.4, 520, wobble=0.03), 0.05),
    Sound.LISTENING: (lambda: 0.6 * _note(1320, 0.07), 0.07),
    Sound.RIGHT: (lambda: _chimes((880, 1320), 0.07, 0.25), 0.2),
    Sound.WRONG: (lambda: 1.6 * _note(220, 0.3, 90), 0.28),
    Sound.JACKPOT: (lambda: _chimes((1047, 1319, 1568, 2093, 1568, 2093), 0.06, 0.2), 0.42),
    Sound.WIN: (lambda: _chimes((440, 523, 659, 880, 1109), 0.13, 0.6), 0.9),
    Sound.CREAK: (lambda: 0.6 * _note(140, 0.5, 310, wobble=0.3), 0.5),
    Sound.CALL_BACK: (lambda: 2.6 * _chimes((784, 1047, 784, 1047), 0.25, 0.25), 1.2),
    Sound.LIFE_LOST: (lambda: _run([_note(n, 0.35, n * 0.92) for n in (392, 311, 196)], 0.16), 0.6),
    Sound.LAST_LIFE: (lambda: _run([1.7 * _run([_thump(85, 0.16)] * 2, 0.19)] * 2, 0.62), 0.75),
    Sound.NEW_RULE: (lambda: 0.7 * _chimes((523, 587, 659, 740, 831, 932, 1047), 0.045, 0.3), 0.5),
    Opponent(0): (
        lambda: _run([0.7 * _note(n, 0.08, n * 1.5) for n in (900, 1200, 1000)], 0.09),
        0.3,
    ),
    Opponent(1): (lambda: 1.2 * _note(170, 0.45, 290, wobble=0.14), 0.35),
    Opponent(2): (lambda: _run([1.5 * _thump(70, 0.2), 1.5 * _thump(55, 0.25)], 0.24), 0.42),
    Creature.WEREWOLF: (lambda: _run([_note(250, 0.4, 560), _note(560, 0.6, 380)], 0.25), 0.85),
    Creature.VAMPIRE: (lambda: _run([0.6 * _note(3400, 0.06, 2400)] * 5, 0.1), 0.5),
    Creature.BUTLER: (lambda: _chimes((1175, 932), 0.25, 0.5), 0.7),
    Creature.SKELETON: (lambda: _knocks(900, 10, 0.05), 0.5),
    Creature.SNAKE: (lambda: _hiss(0.7), 0.7),
    Creature.HORSEMAN: (lambda: _run([_knocks(330, 3, 0.08)] * 2, 0.36), 0.6),
    Creature.GHOST: (lambda: _note(620, 0.9, 400, wobble=0.06), 0.8),
    Creature.MUMMY: (lambda: 1.5 * _note(130, 0.8, 85, wobble=0.05), 0.7),
    Creature.WITCH: (
        lambda: _run([_note(1300 - 90 * n, 0.11, 900 - 60 * n) for n in range(5)], 0.12),
        0.6,
    ),
    Creature.KNIGHT: (lambda: _run([0.6 * (_note(2210, 0.3) + _note(3170, 0.3))] * 2, 0.2), 0.5),
}


def sound_of(sound: Audible) -> tuple[Samples, float]:
    """The samples, and the seconds until whatever follows."""
    if isinstance(sound, Streak):
        sound = Streak(min(max(sound.count, 1), len(_STREAK_SEMITONES)))
    return _computed(sound)


@cache
def _computed(sound: Audible) -> tuple[Samples, float]:
    if isinstance(sound, Streak):
        return from_floats(_LOUDNESS * _streak(sound.count - 1)), 0.2
    recipe, advance = _RECIPES[sound]
    return from_floats(_LOUDNESS * recipe()), advance
