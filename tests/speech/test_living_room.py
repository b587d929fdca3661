"""Parakeet with a television on, with other sounds, and over the game's own voice."""

import time
from pathlib import Path

import numpy as np
import pytest

from bench.trials import card_grammar
from sim import listener, room
from sim.home import higher
from sim.pulse import RATE, at_talking_level, pulse_server, wait_for
from sim.speech import spoken
from sim.voice_table import voice_table
from skill.core.commands import Intent
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, silence, trimmed
from skill.speech.audio.stretching import stretched
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.parakeet.engine import ParakeetRecogniser
from tests.support.parakeet import installed_model, with_model

READINGS = sorted(Path("/usr/share/pocketsphinx/test/data/librivox").glob("*.wav"))
ANIMALS = Path("/usr/share/tuxpaint/stamps/animals")


def word(text, voice="rms"):
    return at_talking_level(trimmed(spoken(text, "en", voice), HEARING_RATE))


def programme():
    """A person who reads on and on."""
    return np.concatenate([trimmed(read_recording(one, RATE), RATE) for one in READINGS])


@pytest.fixture(scope="module")
def moves(model):
    recogniser = ParakeetRecogniser(model)

    def moves(samples):
        found = hear_recording(room.placed(samples, room.QUIET), recogniser, card_grammar("en"))
        return [
            one.heard
            for one in found
            if one.heard.intent is not Intent.UNKNOWN and not one.heard.is_faint
        ]

    return moves


def items(found):
    return [one.calls[0].options[0].item if one.calls else one.intent for one in found]


@pytest.mark.parametrize(("at", "item"), [(0.5, "towel"), (3, "brush"), (6, "frog")])
def test_an_answer_in_front_of_the_television(moves, at, item):
    sound, said = at_talking_level(programme())[: int(at + 4) * RATE] // 6, word(f"grab the {item}")
    sound[int(at * RATE) :][: len(said)] += said
    assert items(moves(sound)) == [item]


def test_animals_make_no_move(moves):
    names = ("dog", "rooster", "crow", "cow", "sheep", "pig", "duck", "cat", "horse", "owl")
    calls = [one for name in names for one in ANIMALS.rglob(f"{name}.ogg")]
    assert len(calls) >= 5
    assert {one.name: found for one in calls if (found := moves(read_recording(one, RATE)))} == {}


@pytest.mark.parametrize("item", ["bathtub", "ghostess"])
def test_a_spotless_word_that_the_model_spells_its_own_way(moves, item):
    assert items(moves(word(item))) == [item]


@pytest.mark.parametrize(
    "change",
    [lambda said: higher(said, 1.4), lambda said: stretched(said, 0.4)],
    ids=["a child", "drawn out"],
)
def test_a_word_in_an_unusual_voice(moves, change):
    found = [
        items(moves(change(word(item, "slt")))) == [item] for item in ("towel", "brush", "bottle")
    ]
    assert sum(found) >= 2


def test_some_squeals_are_heard(moves):
    """Unlowered, none of these is heard. Which ones are differs from one processor to another."""
    found = [
        (item, items(moves(higher(word(verb + item, "slt"), 2))))
        for verb in ("", "grab the ")
        for item in ("towel", "brush", "bottle", "frog", "bathtub")
    ]
    assert sum(heard == [item] for item, heard in found) >= 3


@pytest.mark.parametrize(
    ("first", "second"), [("brush", "towel"), ("towel", "frog"), ("frog", "brush")]
)
def test_of_two_answers_in_a_row_the_second_is_never_sure(moves, first, second):
    found = moves(np.concatenate([word(first), silence(0.15, RATE), higher(word(second), 1.2)]))
    assert found
    assert items(found)[0] == first or not found[0].sure


def test_a_game_is_won_over_the_narration_with_a_television_on(tmp_path):
    """In one of five tries: where the sound stutters, the game rightly goes back to taking turns."""
    assert any(is_won_early(with_model(tmp_path / str(one), installed_model())) for one in range(5))


def is_won_early(data_dir):
    flags = ("--json", "--game", "blitz", "--cards", 3, "--seed", 2)
    with pulse_server() as pulse, pulse.television(programme()):
        pulse.loop_speaker_into_microphone()
        with voice_table(pulse, data_dir, *flags, has_terminal=True) as table:
            table.next_reply()
            table.let_it_finish()
            is_early = all(is_shouted_into_the_card(table) for _ in range(3))
            return is_early and "3 of 3 right" in table.reply["say"]


def is_shouted_into_the_card(table):
    """It is read again and again, until the answer is heard. Was that right, and begun early?"""
    if not table.reply["card"]:
        return False
    answer = word(listener.right_answer(table.card, "en"))
    for _ in range(10):
        since = len(table.heard())
        table.press(" ")
        table.next_reply()
        wait_for(lambda since=since: np.count_nonzero(table.heard()[since:]) > 0.5 * RATE)
        with table.pulse.recording() as game:
            table.pulse.say(answer)
            was_speaking = np.count_nonzero(game()[RATE // 10 :]) > RATE // 10
        deadline = time.monotonic() + 3
        while table.lines.empty() and time.monotonic() < deadline:
            time.sleep(0.02)
        while not table.lines.empty():
            if table.next_reply()["verdict"]:
                table.let_it_finish(seconds=0.4)
                return table.reply["verdict"] == "right" and was_speaking
    return False
