"""The synthetic speakers. Those that the recogniser was tuned on are never reported on."""

import json
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from skill.language.locale import Locale
from skill.speech import espeak
from skill.speech.audio.samples import (
    HEARING_RATE,
    SPEAKING_RATE,
    Samples,
    decoded,
    from_floats,
    resampled,
)

CACHE = platformdirs.user_cache_path("geistesblitz-bench")
TUNING = [
    *("espeak:m1", "espeak:f2", "espeak:m3", "espeak:f4", "flite:slt", "flite:rms"),
    "piper:en_US-ljspeech-medium",
    *("kokoro:af_bella", "kokoro:am_michael", "kokoro:bf_emma", "kokoro:im_nicola"),
    *("kokoro:ef_dora", "kokoro:pm_alex", "kokoro:bm_george"),
]
# The model is not adapted to these, so that thresholds can be set on voices that are new to it.
THRESHOLDS = ["espeak:f2", "flite:slt"]
ADAPTING = ["espeak:m1", "espeak:f4", "flite:rms", "piper:en_US-ljspeech-medium"]
REPORTING = [
    *("espeak:m2", "espeak:f3", "espeak:m7", "flite:awb", "flite:kal16"),
    *("piper:en_US-john-medium", "piper:en_GB-cori-high"),
    *(
        "kokoro:af_heart",
        "kokoro:am_fenrir",
        "kokoro:bm_daniel",
        "kokoro:ff_siwis",
        "kokoro:if_sara",
    ),
]
_KOKORO, _KOKORO_RATE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000
_SOUND_PAIRS = "aɪ aʊ eɪ oʊ əʊ tʃ ts"  # noqa: RUF001


def kind_of(voice: str) -> str:
    return voice.split(":")[0]


def speaks(voice: str, language: str) -> bool:
    """Kokoro says any language's phonemes, with the accent of its voice."""
    return language == "en" or kind_of(voice) in ("espeak", "kokoro")


def recording(voice: str, language: str, text: str) -> Samples:
    path = CACHE / voice.replace(":", "-") / f"{language}-{'-'.join(text.split())}.npy"
    if not path.exists():
        kind, name = voice.split(":")
        make = {"espeak": _espeak, "flite": _flite, "piper": _piper, "kokoro": _kokoro}[kind]
        samples = make(name, Locale(language).data("voice")["espeak"], text)
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, samples)
    loaded: Samples = np.load(path)
    return loaded


def _espeak(variant: str, language: str, text: str) -> Samples:
    return resampled(espeak.speak(text, f"{language}+{variant}"), SPEAKING_RATE, HEARING_RATE)


def _flite(name: str, language: str, text: str) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "said.wav"
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
        return decoded(path.read_bytes(), HEARING_RATE)


def _from_hub(repository: str, name: str) -> str:
    from huggingface_hub import hf_hub_download

    return str(hf_hub_download(repository, name))


@cache
def _piper_voice(name: str):  # type: ignore[no-untyped-def]
    from piper import PiperVoice

    region, speaker, quality = name.split("-")
    path = f"{region[:2]}/{region}/{speaker}/{quality}/{name}.onnx"
    model, settings = (_from_hub("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, settings)


def _piper(name: str, language: str, text: str) -> Samples:
    (chunk,) = _piper_voice(name).synthesize(f"{text}!")
    return resampled(chunk.audio_int16_array, chunk.sample_rate, HEARING_RATE)


@cache
def _kokoro_model():  # type: ignore[no-untyped-def]
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    tokenizer = json.loads(Path(_from_hub(_KOKORO, "tokenizer.json")).read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(_from_hub(_KOKORO, "onnx/model.onnx"), options)
    return session, tokenizer["model"]["vocab"]


def _kokoro_style(name: str, length: int) -> np.ndarray:
    """The voices ship in the model's own npm package."""
    package = CACHE / "kokoro-js-1.2.1.tgz"
    style = CACHE / f"{name}.bin"
    if not style.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        if not package.exists():
            subprocess.run(["npm", "pack", "--silent", "kokoro-js@1.2.1"], cwd=CACHE, check=True)
        with tarfile.open(package) as archive:
            member = archive.extractfile(f"package/voices/{name}.bin")
            assert member
            style.write_bytes(member.read())
    return np.asarray(np.fromfile(style, np.float32).reshape(-1, 1, 256)[length])


def _kokoro(name: str, language: str, text: str) -> Samples:
    session, vocabulary = _kokoro_model()
    said = espeak.phonemes(text, "en" if name[0] == "b" and language == "en-us" else language)
    # Kokoro's own letters for diphthongs and affricates.
    for pair, letter in zip(_SOUND_PAIRS.split(), "IWAOQʧʦ", strict=True):
        said = said.replace(pair, letter)
    ids = [vocabulary[letter] for letter in f"{said}." if letter in vocabulary]
    inputs = {"input_ids": [[0, *ids, 0]], "style": _kokoro_style(name, len(ids))}
    (audio,) = session.run(None, {**inputs, "speed": np.ones(1, np.float32)})
    return resampled(from_floats(audio[0]), _KOKORO_RATE, HEARING_RATE)
