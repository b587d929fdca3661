"""The linear models that `python -m train` has learnt for a language."""

import json
from bisect import bisect_left
from collections.abc import Collection
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from skill.language.locale import Locale

FILE_NAME, SCALE = "learnt.json", 4  # weights are stored as whole numbers
BETWEEN_ROWS, BEFORE_WEIGHTS = "&", "/"  # no word holds these


class Head:
    """A row has a feature, then labels' indices and their weights in turn.

    The rows are sorted and come as one string, which loads much faster than a mapping.
    """

    def __init__(self, labels: list[str], biases: list[float], rows: str) -> None:
        self.labels, self.biases, self._rows = labels, biases, rows.split(BETWEEN_ROWS)
        self._weights = lru_cache(maxsize=2048)(self._look_up)

    def _look_up(self, feature: str) -> list[tuple[int, int]]:
        key = feature + BEFORE_WEIGHTS
        row = self._rows[min(bisect_left(self._rows, key), len(self._rows) - 1)]
        numbers = map(int, row.removeprefix(key).split() if row.startswith(key) else ())
        return list(zip(numbers, numbers, strict=True))

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """Log-odds. Features that it has never met make it less sure."""
        sums = [0] * len(self.labels)
        for feature in features:
            for label, weight in self._weights(feature):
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
