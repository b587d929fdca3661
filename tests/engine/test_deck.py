from collections import Counter
from random import Random

import pytest

from engine.blitz.deck import deal
from engine.blitz.items import Room, Venue
from engine.blitz.referee import basic_answer
from engine.blitz.rules import most_cards


@pytest.mark.parametrize("venue", Venue)
def test_ruling_every_deck_is_a_third_direct_with_even_answers(venue):
    for count in range(1, most_cards(venue) + 1):
        deck = deal(venue, count, Random(count))
        assert len({card.face for card in deck}) == len(deck) == count
        assert sum(card.is_direct for card in deck) == round(count / 3)
        answers = Counter(map(basic_answer, deck))
        shares = [answers[item] for item in venue.items]
        assert sum(shares) == count
        assert max(shares) - min(shares) <= 1


def test_the_odd_card_of_a_combined_deck_is_the_bathrooms():
    rooms = Counter(card.room for card in deal(Venue.BOTH, 21, Random(1)))
    assert rooms == {Room.BATHROOM: 11, Room.CELLAR: 10}


def test_the_spoken_order_gives_nothing_away():
    cards = [card for seed in range(50) for card in deal(Venue.CELLAR, 60, Random(seed))]
    assert 450 < sum(card.first.is_own_colour for card in cards) < 550
    order = Room.CELLAR.items.index
    assert 1400 < sum(order(card.first.item) < order(card.second.item) for card in cards) < 1600


@pytest.mark.parametrize(("venue", "count"), [("cellar", 0), ("cellar", 61), ("both", 121)])
def test_an_impossible_size_is_refused(venue, count):
    with pytest.raises(ValueError, match="1 to"):
        deal(Venue(venue), count, Random(0))
