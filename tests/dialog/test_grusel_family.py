"""Easy players, people who come and go, and a game that is taken up again."""

import re
from random import Random

import pytest

from engine.grusel.rules import Variant
from engine.grusel.state import Phase
from sim.talk import Talk
from sim.villa import (
    READY,
    join,
    plain_move,
    public_of,
    push_finding,
    set_away,
    sliders,
    state_of,
    villa,
)
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.pace import Device
from skill.dialog.prompting import prompt_for

GAMES = {Variant.INTRO: "", Variant.MAIN: "main game", Variant.EXPERT: "expert game"}
A_DAY = 24 * 3600


def choices(talk):
    return re.findall(r"is on (\d+) or (\d+)\.", talk.text)


def test_an_easy_players_miss_stays_unseen_and_the_right_slider_stays_in():
    talk = villa("for two players")
    talk.say("Fox plays easy")
    kept, _ = push_finding(talk, 1)
    assert f"is on {kept}." in talk.say(sliders(talk, 1))
    assert (talk.fields["verdict"], talk.fields["player"]) == (None, "Fox")
    assert talk.text.endswith("Which slider?")
    (missing,) = set(state_of(talk).game.right_sliders) - {kept}
    (pair,) = choices(talk)
    assert str(missing) in pair
    talk.say("repeat")
    assert choices(talk) == [pair]
    talk.say(str(missing))
    assert talk.fields["scores"] == {"Fox": 1, "Panda": 0}
    talk.say(sliders(talk, 1))
    assert talk.fields["verdict"] == "wrong"  # Panda has no second try


@pytest.mark.parametrize("first", ["I don't know", "hint", None])
def test_there_is_one_clue_and_no_third_try(first):
    talk = villa()
    assert "I play easy" in talk.say("hint")
    talk.say("I play easy")
    talk.say(first or sliders(talk, 0))
    assert len(choices(talk)) == 2
    talk.say(sliders(talk, 0))
    assert talk.fields["verdict"] == "wrong"


def test_a_doubtful_push_of_an_easy_player_keeps_its_second_try():
    talk = villa()
    talk.say("I play easy")
    talk.hear(Heard(Intent.PUSH, numbers=push_finding(talk, 0), sure=False))
    assert "another go" in talk.say("yes")


@pytest.mark.parametrize("variant", [Variant.INTRO, Variant.MAIN])
def test_a_child_who_remembers_nothing_but_follows_the_clues_finds_them_all(variant):
    found = []
    for seed in range(8):
        talk, rng = Talk("Panda plays easy", players=2, seed=seed), Random(seed)
        talk.say(f"memory game {GAMES[variant]}")
        while not talk.fields["winners"]:
            if (talk.fields["player"], talk.fields["expects"]) != ("Panda", "push"):
                plain_move(talk, found=rng.choice([1, 5]), believes=rng.random() < 0.5)
                continue
            if not choices(talk):
                talk.say(sliders(talk, 0))
            talk.say(" ".join(rng.choice(pair) for pair in choices(talk)))
            if variant is Variant.MAIN:
                talk.say("right")
            found.append(talk.fields["verdict"] == "right")
    assert sum(found) >= len(found) / 5


def test_to_play_easy_in_the_middle_of_a_push_starts_it_afresh():
    talk = villa("main game")
    talk.say(sliders(talk, 0).split(" and ", 1)[1])
    assert talk.say("I play easy").endswith("Which 3 sliders?")
    assert len(choices(talk)) == 3


def test_with_secret_looks_a_clue_goes_only_to_its_own_device():
    talk = Talk("Fox plays easy", "expert game", players=2, device=Device(is_private=True))
    for line in ("play", *READY):
        talk.say(line)
    clues = [one for one in talk.reply.parts if getattr(one, "id", "") == "clue-choice"]
    assert [one.audience for one in clues] == [{0}] * 3
    assert [len(prompt_for(talk.session, seat).private) for seat in (0, 1)] == [3, 0]
    assert "clue-choice" not in [one.id for one in talk.reply.question]


def test_a_newcomer_starts_level_with_the_last_and_may_hear_the_walls():
    talk = villa("against one computer player")
    plain_move(talk)
    before = public_of(talk).chips
    assert "say “left wall”" in join(talk)
    assert public_of(talk).chips == (1, min(before), before[1])
    talk.say("left wall")
    assert list(talk.fields["shown"]) == ["1", "2", "3", "4"]
    plain_move(talk)
    assert talk.fields["player"] == "Panda"


