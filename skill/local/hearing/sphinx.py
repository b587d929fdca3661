"""PocketSphinx: one English model, which hears other languages through their pronunciations.

A grammar makes a recogniser hear one of its phrases in anything. So the best phrase has to earn
belief: by how closely it fits, and by how far it leads the best other answer on the same sound.
"""

from dataclasses import astuple, dataclass

from skill.language.grammar import Grammar, Phrase
from skill.local.audio.samples import Samples
from skill.local.hearing.network import Network
from skill.local.hearing.pronunciation import pronunciations
from skill.local.hearing.recogniser import Recognition
from skill.local.hearing.sphinx_decoder import Decoded, SphinxDecoder, prepared
from skill.local.hearing.sphinx_model import DICTIONARY

_COMMAND_WEIGHT, _SETTING_WEIGHT = 1e-6, 0.1
_GRAMMARS_KEPT = 6


@dataclass(frozen=True)
class Signs:
    fit: float  # of the phones, one by one
    lead: float  # over the best other answer
    drawl: float  # frames for each letter; other speech has to be stretched to fit
    is_sentence: float


# From `python -m bench.tune_belief`. A phrase is believed when the weighted signs pass the bar.
_WEIGHTS, _BAR = (0.259, 0.00213, -0.59, -2.37), -19.27
_FAINT_BELOW_BAR, _SURE_ABOVE_BAR = 4.5, 0.7
_SURE_LEAD, _TIED_LEAD = 450, 150
_MOST_LEAD, _COMMANDS_LEAD = 2000, 1400
_ITEMS_DRAWL = 12  # the weights were found on items; "yes", "six" or "Fox" is slow for its letters
_MENU_ALLOWANCE = 2.0  # nothing that is said at the menu can cost a card


class SphinxRecogniser:
    def __init__(self) -> None:
        self._decoder = SphinxDecoder()
        self._searches: dict[Grammar, str] = {}
        self._grammar: Grammar | None = None

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        if grammar in self._searches:
            return
        self._decoder.learn(pronunciations(grammar.words() - set(self._decoder.known), DICTIONARY))
        network = Network(grammar.lists)
        network.add(grammar.answers, 1.0)
        network.add(
            [*grammar.commands, *grammar.decoys], _COMMAND_WEIGHT if grammar.answers else 1.0
        )
        network.add(grammar.chainable, _SETTING_WEIGHT, repeats=True)
        name = f"grammar{len(self._searches)}"
        if len(self._searches) == _GRAMMARS_KEPT:
            name = self._searches.pop(next(iter(self._searches)))
        self._searches[grammar] = name
        self._decoder.add_search(name, network)

    def follow(self, utterance: Samples) -> None:
        """The model normalises over the whole utterance, so nothing can be done ahead."""

    def recognise(self, utterance: Samples) -> Recognition | None:
        found = self.weigh(utterance)
        if found is None or self._grammar is None:
            return None
        words, rival, signs = found
        belief = sum(weight * sign for weight, sign in zip(_WEIGHTS, astuple(signs), strict=True))
        margin = belief - _BAR + (0 if self._grammar.answers else _MENU_ALLOWANCE)
        if margin < -_FAINT_BELOW_BAR:
            return None
        is_tied = signs.lead < _TIED_LEAD
        is_sure = margin > _SURE_ABOVE_BAR and signs.lead > _SURE_LEAD
        return Recognition(words, is_sure, rival if is_tied else (), is_faint=margin < 0)

    def weigh(self, utterance: Samples) -> tuple[Phrase, Phrase, Signs] | None:
        """The best phrase, its rival, and the signs for and against it."""
        assert self._grammar, "expect() comes first"
        sound = prepared(utterance)
        best = self._decoder.decode(self._searches[self._grammar], sound)
        if not best.words:
            return None
        fit = self._decoder.phone_fit(sound)
        rivals = self._grammar.rivals(best.words)
        rival = self._decoder.best_of(rivals, sound) if rivals else Decoded()
        drawl = best.word_frames / sum(len(word.text) for word in best.words)
        signs = Signs(
            fit=fit,
            lead=min(best.score - rival.score, _MOST_LEAD) if rivals else _COMMANDS_LEAD,
            drawl=drawl if rivals and "item" in self._grammar.lists else min(drawl, _ITEMS_DRAWL),
            is_sentence=len(best.words) > 1,
        )
        return best.words, rival.words, signs
