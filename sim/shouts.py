"""Players with voices of their own, by flite."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from skill.speech.audio.samples import HEARING_RATE, decoded, trimmed

VOICES = ("rms", "slt", "awb")


@cache
def voiced(text, voice):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "said.wav"
        subprocess.run(["flite", "-voice", VOICES[voice % 3], "-t", text, "-o", path], check=True)
        return trimmed(decoded(path.read_bytes(), HEARING_RATE), HEARING_RATE)
