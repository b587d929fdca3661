"""Turns a stream of sound into utterances, as soon as each can be known to be whole."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.speech.audio.samples import HEARING_RATE, Samples, silence
from skill.speech.hearing.endpointer import FRAME, FRAME_SECONDS, Endpointer
from skill.speech.hearing.meaning import (
    NOT_UNDERSTOOD,
    SLIDERS,
    Meaning,
    is_a_stray_number,
    is_half_a_card,
    meaning_of,
)
from skill.speech.hearing.recogniser import Recogniser
from skill.understanding.grammar import Grammar

# In frames of quiet. The gap inside "ghostess" or "Handtuch" is shorter than `_WHOLE`.
_START_DECODING, _WHOLE, _GIVE_UP = 3, 6, 26
_FRESH_START = 11  # after a pause this long, what follows may be an answer by itself
_NEXT_SLIDER = 40  # children take their time between numbers
# In seconds. Past the first, a gap is likelier inside a sentence than at its end.
_LONGEST_ANSWER, _LONGEST_SPEECH = 2, 9
_LONGEST_NOISE = 120  # then the noise level is measured anew
_MAY_GO_ON = {Intent.UNKNOWN, Intent.NAME, Intent.PLAY, Intent.PLAY_AGAIN, Intent.SET}
_MAY_GO_ON |= {Intent.PLAY_CARDS, Intent.PLAY_VILLA, Intent.TIP, Intent.SHARE, Intent.CREATURE}


@dataclass(frozen=True)
class Utterance:
    started: float
    ended: float
    text: str | None = None
    heard: Heard = NOT_UNDERSTOOD
    is_ignored: bool = False  # it began while the listener was deaf, and was never decoded
    samples: Samples | None = field(default=None, compare=False, repr=False)


class Listener:
    def __init__(
        self, recogniser: Recogniser, grammar: Grammar, longest: float = _LONGEST_SPEECH
    ) -> None:
        self.deaf_until = -math.inf  # speech that starts earlier may be the game's own voice
        self.grammar = grammar
        self._recogniser, self._longest = recogniser, longest
        self._endpointer = Endpointer()
        self._waiting = silence(0, HEARING_RATE)
        self._guess: Meaning | None = None
        self._has_tried_all = False
        self._last_piece = 0
        recogniser.expect(grammar)

    @property
    def is_hearing(self) -> bool:
        return bool(self._endpointer.frames)

    def expect(self, grammar: Grammar) -> None:
        if grammar is not self.grammar:
            self.grammar, self._guess = grammar, None
            self._recogniser.expect(grammar)

    def feed(self, samples: Samples, until: float, is_behind: bool = False) -> Iterator[Utterance]:
        """`until` is the time of the last sample. `is_behind` says that more is waiting."""
        self._waiting = np.concatenate([self._waiting, samples])
        while len(self._waiting) >= FRAME:
            frame, self._waiting = self._waiting[:FRAME], self._waiting[FRAME:]
            now = until - len(self._waiting) / HEARING_RATE
            if utterance := self._step(frame, now, is_behind or len(self._waiting) >= FRAME):
                self._endpointer.finish()
                self._guess = None
                yield utterance

    def _step(self, frame: Samples, now: float, is_behind: bool) -> Utterance | None:
        ends = self._endpointer
        was_hearing, quiet_before = self.is_hearing, ends.quiet
        ends.feed(frame)
        if not self.is_hearing:
            return None
        if not was_hearing:
            self._recogniser.expect(self.grammar)
            self._last_piece = 0
        started, ended = (
            now - frames * FRAME_SECONDS for frames in (ends.now - ends.started, ends.quiet)
        )
        is_ignored, length = started < self.deaf_until, ended - started
        if is_ignored or length > self._longest:
            del ends.frames[:-_GIVE_UP]
            goes_on = ends.quiet < (_WHOLE if is_ignored else _FRESH_START)
            is_over = not goes_on or length >= _LONGEST_NOISE
            return Utterance(started, ended, is_ignored=is_ignored) if is_over else None
        if ends.quiet == 0:
            self._guess = None
            if quiet_before >= _FRESH_START:
                self._last_piece = len(ends.frames) - _FRESH_START
            self._recogniser.follow(np.concatenate(ends.frames))
        early = _WHOLE if is_behind else _START_DECODING
        if ends.quiet < (_FRESH_START if length > _LONGEST_ANSWER else early):
            return None
        guess = self._best_guess()
        if ends.quiet < self._patience(guess.heard):
            return None
        return Utterance(started, ended, *guess, samples=np.concatenate(ends.frames))

    def _patience(self, heard: Heard) -> int:
        if heard.intent in SLIDERS and len(heard.numbers) < self.grammar.sliders_needed:
            return _NEXT_SLIDER
        if is_half_a_card(heard, self.grammar):
            return _NEXT_SLIDER
        if heard.intent in _MAY_GO_ON or is_a_stray_number(heard, self.grammar):
            return _GIVE_UP
        return _FRESH_START if heard.is_faint else _WHOLE

    def _best_guess(self) -> Meaning:
        ends = self._endpointer
        spoken = ends.frames[: len(ends.frames) - ends.quiet + _START_DECODING]
        if self._guess is None:
            found = self._recogniser.recognise(np.concatenate(spoken))
            self._guess, self._has_tried_all = meaning_of(found, self.grammar), False
            if self._guess.is_long_command:  # "forget it" is all that was left of "forget me"
                self._guess = self._as_an_aside(spoken) or self._guess
        is_lost = not self._guess.is_understood or self._guess.heard.is_faint
        if is_lost and not self._has_tried_all and ends.quiet >= _FRESH_START:
            self._has_tried_all = True
            self._guess = self._as_an_aside(spoken) or self._by_its_end(spoken) or self._guess
        return self._guess

    def _as_an_aside(self, frames: list[Samples]) -> Meaning | None:
        if self.grammar.asides is None:
            return None
        self._recogniser.expect(self.grammar.asides)
        found = self._recogniser.recognise(np.concatenate(frames))
        self._recogniser.expect(self.grammar)
        meaning = meaning_of(found if found and found.sure else None, self.grammar)
        is_aside = meaning.is_understood and meaning.heard.intent is not Intent.ANSWER
        return meaning if is_aside else None

    def _by_its_end(self, frames: list[Samples]) -> Meaning | None:
        """For "hmm ... frog". The lost beginning could have been "grab", so it is never sure."""
        if not self._last_piece:
            return None
        found = self._recogniser.recognise(np.concatenate(frames[self._last_piece :]))
        if not found or not found.sure or found.is_free:
            return None
        meaning = meaning_of(replace(found, sure=False), self.grammar)
        return meaning if meaning.is_understood else None


def hear_recording(samples: Samples, recogniser: Recogniser, grammar: Grammar) -> list[Utterance]:
    """Every utterance in a recording, exactly as if it came from the microphone."""
    rest = round(float(samples[-FRAME:].mean())) if len(samples) else 0  # it may have an offset
    padded = np.pad(samples, (0, (_NEXT_SLIDER + _WHOLE) * FRAME), constant_values=rest)
    return list(Listener(recogniser, grammar).feed(padded, len(padded) / HEARING_RATE))
