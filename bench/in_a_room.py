"""Whole games with people as the player: `python -m bench.in_a_room SPEECH DATA_DIR [ENGINE]`.

German, through PulseAudio, in a room where the game also hears itself. The player says what there
is a recording of, from the reporting half, and types the rest.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from bench import corpus, people
from sim import living_room
from skill.core.commands import Intent
from skill.language.locale import Locale
from skill.speech.audio.samples import HEARING_RATE, Samples, silence, trimmed
from skill.understanding.exact import understand
from skill.understanding.vocabulary import Vocabulary

_BETWEEN_NUMBERS = 0.25  # seconds


def main(speech: Path, data_dir: Path, engine: str = "auto") -> None:
    words = {
        (language, one.noun): one.path
        for language in ("de", "fr")
        for one in people.recordings(speech, people.REPORT, "words", language)
    }
    sliders = {
        one.number: one.path for one in people.recordings(speech, people.REPORT, "numbers", "de")
    }

    def voice(text: str, language: str, attempt: int) -> Samples | None:
        heard = understand(text, Vocabulary(Locale(language)))
        if heard.intent is not Intent.PUSH:
            return corpus.human(words[language, text]) if (language, text) in words else None
        said = (trimmed(corpus.human(sliders[number]), HEARING_RATE) for number in heard.numbers)
        pause = silence(_BETWEEN_NUMBERS, HEARING_RATE)
        return np.concatenate([part for one in said for part in (one, pause)])

    cards = partial(living_room.card_game, rules=("book", "frog", "languages"))
    for name, game, flags in (
        ("The card game", cards, ("--room", "both", "--cards", 60)),
        ("Gruselrunde", living_room.memory_game, ("--sliders", 10, "--devils", 2, "--chips", 5)),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            (Path(scratch) / "models").symlink_to(data_dir.resolve() / "models")
            counts, last = game(scratch, voice, *flags, "--seed", 1, "--engine", engine)
        print(f"{name}: {dict(counts)}; scores {last['scores']}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
