"""How the game speaks, and when it stops waiting."""

import re

import pytest

from engine.blitz.rules import Order
from sim import listener
from sim.talk import PLAY, Talk
from skill.core.heard import Timeout
from skill.core.pace import Device
from skill.core.reply import Audible, Sound

SPEAKER = Device(fastest_rate=300, has_clock=True)
BRIEF = {"en": "be brief", "de": "fass dich kurz", "fr": "sois bref", "it": "sii breve"}
MATERIALS = {"en": "materials", "de": "Materialien", "fr": "matières", "it": "materiali"}


@pytest.mark.parametrize("fastest", [200, 300])
def test_the_rate_goes_from_half_to_as_far_as_the_device_does(fastest):
    talk = Talk(*["faster"] * 9, device=Device(fastest))
    assert (talk.reply.pace.rate, "as fast as I go" in talk.text) == (fastest, True)
    assert Talk(*["slower"] * 9, device=Device(fastest)).reply.pace.rate == 50
    talk.say("normal speed")
    assert talk.reply.pace.rate == 100


@pytest.mark.parametrize("lang", listener.LOCALES)
@pytest.mark.parametrize(("players", "order"), [(1, "turns"), (3, "turns"), (3, "race")])
def test_briefly_a_right_answer_is_a_sound_at_most_one_word_and_the_card(lang, players, order):
    language = lang[:2]
    talk = Talk(BRIEF[language], PLAY[language], lang=lang, players=players, order=Order(order))
    names = listener.CALL_SIGNS[language]
    while talk.game.cards_left > 1:
        if talk.game.position == 3 and players > 1:
            talk.wrong(talk.fields["player"] or names[0])  # so that a jackpot is won too
        talk.right(talk.fields["player"] or names[1] if players > 1 else "")
        assert isinstance(talk.reply.parts[0], Audible)
        assert len(re.findall(r"\w+", talk.text)) <= 1 + 4, talk.text


def test_three_lengths():
    said = [
        Talk(*lines, "play").deal("grey ghostess, red brush")
        for lines in (["be brief"], [], ["tell me more"])
    ]
    brief, normal, full = (talk.say("frog") for talk in said)
    assert len(brief) < len(normal) < len(full)
    assert "no frog and no green" in full


@pytest.mark.parametrize("length", ["be brief", "normal length"])
def test_with_sounds_off_words_tell_the_verdict(length):
    talk = Talk("sounds off", length, "play for two players")
    talk.right()
    assert talk.text.startswith(("Right", "Yes"))
    assert not any(isinstance(part, Audible) for part in talk.reply.parts)


def test_a_sound_alone_only_for_those_who_chose_it():
    talk = Talk("sounds only", "play")
    talk.right()
    assert talk.reply.parts == (Sound.RIGHT,)


def test_there_is_no_time_limit_unless_asked_for_and_wait_stops_the_clock():
    talk = Talk("play", device=SPEAKER)
    assert talk.reply.wake_after is None
    card = talk.card
    talk.hear(Timeout())
    assert talk.card == card
    talk.say("time limit 5 seconds")
    assert talk.reply.wake_after == 5
    talk.say("wait")
    assert talk.reply.wake_after is None
    assert talk.hear(Timeout()).startswith("Time's up. It was the")
    assert "2 to 60" in talk.say("time limit 600")
    talk.say("no time limit")
    assert talk.reply.wake_after is None


def test_a_device_says_what_it_cannot_do():
    assert "can't time" in Talk().say("time limit")
    assert "screen reader" in Talk().say("faster")
    assert "offline voice mode" in Talk().say("learn my voice")
    assert "learn our language" in Talk().say("in Familish")


@pytest.mark.parametrize("lang", listener.LOCALES)
def test_by_touch_a_whole_game_names_no_colour(lang):
    language = lang[:2]
    talk = Talk(MATERIALS[language], PLAY[language], lang=lang, every_rule=True)
    told = talk.text
    while talk.fields["card"]:
        told += talk.wrong()
    colours = "|".join(listener.COLOURS[language].split())
    assert not re.search(rf"\b({colours})\b", told.lower())


def test_a_card_of_materials_read_back_costs_nothing():
    talk = Talk("materials", "play").deal("grey ghostess, red brush")
    assert (
        talk.say("metal ghostess, wool brush")
        == "That's the card. Now name one item. Metal ghostess, wool brush?"
    )
