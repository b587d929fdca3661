"""Synthesised phrases on disk, within a bound. A cache that cannot be written is just empty."""

import hashlib
import os
import wave
from contextlib import suppress
from pathlib import Path
from threading import Lock

import numpy as np

from skill.speech.audio.samples import SPEAKING_RATE, Samples, wav_bytes
from skill.system.drafts import write_whole

MOST_BYTES = 250_000_000
_MOST_PASSING = 200


class SpeechCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._bytes: int | None = None
        self._lock = Lock()

    def has(self, voice: str, text: str) -> bool:
        return self._path(voice, text).is_file()

    def get(self, voice: str, text: str) -> Samples | None:
        path = self._path(voice, text)
        try:
            with wave.open(str(path)) as file:
                count, content = file.getnframes(), file.readframes(file.getnframes())
        except (OSError, EOFError, wave.Error):
            return None
        with suppress(OSError):
            os.utime(path)  # the longest unused go first
        return np.frombuffer(content, "<i2") if len(content) == 2 * count else None

    def put(self, voice: str, text: str, samples: Samples) -> None:
        content = wav_bytes(samples, SPEAKING_RATE)
        with self._lock, suppress(OSError):
            write_whole(self._path(voice, text), content)
            if self._bytes is None or self._bytes + len(content) > self._most_bytes:
                self._bytes = self._shrink()
            else:
                self._bytes += len(content)

    def _shrink(self) -> int:
        files = [(path.stat(), path) for path in self._folder.iterdir()]
        total = sum(status.st_size for status, _ in files)
        goal = self._most_bytes * 0.9 if total > self._most_bytes else total
        for status, path in sorted(files, key=lambda entry: entry[0].st_mtime_ns):
            if total <= goal:
                break
            path.unlink(missing_ok=True)
            total -= status.st_size
        return total

    def _path(self, voice: str, text: str) -> Path:
        digest = hashlib.sha256(f"{voice}\n{text}".encode()).hexdigest()
        return self._folder / f"{digest[:32]}.game.wav"


class PassingCache:
    """For phrases that hold a name. They stay in memory, so no file has to be found to forget."""

    def __init__(self) -> None:
        self._clips: dict[tuple[str, str], Samples] = {}
        self._lock = Lock()

    def has(self, voice: str, text: str) -> bool:
        return (voice, text) in self._clips

    def get(self, voice: str, text: str) -> Samples | None:
        return self._clips.get((voice, text))

    def put(self, voice: str, text: str, samples: Samples) -> None:
        with self._lock:
            self._clips[voice, text] = samples
            if len(self._clips) > _MOST_PASSING:
                del self._clips[next(iter(self._clips))]
