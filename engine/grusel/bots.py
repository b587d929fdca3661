"""Computer players. They get what is public and their own events, and never the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from engine.grusel import moves
from engine.grusel.game import devil_moves
from engine.grusel.moves import Claim, MoveDevil, Push, Share, Tip
from engine.grusel.rules import Variant
from engine.grusel.state import Public
from engine.grusel.villa import Creature
from engine.levels import Level
from engine.moves import Event


class _Nature(NamedTuple):
    learns: float  # a place in the middle of the telling
    forgets: float  # a place seen once, in one turn
    bluffs: float
    is_rash: float  # tips against what it knows


_NATURES = {
    Level.EASY: _Nature(learns=0.2, forgets=0.45, bluffs=0.5, is_rash=0.25),
    Level.MEDIUM: _Nature(learns=0.5, forgets=0.14, bluffs=0.3, is_rash=0.1),
    Level.HARD: _Nature(learns=0.98, forgets=0.004, bluffs=0.2, is_rash=0.0),
}
_MIXES_UP, _FIRMEST = 0.3, 5


@dataclass(frozen=True)
class Memory:
    creature: Creature | None = None
    firmness: int = 0  # how often it was seen there


@dataclass(frozen=True)
class Mind:
    seat: int
    level: Level
    places: tuple[Memory, ...] = ()  # by slider

    def place_of(self, creature: Creature) -> int | None:
        known = [memory.creature for memory in self.places]
        return known.index(creature) + 1 if creature in known else None


def observe(mind: Mind, events: Iterable[Event], rng: Random) -> Mind:
    nature = _NATURES[mind.level]
    for event in events:
        if event.audience is not None and mind.seat not in event.audience:
            continue
        if isinstance(event, moves.Hidden):
            mind = replace(mind, places=_learnt(event.hiding, nature, rng))
        elif isinstance(event, moves.Pushed):
            mind = replace(mind, places=_faded(mind.places, nature, rng))
        elif isinstance(event, moves.Looked):
            mind = replace(mind, places=_refreshed(mind.places, dict(event.places)))
    return mind


def choose_devil(mind: Mind, public: Public, rng: Random) -> MoveDevil:
    """Away from a creature that it has lost, and on to one that it can find."""

    def gain(move: MoveDevil) -> tuple[int, float]:
        return bool(mind.place_of(move.target)) - bool(mind.place_of(move.source)), rng.random()

    return max(devil_moves(public.ring), key=gain)


def choose_push(mind: Mind, public: Public, rng: Random) -> Push:
    known = [place for creature in public.ring.sought if (place := mind.place_of(creature))]
    rest = [slider for slider in public.sliders if slider not in known]
    rest.sort(key=lambda slider: (mind.places[slider - 1].creature is not None, rng.random()))
    return Push(tuple(sorted([*known, *rest][: public.devils])))


def choose_tip(mind: Mind, public: Public, rng: Random) -> Tip:
    fewest, most = _could_have_found(mind, public)
    if public.variant is Variant.MAIN:
        says_right = most == public.devils and most - fewest <= 1
    elif public.claim >= public.chips[public.active]:
        says_right = False  # believing it would lose the game
    else:
        says_right = fewest <= public.claim <= most and public.claim - fewest <= 1
    return Tip(mind.seat, says_right != (rng.random() < _NATURES[mind.level].is_rash))


def choose_claim(mind: Mind, public: Public, rng: Random) -> Claim:
    """It has just looked, so it knows. The less it has found, the more a bluff is worth."""
    found, _ = _could_have_found(mind, public)
    temptation = _NATURES[mind.level].bluffs * (2 if found == 0 else 1)
    return Claim(found + (found < public.devils and rng.random() < temptation))


def choose_share(public: Public, doubters: frozenset[int], chips: int) -> Share:
    """Each chip goes to whoever is closest to winning."""
    receivers: list[int] = []
    for _ in range(chips):
        receivers.append(min(sorted(doubters), key=lambda s: public.chips[s] + receivers.count(s)))
    return Share(tuple(receivers))


def _could_have_found(mind: Mind, public: Public) -> tuple[int, int]:
    behind = [mind.places[slider - 1].creature for slider in public.pushed]
    sure = sum(creature in public.ring.sought for creature in behind)
    unplaced = sum(mind.place_of(creature) is None for creature in public.ring.sought)
    return sure, sure + min(behind.count(None), unplaced)


def _learnt(hiding: tuple[Creature, ...], nature: _Nature, rng: Random) -> tuple[Memory, ...]:
    """As with people, the first and the last of a list stick best."""
    ends = (0, len(hiding) - 1)
    chances = [nature.learns ** (0.4 if index in ends else 1) for index in range(len(hiding))]
    pairs = zip(hiding, chances, strict=True)
    return tuple(Memory(one, 1) if rng.random() < chance else Memory() for one, chance in pairs)


def _faded(places: tuple[Memory, ...], nature: _Nature, rng: Random) -> tuple[Memory, ...]:
    """What was seen often fades slowly. A place is either lost, or mixed up with the next."""
    faded = list(places)
    for index in range(len(faded)):
        if faded[index].creature and rng.random() < nature.forgets / max(1, faded[index].firmness):
            beside = index + 1 if index + 1 < len(faded) else index - 1
            if rng.random() < _MIXES_UP:
                faded[index], faded[beside] = faded[beside], faded[index]
            else:
                faded[index] = Memory()
    return tuple(faded)


def _refreshed(places: tuple[Memory, ...], seen: dict[int, Creature]) -> tuple[Memory, ...]:
    def after(slider: int, memory: Memory) -> Memory:
        if slider not in seen:
            return Memory() if memory.creature in seen.values() else memory
        before = memory.firmness if memory.creature is seen[slider] else 0
        return Memory(seen[slider], min(before + 1, _FIRMEST))

    return tuple(after(slider, memory) for slider, memory in enumerate(places, start=1))