def test_a_full_villa_refuses_a_newcomer():
    assert "at most 4" in join(villa("for four players"))


@pytest.mark.parametrize(("found", "told"), [(2, "Last chance"), (0, "That's the win!")])
def test_a_last_chance_is_promised_only_where_there_is_one(found, told):
    talk = villa("for two players")
    for creatures in (2, 2, 2, found, 2):
        plain_move(talk, found=creatures)
    assert told in talk.text


def test_one_who_leaves_is_skipped_keeps_their_chips_and_can_come_back():
    talk = villa("for three players")
    plain_move(talk)
    plain_move(talk)
    set_away(talk, 2)
    assert (talk.fields["player"], state_of(talk).away) == ("Fox", {2})
    set_away(talk, 1)
    plain_move(talk, found=0)
    assert (talk.fields["player"], public_of(talk).chips) == ("Fox", (1, 1, 0))
    set_away(talk, 2, is_away=False)
    plain_move(talk, found=0)
    assert talk.fields["player"] == "Tiger"


def test_the_last_missing_vote_leaves_with_its_voter():
    talk = villa("expert game for three players")
    for line in (sliders(talk, 3), "three", "right"):
        talk.say(line)
    assert "Fox is down to 6 chips" in set_away(talk, 2)


def test_a_computer_player_steps_in_where_nobody_would_be_left_to_bet():
    talk = villa("main game for two players")
    assert "Goblin steps in" in set_away(talk, 1)
    plain_move(talk)
    assert (talk.fields["expects"], talk.fields["player"]) == ("tip", "Fox")


@pytest.mark.parametrize("variant", Variant)
def test_people_can_come_and_go_in_every_phase_and_the_game_still_ends(variant):
    phases, moves = set(), "we move the devils" * (variant is Variant.EXPERT)
    for seed in range(12):
        rng = Random(seed)
        talk = Talk(
            f"memory game {GAMES[variant]} {moves}", players=2 + seed % 2, bots=seed % 3 // 2
        )
        for _ in range(600):
            if talk.fields["winners"]:
                break
            state, seat = state_of(talk), rng.randrange(state_of(talk).settings.players)
            if rng.random() < 0.7:
                plain_move(talk, rng.choice([1, 5, 5]), rng.random() < 0.6)
                continue
            phases.add(state.game.public.phase)
            if len(state.everyone) < 4 and rng.random() < 0.2:
                join(talk)
            elif state.people != {seat}:
                set_away(talk, seat, seat not in state.away)
            if not talk.fields["winners"]:
                assert frozenset() < prompt_for(talk.session).awaited <= state_of(talk).people
        assert talk.fields["winners"]
    extra = {Variant.MAIN: {Phase.TIP}, Variant.EXPERT: set(Phase) - {Phase.OVER}}
    assert phases == {Phase.STUDY, Phase.PUSH} | extra.get(variant, set())


def back_after(talk, seconds):
    talk.session, talk.now = talk.session.with_household(saved_at=talk.now), talk.now + seconds
    talk.reopen()
    return talk.say("continue")


def test_after_a_long_break_each_wall_can_be_heard_once_more():
    talk = villa()
    question = talk.text[talk.text.index("Find the ", talk.text.index("to win")) :]
    assert back_after(talk, A_DAY).endswith(f"say “left wall”. {question}")
    for line, told in (("left wall", "1234"), ("left wall", ""), ("right wall", "5678")):
        assert talk.say(line).endswith(question)
        assert "".join(talk.fields["shown"]) == told
    assert "roof is on" in talk.say("right wall")
    assert "wall" not in back_after(talk, 60)


def test_the_next_push_ends_the_offer_of_the_walls():
    talk = villa()
    back_after(talk, A_DAY)
    plain_move(talk)
    assert "roof is on" in talk.say("left wall")


def test_an_hour_of_cards_is_a_long_break_too():
    talk = villa()
    talk.say("card game")
    talk.now += 3600
    assert "say “left wall”" in talk.say("memory game")


def test_a_resumed_game_tells_what_its_question_is_about():
    talk = villa("expert game for two players")
    talk.say("1 2 3")
    back_after(talk, A_DAY)
    assert [one.audience for one in talk.reply.parts if getattr(one, "place", None)] == [{0}] * 3
    talk.say("two")
    assert re.search(r"and claims 2\. Panda: Right or wrong\?$", back_after(talk, A_DAY))
