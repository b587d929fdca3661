"""The game reads out cards of its own, so that a player who cannot see grabs as an equal."""

from dataclasses import replace
from random import Random

from engine.blitz.deck import deal
from skill.core.reply import Message, say
from skill.games.referee import rulings
from skill.games.referee.state import BoxState


def shuffled(state: BoxState, rng: Random) -> BoxState:
    """With the cards that the game has yet to deal, and at least one."""
    settings = state.settings
    return replace(state, pile=deal(settings.venue, max(settings.cards - state.dealt, 1), rng))


def next_card(state: BoxState) -> tuple[BoxState, list[Message]]:
    """Where a score is kept, the open card must find its owner first."""
    if state.card and state.sheet.cards:
        return state, [say("box-settle-first", player=state.settings.player(0))]
    state, said = rulings.revealed(state)
    if not state.pile:
        return replace(state, card=None), said
    card, *pile = state.pile
    state = replace(state, card=card, pile=tuple(pile), dealt=state.dealt + 1)
    state = replace(state, told=None) if card == state.told else state
    return state, [*said, *([] if pile else [say("last-card")])]
