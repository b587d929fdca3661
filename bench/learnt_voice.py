"""What "learn my voice" gains: `python -m bench.learnt_voice DIGITS [tuning]`.

DIGITS is the `recordings` folder of the Free Spoken Digit Dataset, whose speakers are people. Each
teaches the sliders one to nine with three takes, and is then heard on ten others, as in the memory
game. Synthetic voices that are heard badly do the same with the items, at other speeds and pitches.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from multiprocessing import Pool
from pathlib import Path

from bench import corpus, voices
from bench.trials import outcome
from engine.blitz.items import Item
from engine.blitz.terms import Tongue
from engine.grusel.state import Phase
from sim.talk import listening_at_a_card
from skill.core.heard import Heard
from skill.core.settings import FAMILY_LANGUAGE
from skill.games.grusel.asking import listening_in
from skill.language.item_words import foreign_word, home_word
from skill.language.locale import Locale
from skill.speech.audio.samples import HEARING_RATE, Samples, resampled
from skill.speech.audio.stretching import stretched
from skill.speech.hearing.learnt_voice import LearntVoice
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.personal import PersonalRecogniser
from skill.speech.hearing.sphinx import SphinxRecogniser
from skill.speech.hearing.voiceprint import print_of
from skill.understanding.grammar import Grammar, grammar_for

TUNING, REPORTING = ("jackson", "nicolas"), ("george", "lucas", "theo", "yweweler")
_ENGLISH = Locale("en")
_SLIDERS = grammar_for(listening_in(Phase.PUSH, 9, 1), _ENGLISH)
_TAUGHT, _TRIED, _QUIET_ROOM = range(3), range(10, 20), 35
# The speed and the pitch of each synthetic take.
_TAUGHT_AS, _TRIED_AS = ((0.9, 1.0), (1.0, 0.97), (1.1, 1.03)), ((0.8, 1.06), (1.25, 0.94))
_CHILD = 1.35  # times the pitch and the formants
_usual = cache(SphinxRecogniser)


def learn(takes: Iterable[tuple[str, Samples]], grammar: Grammar) -> dict[str, LearntVoice]:
    prints = []
    for seed, (text, samples) in enumerate(takes):
        room = corpus.in_a_room(samples, _QUIET_ROOM, seed)
        for utterance in hear_recording(room, _usual(), grammar)[:1]:
            one = None if utterance.samples is None else print_of(utterance.samples)
            prints += [] if one is None else [(text, one)]
    return {"speaker": LearntVoice(prints)}


def heard(
    samples: Samples,
    learnt: dict[str, LearntVoice],
    grammar: Grammar,
    seed: int,
    decibels: int = _QUIET_ROOM,
) -> list[Heard]:
    room, recogniser = (
        corpus.in_a_room(samples, decibels, 1000 + seed),
        PersonalRecogniser(_usual(), learnt),
    )
    return [one.heard for one in hear_recording(room, recogniser, grammar)]


def push(found: list[Heard], digit: int) -> str:
    first = next((one for one in found if one.numbers), None)
    if first is None or (first.numbers != (digit,) and not first.sure):
        return "asked again"
    return "penalised" if first.numbers != (digit,) else "right" if first.sure else "confirmed"


def person(folder: Path, speaker: str, other: str) -> str:
    def take(who: str, digit: int, number: int) -> Samples:
        return corpus.human(folder / f"{digit}_{who}_{number}.wav")

    def tried(
        who: str, learnt: dict[str, LearntVoice], decibels: int = _QUIET_ROOM
    ) -> Counter[str]:
        return Counter(
            push(heard(take(who, digit, number), learnt, _SLIDERS, number, decibels), digit)
            for digit in range(1, 10)
            for number in _TRIED
        )

    learnt = learn(((str(d), take(speaker, d, n)) for d in range(1, 10) for n in _TAUGHT), _SLIDERS)
    zeros = [
        sum(
            push(heard(take(speaker, 0, n), known, _SLIDERS, n), 0) == "penalised"
            for n in range(10, 40)
        )
        for known in ({}, learnt)
    ]
    return "\n".join(
        [
            f"{speaker}: before {dict(tried(speaker, {}))}; after {dict(tried(speaker, learnt))}",
            f"  at 20 dB: before {dict(tried(speaker, {}, 20))}; after {dict(tried(speaker, learnt, 20))}",
            f"  {other}, who has not taught it: {dict(tried(other, learnt))}",
            f"  of 30 zeros, which are no slider, pushed: before {zeros[0]}; after {zeros[1]}",
            f"  as the words of a family's language: {dict(family(lambda d, n: take(speaker, d, n)))}",
        ]
    )


def family(take: Callable[[int, int], Samples]) -> Counter[str]:
    """The ten digits stand for the ten items."""
    grammar = grammar_for(listening_at_a_card(foreign=FAMILY_LANGUAGE), _ENGLISH)
    words = [foreign_word(_ENGLISH, FAMILY_LANGUAGE, item) for item in Item]
    learnt = learn(((words[d], take(d, n)) for d in range(10) for n in _TAUGHT), grammar)
    return Counter(
        outcome(heard(take(digit, n), learnt, grammar, n), item, Tongue.FOREIGN)
        for digit, item in enumerate(Item)
        for n in _TRIED
    )


def synthetic(language: str, kind: str, pitch: float) -> str:
    locale, counts = Locale(language), (Counter[str](), Counter[str]())
    grammar = grammar_for(listening_at_a_card(), locale)
    for voice in (one for one in voices.REPORTING if voices.kind_of(one) == kind):
        clips = [
            corpus.Clip(voice, language, home_word(locale, item), item, False) for item in Item
        ]

        def said(clip: corpus.Clip, speed: float, higher: float) -> Samples:
            shifted = resampled(clip.samples, round(HEARING_RATE * pitch * higher), HEARING_RATE)
            return stretched(shifted, speed / pitch / higher)

        learnt = learn(
            ((clip.text, said(clip, *way)) for clip in clips for way in _TAUGHT_AS), grammar
        )
        for count, known in zip(counts, ({}, learnt), strict=True):
            count.update(
                outcome(
                    heard(said(clip, *way), known, grammar, seed),
                    clip.item,
                    Tongue.HOME,
                    clip.is_grab,
                )
                for seed, clip in enumerate(clips)
                for way in _TRIED_AS
            )
    return f"{kind}, {language}, pitch times {pitch}: before {dict(counts[0])}; after {dict(counts[1])}"


def main(folder: Path, is_tuning: bool) -> None:
    speakers = TUNING if is_tuning else REPORTING
    with Pool(2) as pool:
        jobs = [(folder, one, speakers[index - 1]) for index, one in enumerate(speakers)]
        print(*pool.starmap(person, jobs, 1), sep="\n", flush=True)
        if not is_tuning:
            print(
                *pool.starmap(synthetic, [("en", "kokoro", _CHILD), ("fr", "kokoro", 1.0)]),
                sep="\n",
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] == ["tuning"])
