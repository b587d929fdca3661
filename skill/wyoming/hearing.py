"""The recogniser's service: one utterance from a stream, with the doubt that goes with it."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects, Listening
from skill.language.locale import Locale
from skill.speech.audio.samples import HEARING_RATE, Samples, silence
from skill.speech.hearing.listener import Listener, Utterance, hear_recording
from skill.speech.hearing.personal import PersonalRecogniser
from skill.speech.hearing.recogniser import EngineError, Recogniser
from skill.speech.phones.recognisers import Recognisers
from skill.speech.voice_learning import Voices
from skill.understanding.grammar import grammar_for
from skill.wyoming.limits import MOST_STREAMS
from skill.wyoming.satellites import Expected

# Seconds of silence that end the listening.
_AFTER_A_WAKE_WORD, _USUALLY, _WITH_TIME_TO_THINK = 3, 30, 120
_LONGEST_OVERRUN = 10  # for speech that is under way by then
_QUIET_END = [silence(0.1, HEARING_RATE)] * 20  # a caller may stop right behind the last word


class Caught(NamedTuple):
    """What was made of a stream, while listening for this."""

    utterance: Utterance | None  # None for a wake word by itself
    listens: Listening


class Hearing:
    def __init__(self, recognisers: Recognisers, data_dir: Path) -> None:
        self._recognisers, self._data_dir = recognisers, data_dir
        # A recogniser belongs to its thread, and is slow to load. One is for hearing again.
        self._threads = ThreadPoolExecutor(MOST_STREAMS + 1)

    def can_hear(self, locale: Locale) -> bool:
        try:
            return bool(self._recognisers.check(locale))
        except EngineError:
            return False

    def prepare(self, locale: Locale) -> None:
        """Starts loading the model. Whoever first speaks is told of a failure."""
        self._threads.submit(self._recognisers.of_this_thread, locale)

    def listen(self, sound: Iterable[Samples], expected: Expected, locale: Locale) -> Caught | None:
        """None where a question met silence, which lets the satellite go idle."""
        found = self._threads.submit(self._first_utterance, sound, expected, locale).result()
        if found is None and expected.follows_a_reply:
            return None
        return Caught(found, expected.asked.listens)

    def meaning(self, caught: Caught, locale: Locale, listens: Listening) -> Heard | None:
        """It is heard again if it came from a satellite that had asked something else."""
        if caught.utterance is None:
            return None
        if caught.listens == listens or (samples := caught.utterance.samples) is None:
            return caught.utterance.heard

        def again() -> list[Utterance]:
            return hear_recording(samples, self._recogniser(locale), grammar_for(listens, locale))

        found = self._threads.submit(again).result()
        return found[0].heard if found else Heard(Intent.UNKNOWN)

    def _first_utterance(
        self, sound: Iterable[Samples], expected: Expected, locale: Locale
    ) -> Utterance | None:
        listens, needs_time = expected.asked
        listener = Listener(self._recogniser(locale), grammar_for(listens, locale))
        is_at_a_box = listens.expects is Expects.REFEREE
        patience = _WITH_TIME_TO_THINK if needs_time or is_at_a_box else _USUALLY
        patience = patience if expected.follows_a_reply else _AFTER_A_WAKE_WORD
        # Round the real box, the family talks all the time.
        skips_talk, seconds = is_at_a_box and expected.follows_a_reply and expected.is_alone, 0.0
        for samples in chain(sound, _QUIET_END):
            seconds += len(samples) / HEARING_RATE
            for utterance in listener.feed(samples, seconds):
                is_talk = skips_talk and utterance.heard.intent is Intent.UNKNOWN
                if not (is_talk or utterance.is_background):
                    return utterance
            if seconds > patience + _LONGEST_OVERRUN * listener.is_hearing:
                break
        return Utterance(0, seconds) if listener.hears_a_player and not skips_talk else None

    def _recogniser(self, locale: Locale) -> Recogniser:
        voices = Voices(self._data_dir, locale)
        voices.read()  # each time, since `play` learns and forgets them
        return PersonalRecogniser(self._recognisers.of_this_thread(locale), voices.learnt)
