"""Tells the model which language to expect.

It has no switch for that, and writes a lone "Maus" in Cyrillic. So it first hears a few words of
the language, once, and then takes each utterance as what follows them.
"""

import numpy as np

from skill.language.locale import Locale
from skill.speech import espeak
from skill.speech.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    SPEAKING_RATE,
    from_floats,
    noise,
    resampled,
)
from skill.speech.hearing.cropping import cropped
from skill.speech.hearing.parakeet.features import features_of_sentence
from skill.speech.hearing.parakeet.layout import BLANK
from skill.speech.hearing.parakeet.model import Context, Model

# After a spotless voice, the model takes one from across the room for the background.
_NOISE_LEVEL = -46


def context_for(language: str, model: Model) -> Context | None:
    """None for a language that has no lead-in."""
    voice = Locale(language).data("voice")
    if "lead_in" not in voice:
        return None
    said = espeak.speak(voice["lead_in"], voice["espeak"])
    speech = cropped(resampled(said, SPEAKING_RATE, HEARING_RATE)) / FULL_SCALE
    hiss = noise("pink", len(speech), np.random.default_rng(0)) * 10 ** (_NOISE_LEVEL / 20)
    noisy = from_floats(speech + hiss)
    frames, memory = model.encode(features_of_sentence(noisy), Context())
    *read, last = BLANK, *model.transcribe(frames, Context()).tokens
    state = Context().state[None]
    for token in read:
        state = model.look_ahead(frames[:1], [token], state).states
    return Context(memory, state[0], last)
