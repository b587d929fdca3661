"""Checks the speaker, the models and the microphone, and says what it finds."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from skill.core.nouns import Item
from skill.core.reply import Message, Reply, Sound, say
from skill.core.settings import Settings
from skill.language.locale import Locale
from skill.language.wording import Wording
from skill.speech.audio.devices import DeviceError, Microphone
from skill.speech.audio.samples import FULL_SCALE, HEARING_RATE, Samples, silence
from skill.speech.hearing.engines import load_engine, usable_engines
from skill.speech.hearing.recogniser import EngineError, Recogniser
from skill.speech.hearing.report import report_on
from skill.speech.models.machine import better_hearing
from skill.speech.speaking.narrator import Narrator
from skill.terminal.printing import Console
from skill.terminal.voice_start import open_narrator

_LISTEN_SECONDS = 4
_MUTED_PEAK, _FAINT_PEAK = 3, 300
_CLIPPED_SHARE = 0.001


def fault_in(recording: Samples) -> str | None:
    swing = np.abs(recording - np.median(recording)).max() if len(recording) else 0
    if swing <= _MUTED_PEAK:
        return "muted"  # macOS and Windows also send silence to a program without permission
    if np.mean(np.abs(recording.astype(np.int32)) >= 0.98 * FULL_SCALE) > _CLIPPED_SHARE:
        return "clipping"
    return "faint" if swing < _FAINT_PEAK else None


class Doctor:
    def __init__(self, locale: Locale, data_dir: Path) -> None:
        self.problems: list[str] = []
        self._locale, self._data_dir = locale, data_dir
        self._narrator: Narrator | None = None
        self._offer: list[Message] = []

    def examine(self, engine: str, voice: str) -> None:
        try:
            self._narrator = open_narrator(
                voice, self._data_dir, self._locale, Console(self._locale)
            )
            self._tell(say("doctor-speaker", voice=self._narrator.voice_name))
        except DeviceError:
            self._fail(say("doctor-no-speaker"))
        recogniser = None
        try:
            engine = usable_engines(engine, self._locale, self._data_dir)[0]
            recogniser = load_engine(engine, self._locale, self._data_dir)
            self._tell(say("doctor-engine", engine=engine))
            self._offer = better_hearing(engine, self._locale, self._data_dir)
        except EngineError as error:
            self._fail(say("no-engine", cause=error.message))
        try:
            self._check_microphone(recogniser)
        except DeviceError as error:
            self._fail(say(f"no-microphone-{error.cause}"))
        finally:
            if self._narrator:
                self._narrator.close()

    def _check_microphone(self, recogniser: Recogniser | None) -> None:
        recording = self._record(
            lambda: self._tell(say("doctor-prompt", item=Item.FROG), Sound.LISTENING)
        )
        if fault := fault_in(recording):
            self._fail(say(f"doctor-{fault}"))
        elif recogniser:
            settings = Settings(self._locale.language, self._locale.default_foreign)
            if report_on(recording, recogniser, self._locale, settings).item is Item.FROG:
                self._tell(say("doctor-well"))
            else:
                self._fail(say("doctor-misheard", item=Item.FROG))
                for offer in self._offer:
                    self._tell(offer)

    def _record(self, prompt: Callable[[], None]) -> Samples:
        pieces: list[tuple[Samples, float]] = []
        microphone = Microphone(lambda samples, until: pieces.append((samples, until)))
        try:
            prompt()
            start = time.monotonic() + 0.15  # past the echo of the prompt
            time.sleep(_LISTEN_SECONDS)
        finally:
            microphone.close()
        if not pieces:
            raise DeviceError("missing")
        return np.concatenate(
            [silence(0, HEARING_RATE), *(one for one, until in pieces if until > start)]
        )

    def _fail(self, message: Message) -> None:
        self.problems.append(Wording(self._locale).text([message]))
        self._tell(message)

    def _tell(self, message: Message, *sounds: Sound) -> None:
        if self._narrator:
            self._narrator.say(Reply((message, *sounds)))
            self._narrator.wait()
        # Printed afterwards, so that a screen reader does not talk over the voice.
        print(Wording(self._locale).text([message]), flush=True)
