"""Tells the model which language to expect.

It has no switch for that, and writes a lone "Maus" in Cyrillic. So it first hears a few words of
the language, once, and then takes each utterance as what follows them.
"""

import numpy as np

from skill.language.locale import Locale
from skill.local import espeak
from skill.local.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    SPEAKING_RATE,
    from_floats,
    resampled,
)
from skill.local.hearing.cropping import cropped
from skill.local.hearing.parakeet.features import features_of_sentence
from skill.local.hearing.parakeet.layout import BLANK
from skill.local.hearing.parakeet.model import Context, Model

# After a spotless voice, the model takes one from across the room for the background.
_NOISE_LEVEL, _LOWEST_HERTZ = -46, 50


def context_for(language: str, model: Model) -> Context | None:
    """None for a language that has no lead-in."""
    voice = Locale(language).data("voice")
    if "lead_in" not in voice:
        return None
    said = espeak.speak(voice["lead_in"], voice["espeak"])
    speech = cropped(resampled(said, SPEAKING_RATE, HEARING_RATE)) / FULL_SCALE
    hertz = np.maximum(np.fft.rfftfreq(len(speech), 1 / HEARING_RATE), _LOWEST_HERTZ)
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(len(speech)))
    pink = np.fft.irfft(white / np.sqrt(hertz), len(speech))
    noisy = from_floats(speech + pink / pink.std() * 10 ** (_NOISE_LEVEL / 20))
    frames, memory = model.encode(features_of_sentence(noisy), Context())
    *read, last = BLANK, *model.transcribe(frames, Context()).tokens
    state = Context().state[None]
    for token in read:
        state = model.look_ahead(frames[:1], [token], state).states
    return Context(memory, state[0], last)
