"""Tells a look to those who may have it: aloud, in a whisper, or not at all."""

from collections.abc import Sequence
from dataclasses import replace

from engine.grusel.moves import Looked
from engine.grusel.rules import Variant
from engine.grusel.state import Phase
from skill.core.reply import Message, Part, Pause, Sound, all_of, each_of, say
from skill.core.session import Session
from skill.games.grusel.briefing import from_slider
from skill.games.grusel.pacing import Pacing
from skill.games.grusel.state import GruselState

_TIME_TO_COVER_EARS, _TIME_TO_TAKE_IN = Pause(2.5), Pause(0.6)


def places(state: GruselState, sliders: Sequence[int]) -> list[Message]:
    """As one sentence, which can also end another."""
    *most, last = sliders
    told = [from_slider(state, "glimpse", slider) for slider in most]
    return [*told, from_slider(state, "last-glimpse", last)]


def is_aloud(state: GruselState, look: Looked, pacing: Pacing) -> bool:
    """At a table, a screen in the room hears whatever is not whispered."""
    return look.audience is None or (state.people <= look.audience and not pacing.is_private)


def told(state: GruselState, look: Looked, pacing: Pacing) -> list[Part]:
    sliders, is_expert = [n for n, _ in look.places], state.game.public.variant is Variant.EXPERT
    if is_expert:
        seen = [*places(state, sliders), say("true-count", count=look.found)]
    else:
        seen = [from_slider(state, "seen", slider) for slider in sliders]
    if is_aloud(state, look, pacing):
        return list(seen)
    hearers = state.people & (look.audience or frozenset())
    if not hearers:
        return []
    # A creature's sound would carry through covered ears, so a whisper has none.
    whispers: list[Part] = [replace(one, audience=hearers) for one in seen]
    if pacing.is_private:
        return whispers
    others = [state.player(seat) for seat in sorted(state.people - hearers)]
    if pacing.is_learnt:
        cover, uncover = say("cover-ears-briefly", players=each_of(others)), []
    else:
        cover = say("cover-ears", players=all_of(others), count=len(others))
        uncover = [say("ears-open", count=len(others))]
    return [cover, _TIME_TO_COVER_EARS, *whispers, _TIME_TO_TAKE_IN, Sound.CALL_BACK, *uncover]


def open_look(session: Session, state: GruselState) -> list[Part]:
    """The one that a claim is about to be made on, for a player who has lost it."""
    game, public = state.game, state.game.public
    if public.phase is not Phase.CLAIM:
        return []
    seen = tuple((slider, game.hiding[slider - 1]) for slider in public.pushed)
    look = Looked(seen, game.found, audience=frozenset({public.active}))
    return told(state, look, Pacing(session, state))
