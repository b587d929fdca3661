"""Players who come and go during a game. Either ends the chance of an undo."""

from dataclasses import replace

from engine.blitz.game import heirs
from engine.blitz.state import Game, Tally


def with_seat(game: Game, seat: int) -> Game:
    """Ruling: a newcomer has no cards, and joins in with the open one."""

    def moved(seats: frozenset[int]) -> frozenset[int]:
        return frozenset(other + (other >= seat) for other in seats)

    return replace(
        game,
        tallies=(*game.tallies[:seat], Tally(), *game.tallies[seat:]),
        turn=game.turn + (game.turn >= seat),
        out=moved(game.out),
        slip=None,
    )


def without_seat(game: Game, seat: int) -> Game:
    """If nobody else could still try the open card, everyone may once more."""
    others = heirs(game, seat)
    if not others and seat in game.waiting:
        left = [other for other in game.offered if other != seat]
        return replace(game, away=game.away | {seat}, out=frozenset(), turn=left[0], slip=None)
    turn = others[0] if game.turn == seat else game.turn
    return replace(game, away=game.away | {seat}, turn=turn, slip=None)


def with_seat_back(game: Game, seat: int) -> Game:
    return replace(game, away=game.away - {seat}, slip=None)
