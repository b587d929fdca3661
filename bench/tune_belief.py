"""Prints the weights and the bar by which PocketSphinx tells answers from other speech.

A logistic regression on the threshold voices' answers and the tuning half of the human speech,
each clean and in noise. The bar lets through `_LET_THROUGH` of the human clips, of which only
the short ones are used, since they are the hard ones.
"""

from dataclasses import astuple
from multiprocessing import Pool

import numpy as np

from bench import corpus, voices
from engine.blitz.items import Venue
from skill.dialog.heard import Intent
from skill.dialog.view import Expects
from skill.language.grammar import build_grammar, text_of
from skill.language.locale import Locale
from skill.language.understanding import understand
from skill.language.vocabulary import Vocabulary
from skill.local.audio.samples import HEARING_RATE
from skill.local.hearing.sphinx import SphinxRecogniser

_LET_THROUGH, _HUMAN_CLIPS = 0.025, 130


def signs_for(language: str) -> list[tuple[bool, tuple[float, ...] | None]]:
    """Whether each clip is an answer, with its signs if it was heard as one, and rightly."""
    recogniser, vocabulary = SphinxRecogniser(), Vocabulary(Locale(language))
    recogniser.expect(build_grammar(vocabulary, Expects.ANSWER, Venue.BOTH, 1))
    humans = [corpus.human(path) for path in corpus.no_answers(language, for_tuning=True)]
    short = [samples for samples in humans if len(samples) < 2 * HEARING_RATE][:_HUMAN_CLIPS]
    clips = [(clip.item, clip.samples) for clip in corpus.answers(voices.THRESHOLDS, language)]
    rows = []
    for seed, (item, samples) in enumerate([*clips, *((None, one) for one in short)]):
        for decibels in (None, 20) if item or seed % 3 == 0 else (None,):
            found = recogniser.weigh(corpus.as_the_listener_cuts(samples, decibels, seed))
            heard = understand(text_of(found[0]) if found else "", vocabulary)
            is_heard = heard.intent is Intent.ANSWER and item in (
                None,
                heard.calls[0].options[0].item,
            )
            rows.append(
                (
                    item is not None,
                    astuple(found[2]) if found and is_heard and found[2].fit > -np.inf else None,
                )
            )
    return rows


def main() -> None:
    with Pool(2) as pool:
        rows = [row for part in pool.map(signs_for, corpus.LANGUAGES, 1) for row in part]
    signs = np.array([(*found, 1) for _, found in rows if found], float)
    is_answer = np.array([truth for truth, found in rows if found])
    weights = np.zeros(signs.shape[1])
    for _ in range(30):  # Newton's method
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * chance * (1 - chance)) @ signs + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (is_answer - chance))
    beliefs = signs[:, :-1] @ weights[:-1]
    allowed = int(_LET_THROUGH * sum(not truth for truth, _ in rows))
    bar = np.sort(beliefs[~is_answer])[-allowed]
    print(f"_WEIGHTS, _BAR = {tuple(float(f'{w:.3g}') for w in weights[:-1])}, {bar:.2f}")
    print(f"That keeps {np.mean(beliefs[is_answer] > bar):.0%} of the answers that were heard.")


if __name__ == "__main__":
    main()
