"""The haunted castle, as its players meet it."""

import json
import re
from pathlib import Path

import pytest

from bench.words import LANGUAGES, count
from sim import listener, oracle
from sim.castle_player import CastlePlayer
from sim.talk import Talk
from skill.alexa.attributes import attributes_of
from skill.core.achievements import record_of
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.nouns import Creature
from skill.core.pace import Device
from skill.core.records import Record
from skill.core.reply import Footstep, Sound, Tune, say
from skill.core.stars import rungs_of, stars_of
from skill.dialog.forgetting import without_player
from skill.dialog.prompting import view
from skill.language.locale import Locale
from skill.language.wording import Wording
from skill.storage.codec import load_session

VOICE = Device(300, has_clock=True)
FAMILY = {"players": 3, "names": ("Mum", "Ben", "Lily")}


def at_night(number, *lines, **settings):
    talk = Talk(*lines, **settings)
    passed = (Record(key, stars=(1,) * (number - 1)) for key in talk.session.settings.keys)
    talk.session = talk.session.earning(*passed)
    talk.hear(Heard(Intent.CASTLE))
    return talk


def move(talk, is_right=True):
    watch = talk.session.state.watch
    if watch.is_villa:
        return talk.say(str(watch.slider if is_right else watch.slider % len(watch.hiding) + 1))
    return talk.right() if is_right else talk.wrong()


def finish(talk, misses=0):
    while talk.fields["winners"] is None:
        move(talk, is_right=misses <= 0)
        misses -= 1
    return talk.text


def stars(talk, key="@"):
    return stars_of(record_of(talk.session, key))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_player_who_has_only_the_words_finishes_all_twelve_nights(lang):
    talk, player = Talk(lang=lang, seed=len(lang) + ord(lang[0])), CastlePlayer(lang)
    opening = talk.text
    assert count(f"{opening} {talk.say(player.words.castle)}") <= 90
    for night in range(1, 13):
        assert (talk.fields["night"], count(talk.text) <= 90) == (night, True), talk.text
        while talk.fields["winners"] is None:
            is_right, asked = talk.session.state.watch.position % 9 != 4, talk.text
            talk.say(player.answer(asked, is_right))
            assert talk.fields["verdict"] == ("right" if is_right else "wrong"), asked
        assert talk.fields["winners"] == ["you"]
        assert len(json.dumps(attributes_of(talk.session))) < 3000
        talk.hear(Heard(Intent.YES))
    assert stars(talk) == [2] * 12


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_nights_story_takes_under_sixty_words(lang):
    for night in range(1, 13):
        names = [f"dusk-{night}", f"boo-{night}", f"dawn-{night}", *["boo-end"] * (night == 12)]
        assert count(Wording(Locale(lang)).text(map(say, names))) < 60, night


def test_the_story_is_told_once_and_can_be_skipped():
    talk = Talk("castle")
    assert "A storm" in talk.text
    assert len(talk.say("skip").split()) == 4
    assert "tiny note" in finish(talk)
    assert ("A storm" in talk.say("night one"), "won 3 of my stars" in talk.text) == (False, True)
    assert "Baron" not in Talk("be brief", "castle").text
    assert "A storm" not in Talk("skip the story", "castle").text


@pytest.mark.parametrize(("misses", "won"), [(0, 3), (3, 2), (4, 1), (7, 1), (8, 0)])
def test_stars_go_by_the_misses(misses, won):
    talk = Talk("castle")
    finish(talk, misses)
    assert (stars(talk)[0], talk.fields["winners"]) == (won, ["you"] * bool(won))
    assert talk.say("yes").startswith("Night 2" if won else "Night 1")


def test_the_ghost_remembers_a_defeat_and_it_brings_a_spare_candle():
    talk = Talk("castle")
    candles = talk.fields["lives"]
    finish(talk, misses=8)
    assert ("spare candle" in talk.say("yes"), talk.fields["lives"]) == (True, candles + 1)
    finish(talk)
    talk.say("yes")
    assert "blew out all your candles" in " ".join(move(talk) for _ in range(7))


