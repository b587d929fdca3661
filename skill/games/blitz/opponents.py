"""What the computer players do about the open card."""

from dataclasses import replace

from engine.blitz.bots import Plan, plan
from engine.blitz.game import Attempt, Pass
from engine.blitz.referee import solve
from engine.blitz.rules import Order
from skill.core.session import Session
from skill.games.blitz.state import BlitzState


def seats(state: BlitzState) -> frozenset[int]:
    return frozenset(state.game.seats[state.settings.players :])


def race(session: Session, state: BlitzState) -> bool:
    """Only a clock can tell who was first. Otherwise they play piles of their own."""
    return state.game.order is Order.RACE and session.device.has_clock and not state.game.piles


def with_piles(session: Session, state: BlitzState) -> BlitzState:
    """Also for a saved game that was begun with a clock, or with a card for each seat in turn."""
    if state.game.piles == state.bots or race(session, state):
        return state
    return replace(state, game=replace(state.game, piles=state.bots))


def plans(session: Session, state: BlitzState) -> dict[int, Plan]:
    game = state.game
    return {
        seat: plan(
            game.deck[game.position],
            game.rules,
            state.settings.level,
            session.chance(f"bot {seat} {game.position} {game.undos}", session.household.games),
            seat - state.settings.players,
        )
        for seat in sorted(seats(state) & game.waiting)
    }


def move(session: Session, state: BlitzState) -> Attempt | Pass | None:
    """One that need not wait for a person, or for the clock."""
    game = state.game
    if game.is_over or not state.bots:
        return None
    planned = plans(session, state)
    if game.order is Order.RACE and game.waiting - set(planned):
        return None
    is_by_turns = game.order is Order.TURNS
    seat = game.turn if is_by_turns else min(planned, key=lambda one: planned[one].seconds)
    if seat not in planned:
        return None
    answer = planned[seat].answer
    # With a pile of its own, one that would be wrong keeps quiet, and nobody sits through its try.
    is_wrong = answer.item is not solve(game.deck[game.position], game.rules).item
    return Pass(seat) if game.piles and is_wrong else Attempt(seat, answer)
