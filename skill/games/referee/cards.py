"""The referee for a real table: what a described card asks for, or why it is no card."""

from dataclasses import dataclass

from engine.blitz.cards import Card, NotACardError
from engine.blitz.items import Colour, Figure, Item, Venue
from engine.blitz.referee import Solution, solve
from skill.core.commands import Intent
from skill.core.heard import LONGEST_INPUT, Heard
from skill.core.reply import Message, RefusalError, say
from skill.core.settings import Settings
from skill.games.blitz.explanation import about_card, full_reason

_EXAMPLE = Card(Figure(Item.FROG, Colour.RED), Figure(Item.BRUSH, Colour.BLUE))


@dataclass(frozen=True)
class Ruling:
    solution: Solution
    why: list[Message]


def described_card(heard: Heard, venue: Venue | None) -> Card:
    """Raises `RefusalError` unless the words are a card that is played in the venue, if any."""
    if heard.intent is Intent.TOO_LONG:
        raise RefusalError(say("too-long", most=LONGEST_INPUT))
    figures = [
        Figure((venue or Venue.BOTH).meaning_of(call.options[0].item), call.colour)
        for call in heard.calls
        if call.colour
    ]
    if len(figures) != 2 or not heard.sure:
        raise RefusalError(about_card("no-card-unread", _EXAMPLE))
    try:
        card = Card(*figures)
    except NotACardError as error:
        raise RefusalError(say(f"no-card-{error.flaw}")) from None
    if venue and card.room not in venue.rooms:
        raise RefusalError(say("no-card-not-in-play", item=card.first.item, venue=venue))
    return card


def rule_on(card: Card, settings: Settings) -> Ruling:
    solution = solve(card, settings.rules)
    return Ruling(solution, full_reason(solution, settings))
