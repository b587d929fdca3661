"""Prints the weights by which PocketSphinx tells answers from other speech.

`python -m bench.tune_belief SPEECH`: a logistic regression on the tuning half, of words that the
model was not adapted to and of the threshold voices, against people's other words.
"""

import sys
from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import cache
from pathlib import Path

import numpy as np

from bench import corpus, people, voices
from bench.trials import card_grammar
from engine.blitz.items import Item
from sim import room
from skill.speech.audio.samples import Samples
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.recogniser import Recognition
from skill.speech.hearing.sphinx import Signs, SphinxRecogniser
from skill.understanding.exact import understand
from skill.understanding.grammar import Grammar

Row = tuple[bool, Signs | None]  # whether it is an answer, and its signs if it was heard as that


class _Weigher(SphinxRecogniser):
    def recognise(self, utterance: Samples) -> Recognition | None:
        self.last = self.weigh(utterance)
        return None

    def row(self, samples: Samples, language: str, item: Item | None) -> Row:
        grammar, self.last = _plain(card_grammar(language)), None
        hear_recording(samples, self, grammar)
        text = grammar.plain_text(self.last.words) if self.last else ""
        calls = understand(text, grammar.vocabulary).calls
        is_heard = (
            len(calls) == 1 and not calls[0].colour and item in (None, calls[0].options[0].item)
        )
        return item is not None, self.last.signs if self.last and is_heard else None


@cache
def _plain(grammar: Grammar) -> Grammar:
    return replace(grammar, asides=None)


def rows(speech: Path, language: str) -> Iterator[Row]:
    weigher, words = _Weigher(), people.recordings(speech, people.TUNE, "words", language)
    for ten in people.tens(words)[people.ADAPTING_SETS :]:
        with people.standing_in(ten):
            for item, one in zip(Item, ten, strict=False):
                yield from (
                    weigher.row(one.heard_in(place), language, item) for place in room.PLACES
                )
    for number, one in enumerate(words[::2]):
        yield weigher.row(one.heard_in(room.PLACES[number % 4 == 0]), language, None)
    for clip in corpus.answers(voices.THRESHOLDS, language):
        yield weigher.row(room.placed(clip.samples, room.QUIET), language, clip.item)


def main(speech: Path) -> None:
    tried = [row for language in corpus.LANGUAGES for row in rows(speech, language)]
    signs = np.array([(*astuple(found), 1) for _, found in tried if found], float)
    is_answer = np.array([truth for truth, found in tried if found])
    weights = np.zeros(signs.shape[1])
    for _ in range(30):  # Newton's method
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * chance * (1 - chance)) @ signs + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (is_answer - chance))
    print(f"_WEIGHTS, _BIAS = {tuple(float(f'{w:.3g}') for w in weights[:-1])}, {weights[-1]:.2f}")
    answers = sum(truth for truth, _ in tried)
    for bar in np.arange(-2, 3, 0.5):
        passed = is_answer[signs @ weights > bar]
        others = (~passed).sum() / (len(tried) - answers)
        print(
            f"A bar of {bar}: {passed.sum() / answers:.0%} of answers, {others:.0%} of other words"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
