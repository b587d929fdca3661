"""Custom slots take any word, and number slots any number."""

import pytest

from sim.household_echo import HouseholdEcho
from sim.talk import Talk
from skill.alexa.attributes import STATE_ATTRIBUTE, session_in
from skill.alexa.endpoint import answer
from skill.games.blitz.state import BlitzState
from skill.games.grusel.state import GruselState
from skill.language.folding import key_of
from skill.language.locale import all_locales
from skill.storage.codec import dump_session
from skill.understanding.vocabulary import Vocabulary


def echo_in(talk, locale="en-GB"):
    echo = HouseholdEcho(answer, locale=locale)
    echo.attributes = {STATE_ATTRIBUTE: dump_session(talk.session)}
    return echo


def on_a_card():
    return echo_in(Talk("play").deal("grey bathtub, red brush"))


def before_a_push(locale="en-GB"):
    return echo_in(Talk("memory game", "next", "ready"), locale)


def game_of(echo):
    return session_in(echo.attributes).of(BlitzState).game


@pytest.mark.parametrize("stray", ["please", "um", "oh well", "I think", "grab", "pizza", "?"])
@pytest.mark.parametrize(("name", "slot"), [("WordIntent", "item"), ("GrabIntent", "grabbed")])
def test_an_answer_counts_whatever_the_players_slot_caught(name, slot, stray):
    echo = on_a_card()
    echo.ask(name, player=stray, **{slot: "bathtub"})
    assert game_of(echo).tallies[0].right == 1


def test_a_wrong_answer_costs_beside_a_filler_and_is_asked_about_beside_other_words():
    assert "I heard towel" in on_a_card().ask("WordIntent", item="towel", player="um")
    assert on_a_card().ask("WordIntent", item="towel", player="not") == "Did I hear towel?"


def test_a_question_that_is_split_over_the_slots_is_no_answer():
    echo = on_a_card()
    before = game_of(echo)
    assert "grey" in echo.ask("WordIntent", item="bathtub", player="what colour is")
    assert game_of(echo) == before


def test_a_filler_in_any_other_slot_is_left_out_too():
    echo = HouseholdEcho(answer)
    echo.ask("PlayIntent", cards=5, room="please")
    assert len(game_of(echo).deck) == 5
    assert before_a_push().ask("PushIntent", slider=1, slider_b="um", slider_c=7)[:8] == "1 and 7."


@pytest.mark.parametrize("number", ["2.5", "2,5", "1/2", "½", ".5", "1:30", "2 5"])
@pytest.mark.parametrize(
    ("name", "slot"),
    [("PlayIntent", "cards"), ("SetIntent", "cards"), ("TimeLimitIntent", "number")],
)
def test_what_is_no_whole_number_is_asked_again_as_an_unheard_one_is(name, slot, number):
    echo, unheard = echo_in(Talk()), echo_in(Talk())
    assert echo.ask(name, **{slot: number}) == unheard.ask(name, **{slot: "?"})
    one, other = (session_in(e.attributes).with_household(saved_at=0) for e in (echo, unheard))
    assert one == other
    assert session_in(echo.attributes).of(BlitzState) is None


@pytest.mark.parametrize(
    ("name", "slots"),
    [("WordIntent", {"number": "1.7"}), ("PushIntent", {"slider": "1/2", "slider_b": "7"})],
)
def test_a_fraction_pushes_no_slider(name, slots):
    echo = before_a_push()
    before = session_in(echo.attributes).running(GruselState).game
    echo.ask(name, **slots)
    assert session_in(echo.attributes).running(GruselState).game == before


@pytest.mark.parametrize(
    ("name", "slots"),
    [
        ("PushIntent", {"slider": "to", "slider_b": "for"}),
        ("PushIntent", {"slider": "number too", "slider_b": "the for"}),
        ("WordIntent", {"word": "to for"}),
        ("WordIntent", {"item": "two", "item_b": "for"}),
    ],
)
def test_for_and_to_are_sliders(name, slots):
    assert before_a_push().ask(name, **slots).startswith("2 and 4.")


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.tag)
def test_each_homophone_pushes_its_number_and_is_no_other_word_of_the_game(locale):
    assert locale.data("homophones")
    for number, words in locale.data("homophones").items():
        meant = before_a_push(locale.tag).ask("PushIntent", slider=number, slider_b=5)
        for word in words:
            assert before_a_push(locale.tag).ask("PushIntent", slider=word, slider_b=5) == meant
            assert Vocabulary(locale).look_up("word", key_of(word)) is None
