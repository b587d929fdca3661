"""Levels, the team game and computer players."""

from dataclasses import replace
from random import Random
from statistics import quantiles

import pytest

from engine.blitz.bots import plan
from engine.blitz.cards import cards_of
from engine.blitz.items import Room
from engine.blitz.referee import basic_answer
from engine.levels import Level
from sim.talk import Talk
from skill.core.heard import Timeout
from skill.core.pace import Device

CLOCK = Device(has_clock=True)


@pytest.mark.parametrize("order", ["by turns", "as a race"])
def test_ruling_an_easy_player_is_offered_direct_cards_and_others_keep_their_mix(order):
    talk = Talk(f"two players sixty cards {order}", "Fox plays easy", "play")
    direct = {"Fox": [], "Panda": []}
    while talk.fields["card"]:
        name = talk.fields["player"] or "Panda"
        direct[name].append(talk.game.card.is_direct)
        talk.right(name)
    assert direct["Fox"] == [True] * 30
    assert 3 < sum(direct["Panda"]) < 20
    assert len({card.face for card in talk.game.deck}) == 60


def test_an_easy_player_has_a_second_try_and_pays_nothing():
    talk = Talk("two players", "Fox plays easy", "play")
    talk.right()
    talk.right()
    assert "Fox: Not quite. Have another go." in talk.wrong()
    assert "once this card is settled" in talk.say("why")
    talk.wrong()
    assert (talk.fields["scores"], talk.fields["player"]) == ({"Fox": 1, "Panda": 1}, "Panda")
    talk.wrong()
    assert talk.fields["scores"] == {"Fox": 1, "Panda": 0}
    talk.say("Fox plays normal")
    talk.say("pass")
    talk.wrong()
    assert talk.fields["scores"]["Fox"] == 0


def test_a_lone_easy_player_can_use_up_every_direct_card_and_still_undo():
    talk = Talk("I play easy", "play sixty cards")
    while talk.game.cards_left > 1:
        assert talk.game.card.is_direct
        talk.right()
    talk.wrong()
    talk.wrong()
    assert "swap its card" in talk.say("undo")


def test_a_level_follows_the_player_to_another_seat():
    talk = Talk("Bo plays easy", players=2, names=("Ann", "Bo"))
    talk.session = talk.session.with_household(
        settings=replace(talk.session.settings, names=("BO", "Cy"))
    )
    assert "BO plays easy" in talk.say("play")


def test_ruling_the_ghost_takes_each_wrong_card_and_wins_with_a_quarter():
    talk = Talk("play a team game with eight cards for two players")
    assert "With 2 cards, the ghost wins" in talk.text
    assert "ghost has 1 of 2" in talk.wrong()
    talk.say("pass")
    while talk.fields["card"]:
        talk.right()
    assert (talk.fields["winners"], talk.fields["jackpot"]) == (["Fox", "Panda"], 1)
    talk.say("play again")
    talk.wrong()
    assert "house ghost wins" in talk.wrong()
    assert talk.fields["winners"] == []
    talk.say("undo")
    assert (talk.fields["jackpot"], talk.fields["expects"]) == (1, "answer")


@pytest.mark.parametrize(
    ("is_direct", "seconds", "accuracy"),
    [(True, (0.8, 1.1, 1.6), 0.89), (False, (1.8, 2.4, 3.2), 0.94)],
)
def test_hard_computer_players_are_paced_like_the_adults_in_the_lab(is_direct, seconds, accuracy):
    rng = Random(1)
    cards = [card for card in cards_of(Room.CELLAR) if card.is_direct == is_direct] * 60
    medians, rights = [], []
    for level in (Level.HARD, Level.MEDIUM, Level.EASY):
        plans = [plan(card, frozenset(), level, rng) for card in cards]
        medians.append(quantiles(one.seconds for one in plans))
        pairs = zip(plans, cards, strict=True)
        rights.append(
            sum(one.answer.item is basic_answer(card) for one, card in pairs) / len(cards)
        )
    assert medians[0] == pytest.approx(seconds, rel=0.06)
    assert rights[0] == pytest.approx(accuracy, abs=0.02)
    assert medians == sorted(medians)
    assert rights == sorted(rights, reverse=True)


def test_with_a_clock_a_computer_player_races_and_can_be_beaten():
    talk = Talk("play as a race against one bot", device=CLOCK)
    assert 0 < talk.reply.wake_after < 30
    talk.right()
    assert talk.fields["scores"] == {"you": 1, "Goblin": 0}
    while talk.reply.wake_after:
        assert "Goblin" in talk.hear(Timeout())
        if talk.game.out:
            talk.say("pass")
    assert talk.fields["winners"] == ["Goblin"]


def test_nobody_knows_lets_computer_players_try_first():
    assert "Goblin" in Talk("play for two players against one bot").say("nobody knows")


@pytest.mark.parametrize("seed", range(12))
def test_an_undo_takes_back_what_computer_players_did_with_the_card(seed):
    talk = Talk("play against three bots on easy", seed=seed)
    talk.right()
    before, told = dict(talk.fields["scores"]), talk.game.card
    talk.wrong()
    talk.say("that's not what I said")
    assert (talk.fields["scores"], talk.fields["player"]) == (before, "you")
    assert talk.game.card != told
    assert "no wrong answer" in talk.say("undo")
