"""Lets computer players move, showing each only what it may know."""

from collections.abc import Sequence
from random import Random

from engine.grusel import bots
from engine.grusel.bots import Mind
from engine.grusel.moves import Move
from engine.grusel.state import Game, Phase


def bot_move(game: Game, minds: Sequence[Mind], rng: Random) -> Move | None:
    """The move of a computer player whose turn it is. They tip before any person has."""
    table = game.table
    by_seat = {mind.seat: mind for mind in minds}
    if table.phase is Phase.TIP:
        waiting = [by_seat[seat] for seat in game.yet_to_tip if seat in by_seat]
        return bots.choose_tip(waiting[0], table, rng) if waiting else None
    if table.active not in by_seat:
        return None
    if table.phase is Phase.SHARE:
        return bots.choose_share(table, game.doubters, game.chips_to_share)
    if table.phase is Phase.MOVE:
        return bots.choose_devil(by_seat[table.active], table, rng)
    if table.phase is Phase.PUSH:
        return bots.choose_push(by_seat[table.active], table, rng)
    return (
        bots.choose_claim(by_seat[table.active], table, rng) if table.phase is Phase.CLAIM else None
    )
