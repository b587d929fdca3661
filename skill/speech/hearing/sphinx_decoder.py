"""PocketSphinx's decoder, in terms of our words and networks."""

import math
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from skill.speech.audio.samples import Samples
from skill.speech.hearing.cropping import cropped
from skill.speech.hearing.network import END, START, Network
from skill.speech.hearing.sphinx_model import new_decoder
from skill.understanding.grammar import Phrase, Word

_IDLE = "idle"
BYTES_A_FRAME = 320


@dataclass(frozen=True)
class Decoded:
    words: Phrase = ()
    score: float = -math.inf  # against the best state of every frame, so never above zero
    word_frames: int = 0  # hundredths of a second


class SphinxDecoder:
    def __init__(self, is_adapted: bool = True) -> None:
        self._decoder = new_decoder(
            is_adapted,
            compallsen=True,  # makes the scores of different searches comparable
            bestpath=False,
            wip=0.2,
            silprob=0.05,
            beam=1e-60,
            pbeam=1e-60,
            wbeam=1e-40,
        )
        self._decoder.add_fsg(
            _IDLE, self._decoder.create_fsg(_IDLE, START, END, [(START, END, 1.0)])
        )
        self._words: dict[str, Word] = {}
        self.known: dict[Word, str] = {}

    def learn(self, pronunciations: Mapping[Word, list[str]]) -> None:
        for word, variants in pronunciations.items():
            name = self.known[word] = f"w{len(self._words)}"
            self._words[name] = word
            for number, phones in enumerate(variants or ["SIL"], start=1):
                self._decoder.add_word(name if number == 1 else f"{name}({number})", phones, False)

    def add_search(self, name: str, network: Network) -> None:
        arcs = [(*arc[:3], self.known[arc[3]]) for arc in network.word_arcs()]
        self._decoder.activate_search(_IDLE)  # the search in use cannot be replaced
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, START, END, arcs))

    def best_of(self, phrases: Iterable[Phrase], sound: bytes) -> Decoded:
        network = Network({})
        network.add(phrases, 1.0)
        self.add_search("few", network)
        return self.decode("few", sound)

    def decode(self, search: str, sound: bytes) -> Decoded:
        self._decoder.activate_search(search)
        self._process(sound)
        best = self._decoder.hyp()
        if best is None:
            return Decoded()
        spoken = [
            part for part in self._decoder.seg() if part.word.partition("(")[0] in self._words
        ]
        return Decoded(
            tuple(self._words[part.word.partition("(")[0]] for part in spoken),
            _points(best.score),
            sum(part.end_frame - part.start_frame + 1 for part in spoken),
        )

    def phone_fits(self, sound: bytes) -> list[float]:
        """Of the words just decoded: each phone's score a frame.

        Other speech squeezes the phones that it lacks into a few bad frames, which a mean over
        frames would hardly show.
        """
        try:
            self._decoder.set_alignment()
            self._process(sound)
        except RuntimeError:  # no path has the words at those times
            return []
        words = (
            word
            for word in self._decoder.get_alignment()
            if word.name.partition("(")[0] in self._words
        )
        return [phone.score / max(1, phone.duration) for word in words for phone in word]

    def _process(self, sound: bytes) -> None:
        with warnings.catch_warnings(action="ignore"):
            self._decoder.start_stream()  # deprecated, but the only way to forget the last noise
        self._decoder.start_utt()
        self._decoder.process_raw(sound, full_utt=True)
        self._decoder.end_utt()


def prepared(utterance: Samples) -> bytes:
    return cropped(utterance).tobytes()


def _points(probability: float) -> float:
    """Back to the decoder's own scale, whose logarithms are to the base 1.0001."""
    return math.log(probability, 1.0001) if probability > 0 else -math.inf
