"""What a recording would have meant while a card is open."""

from contextlib import suppress
from dataclasses import dataclass

from engine.blitz.items import Item
from engine.blitz.referee import Action
from skill.dialog.blitz.answers import answer_of, calls_in_play
from skill.dialog.heard import Intent
from skill.dialog.reply import RefusalError
from skill.dialog.settings import Settings
from skill.dialog.view import Expects
from skill.language.grammar import build_grammar
from skill.language.locale import Locale
from skill.language.vocabulary import vocabulary_for
from skill.local.audio.samples import Samples
from skill.local.hearing.listener import hear_recording
from skill.local.hearing.recogniser import Recogniser


@dataclass(frozen=True)
class Report:
    text: str | None = None
    item: Item | None = None
    action: Action | None = None
    language: str | None = None
    sure: bool = False  # if not, the game would ask before it penalised the answer


def report_on(
    samples: Samples, recogniser: Recogniser, locale: Locale, settings: Settings
) -> Report:
    """The first answer in it, or else the first thing that was understood."""
    vocabulary = vocabulary_for(locale, settings)
    grammar = build_grammar(vocabulary, Expects.ANSWER, settings.venue, settings.players)
    understood = [
        one
        for one in hear_recording(samples, recogniser, grammar)
        if one.text and not one.heard.is_faint
    ]
    for utterance in (one for one in understood if one.heard.intent is Intent.ANSWER):
        with suppress(RefusalError):
            calls = calls_in_play(utterance.heard.calls, settings)
            item, (call, *_) = answer_of(calls, settings).item, calls
            sure = utterance.heard.sure and len(call.options) == 1
            return Report(
                utterance.text, item, call.verb or Action.SHOUT, call.options[0].language, sure
            )
    return Report(understood[0].text if understood else None)
