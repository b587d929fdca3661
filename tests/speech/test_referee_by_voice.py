"""The referee and the rarer commands, through the real recognisers."""

from functools import cache

import pytest

from sim.command import json_lines, run
from sim.speech import spoken
from sim.talk import Talk
from skill.core.commands import Intent
from skill.core.pace import Device
from skill.dialog.prompting import listening_now
from skill.speech.audio.samples import HEARING_RATE, wav_bytes
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.meaning import meaning_of
from skill.speech.hearing.parakeet.engine import ParakeetRecogniser, load_model
from skill.speech.hearing.recogniser import Recognition
from skill.speech.hearing.sphinx import SphinxRecogniser
from skill.understanding.grammar import Word, grammar_for
from tests.support.parakeet import installed_model

SPEAKER = Device(300, has_clock=True, records_voices=True)
each_engine = pytest.mark.parametrize("engine", ["pocketsphinx", "parakeet"])


@cache
def recogniser(engine):
    if engine == "parakeet":
        return ParakeetRecogniser(load_model(installed_model()))
    return SphinxRecogniser()


def grammar_of(talk):
    return grammar_for(listening_now(talk.session), talk.locale)


def heard_in(talk, engine, text):
    (utterance,) = hear_recording(spoken(text), recogniser(engine), grammar_of(talk))
    return utterance.heard


def written_freely(talk, text):
    words = tuple(Word(word, "en") for word in text.split())
    return meaning_of(Recognition(words, is_free=True), grammar_of(talk)).heard


@each_engine
def test_a_card_is_ruled_and_scored(engine):
    talk = Talk(device=SPEAKER)
    for line in ("referee", "white brush grey frog"):
        talk.hear(heard_in(talk, engine, line))
    assert "The towel:" in talk.text
    for line in ("a card for Panda", "Panda was wrong", "a card for Fox"):
        talk.hear(heard_in(talk, engine, line))
    assert talk.fields["scores"] == {"Fox": 2, "Panda": 0}


@each_engine
@pytest.mark.parametrize(
    ("said", "intent"), [("quieter", Intent.QUIETER), ("speak German", Intent.HOME_LANGUAGE)]
)
def test_a_rare_command_at_the_menu(engine, said, intent):
    assert heard_in(Talk(device=SPEAKER), engine, said).intent is intent


def test_a_recognisers_spelling_of_a_name_seats_nobody_new():
    talk = Talk("referee", "a card for Ann")
    for text in ("A card for Anne.", "A card for Robert."):
        talk.hear(written_freely(talk, text))
    assert talk.fields["scores"] == {"Ann": 2, "Robert": 1}
    assert written_freely(talk, "Banana.").intent is Intent.UNKNOWN


def test_free_speech_is_not_read_while_a_voice_is_recorded():
    said = "I don't want to play anymore"
    assert written_freely(Talk(device=SPEAKER), said).intent is Intent.STOP
    assert written_freely(Talk("learn my voice", device=SPEAKER), said).intent is Intent.UNKNOWN


def test_a_spoken_sentence_keeps_all_its_wishes():
    heard = written_freely(Talk(device=SPEAKER), "Speak a bit slower, and then let's start.")
    assert [wish.intent for wish in heard.wishes] == [Intent.SLOWER, Intent.PLAY]


def test_hear_names_a_command(tmp_path):
    (tmp_path / "a.wav").write_bytes(wav_bytes(spoken("repeat"), HEARING_RATE))
    flags = ("hear", "--lang", "en", "--data-dir", tmp_path, "a.wav")
    assert run(*flags, cwd=tmp_path).stdout.strip() == b"a.wav: repeat (command: repeat)"
    assert json_lines(run(*flags, "--json", cwd=tmp_path))[0]["command"] == "repeat"
