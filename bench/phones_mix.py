"""Phones around a table: what each one hears of all the players, and what its page would send."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim import room
from skill.speech.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    Samples,
    from_floats,
    level,
    noise,
    resampled,
    trimmed,
)
from skill.speech.phones.track import FRAMES_A_SECOND, HOP

NEIGHBOURS_DOWN = 12  # decibels
_SPEECH_LEVEL, _NOISE_LEVEL, _OWN_ECHOES = -24, -59, 0.25
_GAINS, _LATEST_CAPTURE = 2, 0.05  # phones differ: by so many decibels either way, and seconds
_FRAMES_A_REQUEST = 4


class Shout(NamedTuple):
    seat: int | None  # None for the room's speaker, which is a neighbour to all
    at: float
    samples: Samples
    decibels: float = 0

    @property
    def ends(self) -> float:
        return self.at + len(self.samples) / HEARING_RATE


class Sent(NamedTuple):
    sent: float
    seat: int
    at: float
    samples: Samples
    is_last: bool


def in_the_voice_of(seat: int, samples: Samples) -> Samples:
    """Each seat's is a little higher and quicker, or lower and slower."""
    speed = (1, 1.12, 0.92, 1.06, 0.96, 1.16, 0.88, 1.09)[seat]
    return trimmed(resampled(samples, round(HEARING_RATE * speed), HEARING_RATE), HEARING_RATE)


def at_each_phone(
    shouts: Sequence[Shout], phones: int, seconds: float, seed: int, down: float = NEIGHBOURS_DOWN
) -> list[Samples]:
    rng, size = np.random.default_rng(seed), round(seconds * HEARING_RATE)
    heard = []
    for seat in range(phones):
        wave = noise("pink", size, rng) * 10 ** (_NOISE_LEVEL / 20)
        late = rng.uniform(0, _LATEST_CAPTURE)
        paths = {one: _path(one == seat, down, rng) for one in (None, *range(phones))}
        for shout in shouts:
            gain = 10 ** ((_SPEECH_LEVEL + shout.decibels - level(shout.samples)) / 20) / FULL_SCALE
            path = paths[shout.seat]
            length = 1 << (len(shout.samples) + len(path)).bit_length()
            spectrum = np.fft.rfft(shout.samples * gain, length) * np.fft.rfft(path, length)
            start = round((shout.at + late) * HEARING_RATE)
            wave[start : start + length] += np.fft.irfft(spectrum)[: size - start]
        heard.append(from_floats(wave * 10 ** (rng.uniform(-_GAINS, _GAINS) / 20)))
    return heard


def requests_of(seat: int, sound: Samples) -> Iterator[Sent]:
    """By the page's own gate, which Node runs."""
    script = Path(__file__).with_name("phones_gate.mjs")
    done = subprocess.run(["node", script], input=sound.tobytes(), capture_output=True, check=True)
    start = None
    for first, stop, is_last in json.loads(done.stdout):
        start = first if start is None else start
        if is_last or stop - start >= _FRAMES_A_REQUEST:
            samples = sound[start * HOP : stop * HOP]
            yield Sent(stop / FRAMES_A_SECOND, seat, start / FRAMES_A_SECOND, samples, is_last)
            start = None


def _path(is_own: bool, down: float, rng: np.random.Generator) -> NDArray[np.float64]:
    """A neighbour is across a room, and a few milliseconds away."""
    echoes = room.echoes(rng)
    if is_own:
        echoes[1:] *= _OWN_ECHOES
        return np.asarray(echoes / np.linalg.norm(echoes))
    delayed = np.pad(echoes, (int(rng.integers(30, 90)), 0))
    return np.asarray(delayed / np.linalg.norm(delayed) * 10 ** (-down / 20))
