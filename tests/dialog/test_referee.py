"""The referee for the real box."""

import json
from random import Random

import pytest

from engine.blitz.cards import cards_of
from engine.blitz.items import Room
from sim import listener, oracle
from sim.command import run
from sim.talk import Talk
from skill.core.pace import Device
from skill.core.settings import BLITZ, REFEREE
from skill.storage.codec import DamagedStateError, dump_session, load_session

CARD = "blue frog, white bathtub"
ECHO = Device(200, hangs_up=True)


def box(*lines, **settings):
    return Talk("referee", *lines, **settings)


def held(talk):
    return talk.fields["scores"], talk.fields["jackpot"]


def test_every_card_is_ruled_as_the_oracle_rules_it_in_few_words():
    talk = box("both rooms")
    for card in (card for room in Room for card in cards_of(room)):
        figures = [(str(one.colour), str(one.item)) for one in card.figures]
        item, action, is_foreign = oracle.answer(figures, oracle.RULES)
        said = talk.say(", ".join(map(" ".join, figures)))
        assert said.startswith((f"The {item}:", f"The {item},")), figures
        assert ("Shout" in said, "German" in said) == (action == "shout", is_foreign)
        assert len(said.split()) <= 20


@pytest.mark.parametrize(
    ("lang", "called", "said"),
    [
        ("en-GB", "referee", "okay so my card has a blue frog and a white bathtub on it"),
        ("en-GB", "referee", "the frog is blue and the tub is white"),
        ("en-GB", "referee", "green frog, no, blue frog, white bathtub"),
        ("en-GB", "referee", "blue frog, red bathtub, sorry, white bathtub"),
        ("en-GB", "referee", "BLUE FROG; WHITE BATHTUBB"),
        ("de", "Schiedsrichter", "ich weiß nicht, ein blauer Frosch und die Wanne in Weiß"),
        ("fr", "arbitre", "alors on a une grenouille bleue avec une baignoire blanche"),
        ("it", "arbitro", "qui c'è una rana blu e una vasca bianca"),
    ],
)
def test_a_card_in_any_wrapping(lang, called, said):
    talk = Talk(called, said, lang=lang)
    assert sorted(talk.card) == [("blue", "frog"), ("white", "bathtub")]
    assert listener.WORDS[lang[:2]]["towel"].lower() in talk.text.lower()


def test_a_card_may_come_in_two_halves_and_is_then_said_back():
    talk = box("blue frog")
    assert talk.text == "Blue frog, and what else?"
    assert talk.say("white bathtub").startswith("Blue frog, white bathtub. The towel:")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("green frog, red towel", "two answers"),
        ("blue frog, blue towel", "same colour twice"),
        ("blue frog, red frog", "same item twice"),
        ("blue frog, green brush", "more than one item is missing"),
        ("blue frog, red book", "different rooms"),
        ("blue mouse, green chair", "“cellar”"),
    ],
)
def test_what_is_no_card_is_told_why_and_changes_nothing(said, cause):
    talk = box("a card for Ann", CARD)
    before = talk.session.state
    assert cause in talk.say(said)
    assert talk.session.state == before


def test_the_rules_change_while_it_runs_and_the_open_card_is_ruled_anew():
    talk = box("a card for Ann", "green towel, blue brush")
    assert talk.text.startswith("The brush")
    assert "The frog, because the towel is green." in talk.say("with the towel rule")
    assert held(talk) == ({"Ann": 1}, 0)


@pytest.mark.parametrize(
    ("said", "scores", "jackpot"),
    [
        ("Ben got it", {"Ann": 2, "Ben": 2}, 0),
        ("well done, that one goes to Ben", {"Ann": 2, "Ben": 2}, 0),
        ("a card for Jean-Luc", {"Ann": 2, "Ben": 1, "Jean-Luc": 1}, 0),
        ("a card for Tiger", {"Ann": 2, "Ben": 1, "Tiger": 1}, 0),
        ("Ann was wrong", {"Ann": 1, "Ben": 1}, 1),
        ("Ann and Ben were wrong", {"Ann": 1, "Ben": 0}, 2),
        ("Zoe was wrong", {"Ann": 2, "Ben": 1, "Zoe": 0}, 0),
        ("Ann was wrong a card for Ben", {"Ann": 1, "Ben": 3}, 0),
        ("nobody got it", {"Ann": 2, "Ben": 1}, 1),
        ("no, that was Ann", {"Ann": 3, "Ben": 0}, 0),
        ("Ben has five cards, not four", {"Ann": 2, "Ben": 5}, 0),
        ("take three cards from Ann", {"Ann": 0, "Ben": 1}, 0),
        ("the jackpot has 4 cards", {"Ann": 2, "Ben": 1}, 4),
    ],
)
def test_an_entry_and_its_undo(said, scores, jackpot):
    talk = box("two cards for Ann", "a card for Ben", said)
    assert held(talk) == (scores, jackpot)
    talk.say("undo")
    assert held(talk) == ({"Ann": 2, "Ben": 1}, 0)


@pytest.mark.parametrize(
    "said",
    [
        "Ben",
        "Ben, sit down",
        "she got it",
        "the plumber wins",
        "I don't know",
        "who won",
        "a card for me",
        "a card for Frog",
        "not a card for Ben",
        "Ann has 5000 cards",
        "0 cards for Ann",
        "two players",
        "let's go",
    ],
)
def test_what_leaves_the_sheet_alone(said):
    talk = box("a card for Ann", "a card for Ben")
    before = talk.session.state
    talk.say(said)
    assert talk.session.state == before


