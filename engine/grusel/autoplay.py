"""Lets computer players move, showing each only what it may know."""

from collections.abc import Sequence
from random import Random

from engine.grusel import bots
from engine.grusel.bots import Mind
from engine.grusel.moves import Move
from engine.grusel.nerves import with_nerves
from engine.grusel.state import Game, Phase


def bot_move(game: Game, minds: Sequence[Mind], rng: Random) -> Move | None:
    """The move of a computer player whose turn it is. They tip before any person has."""
    move = _own_choice(game, minds, rng)
    return move and with_nerves(game, move, [mind.seat for mind in minds], rng)


def _own_choice(game: Game, minds: Sequence[Mind], rng: Random) -> Move | None:
    public = game.public
    by_seat = {mind.seat: mind for mind in minds}
    if public.phase is Phase.TIP:
        waiting = [by_seat[seat] for seat in game.yet_to_tip if seat in by_seat]
        return bots.choose_tip(waiting[0], public, rng) if waiting else None
    if public.active not in by_seat:
        return None
    if public.phase is Phase.SHARE:
        return bots.choose_share(public, game.doubters, game.chips_to_share)
    if public.phase is Phase.MOVE:
        return bots.choose_devil(by_seat[public.active], public, rng)
    if public.phase is Phase.PUSH:
        return bots.choose_push(by_seat[public.active], public, rng)
    return (
        bots.choose_claim(by_seat[public.active], public, rng)
        if public.phase is Phase.CLAIM
        else None
    )
