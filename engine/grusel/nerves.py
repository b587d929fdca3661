"""Ruling: a game without a mistake wins, since no computer player then takes its last step.

This sees the game, which the computer players do not, and only ever makes a move worse.
"""

from collections.abc import Collection
from random import Random

from engine.grusel.moves import Claim, Move, Push, Tip
from engine.grusel.rules import Variant
from engine.grusel.state import Game


def with_nerves(game: Game, move: Move, bots: Collection[int], rng: Random) -> Move:
    public = game.public
    if all(seat in bots or seat in game.erred for seat in public.present):
        return move
    is_expert = public.variant is Variant.EXPERT
    match move:
        case Push() if not is_expert and public.to_go(public.active) <= public.variant.prize:
            return _fumbled(game, move, rng)
        case Claim(count):
            return Claim(min(count, public.to_go(public.active) - 1))
        case Tip(seat) if public.to_go(seat) == 1:
            return Tip(seat, is_expert or not game.is_right)
    return move


def _fumbled(game: Game, push: Push, rng: Random) -> Push:
    if set(push.sliders) != set(game.right_sliders):
        return push
    kept = rng.sample(push.sliders, len(push.sliders) - 1)
    wrong = rng.choice([one for one in game.public.sliders if one not in push.sliders])
    return Push(tuple(sorted([*kept, wrong])))