def test_a_hint_costs_the_third_star_and_no_candle():
    talk = Talk("castle", "hint")
    finish(talk)
    assert (stars(talk)[0], talk.fields["lives"]) == (2, 8)


def test_a_night_opens_only_after_those_before_it():
    talk = at_night(3, "menu")
    assert "still locked" in talk.say("night five")
    assert "1 to 12" in talk.say("night 13")
    assert talk.say("can I do the second night again").count("Night 2") == 1


def test_the_ghost_may_be_believed_or_called_a_liar():
    talk, seen = at_night(2), set()
    while talk.fields["winners"] is None:
        is_true = talk.session.state.watch.claim == oracle.answer(talk.card, ())[0]
        assert (talk.say("liar").startswith("Then which"), talk.fields["verdict"]) == (True, None)
        talk.say("true")
        assert talk.fields["verdict"] == ("right" if is_true else "wrong")
        seen.add(is_true)
    assert seen == {True, False}


def test_by_ear_the_twists_are_sounds_and_with_sounds_off_they_are_words():
    talk = at_night(5, device=VOICE)
    assert [isinstance(part, Sound) for part in talk.reply.question] == [False, True] * 2
    assert view(talk.session).is_veiled
    assert talk.say("sounds off").endswith("?")
    assert not any(isinstance(part, Sound) for part in talk.reply.question)
    talk = at_night(10, device=VOICE)
    assert talk.reply.question[-1] == Creature(talk.fields["sought"][0])
    talk = at_night(7, device=VOICE)
    move(talk)
    assert len({part.place for part in talk.reply.parts if isinstance(part, Footstep)}) > 2


def test_the_echo_tells_the_card_in_mind_again_after_a_break_and_an_undo():
    talk, player = at_night(9), CastlePlayer("en")
    talk.say(player.answer(talk.text))
    talk.say(player.answer(talk.text, is_right=False))
    for lines in (["undo"], ["menu", "castle"]):
        talk.say(player.answer([talk.say(line) for line in lines][-1]))
        assert talk.fields["verdict"] == "right"
    assert talk.fields["lives"] == 7


def test_an_undo_lights_even_the_last_candle_again():
    talk = Talk("castle")
    finish(talk, misses=8)
    talk.say("that's not what I said")
    assert (talk.fields["lives"], talk.fields["expects"]) == (1, "answer")
    assert (record_of(talk.session, "@").falls, record_of(talk.session, "@").answers) == ((0,), 7)


def test_a_doubtful_word_is_asked_about_before_it_costs():
    talk = Talk("castle")
    slip = "towl" if oracle.answer(talk.card, ())[0] != "towel" else "brussh"
    assert talk.say(slip).startswith("Did I hear")
    talk.say("no")
    assert talk.fields["lives"] == 8
    talk.say(slip)
    talk.say("yes")
    assert talk.fields["lives"] == 7


@pytest.mark.parametrize("wish", ["castle", "survival"])
def test_a_forgotten_grab_gets_one_reminder_before_it_costs(wish):
    talk, verdicts = at_night(4) if wish == "castle" else Talk(wish), []
    while len(verdicts) < 2:
        item, action, _ = oracle.answer(talk.card, talk.session.current.rules)
        is_tried = action == "grab" and talk.session.current.has_shouting
        talk.say(item) if is_tried else talk.right()
        verdicts += [(talk.fields["verdict"], "was free" in talk.text)] * is_tried
    assert verdicts == [(None, True), ("wrong", False)]


@pytest.mark.parametrize("number", range(1, 13))
def test_an_easy_player_who_is_never_right_gets_through(number):
    talk = at_night(number, "I play easy", lang="en")
    while talk.fields["winners"] is None:
        talk.hear(Heard(Intent.PASS)) if number > 1 else move(talk, is_right=False)
    assert stars(talk)[number - 1] == 1


