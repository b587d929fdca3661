"""Computer players: how long each takes over a card, and what it then answers.

The hard level plays like the adults in experiment 2 of Alexander Pastukhov's
`priming-attentional-sets-geistesblitz` (CC0).
"""

from dataclasses import dataclass, replace
from math import log
from random import Random

from engine.blitz.cards import Card
from engine.blitz.referee import Answer, solve
from engine.blitz.rules import Rule
from engine.blitz.state import Game
from engine.levels import Level

# By whether the card is direct: the three quartiles in seconds, and the share of right answers.
_ADULTS = {True: (0.8, 1.1, 1.6, 0.89), False: (1.8, 2.4, 3.2, 0.94)}
# How many times as long a level takes, and the share of cards that it gets wrong on top.
_HANDICAPS = {Level.HARD: (1.0, 0.0), Level.MEDIUM: (1.8, 0.15), Level.EASY: (3.5, 0.4)}
# By character: how many times as long it takes, and what it adds to its share of right answers.
_CHARACTERS = ((0.85, -0.05), (1.0, 0.0), (1.2, 0.05))
# The share of its own pile that a level wins. `bench.bots` tells how that plays.
_OWN_CARDS = {Level.HARD: 0.78, Level.MEDIUM: 0.45, Level.EASY: 0.2}
_SECONDS_A_RULE = 0.5  # a guess: the experiment had no extra rules
_QUARTILES_APART = 1.349  # standard deviations, in a normal distribution


@dataclass(frozen=True)
class Plan:
    seconds: float
    answer: Answer


def plan(card: Card, rules: frozenset[Rule], level: Level, rng: Random, character: int = 1) -> Plan:
    lower, median, upper, accuracy = _ADULTS[card.is_direct]
    slowness, sloppiness = _HANDICAPS[level]
    haste, care = _CHARACTERS[character]
    solution = solve(card, rules)
    seconds = rng.lognormvariate(log(median), log(upper / lower) / _QUARTILES_APART)
    seconds += _SECONDS_A_RULE * (solution != solve(card, frozenset()))
    item = solution.item
    if rng.random() > accuracy - sloppiness + care:
        item = rng.choice([other for other in item.room.items if other is not item])
    answer = Answer(item, solution.action, frozenset({solution.tongue}))
    return Plan(seconds * slowness * haste, answer)


def after_own_cards(before: Game, game: Game, level: Level, rng: Random) -> Game:
    """With what a move lets the computer players win from their own piles.

    Ruling: they turn up a card after each round but the last, so a game without a mistake wins.
    People who play together catch one another's misses, so there each miss turns up one more,
    once all of them have missed.
    """
    if not game.piles or game.is_over:
        return game
    people = [(before.tallies[seat].missed, game.tallies[seat].missed) for seat in game.offered]
    is_round_over = game.position > before.position and game.first_offer == game.offered[0]
    is_slip = len(people) > 1 and any(old < new for old, new in people)
    goes = is_round_over + (is_slip and all(new for _, new in people))
    piles = (
        replace(tally, own=tally.own + sum(rng.random() < _OWN_CARDS[level] for _ in range(goes)))
        for tally in game.tallies[-game.piles :]
    )
    return replace(game, tallies=(*game.tallies[: -game.piles], *piles))
