"""A grammar as a finite-state network, in which sentences share their beginnings and endings."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count

from skill.understanding.grammar import Phrase, Sentence, Word

START, END = 0, 1
Arc = tuple[int, int, float, Word | None]
_Tree = dict[Word | str | None, "_Tree"]  # None ends a sentence


class Network:
    def __init__(self, lists: Mapping[str, list[Phrase]]) -> None:
        self._arcs: list[Arc] = []
        self._lists = lists
        self._new_states = count(END + 1)
        self._shared: dict[object, int] = {}

    def add(self, sentences: Iterable[Sentence], weight: float, repeats: bool = False) -> None:
        if not (tree := _tree(sentences)):
            return
        end = next(self._new_states) if repeats else END
        first = self._state(tree, end)
        self._arcs.append((START, first, weight, None))
        if repeats:
            self._arcs += [(end, first, weight, None), (end, END, 1.0, None)]

    def word_arcs(self) -> list[tuple[int, int, float, Word]]:
        """Without empty arcs: PocketSphinx follows only one at a time, and cannot align them."""
        exits: dict[int, list[Arc]] = {}
        for arc in self._arcs:
            exits.setdefault(arc[0], []).append(arc)

        @cache
        def reachable(state: int) -> list[tuple[int, float]]:
            empty = (
                (target, weight) for _, target, weight, word in exits.get(state, ()) if not word
            )
            return [
                (state, 1.0),
                *((far, weight * more) for near, weight in empty for far, more in reachable(near)),
            ]

        arcs, waiting, seen = [], [START], {START}
        while waiting:
            state = waiting.pop()
            for near, weight in reachable(state):
                for _, target, _, word in exits.get(near, ()):
                    if word is None:
                        continue
                    if target != END and END in dict(reachable(target)):
                        arcs.append((state, END, weight, word))
                    arcs.append((state, target, weight, word))
                    waiting += {target} - seen
                    seen.add(target)
        return arcs

    def _state(self, tree: _Tree, end: int) -> int:
        if list(tree) == [None]:
            return end
        exits = tuple(
            (part, self._state(rest, end) if part else end) for part, rest in tree.items()
        )
        if exits not in self._shared:
            state = self._shared[exits] = next(self._new_states)
            for part, target in exits:
                if isinstance(part, str):
                    self._arcs.append(
                        (state, self._state(_tree(self._lists[part]), target), 1.0, None)
                    )
                else:
                    self._arcs.append((state, target, 1.0, part))
        return self._shared[exits]


def _tree(sentences: Iterable[Sentence]) -> _Tree:
    tree: _Tree = {}
    for sentence in sentences:
        node = tree
        for part in (*sentence, None):
            node = node.setdefault(part, {})
    return tree
