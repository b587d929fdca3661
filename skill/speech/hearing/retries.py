"""Other ways to listen to an utterance, for when the first has left a doubt."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from skill.core.commands import Intent
from skill.speech.audio.pitch import lowered, pitch_of
from skill.speech.audio.samples import HEARING_RATE, Samples
from skill.speech.audio.stretching import stretched
from skill.speech.hearing.cropping import STEP, step_levels
from skill.speech.hearing.meaning import SLIDERS, Meaning, meaning_of
from skill.speech.hearing.recogniser import Recogniser
from skill.understanding.grammar import Grammar

_CHILD, _ADULT, _SQUEAL = 160, 200, 330  # hertz; a boy may speak as low as a woman
_LOWERINGS, _SLOWEST = (1.3, 2), 1.4  # factors
_DRAWN_OUT, _LONGEST_WORD, _HURRIED = 0.9, 3, 2  # seconds, seconds, and a factor
_SHORTEST_WORD, _DIP, _SOUNDS = 12, 12, 20  # steps, and decibels below the peak
_FOR_A_WORD, _FOR_EACH_LETTER = 0.35, 0.07  # seconds


def as_an_aside(sound: Samples, recogniser: Recogniser, grammar: Grammar) -> Meaning | None:
    if grammar.asides is None:
        return None
    recogniser.expect(grammar.asides)
    found = recogniser.recognise(sound)
    recogniser.expect(grammar)
    meaning = meaning_of(found if found and found.sure else None, grammar)
    is_aside = meaning.heard.once_confirmed.intent not in (Intent.UNKNOWN, Intent.ANSWER)
    return meaning if is_aside else None


def by_its_end(end: Samples, recogniser: Recogniser, grammar: Grammar) -> Meaning | None:
    """For "hmm ... frog". The lost beginning could have been "grab", so it is never sure."""
    found = recogniser.recognise(end)
    if not found or not found.sure or found.is_free:
        return None
    meaning = meaning_of(replace(found, sure=False), grammar)
    return meaning if meaning.is_understood else None


def in_an_everyday_voice(
    sound: Samples, recogniser: Recogniser, grammar: Grammar
) -> Meaning | None:
    """A small child's word, lowered, or a drawn-out one, hurried. Neither is ever sure."""
    for changed in _everyday(sound) if grammar.answers else ():
        found = recogniser.recognise(changed)
        if found and not found.is_free and not found.is_faint:
            meaning = meaning_of(replace(found, sure=False), grammar)
            if meaning.heard.intent in (Intent.ANSWER, *SLIDERS):
                return meaning
    return None


def first_of_two(
    sound: Samples, found: Meaning, recogniser: Recogniser, grammar: Grammar
) -> Meaning | None:
    """Of two answers in a row, a recogniser may keep only the second."""
    levels = step_levels(sound)
    sounding = np.flatnonzero(levels > levels.max() - _SOUNDS)
    inner = np.arange(sounding[0] + _SHORTEST_WORD, sounding[-1] - _SHORTEST_WORD)
    explained = _FOR_A_WORD + _FOR_EACH_LETTER * len(found.text or "")
    if not len(inner) or not explained < _seconds(levels) < _LONGEST_WORD:
        return None
    sides = np.minimum(np.maximum.accumulate(levels), np.maximum.accumulate(levels[::-1])[::-1])
    gap = inner[np.argmax((sides - levels)[inner])]
    if sides[gap] - levels[gap] < _DIP:
        return None
    first = meaning_of(recogniser.recognise(sound[: (gap + 1) * STEP]), grammar)
    if first.heard.intent is not Intent.ANSWER:
        return None
    # "Ghost" is also how "ghostess" begins.
    is_its_beginning = str(found.text).startswith(str(first.text))
    kept = found if first.heard.is_faint else first
    return None if is_its_beginning else kept._replace(heard=replace(kept.heard, sure=False))


def _everyday(sound: Samples) -> Iterator[Samples]:
    seconds, pitch = _seconds(step_levels(sound)), pitch_of(sound) or 0
    if seconds > _LONGEST_WORD:
        return
    factors = [float(np.clip(pitch / _ADULT, *_LOWERINGS))] * (pitch > _CHILD)
    for factor in dict.fromkeys(factors + [_LOWERINGS[-1]] * (pitch > _SQUEAL)):
        hurry = max(1, factor / _SLOWEST)  # more harms more than it helps
        yield stretched(lowered(sound, factor), hurry)
    if seconds > _DRAWN_OUT:
        yield stretched(sound, _HURRIED)


def _seconds(levels: np.ndarray) -> float:
    return float(np.ptp(np.flatnonzero(levels > levels.max() - _SOUNDS)) * STEP / HEARING_RATE)
