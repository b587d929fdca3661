"""One Vosk model, listening for some sentences or for anything."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain
from typing import Any

import vosk

from skill.language.folding import key_of
from skill.speech.audio.samples import HEARING_RATE, Samples
from skill.speech.hearing.recogniser import Recognition
from skill.understanding.grammar import Grammar, Phrase, Sentence, Word

_UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # models differ in their word for any other speech
_HEARD, _SURE = 0.5, 0.85  # the lowest confidence of any word
_ALIKE, _SAME = 0.6, 0.8  # the share of letters that the free reading has in common
_SHORTEST_PART = 2
Tokens = tuple[str, ...]


class Stream:
    """Kaldi's decoder, fed as the utterance grows. With no texts, it knows the whole language."""

    def __init__(self, model: Any, texts: list[str] | None = None) -> None:
        listed = [] if texts is None else [json.dumps(texts, ensure_ascii=False)]
        self._kaldi = vosk.KaldiRecognizer(model, HEARING_RATE, *listed)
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

    def finish(self, utterance: Samples) -> tuple[Tokens, float]:
        """The words, and the lowest confidence of any."""
        self.follow(utterance)
        heard = self._heard + json.loads(self._kaldi.FinalResult()).get("result", [])
        self._fed, self._heard = 0, []
        return tuple(one["word"] for one in heard), min((one["conf"] for one in heard), default=0)


class Ear:
    """Listens for some sentences, in words that the model knows.

    A grammar finds one of its sentences in any speech, at full confidence, and some models never
    give their word for other speech (vosk-api 1339 and 1017). So the model also reads freely.
    """

    def __init__(
        self, model: Any, free: Stream, language: str, sentences: list[Sentence], grammar: Grammar
    ) -> None:
        self._model, self._free, self._language, self._grammar = model, free, language, grammar
        self._meanings: dict[Tokens, Word] = {}
        self._spellings: dict[Word, list[Tokens]] = {}
        own = {part for part in chain(*sentences) if isinstance(part, Word)}
        for word in sorted(grammar.words() | own, key=lambda one: (one.language != language, one)):
            self._learn(word)
        texts = dict.fromkeys(chain.from_iterable(map(self._texts, sentences)))
        self._bound = Stream(model, [*texts, *filter(self._knows, _UNKNOWN)])

    def reset(self) -> None:
        for stream in (self._bound, self._free):
            stream.reset()

    def follow(self, utterance: Samples) -> None:
        for stream in (self._bound, self._free):
            stream.follow(utterance)

    def recognise(self, utterance: Samples) -> Recognition | None:
        tokens, confidence = self._bound.finish(utterance)
        freely, _ = self._free.finish(utterance)
        if confidence < _HEARD or not (words := self._words(tokens)):
            return None
        likeness = SequenceMatcher(None, key_of("".join(tokens)), key_of("".join(freely))).ratio()
        is_sure = confidence >= _SURE and likeness >= _SAME
        return Recognition(words, is_sure, is_faint=likeness < _ALIKE)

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
