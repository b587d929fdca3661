"""How chips change hands, a turn passes on, and a game ends."""

from dataclasses import replace
from typing import Any

from engine.grusel import moves
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase, Public
from engine.moves import Event

LAST_ROUND = 30  # Ruling: the expert game ends here, since doubting every claim would never end it
Outcome = tuple[Game, tuple[Event, ...]]


def end_turn(game: Game, events: tuple[Event, ...]) -> Outcome:
    public, found_all = game.public, game.found == game.public.devils
    if public.variant is Variant.MAIN and not found_all:
        return pass_on(changed(game, phase=Phase.MOVE), events)
    phase = Phase.PUSH if public.variant is Variant.MAIN else Phase.MOVE
    return pass_on(changed(game, ring=public.ring.shifted(), phase=phase), events)


def pass_on(game: Game, events: tuple[Event, ...]) -> Outcome:
    """To the next player who is there, unless the game is decided."""
    public = game.public
    later = [seat for seat in public.present if seat > public.active]
    game = changed(
        replace(game, believers=frozenset(), doubters=frozenset()),
        active=(later or public.present)[0],
        rounds=public.rounds + (not later),
        pushed=(),
        claim=0,
    )
    if winners := _winners(game.public, is_round_over=not later):
        return changed(game, phase=Phase.OVER, winners=winners), (*events, moves.Finished(winners))
    return game, events


def paid(game: Game, changes: dict[int, int]) -> Game:
    chips = tuple(held + changes.get(seat, 0) for seat, held in enumerate(game.public.chips))
    return changed(game, chips=chips)


def changed(game: Game, **changes: Any) -> Game:
    """In what is public."""
    return replace(game, public=replace(game.public, **changes))


def _winners(public: Public, is_round_over: bool) -> tuple[int, ...]:
    """Ruling: among several who get there in one turn, the best wins, and a tie is shared."""
    if public.variant is Variant.EXPERT:
        best = min(public.chips)
        is_decided = best == 0 or public.rounds == LAST_ROUND
    else:
        best = max(public.chips)
        is_decided = best >= public.goal and (public.variant is Variant.MAIN or is_round_over)
    return tuple(seat for seat in public.seats if public.chips[seat] == best) if is_decided else ()
