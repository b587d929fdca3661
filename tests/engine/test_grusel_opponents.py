from random import Random

import pytest

from bench.villa_opponents import Person, result, results
from engine.grusel.game import new_game
from engine.grusel.rules import Variant
from engine.levels import Level


@pytest.mark.parametrize("variant", Variant)
def test_ruling_a_game_without_a_mistake_wins_outright_in_any_setting(variant):
    for rng in map(Random, range(150)):
        sliders = rng.randint(4, 10)
        devils, chips = rng.randint(1, min(5, sliders - 1)), rng.randint(1, 12)
        game = new_game(variant, rng.randint(2, 4), sliders, devils, chips, rng)
        assert result(game, Person(1), rng.choice(list(Level)), rng) == "won", game


@pytest.mark.parametrize("variant", Variant)
def test_at_four_in_five_a_person_mostly_beats_easy_and_mostly_loses_to_hard(variant):
    assert results(variant, Person(0.8), Level.EASY, range(100))["won"] > 50
    assert results(variant, Person(0.8), Level.HARD, range(100))["lost"] > 50
