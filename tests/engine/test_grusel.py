from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.bots import contest
from engine.grusel import bots, moves
from engine.grusel import game as grusel
from engine.grusel.moves import Claim, MoveDevil, Push, Ready, Share, Tip
from engine.grusel.ring import Ring
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase, Public
from engine.grusel.villa import Creature, Wall
from engine.levels import Level

# Slider n hides ALL[n - 1], and the ring has the same order. Sliders 1 and 2 are sought at first.
ALL = tuple(Creature)
BOTH, ONE, NONE = Push((1, 2)), Push((1, 9)), Push((8, 9))


def start(variant, chips=(0, 0, 0), goal=9, **changes):
    public = Public(Variant(variant), goal, Ring(ALL, ALL[:2]), chips, Phase.PUSH)
    return Game(replace(public, **changes), ALL)


def play(game, *made):
    events = []
    for move in made:
        game, new = grusel.apply(game, move)
        events += new
    return game, events


def tips(*says_right):
    return [Tip(seat, says) for seat, says in enumerate(says_right, start=1)]


def audiences(events):
    return [event.audience for event in events if isinstance(event, moves.Looked)]


@pytest.mark.parametrize(
    ("variant", "seats"), [("intro", 0), ("intro", 5), ("main", 1), ("expert", 1), ("expert", 5)]
)
def test_seats(variant, seats):
    with pytest.raises(ValueError, match="seats"):
        grusel.new_game(Variant(variant), seats, 8, 2, 3, Random(0))


def test_sliders_devils_and_chips_by_default():
    assert [(one.usual_sliders, one.usual_devils) for one in Variant] == [(8, 2), (10, 3), (10, 3)]
    assert [[one.usual_chips(seats) for seats in (2, 3, 4)] for one in Variant] == [
        [3] * 3,
        [8, 9, 10],
        [9] * 3,
    ]


def test_an_odd_slider_goes_left():
    assert [list(wall.sliders(5)) for wall in Wall] == [[1, 2, 3], [4, 5]]


@pytest.mark.parametrize(("sliders", "devils"), [(4, 4), (10, 6), (10, 0)])
def test_ruling_one_to_five_devils_and_fewer_than_sliders(sliders, devils):
    with pytest.raises(ValueError, match="devils"):
        grusel.new_game(Variant.INTRO, 1, sliders, devils, 3, Random(0))


@pytest.mark.parametrize("variant", Variant)
def test_ruling_no_devil_moves_before_the_first_push(variant):
    assert play(start(variant, phase=Phase.STUDY), Ready())[0].public.phase is Phase.PUSH


def test_what_the_others_do():
    phases = [play(start(variant), ONE) for variant in Variant]
    assert [(game.public.phase, audiences(events)) for game, events in phases] == [
        (Phase.MOVE, [{0}]),  # they wait
        (Phase.TIP, []),  # they tip before the look
        (Phase.CLAIM, [{0}]),  # they vote on a claim, after the look
    ]


def test_all_found():
    game, events = play(start("intro"), BOTH)
    assert (game.public.chips, audiences(events)) == ((1, 0, 0), [None])
    game, events = play(start("main"), BOTH, *tips(True, False))
    assert (game.public.chips, audiences(events)) == ((2, 1, 0), [None])


def test_not_all_found():
    game, events = play(start("intro"), ONE)
    assert (game.public.chips, moves.Counted(1, 2) in events) == ((0, 0, 0), True)
    game, events = play(start("main"), NONE, *tips(True, False))
    assert (game.public.chips, audiences(events), moves.Counted(0, 2) in events) == (
        (0, 0, 1),
        [{0}],
        True,
    )


@pytest.mark.parametrize(
    ("variant", "made", "is_shifted", "phase"),
    [
        ("intro", [BOTH], True, Phase.MOVE),
        ("intro", [NONE], True, Phase.MOVE),
        ("main", [BOTH, *tips(True, True)], True, Phase.PUSH),
        ("main", [ONE, *tips(True, True)], False, Phase.MOVE),
        ("expert", [ONE, Claim(1), *tips(True, True)], True, Phase.MOVE),
    ],
)
def test_before_the_next_push(variant, made, is_shifted, phase):
    public = play(start(variant, chips=(3, 3, 3)), *made)[0].public
    assert (public.ring.sought, public.phase, public.active) == (
        ALL[1:3] if is_shifted else ALL[:2],
        phase,
        1,
    )


def test_the_intro_ends_with_its_round_and_all_with_three_win():
    game, _ = play(start("intro", (2, 2), goal=3), BOTH)
    assert not game.is_over
    game, _ = play(game, MoveDevil(ALL[2], ALL[0]), BOTH)
    assert game.public.winners == (0, 1)


@pytest.mark.parametrize(
    ("chips", "winners"),
    [((7, 0, 0), (0,)), ((8, 8, 0), (0,)), ((7, 8, 0), (0, 1)), ((0, 8, 0), (1,))],
)
def test_ruling_the_main_game_ends_at_once_and_most_chips_wins(chips, winners):
    assert play(start("main", chips), BOTH, *tips(True, False))[0].public.winners == winners


