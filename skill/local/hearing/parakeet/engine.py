"""Parakeet as a recogniser: the likeliest meaning among the expected ones, or else free text."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skill.dialog.heard import Intent
from skill.dialog.reply import say
from skill.language.folding import words_of
from skill.language.grammar import Grammar, Phrase, Word
from skill.language.understanding import understand
from skill.local.audio.samples import Samples
from skill.local.hearing.cropping import cropped
from skill.local.hearing.meaning import SLIDERS
from skill.local.hearing.parakeet.features import Floats
from skill.local.hearing.parakeet.lead_in import context_for
from skill.local.hearing.parakeet.model import Context, Model
from skill.local.hearing.parakeet.search import phrase_chances
from skill.local.hearing.parakeet.spelling import Alphabet, Speller
from skill.local.hearing.recogniser import EngineError, Recognition

# Logarithms of chances, set on the tuning half of `bench.hearing`.
_SURE, _HEARD = -1.5, -8.0
_COMMAND_SURE, _COMMAND_HEARD = -1.2, -3.5
_SURE_LEAD, _TIED_LEAD = 2.0, 1.0
_FREE_SURE = -0.35  # for each token
_GRAMMARS_KEPT = 12
_ASKED_FOR = {Intent.ANSWER, Intent.CLAIM, Intent.CREATURE, Intent.MOVE_DEVIL, *SLIDERS}
_NO_LEAD_IN = ""


class Candidate(NamedTuple):
    score: float
    words: Phrase
    is_answer: bool


def load_model(folder: Path, threads: int | None = None) -> Model:
    try:
        return Model(folder, threads)
    except Exception:  # onnxruntime's errors have no narrower base
        raise EngineError(say("model-damaged", folder=str(folder))) from None


class ParakeetRecogniser:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._speller = lru_cache(_GRAMMARS_KEPT)(partial(Speller, alphabet=Alphabet(model.pieces)))
        self._context = cache(partial(context_for, model=model))
        self._grammar: Grammar | None = None
        self._sound: Samples | None = None
        self._frames: dict[str, Floats] = {}  # of that sound, by the language of its lead-in

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._speller(grammar)
        for language in filter(
            None, (grammar.vocabulary.locale.language, grammar.vocabulary.foreign)
        ):
            self._context(language)

    def follow(self, utterance: Samples) -> None:
        """The model hears an utterance as a whole, so nothing can be done ahead."""

    def recognise(self, utterance: Samples) -> Recognition | None:
        ranked = iter(self.weigh(utterance))
        best, rival = next(ranked, None), next(ranked, None)
        sure, heard = (
            (_SURE, _HEARD) if best and best.is_answer else (_COMMAND_SURE, _COMMAND_HEARD)
        )
        if best is None or (best.score < heard and not best.is_answer):
            return self._written_freely()
        lead = best.score - rival.score if rival else math.inf
        return Recognition(
            best.words,
            sure=best.score > sure and lead > _SURE_LEAD,
            rival=rival.words if rival and rival.is_answer and lead < _TIED_LEAD else (),
            is_faint=best.score < heard,
        )

    def weigh(self, utterance: Samples) -> list[Candidate]:
        """Each meaning with its best score in any pass, the likeliest first."""
        assert self._grammar, "expect() comes first"
        grammar, sound = self._grammar, cropped(utterance)
        if self._sound is None or not np.array_equal(sound, self._sound):
            self._sound, self._frames = sound, {}
        best: dict[object, Candidate] = {}
        for language in self._passes(grammar, best):
            frames, context = self._encoded(language)
            chances = phrase_chances(self._model, frames, context, self._speller(grammar))
            for meaning, one in _pooled(chances, grammar).items():
                counts = (
                    language != grammar.vocabulary.foreign or one.words[-1].language == language
                )
                if counts:
                    best[meaning] = max(one, best.get(meaning, one))
        return sorted(best.values(), reverse=True)

    def _passes(self, grammar: Grammar, found: dict[object, Candidate]) -> Iterator[str]:
        """The languages to listen in, for as long as what has been found leaves a doubt."""
        home, foreign = grammar.vocabulary.locale.language, grammar.vocabulary.foreign

        def leader() -> Candidate:
            return max(found.values(), default=Candidate(-math.inf, (), False))

        yield home
        if not grammar.answers:
            return
        # A sure "book" may still have been "Buch".
        if foreign and (leader().score < _SURE or grammar.bare(leader().words) in grammar.items):
            yield foreign
        if leader().score < _HEARD and self._context(home):
            yield _NO_LEAD_IN

    def _encoded(self, language: str) -> tuple[Floats, Context]:
        assert self._sound is not None
        context = (self._context(language) if language else None) or Context()
        key = language if context.memory.size else _NO_LEAD_IN
        if key not in self._frames:
            self._frames[key], _ = self._model.encode(self._sound, context)
        return self._frames[key], context

    def _written_freely(self) -> Recognition | None:
        assert self._grammar
        home = self._grammar.vocabulary.locale.language
        tokens, score = self._model.transcribe(*self._encoded(home))
        words = tuple(Word(text, home) for text in words_of(self._model.text_of(tokens)))
        return Recognition(words, score > _FREE_SURE * len(tokens), is_free=True) if words else None


def _pooled(chances: dict[Phrase, float], grammar: Grammar) -> dict[object, Candidate]:
    """ "Frog" and "the frog" are one meaning, in the likelier one's words."""
    pooled: dict[object, Candidate] = {}
    for words in sorted(chances, key=chances.__getitem__, reverse=True):
        heard = understand(grammar.plain_text(words), grammar.vocabulary)
        heard = replace(heard, intent=Intent.PUSH) if heard.intent in SLIDERS else heard
        meaning = words if heard.intent is Intent.UNKNOWN else heard
        is_answer = bool(grammar.answers) and heard.intent in _ASKED_FOR
        known = pooled.get(meaning, Candidate(-math.inf, words, is_answer))
        total = np.logaddexp(known.score, math.log(chances[words] + 1e-30))
        pooled[meaning] = known._replace(score=float(total))
    return pooled
