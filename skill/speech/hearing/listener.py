"""Turns a stream of sound into utterances, as soon as each can be known to be whole."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects
from skill.speech.audio.samples import HEARING_RATE, Samples, silence
from skill.speech.hearing import retries
from skill.speech.hearing.endpointer import FRAME_SECONDS, Endpointer
from skill.speech.hearing.meaning import (
    NOT_UNDERSTOOD,
    SLIDERS,
    Meaning,
    is_a_sentence,
    is_a_stray_number,
    is_half_a_card,
    meaning_of,
)
from skill.speech.hearing.personal import PersonalRecogniser
from skill.speech.hearing.recogniser import Recogniser, Recognition
from skill.speech.hearing.voice_activity import FRAME, VoiceActivity
from skill.understanding.grammar import Grammar

# In frames of quiet. The gap inside "ghostess" or "Handtuch" is shorter than `_WHOLE`.
_START_DECODING, _WHOLE, _GIVE_UP = 3, 6, 26
_FRESH_START = 11  # after a pause this long, what follows may be an answer by itself
_HIDDEN_END, _SHORTEST_SPEECH = 4, 4
_NEXT_SLIDER = 40  # children take their time between numbers
# In seconds. Past the first, a gap is likelier inside a sentence than at its end.
_LONGEST_ANSWER, _LONGEST_SPEECH = 2, 9
_LONGEST_IN_TALK = 1.2  # or a television would keep the recogniser busy
_LONGEST_NOISE = 30  # then the noise level is measured anew
_MAY_BE_SPEECH, _IS_SPEECH = 0.5, 0.85  # Silero's chances
_NO_FLOOR = -100  # decibels; then nothing is known of the game's echo
_FAR_AWAY = 9  # decibels below the players' moves
_MAY_GO_ON = {Intent.UNKNOWN, Intent.NAME, Intent.PLAY, Intent.PLAY_AGAIN, Intent.SET}
_MAY_GO_ON |= {Intent.PLAY_CARDS, Intent.PLAY_VILLA, Intent.TIP, Intent.SHARE, Intent.CREATURE}


@dataclass(frozen=True)
class Utterance:
    started: float
    ended: float
    text: str | None = None
    heard: Heard = NOT_UNDERSTOOD
    is_ignored: bool = False  # it began while the listener was deaf, and was never decoded
    is_stray: bool = False  # no speech, or no louder than the talk before it
    samples: Samples | None = field(default=None, compare=False, repr=False)

    @property
    def is_background(self) -> bool:
        """Then it is no try, and gets no reply."""
        return self.is_stray and self.heard.intent is Intent.UNKNOWN


class Listener:
    def __init__(
        self, recogniser: Recogniser, grammar: Grammar, longest: float = _LONGEST_SPEECH
    ) -> None:
        self.deaf_until = -math.inf  # speech that starts earlier may be the game's own voice
        self.grammar = grammar
        self._recogniser, self._longest = recogniser, longest
        self._endpointer, self._activity = Endpointer(), VoiceActivity()
        self._waiting = silence(0, HEARING_RATE)
        self._guess: Meaning | None = None
        self._has_tried_all = self._has_a_floor = False
        self._speech = 0.0  # the chance that the guess is of speech at all
        self._last_piece = 0
        self._peaks: deque[float] = deque(maxlen=5)  # of the latest moves
        recogniser.expect(grammar)

    @property
    def is_hearing(self) -> bool:
        return bool(self._endpointer.frames)

    @property
    def hears_a_player(self) -> bool:
        """Not a click, and not the television."""
        ends = self._endpointer
        return self.is_hearing and ends.sounding >= _SHORTEST_SPEECH and not self._is_talk

    def expect(self, grammar: Grammar) -> None:
        if grammar is not self.grammar:
            self.grammar, self._guess = grammar, None
            self._recogniser.expect(grammar)

    def feed(
        self, samples: Samples, until: float, is_behind: bool = False, floor: float = -math.inf
    ) -> Iterator[Utterance]:
        """`until` is the time of the last sample. `is_behind` says that more is waiting.

        Whatever is under the level `floor` may be the game's own sound.
        """
        self._waiting = np.concatenate([self._waiting, samples])
        while len(self._waiting) >= FRAME:
            frame, self._waiting = self._waiting[:FRAME], self._waiting[FRAME:]
            now = until - len(self._waiting) / HEARING_RATE
            self._take(frame, floor)
            if utterance := self._ended(now, is_behind or len(self._waiting) >= FRAME):
                heard = utterance.heard
                is_a_move = heard.intent is not Intent.UNKNOWN and not heard.is_faint
                self._peaks += [self._endpointer.peak] * is_a_move
                may_be_the_game = utterance.is_ignored and not self._has_a_floor
                self._endpointer.finish(was_talk=not (is_a_move or may_be_the_game))
                self._guess = None
                yield utterance

    def _take(self, frame: Samples, floor: float) -> None:
        ends = self._endpointer
        began, quiet_before = ends.started if self.is_hearing else None, ends.quiet
        ends.feed(frame, floor)
        self._has_a_floor = floor > _NO_FLOOR or (self._has_a_floor and began is not None)
        if self.is_hearing and ends.started != began:
            self._recogniser.expect(self.grammar)
            self._last_piece = 0
        elif self.is_hearing and ends.quiet == 0 and quiet_before >= _FRESH_START:
            self._last_piece = len(ends.frames) - _FRESH_START
        if ends.quiet == 0:
            self._guess = None

    def _ended(self, now: float, is_behind: bool) -> Utterance | None:
        ends = self._endpointer
        if not self.is_hearing:
            return None
        started, ended = (
            now - frames * FRAME_SECONDS for frames in (ends.now - ends.started, ends.quiet)
        )
        is_ignored, length = started < self.deaf_until, ended - started
        is_talk = self._is_talk or (self._is_far and length > _LONGEST_ANSWER)
        if is_ignored or length > (_LONGEST_IN_TALK if is_talk else self._longest):
            is_over = ends.quiet >= (_WHOLE if is_ignored else _FRESH_START)
            if not is_over and length < _LONGEST_NOISE:
                return None
            return Utterance(started, ended, is_ignored=is_ignored, is_stray=is_talk)
        if ends.quiet == 0:
            self._recogniser.follow(np.concatenate(ends.frames))
        early = _WHOLE if is_behind else _START_DECODING
        is_long = length > _LONGEST_ANSWER or is_talk
        # Under talk, a soft last syllable passes for quiet.
        quiet = ends.quiet - _HIDDEN_END * ends.is_over_talk
        if quiet < (_FRESH_START if is_long else early):
            return None
        if ends.sounding < _SHORTEST_SPEECH:
            return Utterance(started, ended, is_stray=True) if quiet >= _FRESH_START else None
        text, heard = self._best_guess(quiet >= _FRESH_START)
        if quiet < self._patience(heard):
            return None
        if not self._is_speech(heard):
            return Utterance(started, ended, is_stray=True)
        if is_a_sentence(text) and (is_talk or (self._may_be_talk and not heard.calls)):
            heard, is_talk = NOT_UNDERSTOOD, True
        elif is_talk and self._is_far:  # only a right answer counts
            is_an_answer = heard.intent is Intent.ANSWER
            heard = replace(heard, sure=False, is_faint=True) if is_an_answer else NOT_UNDERSTOOD
        elif (is_talk or ends.may_be_cut) and heard.intent in (Intent.ANSWER, *SLIDERS):
            is_faint = heard.is_faint or (is_talk and not heard.sure and bool(heard.calls))
            heard = replace(heard, sure=False, is_faint=is_faint)
        samples = np.concatenate(ends.frames)
        return Utterance(started, ended, text, heard, False, is_talk, samples)

    def _is_speech(self, heard: Heard) -> bool:
        """A recogniser finds some word in a bark too, and most readily a yes."""
        is_clear = heard.intent in (Intent.ANSWER, *SLIDERS) and not heard.is_faint
        return self._speech > (_MAY_BE_SPEECH if is_clear else _IS_SPEECH)

    @property
    def _is_talk(self) -> bool:
        """A television has its loud moments too, but a player's word is short."""
        ends = self._endpointer
        is_long = (ends.now - ends.quiet - ends.started) * FRAME_SECONDS > _LONGEST_ANSWER
        return (is_long or not ends.is_over_talk) and self._may_be_talk

    @property
    def _may_be_talk(self) -> bool:
        """It follows talk, and is not as near as a player has been."""
        is_near = bool(self._peaks) and not self._is_far
        is_at_a_box = self.grammar.asked.expects is Expects.REFEREE and not self._peaks
        is_wanted = is_near or is_at_a_box or self.grammar.is_recording
        return not is_wanted and self._endpointer.follows_talk

    @property
    def _is_far(self) -> bool:
        return bool(self._peaks) and self._endpointer.peak < median(self._peaks) - _FAR_AWAY

    def _patience(self, heard: Heard) -> int:
        if heard.intent in SLIDERS and len(heard.numbers) < self.grammar.sliders_needed:
            return _NEXT_SLIDER
        if is_half_a_card(heard, self.grammar):
            return _NEXT_SLIDER
        if (heard.guess or heard).intent in _MAY_GO_ON or is_a_stray_number(heard, self.grammar):
            return _GIVE_UP
        return _FRESH_START if heard.is_faint else _WHOLE

    def _recognised(self, sound: Samples) -> Recognition | None:
        start, recogniser = sound[: _LONGEST_ANSWER * HEARING_RATE], self._recogniser
        self._speech = 1 if self.grammar.is_recording else self._activity.chance_of_whole(start)
        if self._speech <= _IS_SPEECH and isinstance(recogniser, PersonalRecogniser):
            found = recogniser.by_likeness_alone(sound)
            if found:
                self._speech = 1
                return found
        return recogniser.recognise(sound) if self._speech > _MAY_BE_SPEECH else None

    def _best_guess(self, has_time: bool) -> Meaning:
        sound = self._endpointer.spoken(_START_DECODING)
        tools = (self._recogniser, self.grammar)
        if self._guess is None:
            guess = meaning_of(self._recognised(sound), self.grammar)
            if guess.is_long_command:  # "forget it" is all that was left of "forget me"
                guess = retries.as_an_aside(sound, *tools) or guess
            elif guess.heard.calls and self.grammar.asked.expects is Expects.ANSWER:
                guess = retries.first_of_two(sound, guess, *tools) or guess
            self._guess, self._has_tried_all = guess, False
        text, heard = self._guess
        is_lost = heard.once_confirmed.intent is Intent.UNKNOWN or heard.is_faint
        is_worth_it = self._speech > _IS_SPEECH and not self._is_talk
        if is_lost and is_worth_it and has_time and not self._has_tried_all:
            self._has_tried_all, end = True, sound[self._last_piece * FRAME :]
            self._guess = (
                retries.as_an_aside(sound, *tools)
                or (retries.by_its_end(end, *tools) if 0 < len(end) < len(sound) else None)
                or (None if is_a_sentence(text) else retries.in_an_everyday_voice(sound, *tools))
                or self._guess
            )
        return self._guess


def hear_recording(samples: Samples, recogniser: Recogniser, grammar: Grammar) -> list[Utterance]:
    """Every utterance in a recording, exactly as if it came from the microphone."""
    rest = round(float(samples[-FRAME:].mean())) if len(samples) else 0  # it may have an offset
    padded = np.pad(samples, (0, (_NEXT_SLIDER + _FRESH_START) * FRAME), constant_values=rest)
    return list(Listener(recogniser, grammar).feed(padded, len(padded) / HEARING_RATE))
