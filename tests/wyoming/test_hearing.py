"""Speech goes to the real recogniser, PocketSphinx."""

from pathlib import Path

import numpy as np
import pytest
from wyoming.asr import Transcribe
from wyoming.audio import AudioStart
from wyoming.event import read_event

from sim import listener, room
from sim.satellite import FORMAT, Satellite, chunks, connected, send
from sim.speech import spoken
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, silence
from skill.wyoming import hearing

READING = Path("/usr/share/pocketsphinx/test/data/librivox")
BARK = Path("/usr/share/tuxpaint/stamps/animals/mammals/dogs/dog.ogg")


def said(text, after=0):
    return np.concatenate([silence(after, HEARING_RATE), room.placed(spoken(text), room.QUIET)])


def test_the_end_of_speech_is_found_while_the_stream_goes_on(port):
    with connected(port) as connection:
        sound = np.concatenate([said("help"), silence(1, HEARING_RATE)])
        send(connection, Transcribe(language="en"), AudioStart(*FORMAT), *chunks(sound))
        assert read_event(connection.makefile("rb")).data["text"].strip() == "help"


def test_silence_lets_it_go_idle_and_the_wake_word_alone_resumes_the_question(kitchen):
    quiet = silence(4, HEARING_RATE)
    assert "Welcome" in kitchen.speak(quiet)
    card = listener.card_in(kitchen.speak(said("play")), "en")
    assert kitchen.speak(quiet) is None
    resumed = kitchen.speak(quiet)
    assert resumed.startswith("On we go.") and listener.card_in(resumed, "en") == card
    assert kitchen.speak(quiet) is None
    kitchen.speak(said(listener.right_answer(card, "en")))
    assert "1 of 1" in kitchen.write("score")


def test_a_player_has_half_a_minute_and_more_after_asking_for_it(kitchen):
    kitchen.speak(said("play"))
    assert listener.card_in(kitchen.speak(said("repeat", after=25)), "en")
    assert kitchen.speak(said("repeat", after=35)) is None
    assert "Take your time" in kitchen.speak(said("wait"))
    assert listener.card_in(kitchen.speak(said("repeat", after=35)), "en")


def test_a_word_is_heard_by_the_question_of_its_own_room(port, kitchen, monkeypatch):
    again, hear = [], hearing.hear_recording
    monkeypatch.setattr(hearing, "hear_recording", lambda *how: again.append(1) or hear(*how))
    card = listener.card_in(kitchen.write("play"), "en")
    attic = Satellite(port, "attic")
    for line in ("memory game", "next", "ready"):
        attic.write(line)
    card = listener.card_in(kitchen.speak(said(listener.right_answer(card, "en"))), "en")
    assert len(again) == 1
    kitchen.speak(said(listener.right_answer(card, "en")))
    assert len(again) == 1, "by now it is the likelier room"
    assert "2 of 2" in kitchen.write("score")
    assert attic.speak(said("push one and two")) == "Shall I push 1 and 2?"


def test_the_referee_listens_on_through_the_familys_talk(kitchen):
    if not READING.is_dir():
        pytest.skip("Debian's pocketsphinx-testdata is not installed")
    kitchen.write("referee")
    kitchen.speak(said("help"))
    talk = read_recording(next(READING.glob("*0880.wav")), HEARING_RATE)
    assert kitchen.transcribe(np.concatenate([talk, said("score", after=2)])).strip() == "score"


def test_a_bark_does_not_end_the_listening(kitchen):
    if not BARK.is_file():
        pytest.skip("Debian's tuxpaint-stamps-default is not installed")
    kitchen.speak(said("play"))
    bark = read_recording(BARK, HEARING_RATE)
    sound = np.concatenate([silence(1, HEARING_RATE), bark, said("score", after=3)])
    assert kitchen.transcribe(sound).strip() == "score"