@pytest.mark.parametrize("number", [1, 3])
def test_a_clue_never_offers_what_has_just_been_refused(number):
    talk = at_night(number, "I play junior")
    while talk.fields["winners"] is None:
        move(talk, is_right=False)
        refused = talk.text.partition("Have another go.")[0].lower()
        pair = re.search(r"(\w+) or (?:the )?(\w+)\.", talk.text.partition("Have another go.")[2])
        assert not set(pair.groups()) & set(re.findall(r"\w+", refused)), talk.text
        move(talk)


def test_a_family_takes_turns_rescues_and_shares_the_stars():
    talk = at_night(1, "Lily plays easy", "Ben plays junior", **FAMILY)
    candles = talk.fields["lives"]
    assert ("Who can save" in talk.wrong(), talk.fields["player"]) == (True, None)
    assert "had your try" in talk.right("Mum")
    talk.right("Lily")
    assert (talk.fields["player"], talk.fields["lives"]) == ("Ben", candles)
    assert "another go. It's the" in talk.wrong()
    talk.right()
    assert (talk.fields["player"], talk.session.state.watch.card.is_direct) == ("Lily", True)
    for _ in range(3):
        talk.wrong()
    assert (talk.fields["player"], talk.fields["lives"]) == ("Mum", candles)
    assert "keeps burning" in talk.text
    talk.say("Ben has to go to bed")
    finish(talk)
    assert [stars(talk, key)[0] for key in ("mum", "ben", "lily")] == [2, 0, 2]


def test_a_child_among_adults_hears_her_own_card_in_the_echo():
    talk, player = at_night(9, "Lily plays easy", lang="en", **FAMILY), CastlePlayer("en")
    while talk.fields["winners"] is None:
        if talk.fields["player"] == "Lily":
            assert listener.card_in(talk.text, "en") == talk.card
        talk.say(player.answer(talk.text))
        assert talk.fields["verdict"] == "right"


@pytest.mark.parametrize("key", ["mum", "ben", "lily"])
def test_a_night_goes_on_without_a_player_who_is_forgotten(key):
    talk = at_night(3, **FAMILY)
    move(talk)
    talk.session = without_player(talk.session, key)
    talk.say("castle")
    finish(talk)
    assert len(talk.fields["winners"]) == 2


def test_stars_open_the_diary_and_its_music():
    talk = Talk()
    assert "opens with 2 stars" in talk.say("diary")
    talk.say("castle")
    assert "“diary”" in finish(talk)
    assert ("Dear diary" in talk.say("read me the diary"), Tune(1) in talk.reply.parts) == (
        True,
        True,
    )
    assert "opens with 6 stars" in talk.say("diary page two")


@pytest.mark.parametrize(
    "said", ["ladder", "card ladder", "memory ladder", "let's climb the ladder"]
)
def test_the_ladders_words_lead_to_the_castle(said):
    assert Talk(said).fields["night"] == 1


@pytest.mark.parametrize(("cards", "villa"), [(n, min(n * 2, 8)) for n in range(7)])
def test_climbed_rungs_are_stars_and_still_rungs(cards, villa):
    record = Record("@", rungs=cards, villa_rungs=villa)
    assert rungs_of(record) == (cards, villa)
    assert sum(stars_of(record)) == cards + sum(villa >= rung for rung in (1, 4, 7))


def test_both_unfinished_ladders_of_the_second_format_go_on_as_nights():
    """Four card rungs were climbed, and the fifth begun. Then the fourth memory rung was."""
    talk = Talk()
    talk.session = load_session(
        (Path(__file__).parent / "samples/ladders-2.json").read_text("utf-8")
    )
    talk.say("repeat")
    assert (talk.fields["night"], talk.fields["scores"]) == (7, {"you": 1})
    finish(talk)
    talk.say("castle")
    assert (talk.fields["night"], talk.fields["scores"], talk.fields["lives"]) == (6, {"you": 2}, 6)
    finish(talk)
    assert stars(talk) == [1, 1, 1, 1, 0, 2, 3, 1, 0, 0, 0, 0]
