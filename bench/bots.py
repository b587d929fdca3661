"""How often each level of computer player beats the one below: `python -m bench.bots`."""

from itertools import pairwise
from random import Random

from engine.grusel import game as grusel
from engine.grusel.autoplay import bot_move
from engine.grusel.bots import Mind, observe
from engine.grusel.moves import Ready
from engine.grusel.rules import Variant
from engine.levels import Level

GAMES = 1000


def winners(variant: Variant, levels: tuple[Level, Level], seed: int) -> list[Level]:
    rng = Random(seed)
    usual = variant.usual_sliders, variant.usual_devils, variant.usual_chips(2)
    game = grusel.new_game(variant, 2, *usual, rng)
    minds = [Mind(seat, level) for seat, level in enumerate(levels)]
    while not game.is_over:
        game, events = grusel.apply(game, bot_move(game, minds, rng) or Ready())
        minds = [observe(mind, events, rng) for mind in minds]
    return [levels[seat] for seat in game.public.winners]


def contest(
    variant: Variant, weaker: Level, stronger: Level, games: int = GAMES
) -> tuple[int, int]:
    """The outright wins of the stronger and of the weaker. They take turns to start."""
    orders = (weaker, stronger), (stronger, weaker)
    results = [winners(variant, orders[seed % 2], seed) for seed in range(games)]
    return results.count([stronger]), results.count([weaker])


if __name__ == "__main__":
    for variant in Variant:
        for weaker, stronger in pairwise(Level):
            print(
                variant,
                stronger,
                "against",
                weaker,
                "won, lost:",
                contest(variant, weaker, stronger),
            )
