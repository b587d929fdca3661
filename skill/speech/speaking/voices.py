"""The three synthesisers, behind one protocol."""

import io
import json
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import RLock, Timer
from typing import Protocol

import numpy as np

from skill.core.reply import RefusalError, say
from skill.language.locale import Locale
from skill.speech import espeak
from skill.speech.audio.samples import SPEAKING_RATE, Samples, UnreadableAudioError, decoded
from skill.system import folders

PIPER, ESPEAK, GTTS = ("piper", "espeak", "gtts")


class VoiceError(RefusalError):
    """A voice has failed. The message is its cause."""


class Voice(Protocol):
    name: str

    def id_for(self, locale: Locale) -> str | None:
        """What tells its sound apart in the cache, or None if it cannot speak this locale."""

    def synthesise(self, text: str, locale: Locale) -> Samples: ...

    def close(self) -> None: ...


class EspeakVoice:
    name = ESPEAK

    def id_for(self, locale: Locale) -> str:
        return f"espeak {locale.data('voice')['espeak']}"

    def synthesise(self, text: str, locale: Locale) -> Samples:
        return espeak.speak(text, locale.data("voice")["espeak"])

    def close(self) -> None:
        """It holds nothing."""


class PiperVoice:
    """Piper holds hundreds of megabytes, so it runs in a process that ends when it is idle."""

    name = PIPER
    _IDLE_SECONDS = 8

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._lock = RLock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._idle: Timer | None = None

    def id_for(self, locale: Locale) -> str | None:
        path = folders.piper_voice(self._data_dir, locale) if find_spec("piper") else None
        return f"piper {path.stem}" if path else None

    def synthesise(self, text: str, locale: Locale) -> Samples:
        path = folders.piper_voice(self._data_dir, locale)
        with self._lock:
            if self._idle:
                self._idle.cancel()
            try:
                samples = self._ask(json.dumps({"voice": str(path), "text": text}))
            except (OSError, ValueError):
                self.close()
                raise VoiceError(say("piper-damaged", file=str(path))) from None
            self._idle = Timer(self._IDLE_SECONDS, self.close)
            self._idle.daemon = True
            self._idle.start()
        return samples

    def close(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
            if worker:
                with suppress(OSError), worker:
                    worker.kill()

    def _ask(self, request: str) -> Samples:
        self._worker = worker = self._worker or subprocess.Popen(
            [sys.executable, "-P", "-m", "skill.speech.speaking.piper_worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert worker.stdin and worker.stdout
        worker.stdin.write(f"{request}\n".encode())
        worker.stdin.flush()
        return np.frombuffer(worker.stdout.read(int(worker.stdout.readline())), np.int16)


class GoogleVoice:
    name = GTTS
    timeout = 5.0

    def id_for(self, locale: Locale) -> str:
        return f"gtts {locale.tag}"

    def synthesise(self, text: str, locale: Locale) -> Samples:
        from gtts import gTTS, gTTSError

        domain = locale.data("voice").get("gtts_domain", "com")
        speech = gTTS(text, domain, locale.language, lang_check=False, timeout=self.timeout)
        content = io.BytesIO()
        try:
            speech.write_to_fp(content)
            return decoded(content.getvalue(), SPEAKING_RATE)
        except gTTSError as error:
            if error.rsp is None:
                raise VoiceError(say("google-unreachable")) from None
            status = error.rsp.status_code
            cause = say("google-limit") if status == 429 else say("google-refused", status=status)
            raise VoiceError(cause) from None
        except (UnreadableAudioError, ValueError):
            raise VoiceError(say("google-silent")) from None

    def close(self) -> None:
        """It holds nothing."""


def voice_named(name: str, data_dir: Path) -> Voice:
    if name == GTTS:
        return GoogleVoice()
    return EspeakVoice() if name == ESPEAK else PiperVoice(data_dir)
