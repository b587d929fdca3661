"""Where sounds come from, how a streak rises, and the ticking of the clock."""

import io
import wave
from itertools import pairwise

import numpy as np
import pytest

from sim.pulse import at_talking_level
from sim.speech import spoken
from sim.talk import Talk, listening_at_a_card
from skill.alexa import ssml
from skill.core.nouns import Venue
from skill.core.pace import Pace, Sounds
from skill.core.reply import Opponent, Reply, Sound, Streak, say
from skill.language.locale import Locale
from skill.speech.audio.samples import HEARING_RATE, SPEAKING_RATE, resampled, silence, trimmed
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.sphinx import SphinxRecogniser
from skill.speech.speaking.mixing import Recorder, cues_of
from skill.speech.speaking.narrator import Narrator
from skill.speech.speaking.sounds import sound_of
from skill.speech.speaking.speech import Speech
from skill.speech.speaking.ticking import MARKS, Ticker, tick
from skill.understanding.grammar import grammar_for

ENGLISH = Locale("en")


@pytest.fixture
def speech(tmp_path):
    return Speech("espeak", tmp_path, pytest.fail)


def leanings(reply, speech):
    """Decibels to the right, of each stretch that comes from one place."""
    cues = (cue.balance for cue in cues_of(reply, speech, ENGLISH))
    decibels = [round(20 * np.log10(right / left), 1) for left, right in cues]
    return [one for before, one in pairwise([None, *decibels]) if one != before]


def test_each_slider_has_its_place_and_a_look_comes_from_there(speech):
    talk, places = Talk("memory game with ten sliders"), []
    for _ in range(2):
        *_, last = told = [one for one in talk.reply.parts if getattr(one, "place", None)]
        places += leanings(Reply(tuple(told)), speech)
        with_its_sound = Reply((last, last.arguments["creature"]))
        assert leanings(with_its_sound, speech) == places[-1:]
        talk.say("next")
    assert len(places) == 10
    assert min(np.diff(places)) > 2.5
    assert places[4] < -6 < 6 < places[5]
    talk.say("2 and 9")
    assert leanings(talk.reply, speech) == [0, places[1], places[8], 0]


def test_a_tables_clip_is_stereo_where_it_has_sides(speech):
    def channels(reply):
        with wave.open(io.BytesIO(Recorder(speech).record(reply, ENGLISH)[0])) as clip:
            frames = np.frombuffer(clip.readframes(clip.getnframes()), "<i2")
            return np.abs(frames.reshape(-1, clip.getnchannels()).astype(float)).sum(0)

    talk = Talk("memory game with four sliders", "again")
    left, right = channels(Reply(talk.reply.parts))
    assert left > 2 * right
    talk.say("next")
    left, right = channels(Reply(talk.reply.parts))
    assert right > 2 * left
    assert len(channels(Reply((Sound.RIGHT, say("roof-on"))))) == 1


def test_a_streak_rises_for_ten_answers_and_then_holds():
    def first_note(count):
        start = sound_of(Streak(count))[0][: SPEAKING_RATE // 20]
        return np.abs(np.fft.rfft(start, SPEAKING_RATE)).argmax()

    assert all(first_note(count) < first_note(count + 1) for count in range(1, 10))
    assert first_note(10) == first_note(500)


def test_alexa_has_a_clip_of_its_own_for_each_new_sound():
    def clip(sound):
        return ssml.speech(Reply((sound,)), ENGLISH)

    sounds = [Sound.LIFE_LOST, Sound.LAST_LIFE, Sound.NEW_RULE, *map(Opponent, range(3))]
    clips = {clip(one) for one in (*sounds, *map(Streak, range(1, 30)))}
    assert len(clips) == len(sounds) + 3
    assert all(one.startswith('<audio src="soundbank://') for one in clips)
    assert clip(Streak(1)) == clip(Sound.RIGHT)


def test_the_clock_ticks_each_second_and_twice_as_fast_at_the_end():
    ticker = Ticker()
    moments = [left / 100 for left in range(1500, 0, -2) if ticker.due(left / 100) is not None]
    assert moments == list(MARKS)


@pytest.mark.parametrize(("sounds", "ticks"), [(Sounds.ON, 1), (Sounds.ONLY, 1), (Sounds.OFF, 0)])
def test_with_sounds_off_nothing_ticks(speech, sounds, ticks):
    class Speaker(list):
        slip_in = list.append

    speaker = Speaker()
    Narrator(speaker, speech, ENGLISH).count_down(2, Pace(sounds=sounds))
    assert len(speaker) == ticks


def test_ticks_are_no_speech_and_hide_no_answer():
    grammar = grammar_for(listening_at_a_card(venue=Venue.BATHROOM), ENGLISH)
    recogniser, click = SphinxRecogniser(), resampled(tick(1), SPEAKING_RATE, HEARING_RATE)

    def heard_over_ticks(samples, first):
        for at in range(first, len(samples) - len(click), HEARING_RATE // 2):
            samples[at : at + len(click)] += click
        return [one.text for one in hear_recording(samples, recogniser, grammar)]

    assert heard_over_ticks(silence(5, HEARING_RATE), 0) == []
    pause = silence(1, HEARING_RATE)
    for word in ("frog", "brush", "towel"):
        said = at_talking_level(trimmed(spoken(word), HEARING_RATE))
        for first in (7000, 200, 1500):  # just before the word, at its start, and inside it
            assert heard_over_ticks(np.concatenate([pause, said, pause]), first) == [word]
