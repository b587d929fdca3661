"""Adapts the means of PocketSphinx's model (MAP): `python -m bench.tune_model SPEECH`.

The model was trained on flowing English. A lone word has other averages, and a foreign one has
other sounds. It learns from people and from synthetic voices, in quiet and in a room.
"""

import re
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench import corpus, people, voices
from sim import room
from skill.language.item_words import language_of
from skill.language.locale import Locale
from skill.speech.audio.samples import (
    FULL_SCALE,
    HEARING_RATE,
    Samples,
    from_floats,
    level,
    trimmed,
)
from skill.speech.hearing import sphinx_model
from skill.speech.hearing.cropping import SPEECH_LEVEL
from skill.speech.hearing.pronunciation import pronunciations
from skill.speech.hearing.sphinx_model import DICTIONARY, SHAPE, STEPS
from skill.understanding.grammar import Word

PHONES = re.findall(
    r"\S+",
    "+NSN+ +SPN+ AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH "
    "SIL T TH UH UW V W Y Z ZH",
)
_BEFORE, _AFTER = (round(seconds * HEARING_RATE) for seconds in (0.24, 0.32))  # of quiet, left out
_SENONES = 5126
_PRIOR_FRAMES = 50  # how much the original model counts, for each Gaussian
_ROUNDS, _ONE_WORD_IN = 2, 3


def utterances(speech: Path) -> Iterator[tuple[list[Word], Samples]]:
    """People's words; and from synthesisers the answers and more words, to cover all sounds."""
    for language in corpus.LANGUAGES:
        for ten in people.tens(people.recordings(speech, people.TUNE, "words", language))[
            : people.ADAPTING_SETS
        ]:
            for one in ten:
                yield [Word(text, language) for text in one.text.split()], corpus.human(one.path)
        for clip in corpus.answers(voices.ADAPTING, language):
            words = [Word(text, language_of(text, language)) for text in clip.text.split()]
            yield words, clip.samples
        able = [voice for voice in voices.ADAPTING if voices.speaks(voice, language)]
        templates = str(Locale(language).data("sentences")["commands"].values())
        others = sorted(set(re.findall(r"(?<![{<\w])[^\W\d_]{3,}", templates)))
        for index, text in enumerate(others[::_ONE_WORD_IN]):
            yield [Word(text, language)], voices.recording(able[index % len(able)], language, text)


class Aligner:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._decoder = sphinx_model.new_decoder(False, mfclogdir=str(folder), bestpath=False)
        self._names: dict[Word, str] = {}

    def learn(self, words: set[Word]) -> None:
        for word, variants in pronunciations(words, DICTIONARY).items():
            name = self._names[word] = f"w{len(self._names)}"
            for number, phones in enumerate(variants, start=1):
                self._decoder.add_word(name if number == 1 else f"{name}({number})", phones, False)

    def states(self, words: list[Word], sound: Samples) -> np.ndarray | None:
        """Each frame's phone and senone."""
        self._decoder.set_align_text(" ".join(self._names[word] for word in words))
        try:
            self.features(sound)
            self._decoder.set_alignment()
            frames = len(self.features(sound))
        except RuntimeError:
            return None
        found = np.full((frames, 2), -1)
        for phone in (phone for word in self._decoder.get_alignment() for phone in word):
            for state in phone:
                found[state.start : state.start + state.duration] = (
                    PHONES.index(phone.name),
                    int(state.name),
                )
        self._decoder.set_align_text("<sil>")
        return found

    def features(self, sound: Samples) -> np.ndarray:
        """By frame and stream: normalised cepstra, and their first and second differences."""
        with warnings.catch_warnings(action="ignore"):
            self._decoder.start_stream()
        self._decoder.start_utt()
        self._decoder.process_raw(sound.tobytes(), full_utt=True)
        self._decoder.end_utt()
        log = max(self._folder.iterdir())
        cepstra = np.fromfile(log, "<f4")[1:]
        cepstra = cepstra if np.all(np.abs(cepstra) < 1e3) else np.fromfile(log, ">f4")[1:]
        cepstra = cepstra.reshape(-1, SHAPE[3])
        log.unlink()
        padded = np.pad(cepstra - cepstra.mean(0), ((3, 3), (0, 0)), "edge")

        def at(offset: int) -> np.ndarray:
            return padded[3 + offset : len(padded) - 3 + offset]

        return np.stack([at(0), at(2) - at(-2), at(3) - at(-1) - at(1) + at(-3)], axis=1)


def at_speech_level(samples: Samples) -> Samples:
    return from_floats(samples / FULL_SCALE * 10 ** ((SPEECH_LEVEL - level(samples)) / 20))


def aligned_frames(speech: Path) -> tuple[np.ndarray, np.ndarray]:
    said, states, features = list(utterances(speech)), list[np.ndarray](), list[np.ndarray]()
    with tempfile.TemporaryDirectory() as folder:
        aligner = Aligner(Path(folder))
        aligner.learn({word for words, _ in said for word in words})
        for seed, (words, samples) in enumerate(said):
            # Cut alike, so that the quiet one's alignment holds for both.
            quiet, across = (
                room.placed(trimmed(samples, HEARING_RATE), place, seed) for place in room.PLACES
            )
            takes = [at_speech_level(one[_BEFORE:-_AFTER]) for one in (quiet, across)]
            if (found := aligner.states(words, takes[0])) is not None:
                states += [found] * len(takes)
                features += map(aligner.features, takes)
    return np.concatenate(states), np.concatenate(features)


def moves(
    states: np.ndarray, features: np.ndarray, prior_frames: float = _PRIOR_FRAMES
) -> np.ndarray:
    original, variances = (sphinx_model.gaussians(name)[1] for name in ("means", "variances"))
    stored = np.fromfile(sphinx_model.FOLDER / "en-us" / "sendump", np.uint8)[-3 * 128 * _SENONES :]
    log_weights = stored.reshape(3, 128, _SENONES) * -(1024 * np.log(1.0001))
    means = original.copy()
    for phone, stream in np.ndindex(SHAPE[:2]):
        rows = states[:, 0] == phone
        frames, precision = features[rows, stream], 1 / np.maximum(variances[phone, stream], 1e-4)
        for _ in range(_ROUNDS):
            mean = means[phone, stream]
            distance = frames**2 @ precision.T - 2 * frames @ (mean * precision).T
            fit = -(distance + (mean**2 * precision - np.log(precision)).sum(1)) / 2
            fit += log_weights[stream][:, states[rows, 1]].T
            share = np.exp(fit - fit.max(1, keepdims=True))
            share /= share.sum(1, keepdims=True)
            total = share.T @ frames + prior_frames * original[phone, stream]
            means[phone, stream] = total / (share.sum(0)[:, None] + prior_frames)
    return np.asarray(np.clip(np.round((means - original) * STEPS), -127, 127), np.int8)


if __name__ == "__main__":
    np.savez_compressed(sphinx_model.ADAPTATION, moves=moves(*aligned_frames(Path(sys.argv[1]))))
