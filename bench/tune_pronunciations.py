"""Finds the English phones that fit each item's word best, and writes pronunciations.toml.

Each recording climbs from the plain guess to its best pronunciation, one sound at a time. Then
each recording votes among the other voices' results, so what only fits one voice gets no vote.
"""

import json
import sys
from collections import Counter, defaultdict

from bench import corpus, voices
from skill.language.item_words import language_of
from skill.language.locale import FOLDER
from skill.speech.hearing.pronunciation import Phones, choices
from skill.speech.hearing.sphinx_decoder import SphinxDecoder, prepared
from skill.understanding.grammar import Word

_KEPT, _STEPS = 6, 5
Choice = tuple[Phones, ...]


def spelt(choice: Choice) -> str:
    return " ".join(phone for phones in choice for phone in phones)


def best(decoder: SphinxDecoder, candidates: list[Choice], sound: bytes) -> Choice:
    words = {Word(spelt(choice), ""): choice for choice in candidates if spelt(choice)}
    decoder.learn({word: [word.text] for word in words if word not in decoder.known})
    found = decoder.best_of([(word,) for word in words], sound).words
    return words[found[0]] if found else candidates[0]


def climb(decoder: SphinxDecoder, sounds: list[list[Phones]], sound: bytes) -> Choice:
    choice = tuple(options[0] for options in sounds)
    for _ in range(_STEPS):
        near = [
            (*choice[:i], one, *choice[i + 1 :]) for i in range(len(sounds)) for one in sounds[i]
        ]
        choice, before = best(decoder, [choice, *near], sound), choice
        if spelt(choice) == spelt(before):
            break
    return choice


def tuned(word: Word, clips: list[corpus.Clip]) -> list[str]:
    decoder, sounds, takes = SphinxDecoder(is_adapted=False), choices(word), []
    for seed, clip in enumerate(clips):
        for decibels in (None, 20):
            sound = prepared(corpus.as_the_listener_cuts(clip.samples, decibels, seed))
            takes.append((clip.voice, sound, climb(decoder, sounds, sound)))
    votes = Counter(
        spelt(best(decoder, [choice for other, _, choice in takes if other != voice], sound))
        for voice, sound, _ in takes
    )
    return [phones for phones, count in votes.most_common(_KEPT) if count > 1]


def main(languages: list[str]) -> None:
    for language in languages:
        clips = defaultdict[str, list[corpus.Clip]](list)
        for home in (language, "en" if language == "de" else language):  # brings in "Ratte"
            for clip in corpus.answers(voices.TUNING, language, home):
                if not clip.is_grab and clip not in clips[clip.text]:
                    clips[clip.text].append(clip)
        lines = [
            "# For PocketSphinx's English model. Written by `python -m bench.tune_pronunciations`."
        ]
        for text, recordings in clips.items():
            variants = tuned(Word(text, language_of(text, language)), recordings)
            lines += [f'"{text}" = {json.dumps(variants)}']
        (FOLDER / language / "pronunciations.toml").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:] or list(corpus.LANGUAGES))
