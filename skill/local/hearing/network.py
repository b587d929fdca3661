"""A grammar as a finite-state network, in which sentences share their beginnings and endings."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from skill.language.grammar import Phrase, Sentence, Word

START, END = 0, 1
Arc = tuple[int, int, float, Word | None]
_Tree = dict[Word | str | None, "_Tree"]  # None ends a sentence


class Network:
    def __init__(self, lists: Mapping[str, list[Phrase]]) -> None:
        self.arcs: list[Arc] = []
        self._lists = lists
        self._new_states = count(END + 1)
        self._shared: dict[object, int] = {}

    def add(self, sentences: Iterable[Sentence], weight: float, repeats: bool = False) -> None:
        if not (tree := _tree(sentences)):
            return
        end = next(self._new_states) if repeats else END
        first = self._state(tree, end)
        self.arcs.append((START, first, weight, None))
        if repeats:
            self.arcs += [(end, first, weight, None), (end, END, 1.0, None)]

    def closed_arcs(self) -> list[Arc]:
        """With a direct arc for each run of empty ones: PocketSphinx follows only one at a time."""
        empty: dict[int, dict[int, float]] = {}
        for source, target, weight, word in self.arcs:
            if word is None:
                empty.setdefault(source, {})[target] = weight

        def reachable(state: int) -> Iterator[tuple[int, float]]:
            for target, weight in empty.get(state, {}).items():
                yield target, weight
                yield from ((far, weight * more) for far, more in reachable(target))

        closed: list[Arc] = [arc for arc in self.arcs if arc[3]]
        closed += (
            (state, far, weight, None) for state in empty for far, weight in reachable(state)
        )
        return closed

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
                    self.arcs.append(
                        (state, self._state(_tree(self._lists[part]), target), 1.0, None)
                    )
                else:
                    self.arcs.append((state, target, 1.0, part))
        return self._shared[exits]


def _tree(sentences: Iterable[Sentence]) -> _Tree:
    tree: _Tree = {}
    for sentence in sentences:
        node = tree
        for part in (*sentence, None):
            node = node.setdefault(part, {})
    return tree
