import re

import pytest

from bench.opponents import share_won
from engine.blitz.rules import Order
from engine.levels import Level
from sim.talk import Talk
from skill.core.pace import Device
from skill.core.reply import Opponent
from skill.core.settings import Settings
from skill.games.blitz.state import BlitzState


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("bots", [1, 2, 3])
@pytest.mark.parametrize("cards", [1, 2, 9])
def test_ruling_with_no_clock_a_person_answers_every_card_and_wins_without_a_mistake(
    order, bots, cards
):
    for seed in range(6):
        talk = Talk("play", seed=seed, bots=bots, named_cards=cards, level=Level.HARD, order=order)
        said = [talk.right() for _ in range(cards)]
        assert (talk.fields["winners"], talk.fields["scores"]["you"]) == (["you"], cards)
        assert not re.search("tries|takes|snaps", " ".join(said))


def test_no_computer_player_beats_a_person_without_a_mistake_though_another_errs():
    for seed in range(10):
        talk = Talk("play", seed=seed, players=2, bots=2, level=Level.HARD)
        while talk.fields["card"]:
            (talk.right if talk.fields["player"] == "Fox" else talk.wrong)()
        assert talk.fields["winners"] == ["Fox"]


@pytest.mark.parametrize("bots", [1, 3])
def test_four_right_in_five_mostly_beats_easy_and_mostly_loses_to_hard(bots):
    easy, hard = (
        share_won(Settings("en", "de", bots=bots, level=level), 0.8, range(200, 240))
        for level in (Level.EASY, Level.HARD)
    )
    assert easy > 0.6 > 0.3 > hard


def test_a_missed_card_is_told_before_the_one_who_pounces_on_it():
    talk = Talk("play", bots=3, level=Level.HARD)
    talk.right()
    assert re.search(r"costs you a card\. It was the .* (Goblin|Yeti|Golem)", talk.wrong())
    assert "tries" not in talk.text
    assert any(isinstance(part, Opponent) for part in talk.reply.parts)


def test_each_has_a_character_told_once_and_the_score_is_told_now_and_then():
    talk = Talk("play", bots=3)
    said = " ".join([talk.text, *(talk.right() for _ in range(6))])
    assert [said.count(word) for word in ("cheeky", "cool head", "solid")] == [1, 1, 1]
    assert re.search(r"You 5, \w+ \d", said)


def test_two_people_get_as_many_first_offers_each():
    assert len(Talk("play", players=2, bots=1).game.deck) == 22


def test_an_undo_takes_back_what_the_computer_players_won():
    talk = Talk("play", bots=2, level=Level.HARD)
    talk.right()
    before = talk.fields["scores"]
    talk.wrong()
    talk.say("undo")
    assert talk.fields["scores"] == before


def test_a_race_that_began_with_a_clock_goes_on_without_one():
    talk = Talk("play", bots=2, order=Order.RACE, device=Device(has_clock=True))
    talk.session = talk.session.with_conversation(device=Device())
    while talk.fields["card"]:
        talk.right()
    assert (talk.session.of(BlitzState).game.piles, talk.fields["winners"]) == (2, ["you"])


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "ok let's play a normal game against the goblin"),
        ("de", "ich will gegen den Kobold spielen"),
        ("fr", "je veux jouer contre le lutin"),
        ("it", "voglio giocare contro il folletto"),
    ],
)
def test_the_first_rival_can_be_challenged_by_name(lang, said):
    assert Talk(said, lang=lang).session.running(BlitzState).bots == 1
