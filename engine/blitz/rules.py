"""What can be chosen for a game: the extra rules and where each fits, the order, the cards."""

from collections.abc import Iterable
from enum import StrEnum

from engine.blitz.items import Venue

MOST_PLAYERS, USUAL_CARDS, CARDS_PER_ROOM = 8, 20, 60


class Rule(StrEnum):
    BOOK = "book"
    FROG = "frog"
    LANGUAGES = "languages"
    TOWEL = "towel"
    JUMP = "jump"


_FITTING = {
    Venue.CELLAR: frozenset({Rule.BOOK}),
    Venue.BATHROOM: frozenset({Rule.FROG, Rule.LANGUAGES, Rule.TOWEL}),
    Venue.BOTH: frozenset(Rule),
}


def fitting_rules(venue: Venue) -> frozenset[Rule]:
    return _FITTING[venue]


def default_rules(venue: Venue) -> frozenset[Rule]:
    return fitting_rules(venue) if venue is Venue.BOTH else frozenset()


def switched_on(rules: frozenset[Rule], more: Iterable[Rule]) -> frozenset[Rule]:
    """`languages` brings `frog` with it."""
    rules = rules.union(more)
    return rules | {Rule.FROG} if Rule.LANGUAGES in rules else rules


def switched_off(rules: frozenset[Rule], fewer: Iterable[Rule]) -> frozenset[Rule]:
    """`frog` takes `languages` with it."""
    rules = rules.difference(fewer)
    return rules if Rule.FROG in rules else rules - {Rule.LANGUAGES}


def has_shouting(rules: frozenset[Rule]) -> bool:
    return Rule.BOOK in rules or Rule.FROG in rules


def in_order(rules: Iterable[Rule]) -> list[Rule]:
    return sorted(rules, key=list(Rule).index)


class Order(StrEnum):
    TURNS = "turns"
    RACE = "race"


def most_cards(venue: Venue) -> int:
    return CARDS_PER_ROOM * len(venue.rooms)


def default_cards(players: int, order: Order) -> int:
    """By turns, everyone gets the first offer equally often."""
    return USUAL_CARDS + (-USUAL_CARDS % players if order is Order.TURNS else 0)
