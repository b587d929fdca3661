"""What a recording would have meant in a game."""

from contextlib import suppress
from dataclasses import dataclass

from engine.grusel.state import Phase
from skill.core.commands import CARD_MOVES, Intent
from skill.core.nouns import Action, Creature, Item
from skill.core.prompt import Expects, listening_for
from skill.core.reply import RefusalError
from skill.core.settings import Settings
from skill.games.blitz.answers import answer_of, calls_in_play
from skill.games.grusel.asking import listening_in
from skill.language.locale import Locale
from skill.speech.audio.samples import Samples
from skill.speech.hearing.listener import Utterance, hear_recording
from skill.speech.hearing.meaning import SLIDERS
from skill.speech.hearing.recogniser import Recogniser
from skill.understanding.grammar import Grammar, grammar_for


@dataclass(frozen=True)
class Report:
    text: str | None = None
    item: Item | None = None
    action: Action | None = None
    language: str | None = None
    sure: bool = False  # if not, the game would ask before it penalised the answer
    intent: str | None = None


@dataclass(frozen=True)
class PushReport(Report):
    sliders: tuple[int, ...] | None = None


def report_on(
    samples: Samples, recogniser: Recogniser, locale: Locale, settings: Settings
) -> Report:
    """While a card is open: the first answer, or else the first thing that was understood."""
    grammar = grammar_for(listening_for(settings, CARD_MOVES, Expects.ANSWER), locale)
    found = [one for one in hear_recording(samples, recogniser, grammar) if not one.heard.is_faint]
    for utterance in (one for one in found if one.heard.intent is Intent.ANSWER):
        with suppress(RefusalError):
            calls = calls_in_play(utterance.heard.calls, settings)
            item, (call, *_) = answer_of(calls, settings).item, calls
            sure = utterance.heard.sure and len(call.options) == 1
            action, language = call.verb or Action.SHOUT, call.options[0].language
            return Report(utterance.text, item, action, language, sure, Intent.ANSWER)
    text, intent = _first_words(found)
    return Report(text, intent=intent)


def push_grammar(locale: Locale, devils: int) -> Grammar:
    """A lone player's, with every slider in play."""
    return grammar_for(listening_in(Phase.PUSH, len(Creature), devils), locale)


def report_on_push(
    samples: Samples, recogniser: Recogniser, locale: Locale, devils: int
) -> PushReport:
    """As in the game, too few sliders are kept until the rest follow."""
    found = hear_recording(samples, recogniser, push_grammar(locale, devils))
    pieces = list[Utterance]()
    for one in (one for one in found if one.heard.intent in SLIDERS):
        pieces = [one] if len(one.heard.numbers) >= devils else [*pieces, one]
        if sum(len(piece.heard.numbers) for piece in pieces) >= devils:
            break
    if not pieces:
        text, intent = _first_words(found)
        return PushReport(text, intent=intent)
    return PushReport(
        " ".join(str(one.text) for one in pieces),
        language=locale.language,
        sure=all(one.heard.sure for one in pieces),
        intent=Intent.PUSH,
        sliders=tuple(number for one in pieces for number in one.heard.numbers),
    )


def _first_words(found: list[Utterance]) -> tuple[str | None, Intent | None]:
    ranked = sorted(found, key=lambda one: one.heard.intent is Intent.UNKNOWN)
    if (first := next((one for one in ranked if one.text), None)) is None:
        return None, None
    return first.text, None if first.heard.intent is Intent.UNKNOWN else first.heard.intent
