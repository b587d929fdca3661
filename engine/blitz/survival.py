"""Survival: cards without end, rules that join one by one, and time that shrinks."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.blitz.cards import Card
from engine.blitz.deck import needs, one_more
from engine.blitz.items import Room, Venue
from engine.blitz.rules import Order, Rule
from engine.blitz.state import Game, Tally

LIVES, MOST_HINTED = 3, 3
CARDS_A_STEP, GENTLE_CARDS_A_STEP = 5, 8
FIRST_SECONDS, _FEWEST_SECONDS, _SHARE_KEPT_A_STEP = 10.0, 2.5, 0.85


class Step(NamedTuple):
    venue: Venue
    rule: Rule | None  # without one, the step brings a room


# The foreign words come last: they must be known, and cannot be worked out.
STEPS = (
    Step(Venue.BATHROOM, None),
    Step(Venue.BATHROOM, Rule.FROG),
    Step(Venue.BATHROOM, Rule.TOWEL),
    Step(Venue.BOTH, None),
    Step(Venue.BOTH, Rule.BOOK),
    Step(Venue.BOTH, Rule.JUMP),
    Step(Venue.BOTH, Rule.LANGUAGES),
)


def new_run(rng: Random) -> Game:
    venue = STEPS[0].venue
    first = one_more(venue, (), rng)
    deck = first, one_more(venue, [first], rng)
    return Game(venue, frozenset(), Order.TURNS, deck, (Tally(),), lives=LIVES)


def run_of(game: Game) -> int:
    """Ruling: a card won with a hint costs no life, and does not count."""
    return game.tallies[0].unaided


def step_of(game: Game) -> int:
    return len(game.rules) + (game.venue is Venue.BOTH)


def dealt_on(game: Game, cards_a_step: int, rng: Random) -> Game:
    """With a card under the open one. When a step is due, the open card is one that needs it."""
    if game.is_over:
        return game
    if step_of(game) < min(run_of(game) // cards_a_step, len(STEPS) - 1):
        venue, rule = STEPS[step_of(game) + 1]
        rules = game.rules.union([rule] if rule else [])

        def shows_it(card: Card) -> bool:
            return needs(card, rule, rules) if rule else card.room is Room.CELLAR

        played = game.deck[: game.position]
        deck = *played, one_more(venue, played, rng, shows_it)
        game = replace(game, venue=venue, rules=rules, deck=deck)
    if game.cards_left > 1:
        return game
    return replace(game, deck=(*game.deck, one_more(game.venue, game.deck, rng)))


def seconds_for(game: Game, cards_a_step: int, first: float = FIRST_SECONDS) -> float:
    """The card that brings a rule has all the time of the first."""
    steps, since = divmod(run_of(game), cards_a_step)
    if not since and steps < len(STEPS):
        return first
    shrunk = first * _SHARE_KEPT_A_STEP ** (run_of(game) / cards_a_step)
    return round(max(min(_FEWEST_SECONDS, first), float(shrunk)), 1)
