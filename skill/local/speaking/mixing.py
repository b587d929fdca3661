"""A reply as timed pieces of sound, for the speaker or as one recording."""

from collections.abc import Iterator
from threading import Lock
from typing import NamedTuple

import numpy as np

from skill.core.nouns import Wall
from skill.core.reply import Audible, Pause, Reply
from skill.language.locale import Locale
from skill.local.audio.samples import (
    FULL_SCALE,
    SPEAKING_RATE,
    Samples,
    from_floats,
    silence,
    wav_bytes,
)
from skill.local.audio.stretching import stretched
from skill.local.speaking.sounds import sound_of
from skill.local.speaking.speech import Speech

# Not all on one side, for someone who hears with one ear or has one speaker.
_BALANCE = {None: (1.0, 1.0), Wall.LEFT: (1.2, 0.2), Wall.RIGHT: (0.2, 1.2)}
_WHISPER = 6  # times quieter


class Cue(NamedTuple):
    samples: Samples
    advance: int  # samples until the next one starts
    balance: tuple[float, float]


def cues_of(reply: Reply, speech: Speech, locale: Locale) -> Iterator[Cue]:
    """Each phrase is synthesised only when it is asked for."""
    balance, speed = _BALANCE[None], reply.pace.rate / 100
    for part in speech.phrases(reply, locale):
        if part is None or isinstance(part, Wall):
            balance = _BALANCE[part]
            continue
        if isinstance(part, Pause):
            samples, seconds = silence(0, SPEAKING_RATE), part.seconds
        elif isinstance(part, Audible):
            samples, seconds = sound_of(part)
        else:
            samples = stretched(speech.samples(part), speed) // (
                _WHISPER if part.is_whispered else 1
            )
            seconds = len(samples) / SPEAKING_RATE + part.pause / speed
        yield Cue(_at_volume(samples, reply.pace.volume), round(seconds * SPEAKING_RATE), balance)


def _at_volume(samples: Samples, decibels: int) -> Samples:
    if not decibels:
        return samples
    scaled = samples / FULL_SCALE * 10 ** (decibels / 20)
    return from_floats(np.tanh(scaled) if decibels > 0 else scaled)  # peaks bend, and do not clip


class Recorder:
    def __init__(self, speech: Speech) -> None:
        self._speech, self._lock = speech, Lock()

    def record(self, reply: Reply, locale: Locale) -> tuple[bytes, float]:
        """A mono WAV, and its seconds."""
        with self._lock:  # a voice says one thing at a time
            cues = list(cues_of(reply, self._speech, locale))
        starts = np.cumsum([0, *(cue.advance for cue in cues)])
        placed = list(zip(starts, cues, strict=False))
        mix = np.zeros(max((start + len(cue.samples) for start, cue in placed), default=0) + 1)
        for start, cue in placed:
            mix[start : start + len(cue.samples)] += cue.samples / FULL_SCALE
        return wav_bytes(from_floats(mix), SPEAKING_RATE), len(mix) / SPEAKING_RATE
