"""Which cards a game is played with."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from engine.blitz.cards import Card, cards_of
from engine.blitz.items import Room, Venue
from engine.blitz.referee import basic_answer

CARDS_PER_ROOM = 60


def most_cards(venue: Venue) -> int:
    return CARDS_PER_ROOM * len(venue.rooms)


def deal(venue: Venue, count: int, rng: Random) -> tuple[Card, ...]:
    """Ruling: different cards, a third of them direct, with their answers as even as can be."""
    if not 1 <= count <= most_cards(venue):
        raise ValueError(f"a deck for {venue} has 1 to {most_cards(venue)} cards, not {count}")
    direct = round(count / 3)
    if venue is Venue.BOTH:
        cellar = count // 2
        cellar_direct = round(cellar / 3)
        cards = _draw(Room.CELLAR, cellar, cellar_direct, rng)
        cards += _draw(Room.BATHROOM, count - cellar, direct - cellar_direct, rng)
    else:
        cards = _draw(venue.rooms[0], count, direct, rng)
    rng.shuffle(cards)
    return tuple(_either_way_round(card, rng) for card in cards)


def replacement_for(
    card: Card, deck: Sequence[Card], withdrawn: Sequence[Card], rng: Random
) -> Card:
    """An undealt card of the same room and kind; with none left, the one withdrawn longest ago."""

    def alike(other: Card) -> bool:
        return other.room is card.room and other.is_direct == card.is_direct

    seen = {other.face for other in (*deck, *withdrawn)}
    undealt = [other for other in cards_of(card.room) if alike(other) and other.face not in seen]
    if undealt:
        return _either_way_round(rng.choice(undealt), rng)
    return next(other for other in withdrawn if alike(other))


def _draw(room: Room, count: int, direct: int, rng: Random) -> list[Card]:
    stock = rng.sample(cards_of(room), len(cards_of(room)))
    piles = {(item, kind): list[Card]() for item in room.items for kind in (True, False)}
    for card in stock:
        piles[basic_answer(card), card.is_direct].append(card)
    answers = islice(cycle(rng.sample(room.items, len(room.items))), count)
    return [piles[answer, index < direct].pop() for index, answer in enumerate(answers)]


def _either_way_round(card: Card, rng: Random) -> Card:
    return card.turned() if rng.random() < 0.5 else card
