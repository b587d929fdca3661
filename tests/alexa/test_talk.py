"""People's own words, as far as Alexa passes them on."""

import pytest
from ask_sdk_model import Intent, Slot

from sim.alexa_requests import envelope, intent, slot
from sim.talk import Talk, listening_at_a_card
from skill.alexa.endpoint import answer
from skill.alexa.hearing import hear
from skill.core.prompt import Listening
from skill.dialog.prompting import listening_now
from skill.language.locale import Locale


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("CorrectionIntent", {"item_b": "frog", "item": "brush"}),
        ("WordIntent", {"word": "green"}),
        ("WordIntent", {"word": "must be the frog"}),
    ],
)
def test_an_answer_in_its_wrapping(name, words):
    request = Intent(name, {key: Slot(key, text) for key, text in words.items()})
    heard = hear(request, listening_at_a_card(), Locale("en"))
    (call,) = heard.calls
    assert ("frog" in [named.item for named in call.options], heard.sure) == (True, True)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (intent("LouderIntent"), '<prosody volume="+4dB">'),
        (intent("WhichItemIntent", colour=slot("blue")), "The brush is blue."),
        (intent("HomeLanguageIntent", language=slot("German")), "Alexa app"),
    ],
)
def test_the_commands_that_people_ask_for(request_, said):
    assert said in answer(envelope(request_, None, "en-US"))["response"]["outputSpeech"]["ssml"]


@pytest.mark.parametrize(
    ("name", "words", "meant"),
    [
        ("AwardIntent", {"player": "Susan"}, "award"),
        ("RecountIntent", {"player": "Susan", "number": "3"}, "award"),
        ("LeaveIntent", {"player": "Susan"}, "unknown"),
    ],
)
def test_a_real_name_is_nobody(name, words, meant):
    request = Intent(name, {key: Slot(key, text) for key, text in words.items()})
    heard = hear(request, listening_now(Talk("two players", "referee").session), Locale("en"))
    assert (heard.intent, heard.seats, heard.names, heard.numbers) == (meant, (), (), ())


def test_a_card_in_four_slots():
    words = {"colour_b": "white", "item": "frog", "item_b": "bathtub", "colour": "blue"}
    request = intent("FigureIntent", **{name: slot(text) for name, text in words.items()})
    said = answer(envelope(request, None, "en-US"))["response"]["outputSpeech"]["ssml"]
    assert "no towel and no red" in said


def test_without_the_computer_is_no_rule():
    request = Intent("SetIntent", {"rule_off": Slot("rule_off", "the computer")})
    heard = hear(request, Listening(), Locale("en"))
    assert [(change.setting, change.value) for change in heard.changes] == [("bots", 0)]