def test_expert_nobody_doubts():
    game, events = play(start("expert", (9, 9, 9)), NONE, Claim(2), *tips(True, True))
    assert (game.public.chips, game.public.box, audiences(events)) == ((7, 9, 9), 2, [{0}])


def test_expert_doubted_and_true():
    game, events = play(start("expert", (9, 9, 9)), BOTH, Claim(2), *tips(False, False))
    assert (game.public.phase, audiences(events)) == (Phase.SHARE, [{0}, {1, 2}])
    assert play(game, Share((2, 2)))[0].public.chips == (7, 9, 11)
    assert play(game, grusel.even_share(game))[0].public.chips == (7, 10, 10)
    alone, _ = play(start("expert", (1, 9, 9)), BOTH, Claim(2), *tips(True, False))
    assert (alone.public.chips, alone.public.winners) == ((0, 9, 10), (0,))


def test_ruling_expert_doubted_and_false_costs_a_chip_from_each_and_all_at_none_win():
    game, _ = play(start("expert", (9, 1, 1)), BOTH, Claim(1), *tips(False, False))
    assert (game.public.chips, game.public.winners) == ((11, 0, 0), (1, 2))


def test_ruling_the_expert_game_ends_after_thirty_rounds():
    game = start("expert", (5, 4), active=1, rounds=29)
    assert play(game, NONE, Claim(0), Tip(0, False))[0].public.winners == (1,)


def test_ruling_a_devil_passes_another_but_does_not_stop_on_it():
    assert set(Ring(ALL, ALL[:2]).reachable_from(ALL[0])) == {*ALL[2:4], *ALL[7:]}


@pytest.mark.parametrize(
    ("phase", "move", "error"),
    [
        (Phase.PUSH, Push((1, 1)), moves.SliderTwiceError),
        (Phase.PUSH, Push((1, 11)), moves.NoSuchSliderError),
        (Phase.PUSH, Push((1,)), moves.WrongCountError),
        (Phase.PUSH, Claim(1), moves.WrongPhaseError),
        (Phase.CLAIM, Claim(3), moves.WrongCountError),
        (Phase.MOVE, MoveDevil(ALL[5], ALL[6]), moves.NoDevilThereError),
        (Phase.MOVE, MoveDevil(ALL[0], ALL[5]), moves.OutOfReachError),
        (Phase.SHARE, Share((1,)), moves.NoDoubterError),
    ],
)
def test_an_illegal_move_raises_its_named_error(phase, move, error):
    with pytest.raises(error):
        grusel.apply(start("expert", phase=phase), move)


@given(
    st.sampled_from(Variant),
    st.integers(2, 4),
    st.integers(4, 10),
    st.integers(1, 5),
    st.integers(1, 9),
    st.integers(),
)
def test_chips_add_up_devils_stay_apart_and_every_game_can_end(
    variant, seats, sliders, devils, chips, seed
):
    rng, devils = Random(seed), min(devils, sliders - 1)
    game, won = grusel.new_game(variant, seats, sliders, devils, chips, rng), 0
    for _ in range(3000):
        if game.is_over:
            break
        move = rng.choice(grusel.legal_moves(game))
        if isinstance(move, Push) and rng.random() < 0.4:
            move = Push(tuple(game.hiding.index(one) + 1 for one in game.public.ring.sought))
        game, events = grusel.apply(game, move)
        won += sum(len(one.seats) * one.chips for one in events if isinstance(one, moves.Rewarded))
        assert sum(game.public.chips) + game.public.box == (
            seats * chips if variant is Variant.EXPERT else won
        )
        assert len(set(game.public.ring.sought) & set(game.hiding)) == devils
    assert game.public.winners


def test_a_computer_player_learns_nothing_from_anothers_look():
    mind = bots.Mind(1, Level.HARD, (bots.Memory(),) * 10)
    places = ((3, Creature.WITCH),)
    assert bots.observe(mind, [moves.Looked(places, 0, audience=frozenset({0}))], Random(0)) == mind
    assert bots.observe(mind, [moves.Looked(places, 0)], Random(0)).place_of(Creature.WITCH) == 3


def test_computer_players_forget_bluff_and_doubt():
    rng, public = Random(0), start("expert", (9, 9), pushed=(1, 9), claim=2).public
    knowing = bots.Mind(1, Level.HARD, tuple(bots.Memory(one, 1) for one in ALL))
    later = bots.observe(replace(knowing, level=Level.EASY), [moves.Pushed(0, (), ())] * 5, rng)
    assert 0 < sum(later.place_of(one) == n for n, one in enumerate(ALL, start=1)) < 8
    assert {bots.choose_claim(knowing, public, rng).count for _ in range(50)} == {1, 2}
    assert [bots.choose_tip(knowing, replace(public, claim=n), rng).says_right for n in (1, 2)] == [
        True,
        False,
    ]


@pytest.mark.parametrize("variant", Variant)
def test_each_level_beats_the_one_below(variant):
    for weaker, stronger in pairwise(Level):
        won, lost = contest(variant, weaker, stronger, games=100)
        assert won > 1.5 * lost
