"""Which cards a game is played with."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from operator import attrgetter
from random import Random

from engine.blitz.cards import Card, cards_of
from engine.blitz.items import Room, Venue
from engine.blitz.referee import basic_answer, solve
from engine.blitz.rules import Rule, most_cards

_LATELY = 40  # cards
_BUILT_ON = {Rule.FROG: {Rule.LANGUAGES}}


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


def deal_weighted(
    venue: Venue, count: int, weight_of: Callable[[Card], float], rng: Random
) -> tuple[Card, ...]:
    """Different cards, each drawn with a chance in proportion to its weight."""
    stock = [card for room in venue.rooms for card in cards_of(room)]
    stock.sort(key=lambda card: rng.expovariate(weight_of(card)))
    return tuple(_either_way_round(card, rng) for card in rng.sample(stock[:count], count))


def replacement_for(
    card: Card, deck: Sequence[Card], withdrawn: Sequence[Card], rng: Random
) -> Card:
    """An undealt card of the same room and kind; with none left, the one withdrawn longest ago."""
    undealt = _undealt(card.room, (*deck, *withdrawn))
    if alike := [other for other in undealt if other.is_direct == card.is_direct]:
        return _either_way_round(rng.choice(alike), rng)
    spare = (one for one in withdrawn if (one.room, one.is_direct) == (card.room, card.is_direct))
    return next(spare, None) or rng.choice(_undealt(card.room, deck) or _undealt(card.room, [card]))


def with_direct_card(
    deck: tuple[Card, ...], position: int, withdrawn: Sequence[Card], rng: Random
) -> tuple[Card, ...]:
    """An undealt direct card takes that place; with none left, the next one in the pile."""
    cards = list(deck)
    undealt = _undealt(deck[position].room, (*deck, *withdrawn))
    if direct := [card for card in undealt if card.is_direct]:
        cards[position] = _either_way_round(rng.choice(direct), rng)
    elif later := next((at for at in range(position, len(deck)) if deck[at].is_direct), None):
        cards[position], cards[later] = cards[later], cards[position]
    return tuple(cards)


def needs(card: Card, rule: Rule, rules: frozenset[Rule]) -> bool:
    """Whether a player who knew all the other rules would get the card wrong."""
    one, other = solve(card, rules), solve(card, rules - {rule} - _BUILT_ON.get(rule, set()))
    return (one.item, one.action, one.tongue) != (other.item, other.action, other.tongue)


def with_cards_for(
    rule: Rule, rules: frozenset[Rule], deck: tuple[Card, ...], count: int, rng: Random
) -> tuple[Card, ...]:
    """The deck, with as few cards exchanged as it takes for so many to need the rule."""
    cards, idle = list(deck), [at for at, card in enumerate(deck) if not needs(card, rule, rules)]
    undealt = (card for room in {card.room for card in deck} for card in _undealt(room, deck))
    fitting = sorted((card for card in undealt if needs(card, rule, rules)), key=attrgetter("code"))
    lacking = max(0, count - len(deck) + len(idle))
    for at, card in zip(rng.sample(idle, lacking), rng.sample(fitting, lacking), strict=True):
        cards[at] = _either_way_round(card, rng)
    return tuple(cards)


def one_more(
    venue: Venue, dealt: Sequence[Card], rng: Random, fits: Callable[[Card], bool] = bool
) -> Card:
    """A card that fits, not seen lately if that can be, and direct a third of the time."""
    stock = [card for room in venue.rooms for card in cards_of(room) if fits(card)]
    seen = {card.face for card in dealt[-_LATELY:]}
    fresh = [card for card in stock if card.face not in seen] or stock
    (card,) = rng.choices(fresh, [1 if card.is_direct else 2 for card in fresh])
    return _either_way_round(card, rng)


def _undealt(room: Room, dealt: Sequence[Card]) -> list[Card]:
    seen = {card.face for card in dealt}
    return [card for card in cards_of(room) if card.face not in seen]


def _draw(room: Room, count: int, direct: int, rng: Random) -> list[Card]:
    stock = rng.sample(cards_of(room), len(cards_of(room)))
    piles = {(item, kind): list[Card]() for item in room.items for kind in (True, False)}
    for card in stock:
        piles[basic_answer(card), card.is_direct].append(card)
    answers = islice(cycle(rng.sample(room.items, len(room.items))), count)
    return [piles[answer, index < direct].pop() for index, answer in enumerate(answers)]


def _either_way_round(card: Card, rng: Random) -> Card:
    return card.turned() if rng.random() < 0.5 else card
