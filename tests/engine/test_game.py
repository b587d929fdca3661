from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.blitz import game as blitz
from engine.blitz.game import Attempt, Finished, NobodyKnows, Pass, Undo
from engine.blitz.items import Item, Venue
from engine.blitz.referee import Answer, solve
from engine.blitz.rules import Order, Rule, default_cards, fitting_rules
from engine.blitz.terms import Action
from engine.moves import GameOverError, NoSuchSeatError, OutOfTurnError


def start(players=1, cards=6, order=Order.TURNS):
    return blitz.new_game(Venue.BATHROOM, frozenset(), order, players, cards, Random(1))


def right(game, seat):
    solution = solve(game.card, game.rules)
    return Attempt(seat, Answer(solution.item, solution.action, frozenset({solution.tongue})))


def wrong(game, seat):
    item = next(item for item in game.venue.items if item is not solve(game.card, game.rules).item)
    return Attempt(seat, Answer(item, Action.GRAB))


def play(game, script):
    """Plays moves such as "r0 w1 p2 n u": right, wrong, pass, nobody knows, undo."""
    for word in script.split():
        seat = int(word[1:] or 0)
        make = {"r": right, "w": wrong}.get(word[0])
        move = (
            make(game, seat)
            if make
            else {"p": Pass(seat), "n": NobodyKnows(), "u": Undo()}[word[0]]
        )
        game, _ = blitz.apply(game, move, Random(2))
    return game


def held(game):
    return [tally.cards for tally in game.tallies], game.jackpot


def test_a_wrong_attempt_pays_into_the_jackpot_and_the_right_one_takes_it():
    game = play(start(2), "r0 r1 w0")
    assert held(game) == ([0, 1], 1)
    assert held(play(game, "r1")) == ([0, 3], 0)


def test_a_player_without_cards_pays_nothing_and_the_unclaimed_card_joins_the_jackpot():
    assert held(play(start(2), "w0 p1")) == ([0, 0], 1)


def test_the_first_offer_moves_on_one_seat_whoever_won():
    game = play(start(3), "w0 p1 r2")
    assert game.awaited == 1
    assert play(game, "w1 w2").awaited == 0


def test_the_default_deck_is_a_multiple_of_the_players_by_turns_only():
    sizes = [default_cards(players, Order.TURNS) for players in range(1, 9)]
    assert sizes == [20, 20, 21, 20, 20, 24, 21, 24]
    assert default_cards(3, Order.RACE) == 20


def test_in_a_race_anyone_may_answer_and_nobody_knows_closes_the_card():
    game = play(start(3, order=Order.RACE), "r2 p1 n")
    assert (held(game), game.position, game.awaited) == (([0, 0, 1], 1), 2, None)


def test_ruling_a_tie_is_shared_and_a_jackpot_left_over_goes_to_nobody():
    game, events = blitz.apply(play(start(3, cards=3), "r0 r1"), NobodyKnows(), Random(0))
    assert events[-1] == Finished((0, 1))
    assert held(game) == ([1, 1, 0], 1)


def test_ruling_a_pass_ends_a_streak_but_costs_no_card():
    (tally,) = play(start(), "r r p r").tallies
    assert (tally.cards, tally.right, tally.streak, tally.best_streak) == (4, 3, 1, 2)


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("r1", OutOfTurnError),
        ("p5", NoSuchSeatError),
        ("w0 r0", blitz.SecondTryError),
        ("u", blitz.NothingToUndoError),
        ("w0 p1 u", blitz.NothingToUndoError),
        ("w0 r1 u", blitz.NothingToUndoError),
        ("w0 u u", blitz.NothingToUndoError),
        ("w0 u w0 u", blitz.UndoUsedError),
        ("w0 u w0 w1 u", blitz.UndoUsedError),
        ("n n n n", GameOverError),
    ],
)
def test_an_illegal_move_raises_its_named_error(script, error):
    with pytest.raises(error):
        play(start(2, cards=3), script)


def test_an_item_of_another_room_is_no_attempt():
    with pytest.raises(blitz.ItemNotInPlayError):
        blitz.apply(start(), Attempt(0, Answer(Item.BOOK, Action.GRAB)), Random(0))


def test_a_rule_that_cannot_apply_is_refused():
    with pytest.raises(ValueError, match="jump"):
        blitz.new_game(Venue.CELLAR, frozenset({Rule.JUMP}), Order.RACE, 1, 1, Random(0))


def test_undo_on_an_open_card_restores_scores_streak_and_turn():
    before = play(start(2), "r0 r1")
    after = play(before, "w0 u")
    assert (after.tallies, after.jackpot, after.turn, after.out) == (before.tallies, 0, 0, set())
    assert (after.deck, after.undos) == (before.deck, 1)


def test_a_spent_undo_does_not_spill_over_to_the_next_card():
    assert play(start(2), "w0 u w0 w1 w1 u").undos == 2


def test_ruling_a_told_card_is_replaced_under_the_pile_and_all_may_try_the_next():
    before = play(start(2), "r0 r1 w0")
    after = play(before, "w1 u")
    told, spare = before.card, after.deck[-1]
    assert (held(after), after.turn, after.out) == (held(before), 1, set())
    assert after.deck[:-1] == tuple(card for card in before.deck if card != told)
    assert spare.is_direct == told.is_direct
    assert spare.face not in {card.face for card in before.deck}


def test_undo_reopens_a_finished_game():
    game = play(start(cards=2), "r w u")
    assert (game.cards_left, held(game), game.tallies[0].streak) == (1, ([1], 0), 1)


def test_undo_never_runs_out_of_cards():
    game = play(start(cards=60), "w u " * 200)
    assert len({card.face for card in (*game.deck, *game.withdrawn)}) == 120
    assert len(game.withdrawn) == 60


@given(
    st.sampled_from(Venue),
    st.sampled_from(Order),
    st.integers(1, 8),
    st.integers(1, 30),
    st.integers(),
)
def test_no_card_is_ever_made_or_lost(venue, order, players, cards, seed):
    rng = Random(seed)
    rules = frozenset(rule for rule in sorted(fitting_rules(venue)) if rng.random() < 0.5)
    game = blitz.new_game(venue, rules, order, players, cards, rng)
    while moves := blitz.legal_moves(game):
        move = rng.choice(moves)
        if Undo() in moves and rng.random() < 0.3:
            move = Undo()
        elif isinstance(move, Attempt) and rng.random() < 0.3:
            move = right(game, move.seat)
        game, _ = blitz.apply(game, move, rng)
        scores, jackpot = held(game)
        assert min(*scores, jackpot) >= 0
        assert sum(scores) + jackpot + game.cards_left == cards
        assert len({card.face for card in game.deck}) == cards
    assert game.is_over
