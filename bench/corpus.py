"""Synthetic answers, for tuning PocketSphinx on the game's own words."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench import voices
from engine.blitz.items import Item
from skill.core.reply import say
from skill.language.item_words import foreign_word, home_word
from skill.language.locale import Locale
from skill.language.wording import Wording
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    Samples,
    from_floats,
    level,
    noise,
    silence,
    trimmed,
)

LANGUAGES = ("en", "de", "fr", "it")


@dataclass(frozen=True)
class Clip:
    voice: str
    language: str
    text: str
    item: Item
    is_grab: bool

    @property
    def samples(self) -> Samples:
        return voices.recording(self.voice, self.language, self.text)


def answers(speakers: list[str], language: str, home: str | None = None) -> Iterator[Clip]:
    """Each item as a bare word, and in the home language as a grab too."""
    locale = Locale(home or language)
    for number, voice in enumerate(v for v in speakers if voices.speaks(v, language)):
        for index, item in enumerate(Item):
            if language != locale.language:
                yield Clip(voice, language, foreign_word(locale, language, item), item, False)
                continue
            yield Clip(voice, language, home_word(locale, item), item, False)
            if voices.kind_of(voice) != "kokoro" or (index + number) % 3 == 0:  # Kokoro is slow
                grab = Wording(locale).text([say("ruling-grab", item=item)]).rstrip(".")
                yield Clip(voice, language, grab, item, True)


def human(path: Path) -> Samples:
    return read_recording(path, HEARING_RATE)


def in_a_room(samples: Samples, decibels: float | None, seed: int) -> Samples:
    """With quiet on both sides, and with white or pink noise this far below the speech."""
    speech = trimmed(samples, HEARING_RATE)
    padded = np.concatenate([silence(0.5, HEARING_RATE), samples, silence(0.6, HEARING_RATE)])
    if decibels is None:
        return padded
    hiss = noise(("white", "pink")[seed % 2], len(padded), np.random.default_rng(seed))
    return from_floats(padded / FULL_SCALE + hiss * 10 ** ((level(speech) - decibels) / 20))


def as_the_listener_cuts(samples: Samples, decibels: float | None, seed: int) -> Samples:
    """With about as much quiet on each side as the recogniser gets in a game."""
    heard = in_a_room(trimmed(samples, HEARING_RATE), decibels, seed)
    return heard[HEARING_RATE // 4 : -HEARING_RATE // 2]
