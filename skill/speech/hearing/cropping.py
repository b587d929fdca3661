"""Cuts an utterance to its speech, at places that depend on the sound alone.

The endpointer's frames fall where chance has put them. Cut by them, the same word would reach a
recogniser with other margins each time, and a close call would go either way.
"""

import numpy as np

from skill.speech.audio.samples import FULL_SCALE, HEARING_RATE, Samples, from_floats, level

_STEP = HEARING_RATE // 50
_BEFORE, _AFTER = 8, 4  # steps
_ABOVE_NOISE, _BELOW_PEAK = 3, 36  # decibels
SPEECH_LEVEL, _HISS_LEVEL = -26, -66


def cropped(utterance: Samples) -> Samples:
    """At one level, and with a faint hiss, since no model was trained on digital silence."""
    phase = int(np.abs(utterance.astype(np.int32)).argmax()) % _STEP
    wave = np.pad(utterance, (_STEP - phase, -(len(utterance) - phase) % _STEP))
    steps = wave.reshape(-1, _STEP)
    levels = np.array([level(step) for step in steps])
    noise, floor = np.percentile(levels, 15) + _ABOVE_NOISE, levels.max() - _BELOW_PEAK
    speech = np.flatnonzero(levels >= min(max(noise, floor), levels.max()))
    first, last = speech[0], speech[-1] + 1
    kept = steps[max(0, first - _BEFORE) : last + _AFTER]
    if floor > noise:  # it is so quiet that silence can stand in for a missing margin
        kept = np.pad(kept, ((max(0, _BEFORE - first), max(0, last + _AFTER - len(steps))), (0, 0)))
    gain = 10 ** ((SPEECH_LEVEL - level(steps[first:last])) / 20)
    hiss = np.random.default_rng(0).standard_normal(kept.size) * 10 ** (_HISS_LEVEL / 20)
    return from_floats(kept.ravel() / FULL_SCALE * gain + hiss)
