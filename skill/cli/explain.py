"""`geistesblitz explain`."""

import json
from itertools import filterfalse

import click

from skill.cli import options
from skill.core.heard import Change
from skill.core.nouns import Tongue, Venue
from skill.core.reply import RefusalError, Spelt, say
from skill.core.settings import Settings, changed
from skill.games.referee.cards import described_card, rule_on
from skill.language.item_words import foreign_word, home_word
from skill.language.locale import Locale
from skill.language.wording import Wording
from skill.system.lines import typed_lines
from skill.understanding.vocabulary import Vocabulary
from skill.understanding.written_cards import is_empty_row, understand_card


@click.command()
@click.argument("card", nargs=-1)
@options.card_options
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each card.")
def explain(
    card: tuple[str, ...],
    locale: Locale,
    foreign: Locale | None,
    room: str | None,
    rules: list[Change],
    as_json: bool,
) -> None:
    """Settle what a card asks for, such as "red frog, blue brush".

    With no CARD, it reads one from each line of stdin.
    """
    with options.refusals_as_usage_errors(locale):
        settings = options.base_settings(locale, foreign)
        # Flags that no card could satisfy are refused before any card is read.
        changed(settings, [*options.changes_of(room=room or Venue.BOTH), *rules])
    causes, wording = [], Wording(locale)
    rows = [" ".join(card)] if card else filterfalse(is_empty_row, typed_lines())
    for number, text in enumerate(rows, start=1):
        try:
            fields, sentence = _explained(text, locale, settings, room, rules)
        except RefusalError as refusal:
            sentence = wording.text([refusal.message])
            fields = {"error": sentence}
            numbered = say("explain-refused", count=number, cause=sentence)
            causes.append(refusal.message if card else numbered)
        if as_json or not (card and causes):
            print(json.dumps(fields) if as_json else sentence, flush=True)
    if causes:
        more = [say("explain-more-refused", count=len(causes) - 1)] if causes[1:] else []
        raise click.UsageError(wording.text([causes[0], *more]))


def _explained(
    text: str, locale: Locale, settings: Settings, room: str | None, rules: list[Change]
) -> tuple[dict[str, str], str]:
    card = described_card(understand_card(text, Vocabulary(locale)), Venue(room) if room else None)
    settings = changed(settings, [*options.changes_of(room=room or card.room), *rules])
    ruling = rule_on(card, settings)
    item, action = ruling.solution.item, ruling.solution.action
    if ruling.solution.tongue is Tongue.FOREIGN:
        word = Spelt(foreign_word(locale, settings.foreign, item), settings.foreign)
    else:
        word = Spelt(home_word(locale, item), settings.home)
    why = Wording(locale).text(ruling.why)
    verdict = Wording(locale).text([say(f"ruling-{action}", item=item, word=word)])
    fields = {"item": item, "action": action, "language": word.language, "word": word.text}
    return {**fields, "why": why}, f"{verdict} {why}"
