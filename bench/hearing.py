"""How well the listener hears: `python -m bench.hearing [ENGINE [DATA_DIR]]`.

Only the reporting voices and the reporting half of the human recordings are used. A clip counts
as the game would count it, had the card asked for exactly what the clip says.
"""

import sys
from collections import Counter
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import platformdirs

from bench import corpus, voices
from engine.blitz.items import Venue
from engine.blitz.referee import Action, Tongue
from skill.dialog.heard import Heard, Intent
from skill.dialog.view import Expects
from skill.language.grammar import build_grammar
from skill.language.locale import Locale
from skill.language.vocabulary import Vocabulary
from skill.local.audio.samples import HEARING_RATE, Samples, from_floats
from skill.local.hearing.engines import choose_engine, load_engine
from skill.local.hearing.listener import hear_recording

# Home language, foreign language in play, language spoken, and signal to noise in decibels.
CONDITIONS = [
    ("en", None, "en", None),
    ("en", None, "en", 20),
    *((language, None, language, None) for language in ("de", "fr", "it")),
    *(("en", language, language, None) for language in ("de", "fr", "it")),
]
CLOSE_PAIRS = [
    ("en", None, {"ghost": "en", "ghostess": "en"}),
    ("en", None, {"Fox": "en", "frog": "en"}),
    ("en", "de", {"book": "en", "Buch": "de"}),
    ("en", "de", {"Buch": "de", "Handtuch": "de"}),
    ("fr", "it", {"livre": "fr", "libro": "it"}),
]
_HUMAN_CLIPS, _NOISE_SECONDS = 150, 600
Engine = tuple[str, Path]
_recogniser = cache(lambda engine, home: load_engine(engine[0], Locale(home), engine[1]))


def heard_in(
    samples: Samples, engine: Engine, home: str, foreign: str | None, players: int = 1
) -> list[Heard]:
    grammar = build_grammar(Vocabulary(Locale(home), foreign), Expects.ANSWER, Venue.BOTH, players)
    return [one.heard for one in hear_recording(samples, _recogniser(engine, home), grammar)]


def outcome(clip: corpus.Clip, found: list[Heard], home: str) -> str:
    heard = next((one for one in found if one.intent is not Intent.UNKNOWN), None)
    if heard and heard.intent in (Intent.PASS, Intent.NOBODY_KNOWS):
        return "penalised"  # the card is lost, though nothing is paid
    if not heard or heard.intent is not Intent.ANSWER or len(heard.calls) > 1:
        return "asked again"
    (call,), named = heard.calls, heard.calls[0].options[0]
    if call.colour not in (None, named.item.colour):
        return "asked again"
    tongue = Tongue.HOME if clip.language == home else Tongue.FOREIGN
    is_meant = (call.verb is Action.GRAB) == clip.is_grab and (
        clip.is_grab or tongue in named.tongues
    )
    if named.item is clip.item and is_meant:
        if heard.is_faint:
            return "faint"
        return "right"
    return "penalised" if heard.sure and len(call.options) == 1 else "asked again"


def answers(
    engine: Engine, condition: tuple[str, str | None, str, int | None]
) -> dict[str, Counter[str]]:
    """Outcomes by kind of voice, and for all."""
    home, foreign, language, decibels = condition
    counts: dict[str, Counter[str]] = {"all": Counter()}
    for seed, clip in enumerate(corpus.answers(voices.REPORTING, language, home)):
        found = heard_in(corpus.in_a_room(clip.samples, decibels, seed), engine, home, foreign)
        for kind in ("all", voices.kind_of(clip.voice)):
            counts.setdefault(kind, Counter())[outcome(clip, found, home)] += 1
    return counts


def close_pair(engine: Engine, pair: tuple[str, str | None, dict[str, str]]) -> Counter[str]:
    home, foreign, words = pair
    counts = Counter[str]()
    for text, language in words.items():
        for voice in (one for one in voices.REPORTING if voices.speaks(one, language)):
            samples = corpus.in_a_room(voices.recording(voice, language, text), None, 0)
            found = heard_in(samples, engine, home, foreign, players=2 if "Fox" in words else 1)
            named = Vocabulary(Locale(home), foreign).look_up("item", text.lower())
            if named:
                clip = corpus.Clip(voice, language, text, named.meanings[0].item, False)  # type: ignore[union-attr]
                counts[outcome(clip, found, home)] += 1
            elif any(one.intent is Intent.ANSWER and one.sure for one in found):
                counts["penalised"] += 1
            else:
                is_fox = any((one.intent, one.seat) == (Intent.NAME, 0) for one in found)
                counts["right" if is_fox else "asked again"] += 1
    return counts


def other_speech(engine: Engine, language: str) -> tuple[int, int, int]:
    """Of human recordings that are no answer: those taken for one, only faintly so, and all."""
    paths = corpus.no_answers(language, for_tuning=False)
    paths = paths[:: -(-len(paths) // _HUMAN_CLIPS)]
    clips = (corpus.in_a_room(corpus.human(path), None, 0) for path in paths)
    found = [heard_in(samples, engine, language, None) for samples in clips]
    taken = [[one.is_faint for one in heard if one.intent is Intent.ANSWER] for heard in found]
    return (
        sum(False in one for one in taken),
        sum(bool(one) and all(one) for one in taken),
        len(found),
    )


def noise_alone(engine: Engine) -> int:
    """Answers heard in steady and bursting noise of three colours and many levels."""
    rng, pieces = np.random.default_rng(1), []
    for index in range(_NOISE_SECONDS // 10):
        hiss = corpus.noise(("white", "pink", "brown")[index % 3], 10 * HEARING_RATE, rng)
        bursts = np.repeat(rng.random(40) < (0.3, 1)[index % 2], HEARING_RATE // 4)
        pieces.append(from_floats(hiss * bursts * 10 ** (rng.uniform(-50, -15) / 20)))
    return sum(
        one.intent is Intent.ANSWER for one in heard_in(np.concatenate(pieces), engine, "en", None)
    )


def shares(counts: Counter[str]) -> str:
    total = counts.total()
    right, firm = (counts["right"] + counts["faint"]) / total, counts["right"] / total
    return f"{right:.0%} right ({firm:.0%} without the card), {counts['penalised']} penalised, of {total}"


def main() -> None:
    data_dir = (
        Path(sys.argv[2]) if sys.argv[2:] else platformdirs.user_data_path("geistesblitz", False)
    )
    engine = (
        choose_engine(sys.argv[1] if sys.argv[1:] else "auto", Locale("en"), data_dir),
        data_dir,
    )
    print(f"Engine: {engine[0]}")
    with Pool(2) as pool:
        noise = pool.apply_async(noise_alone, (engine,))
        for condition, counts in zip(
            CONDITIONS, pool.imap(partial(answers, engine), CONDITIONS), strict=True
        ):
            print(
                condition,
                "; ".join(f"{kind}: {shares(one)}" for kind, one in counts.items()),
                flush=True,
            )
        for pair, tally in zip(
            CLOSE_PAIRS, pool.imap(partial(close_pair, engine), CLOSE_PAIRS), strict=True
        ):
            print(" and ".join(pair[2]), shares(tally), flush=True)
        taken = pool.map(partial(other_speech, engine), corpus.LANGUAGES, 1)
        for language, (count, faint, total) in zip(corpus.LANGUAGES, taken, strict=True):
            print(f"Human {language} taken for an answer: {count} of {total}; faintly: {faint}")
        print(f"Answers in {_NOISE_SECONDS} s of noise: {noise.get()}")


if __name__ == "__main__":
    main()
