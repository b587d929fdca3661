"""A grammar in the model's tokens: which of them can come next, and the words that they complete.

Only letters and digits count. So every way to cut, capitalise and punctuate a phrase is the phrase.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from skill.language.folding import key_of
from skill.speech.hearing.network import END, START, Network
from skill.understanding.grammar import Grammar, Phrase, Word


class Place(NamedTuple):
    state: int = START
    letters: str = ""  # of the word that has been begun


class Move(NamedTuple):
    place: Place
    words: Phrase = ()


FINISHED = Place(END)


class Alphabet:
    def __init__(self, pieces: list[str]) -> None:
        self.tokens = defaultdict[str, list[int]](list)
        for token, piece in enumerate(pieces):
            if not piece.startswith("<"):  # those mark speakers, languages and tasks
                self.tokens[key_of(piece)].append(token)
        self.beginnings = {key[:end] for key in self.tokens for end in range(len(key) + 1)}


class Speller:
    def __init__(self, grammar: Grammar, alphabet: Alphabet) -> None:
        network = Network(grammar.lists)
        network.add([*grammar.answers, *grammar.commands, *grammar.decoys], 1.0)
        network.add(grammar.chainable, 1.0, repeats=True)
        self._grammar, self._alphabet = grammar, alphabet
        self._arcs = defaultdict[int, list[tuple[Word, int]]](list)
        for state, target, _, word in network.word_arcs():
            self._arcs[state].append((word, target))
        self._letters: dict[Place, dict[str, set[Move]]] = {}
        self._moves: dict[Place, dict[int, set[Move]]] = {}

    def moves(self, place: Place) -> dict[int, set[Move]]:
        """By token."""
        if place not in self._moves:
            self._moves[place] = {
                token: moves
                for key, moves in self._spelt("", {Move(place)})
                for token in self._alphabet.tokens.get(key, ())
            }
        return self._moves[place]

    def _spelt(self, key: str, moves: set[Move]) -> Iterator[tuple[str, set[Move]]]:
        yield key, moves
        onward = defaultdict[str, set[Move]](set)
        for move in moves:
            for letter, steps in self._next_letters(move.place).items():
                if key + letter in self._alphabet.beginnings:
                    onward[letter] |= {Move(one.place, move.words + one.words) for one in steps}
        for letter, further in onward.items():
            yield from self._spelt(key + letter, further)

    def _next_letters(self, place: Place) -> dict[str, set[Move]]:
        if Place(place.state) not in self._letters:
            self._letters[Place(place.state)] = {}
            for word, target in self._arcs[place.state]:
                for key in self._keys(word):
                    for end, letter in enumerate(key, start=1):
                        step = Move(Place(place.state, key[:end]))
                        steps = self._letters.setdefault(Place(place.state, key[: end - 1]), {})
                        steps.setdefault(letter, set()).add(
                            Move(Place(target), (word,)) if end == len(key) else step
                        )
        return self._letters[place]

    def _keys(self, word: Word) -> set[str]:
        """Its own letters, those of its respellings, and a number's digits."""
        vocabulary, stand_ins = self._grammar.vocabulary, self._grammar.stand_ins
        ears = (vocabulary.locale.language, vocabulary.foreign or "")
        respelt = (text for ear in ears for text in stand_ins.get((word, ear), ()))
        number = vocabulary.look_up("number", key_of(word.text))
        digits = map(str, number.meanings if number else ())
        return {key_of(text) for text in (word.text, *respelt, *digits)}
