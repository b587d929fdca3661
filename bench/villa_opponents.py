"""How a simulated person fares against each level in Gruselrunde: `python -m bench.villa_opponents`.

The person is right with a given chance: about each creature, or about each push as a whole, and
about each tip. They claim what they found, and leave the devils to chance.
"""

from collections import Counter
from itertools import product
from random import Random
from typing import Literal, NamedTuple

from engine.grusel import game as grusel
from engine.grusel.autoplay import bot_move
from engine.grusel.bots import Mind, observe
from engine.grusel.moves import Claim, Move, Push, Tip
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase
from engine.levels import Level

GAMES, FIRST_SEED = 1000, 1_000_000  # the levels were tuned on seeds from 0
Result = Literal["won", "tied", "lost"]


class Person(NamedTuple):
    accuracy: float
    per: Literal["creature", "push"] = "creature"

    def move(self, game: Game, rng: Random) -> Move:
        match game.public.phase:
            case Phase.PUSH:
                return self._push(game, rng)
            case Phase.TIP:
                return Tip(0, game.is_right == (rng.random() < self.accuracy))
            case Phase.CLAIM:
                return Claim(game.found)
        return rng.choice(grusel.legal_moves(game))

    def _push(self, game: Game, rng: Random) -> Push:
        right = game.right_sliders
        at_risk = len(right) if self.per == "creature" else 1
        slips = sum(rng.random() >= self.accuracy for _ in range(at_risk))
        wrong = [slider for slider in game.public.sliders if slider not in right]
        return Push((*right[slips:], *rng.sample(wrong, slips)))


def result(game: Game, person: Person, level: Level, rng: Random) -> Result:
    """The person has the first seat, as in the product, and computer players the others."""
    minds = [Mind(seat, level) for seat in game.public.seats[1:]]
    while not game.is_over:
        game, events = grusel.apply(game, bot_move(game, minds, rng) or person.move(game, rng))
        minds = [observe(mind, events, rng) for mind in minds]
    winners = game.public.winners
    return "won" if winners == (0,) else "tied" if 0 in winners else "lost"


def results(variant: Variant, person: Person, level: Level, seeds: range) -> Counter[Result]:
    usual = variant.usual_sliders, variant.usual_devils, variant.usual_chips(2)
    return Counter(
        result(grusel.new_game(variant, 2, *usual, rng), person, level, rng)
        for rng in map(Random, seeds)
    )


if __name__ == "__main__":
    print("won/tied/lost, per cent, against", *Level, sep="\t")
    for person, variant in product((Person(1), Person(0.8), Person(0.8, "push")), Variant):
        seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
        counts = (results(variant, person, level, seeds) for level in Level)
        ends: tuple[Result, ...] = ("won", "tied", "lost")
        cells = ("/".join(f"{100 * one[end] / GAMES:.0f}" for end in ends) for one in counts)
        print(f"{variant}, {person.accuracy:.0%} a {person.per}", *cells, sep="\t")
