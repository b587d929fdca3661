"""Which group of examples some words are most like, by the cosine of their weighted features."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from skill.understanding.loose.pieces import Words

_STEM = 5  # letters that the forms of a word share
_WORD_WEIGHT, _PAIR_WEIGHT, _PADDING_WEIGHT = 0.4, 0.6, 0.2
_UNSEEN = 0.7  # of the weight of the rarest word, for one that no example has
_OTHER_POLARITY, _UNLIKE = 0.8, 0.22
_COMMON, _FEW_GROUPS = 0.1, 3
_SHARE_OF_COSINE = 0.5
_NEAR_ENOUGH, _SLIP, _SHORTEST_TYPO = 0.84, 0.8, 5


class Sentence(NamedTuple):
    words: Words  # with a noun as its kind in braces
    padding: Words
    is_negated: bool


class Likeness(NamedTuple):
    score: float
    group: str
    cosine: float  # to the group's nearest example
    coverage: float  # the share of the words' weight that the group's examples know
    agrees: bool  # that example is negated if the words are
    has_keyword: bool  # a word that is common in this group, and rare in the others


class Index:
    def __init__(
        self, groups: Mapping[str, Iterable[Sentence]], idle: str, alike: Mapping[str, str]
    ) -> None:
        """The group `idle` means nothing. `alike` gives words a common one to count as."""
        self._alike = alike
        distinct = {group: dict.fromkeys(said) for group, said in groups.items()}
        rows = [(group, one) for group, said in distinct.items() for one in said]
        features = [self._features(sentence) for _, sentence in rows]
        self._rows = [(group, sentence.is_negated) for group, sentence in rows]
        self._known: dict[str, set[str]] = defaultdict(set)
        for (group, _), own in zip(rows, features, strict=True):
            self._known[group].update(own)
        # By groups and not by sentences, since one template can give a hundred of those.
        spread = Counter(feature for known in self._known.values() for feature in known)
        self._unseen = _UNSEEN * math.log(1 + len(groups))
        self._rarity = {one: math.log(1 + len(groups) / count) for one, count in spread.items()}
        self._keywords: dict[str, set[str]] = {}
        self._alone: dict[str, set[str]] = {}
        for group, said in distinct.items():
            alone = {one.words[0] for one in said if len(one.words) == 1}
            self._alone[group] = {*alone, *map(self.usual, alone)}
            uses = Counter(stem for one in said for stem in {*map(self._stem, one.words)})
            common = (stem for stem, count in uses.items() if count >= _COMMON * len(said))
            self._keywords[group] = {stem for stem in common if spread[stem] <= _FEW_GROUPS}
        self._commanding = set[str]().union(
            *(one for name, one in self._known.items() if name != idle)
        )
        # In arrays, since the garbage collector would stall a sentence to walk so many tuples.
        self._holders = {one: (array("i"), array("d")) for one in self._rarity}
        for row, own in enumerate(features):
            for feature, weight in self._vector(own).items():
                holders, weights = self._holders[feature]
                holders.append(row)
                weights.append(weight)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted({word for _, sentence in rows for word in sentence.words}):
            self._by_initial[word[0]].append(word)

    def knows(self, word: str) -> bool:
        return word in self._rarity

    def commands_know(self, word: str) -> bool:
        return word in self._commanding

    def lone_words(self, group: str) -> set[str]:
        """Those that are a whole example."""
        return self._alone[group]

    def is_slip(self, word: str, meant: Iterable[str]) -> bool:
        return len(word) >= _SHORTEST_TYPO - 1 and bool(get_close_matches(word, meant, 1, _SLIP))

    def ranked(self, sentence: Sentence) -> list[Likeness]:
        sentence = sentence._replace(words=tuple(map(self._respelt, sentence.words)))
        sums = [0.0] * len(self._rows)
        for feature, weight in self._vector(self._features(sentence)).items():
            for row, theirs in zip(*self._holders.get(feature, ((), ())), strict=True):
                sums[row] += weight * theirs
        best: dict[str, tuple[float, bool]] = {}
        for row, cosine in [entry for entry in enumerate(sums) if entry[1] > _UNLIKE]:
            group, is_negated = self._rows[row]
            agrees = is_negated == sentence.is_negated
            found = (cosine if agrees else cosine * _OTHER_POLARITY, agrees)
            if group not in best or found > best[group]:
                best[group] = found
        stems = {
            one: self._rarity.get(one, self._unseen) for one in map(self._stem, sentence.words)
        }
        ranked = []
        for group, (cosine, agrees) in best.items():
            known = sum(weight for stem, weight in stems.items() if stem in self._known[group])
            coverage = known / sum(stems.values())
            score = _SHARE_OF_COSINE * cosine + (1 - _SHARE_OF_COSINE) * coverage
            has_keyword = not self._keywords[group].isdisjoint(stems)
            ranked.append(Likeness(score, group, cosine, coverage, agrees, has_keyword))
        return sorted(ranked, reverse=True)

    def _vector(self, features: dict[str, float]) -> dict[str, float]:
        weights = {one: w * self._rarity.get(one, self._unseen) for one, w in features.items()}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}

    def _respelt(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or self._stem(word) in self._rarity:
            return word
        close = get_close_matches(word, self._by_initial.get(word[0], ()), 1, _NEAR_ENOUGH)
        return close[0] if close else word

    def usual(self, word: str) -> str:
        return self._alike.get(word, word)

    def _stem(self, word: str) -> str:
        return _stem(self.usual(word))

    def _features(self, sentence: Sentence) -> dict[str, float]:
        stems = list(map(self._stem, sentence.words))
        return {
            **dict.fromkeys(sentence.padding, _PADDING_WEIGHT),
            **dict.fromkeys(map(" ".join, pairwise(stems)), _PAIR_WEIGHT),
            **dict.fromkeys(sentence.words, _WORD_WEIGHT),
            **dict.fromkeys(stems, 1.0),
        }


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Without its last vowel too, which is all that "parla" and "parli" differ in."""
    return (word[:-1] if len(word) > 3 and word[-1] in "aeios" else word)[:_STEM] + "~"
