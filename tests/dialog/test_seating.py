from random import Random

import pytest

from engine.blitz.rules import Order
from sim.talk import Talk
from skill.core.commands import Intent
from skill.core.heard import Heard

FAMILY = {"players": 3, "names": ("Ann", "Bo", "Cy")}


def test_who_leaves_keeps_their_cards_and_is_skipped_until_they_are_back():
    talk = Talk("play", **FAMILY)
    talk.right()
    talk.right()
    assert talk.say("Cy leaves").startswith("Bye for now, Cy! Ann:")
    talk.say("Bo leaves")
    assert {talk.right() and talk.fields["player"] for _ in range(4)} == {"Ann"}
    assert talk.say("Bo is back").startswith("Bo is back!")
    assert {talk.right() and talk.fields["player"] for _ in range(4)} == {"Ann", "Bo"}
    assert (list(talk.fields["scores"]), talk.session.settings.names) == (
        ["Ann", "Bo", "Cy"],
        ("Ann", "Bo"),
    )


def test_ruling_a_newcomer_gets_a_seat_before_the_computer_players_and_records_of_their_own():
    talk = Talk("play", bots=1, **FAMILY)
    talk.right()
    assert talk.say("Dan joins").startswith("Dan joins in.")
    assert list(talk.fields["scores"]) == ["Ann", "Bo", "Cy", "Dan", "Goblin"]
    while talk.fields["player"] != "Dan":
        talk.right()
    talk.right()
    assert "Dan: 100 per" in talk.say("records for Dan")
    assert "playing already" in talk.say("Dan joins")


def test_a_lone_player_and_the_newcomer_get_call_signs():
    talk = Talk("play")
    talk.right()
    said = talk.hear(Heard(Intent.JOIN))
    assert ("Panda joins" in said, talk.fields["scores"]) == (True, {"Fox": 1, "Panda": 0})


def test_a_full_game_says_so_and_changes_nothing():
    talk = Talk("play", players=6, bots=2)
    assert "1 to 8 players" in talk.hear(Heard(Intent.JOIN))
    assert (talk.session.settings.players, len(talk.fields["scores"])) == (6, 8)


def test_a_nameless_leaver_is_asked_and_the_last_one_says_goodbye():
    talk = Talk("play", players=2)
    assert "Who is leaving?" in talk.hear(Heard(Intent.LEAVE))
    talk.say("Fox leaves")
    talk.say("Panda leaves")
    assert talk.reply.ended


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("seed", range(12))
def test_however_people_come_and_go_the_game_asks_one_who_is_there_and_ends(order, seed):
    rng = Random(seed)
    talk = Talk("Bo plays easy", "play", seed=seed, order=order, bots=seed % 3, **FAMILY)
    for _ in range(400):
        if not talk.fields["card"]:
            return
        there = [
            name
            for seat, name in enumerate(talk.session.current.names)
            if seat in talk.game.waiting
        ]
        assert there
        assert talk.fields["player"] in (*there, None)
        seat, luck = rng.randrange(talk.session.current.players), rng.random()
        if luck < 0.15 and talk.session.settings.players > 1:
            talk.hear(Heard(Intent.LEAVE, seat=seat))
        elif luck < 0.3:
            talk.hear(Heard(Intent.JOIN, names=(rng.choice(["Ann", "Bo", "Cy", "Dan", "Eve"]),)))
        elif luck < 0.35:
            talk.say("undo")
        else:
            rng.choice([talk.right, talk.wrong])(talk.fields["player"] or rng.choice(there))
    pytest.fail("the game does not end")


@pytest.mark.parametrize("game", ["play", "memory game"])
def test_names_given_in_a_running_game_hold_at_once_and_seat_the_rest(game):
    talk = Talk(game, players=2)
    talk.hear(Heard(Intent.NAMES, names=("Ann", "Bo", "Cy")))
    assert list(talk.fields["scores"]) == ["Ann", "Bo", "Cy"]
    assert "next game" in talk.hear(Heard(Intent.NAMES, names=("Dan", "Eve")))
    assert list(talk.fields["scores"]) == ["Ann", "Bo", "Cy"]


def test_a_named_newcomer_among_call_signs_keeps_their_name():
    assert [*Talk("play", "Grandma joins", players=2).fields["scores"]] == [
        "Fox",
        "Panda",
        "Grandma",
    ]


def turns_to_the_end(talk):
    asked = []
    while talk.fields["card"]:
        asked.append(talk.fields["player"])
        talk.right()
    return asked


@pytest.mark.parametrize("played", [*range(7), 19, 20])
@pytest.mark.parametrize(
    ("lines", "circle"),
    [
        (["Dan joins"], ["Ann", "Bo", "Cy", "Dan"]),
        (["Bo leaves"], ["Ann", "Cy"]),
        (["Cy leaves"], ["Ann", "Bo"]),
        (["Dan joins", "Dan leaves"], ["Ann", "Bo", "Cy"]),
    ],
)
def test_ruling_the_turns_go_on_round_the_circle_and_the_last_round_is_whole(played, lines, circle):
    talk = Talk("play", **FAMILY)
    for _ in range(played):
        talk.right()
    due = talk.fields["player"]
    for line in lines:
        talk.say(line)
    asked = turns_to_the_end(talk)
    first = sum(name < due for name in circle)
    assert asked == [circle[(first + step) % len(circle)] for step in range(len(asked))]
    assert asked[-1] == circle[-1]
    assert abs(played + len(asked) - 21) < 4


def test_a_number_of_cards_that_was_asked_for_stays_when_somebody_joins():
    talk = Talk("play six cards", "Dan joins", **FAMILY)
    assert turns_to_the_end(talk) == ["Ann", "Bo", "Cy", "Dan", "Ann", "Bo"]