def test_no_card_is_made_or_lost_and_undo_goes_all_the_way_back():
    rng, talk, seen = Random(3), box(players=3), []
    lines = ["a card for {}", "{} was wrong", "nobody knows", "no that was {}"]
    talk.say("a card for Fox")
    for _ in range(20):
        seen.append(held(talk))
        line = rng.choice(lines)
        talk.say(line.format(rng.choice(["Fox", "Panda", "Tiger"])))
        before, after = (sum(one.values()) + pot for one, pot in (seen[-1], held(talk)))
        assert after - before == line.startswith(("a card", "nobody")), line
    for expected in seen[::-1]:
        talk.say("undo")
        assert held(talk) == expected


def test_a_new_name_beside_a_call_sign_and_an_undo_after_somebody_joined():
    talk = box("Sara and Penguin were wrong", "a card for Sara", "Dan joins", "undo")
    assert held(talk) == ({"Penguin": 0, "Sara": 0, "Dan": 0}, 0)


def test_a_ninth_player_is_refused():
    talk = box(players=8)
    talk.say("a card for Fox")
    assert "8 players" in talk.say("a card for Ann")


def test_an_introduction_keeps_everybodys_cards():
    talk = box("a card for Panda", "we're Ann and Tom", "we're Tom, Ann and Sue", players=2)
    assert held(talk) == ({"Ann": 0, "Tom": 1, "Sue": 0}, 0)


def test_the_end_has_a_winner_can_be_corrected_and_leads_to_a_rematch():
    talk = box("a card for Ben", "a card for Ann", "a card for Ann", "that was the last card")
    assert (talk.fields["winners"], talk.session.is_playing) == (["Ann"], False)
    talk.say("Ben has two cards")
    assert talk.fields["winners"] == ["Ben", "Ann"]
    talk.say("play again")
    assert (talk.fields["expects"], held(talk)) == ("referee", ({"Ben": 0, "Ann": 0}, 0))


@pytest.mark.parametrize(
    ("lang", "called", "deal", "ready"),
    [
        ("en-GB", "referee", "deal", "the pieces are back"),
        ("de", "Schiedsrichter", "vorlesen", "steht wieder"),
        ("fr", "arbitre", "distribue", "c'est remis"),
        ("it", "arbitro", "leggi tu", "pronti"),
    ],
)
def test_it_deals_waits_for_the_pieces_and_ends_with_its_last_card(lang, called, deal, ready):
    talk = Talk(called, deal, lang=lang, players=2, names=("Ann", "Ben"), named_cards=5)
    for number in range(1, 6):
        card = listener.card_in(talk.text, lang[:2])
        answer = listener.WORDS[lang[:2]][oracle.answer(card, ())[0]]
        assert answer.lower() in talk.say("Ben").lower()
        assert (talk.fields["card"], held(talk)) == (None, ({"Ann": 0, "Ben": number}, 0))
        if number < 5:
            talk.say(ready)
    assert talk.fields["winners"] == ["Ben"]


def test_a_grab_is_judged_without_giving_the_answer_away():
    talk = box("deal", players=2)
    card, right = talk.card, oracle.answer(talk.card, ())[0]
    talk.say("next")
    talk.say(f"Fox has the {listener.wrong_answer(card, 'en', ())}")
    assert (talk.reply.verdict, talk.card, talk.session.state.told) == ("wrong", card, None)
    talk.say(f"Panda grabbed the {right}")
    assert (talk.reply.verdict, held(talk)) == ("right", ({"Fox": 0, "Panda": 1}, 0))


def test_it_waits_beside_a_saved_game_and_each_comes_back_whole():
    talk = Talk("play")
    talk.right()
    game = talk.session.state_of(BLITZ).game
    for line in ("referee", "a card for Ann", "cellar", "stop"):
        talk.say(line)
    talk.now += 86_400
    talk.reopen()
    talk.say("card game")
    assert (talk.session.is_playing, talk.game) == (True, game)
    talk.say("a card for Fox")
    assert talk.game == game
    talk.say("referee")
    assert held(talk) == ({"Ann": 1}, 0)


def test_a_card_or_an_entry_at_the_menu_goes_straight_to_the_referee():
    talk = Talk(CARD)
    assert talk.text == "The towel: no towel and no red on the card. Next card?"
    for line in ("a card for Fox", "menu", "a card for Fox"):
        talk.say(line)
    assert held(talk)[0]["Fox"] == 2
    assert not Talk("Fox wins").session.household.states


def test_an_echo_keeps_no_real_names():
    talk = box("a card for Ann", "we're Ann and Tom", "a card for Panda", device=ECHO)
    assert held(talk) == ({"Fox": 0, "Panda": 1}, 0)
    assert "Ann" not in dump_session(talk.session)


def test_a_table_has_no_referee():
    assert not box(device=Device(is_private=True)).session.household.states


def test_a_forgotten_player_leaves_no_trace_on_the_sheet():
    talk = box("a card for Zelda", "forget Zelda", "yes, forget Zelda")
    assert "zelda" not in dump_session(talk.session).lower()


def test_a_sheet_that_does_not_fit_its_players_is_damaged():
    stored = json.loads(dump_session(box("a card for Ann").session))
    stored["household"]["states"][0][REFEREE]["sheet"]["cards"] = [1, 2]
    with pytest.raises(DamagedStateError):
        load_session(json.dumps(stored))


def test_the_flag_goes_on_with_the_saved_score_unless_players_are_named(tmp_path):
    def scores(*flags):
        flags = ("--text", "--json", "--game", "referee", "--data-dir", tmp_path, *flags)
        printed = run("play", "--lang", "en", *flags, stdin=b"a card for Ann\n").stdout
        return json.loads(printed.splitlines()[-1])["scores"]

    assert [scores(), scores()] == [{"Ann": 1}, {"Ann": 2}]
    assert scores("--players", "Ann,Bo") == {"Ann": 1, "Bo": 0}
