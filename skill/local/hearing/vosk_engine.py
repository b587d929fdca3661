"""Vosk, with the foreign language's model listening beside the home one."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import vosk

from skill.language.grammar import Grammar, Phrase, Sentence, Word
from skill.local.audio.samples import HEARING_RATE, Samples
from skill.local.hearing.recogniser import EngineError, Recognition

_UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # models differ in their word for any other speech
_HEARD, _SURE = 0.5, 0.85  # the lowest confidence of any word
_SHORTEST_PART = 2
_GRAMMARS_KEPT = 6
Tokens = tuple[str, ...]


class VoskRecogniser:
    def __init__(self, home: str, folders: Mapping[str, Path]) -> None:
        """`folders` holds the installed models by language. Each is loaded when first needed."""
        vosk.SetLogLevel(-1)
        self._home, self._folders = home, folders
        self._models: dict[Path, Any] = {}
        self._kept: dict[Grammar, list[_Ear]] = {}
        self._ears: list[_Ear] = []
        self._grammar: Grammar | None = None
        self._model(home)

    def expect(self, grammar: Grammar) -> None:
        if grammar not in self._kept:
            if len(self._kept) == _GRAMMARS_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[grammar] = list(self._ears_for(grammar))
        self._grammar, self._ears = grammar, self._kept[grammar]
        for ear in self._ears:
            ear.reset()

    def follow(self, utterance: Samples) -> None:
        for ear in self._ears:
            ear.follow(utterance)

    def recognise(self, utterance: Samples) -> Recognition | None:
        assert self._grammar, "expect() comes first"
        home, *others = (ear.recognise(utterance) for ear in self._ears)
        if not others or others[0] is None:
            return home
        return _combined(home, others[0], self._grammar)

    def _ears_for(self, grammar: Grammar) -> Iterator["_Ear"]:
        sentences = [*grammar.answers, *grammar.commands, *grammar.decoys, *grammar.chainable]
        yield _Ear(self._model(self._home), self._home, sentences, grammar)
        foreign = grammar.vocabulary.foreign
        if foreign and foreign in self._folders and grammar.answers:
            yield _Ear(self._model(foreign), foreign, [("item",)], grammar)

    def _model(self, language: str) -> Any:
        folder = self._folders[language]
        if folder not in self._models:
            try:
                self._models[folder] = vosk.Model(str(folder))
            except Exception:  # Vosk raises nothing narrower
                raise EngineError(f"the Vosk model in {folder} is damaged") from None
        return self._models[folder]


def _combined(
    home: Recognition | None, foreign: Recognition, grammar: Grammar
) -> Recognition | None:
    """The foreign model only knows items, so it has a say only where one was named by itself."""
    is_native = foreign.words[0].language == grammar.vocabulary.foreign
    if foreign.words not in grammar.items:
        return home
    if home is None:
        return foreign if is_native and foreign.sure else None
    if home.words not in grammar.items:
        means_something = home.words in grammar.commands or grammar.rivals(home.words)
        is_better = is_native and foreign.sure and not means_something
        return Recognition(foreign.words, sure=False, is_faint=True) if is_better else home
    if grammar.items[home.words] == grammar.items[foreign.words]:
        return Recognition(home.words, home.sure or foreign.sure)
    if not is_native or not foreign.sure:
        return home
    return Recognition(home.words, rival=foreign.words) if home.sure else foreign


class _Ear:
    """One model listening for some sentences, in words that it knows."""

    def __init__(
        self, model: Any, language: str, sentences: list[Sentence], grammar: Grammar
    ) -> None:
        self._model, self._language, self._grammar = model, language, grammar
        self._meanings: dict[Tokens, Word] = {}
        self._spellings: dict[Word, list[Tokens]] = {}
        for word in sorted(grammar.words(), key=lambda word: (word.language != language, word)):
            self._learn(word)
        texts = dict.fromkeys(chain.from_iterable(map(self._texts, sentences)))
        listed = json.dumps([*texts, *filter(self._knows, _UNKNOWN)], ensure_ascii=False)
        self._kaldi = vosk.KaldiRecognizer(model, HEARING_RATE, listed)
        self._kaldi.SetWords(True)
        self._fed = 0
        self._heard: list[dict[str, Any]] = []

    def reset(self) -> None:
        if self._fed:
            self._kaldi.FinalResult()
        self._fed, self._heard = 0, []

    def follow(self, utterance: Samples) -> None:
        fresh, self._fed = utterance[self._fed :], len(utterance)
        if len(fresh) and self._kaldi.AcceptWaveform(fresh.tobytes()):
            self._heard += json.loads(self._kaldi.Result()).get("result", [])

    def recognise(self, utterance: Samples) -> Recognition | None:
        self.follow(utterance)
        heard = self._heard + json.loads(self._kaldi.FinalResult()).get("result", [])
        self._fed, self._heard = 0, []
        confidence = min((entry["conf"] for entry in heard), default=0)
        words = self._words(tuple(entry["word"] for entry in heard))
        return Recognition(words, confidence >= _SURE) if words and confidence >= _HEARD else None

    def _learn(self, word: Word) -> None:
        """Vosk silently drops a word that its model lacks, so such a word gets stand-ins."""
        own = self._as_known(word.text) if word.language == self._language else []
        stand_ins = self._grammar.stand_ins.get((word, self._language), [])
        spellings = own or [
            one for text in stand_ins if all(map(self._knows, one := tuple(text.lower().split())))
        ]
        if not own and word.language == self._language:
            spellings += self._as_two_words(word.text.lower())
        self._spellings[word] = spellings
        for tokens in spellings:
            self._meanings.setdefault(tokens, word)

    def _knows(self, token: str) -> bool:
        return bool(self._model.vosk_model_find_word(token) >= 0)

    def _as_known(self, text: str) -> list[Tokens]:
        known = next(filter(self._knows, (text.lower(), text)), None)
        return [(known,)] if known else []

    def _as_two_words(self, text: str) -> list[Tokens]:
        """ "Froschregel" as "frosch regel", and "j'attrape" as "j' attrape"."""
        cuts = range(len(text) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)
        halves: list[Tokens] = [(text[:cut], text[cut:]) for cut in cuts]
        return [pair for pair in halves if all(map(self._knows, pair))][:1]

    def _texts(self, sentence: Sentence) -> Iterator[str]:
        """Vosk learns which words follow which, so each way to fill each part is needed once."""
        parts = []
        for part in sentence:
            phrases = self._grammar.lists[part] if isinstance(part, str) else [(part,)]
            parts.append([text for phrase in phrases for text in self._ways(phrase)])
        for index in range(max(map(len, parts)) if all(parts) else 0):
            yield " ".join(ways[index % len(ways)] for ways in parts)

    def _ways(self, phrase: Phrase) -> list[str]:
        ways = [""]
        for word in phrase:
            ways = [
                " ".join((way, *tokens)).strip() for way in ways for tokens in self._spellings[word]
            ]
        return ways

    def _words(self, tokens: Tokens) -> Phrase | None:
        if not tokens:
            return ()
        for size in range(len(tokens), 0, -1):
            word = self._meanings.get(tokens[:size])
            if word and (rest := self._words(tokens[size:])) is not None:
                return word, *rest
        return None
