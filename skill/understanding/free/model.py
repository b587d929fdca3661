"""The linear models that `python -m train` has learnt for a language."""

import json
from collections.abc import Collection
from functools import cache
from math import exp
from typing import NamedTuple

from skill.language.locale import Locale

FILE_NAME, SCALE = "learnt.json", 100  # weights are stored as whole numbers


class Head(NamedTuple):
    """Each feature has a row of text with a label's index and its weight, in turn."""

    labels: list[str]
    biases: list[float]
    rows: dict[str, str]

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """Log-odds. Features that it has never met make it less sure."""
        sums = [0] * len(self.labels)
        for feature in features:
            row = map(int, self.rows.get(feature, "").split())
            for label, weight in zip(row, row, strict=True):
                sums[label] += weight
        length = SCALE * max(len(features), 1) ** 0.5
        rows = zip(self.labels, self.biases, sums, strict=True)
        return {label: bias + total / length for label, bias, total in rows}

    def one_of(self, features: Collection[str]) -> dict[str, float]:
        odds = {label: exp(score) for label, score in self.scores(features).items()}
        total = sum(odds.values())
        return {label: one / total for label, one in odds.items()}

    def any_of(self, features: Collection[str]) -> dict[str, float]:
        return {label: 1 / (1 + exp(-score)) for label, score in self.scores(features).items()}

    def best(self, features: Collection[str]) -> str:
        scores = self.scores(features)
        return max(scores, key=scores.__getitem__)

    def chance(self, features: Collection[str]) -> float:
        """Where it has a single label."""
        return self.any_of(features)[self.labels[0]]


class Lexicon(NamedTuple):
    kinds: dict[str, list[str]]  # for a word or phrase, the lists of `examples.toml` that hold it
    common: dict[str, int]  # how often a word is no name


class Model(NamedTuple):
    lexicon: Lexicon
    name: Head  # does a name begin or go on with this word?
    cut: Head  # does a clause begin with it?
    wish: Head  # what does a clause ask for?
    denial: Head  # or is that what it does not want?
    tag: Head  # which settings and verbs does it hold?
    number: Head  # which setting does a number belong to?
    talk: Head  # is the whole sentence meant for somebody else?


@cache
def model_of(language: str) -> Model:
    (path,) = Locale(language).files(FILE_NAME)
    stored = json.loads(path.read_bytes())
    heads = {name: Head(*head) for name, head in stored["heads"].items()}
    return Model(Lexicon(*stored["lexicon"]), **heads)
