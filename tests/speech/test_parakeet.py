"""The real Parakeet model: against its reference, on recordings, and in whole games in a room."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from bench.trials import card_grammar
from sim import listener, living_room, room
from sim.command import json_lines, run
from sim.pulse import at_talking_level, pulse_server
from sim.speech import spoken, spoken_afresh, varied
from sim.voice_table import voice_table
from skill.core.commands import Intent
from skill.language.locale import Locale
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, from_floats, noise, silence, trimmed, wav_bytes
from skill.speech.hearing.engines import usable_engines
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.parakeet import layout
from skill.speech.hearing.parakeet.engine import ParakeetRecogniser
from skill.speech.hearing.parakeet.features import features_of_sentence
from skill.speech.hearing.parakeet.model import Context
from skill.speech.models.steps import Setup
from tests.support.parakeet import installed_model, with_model

PEOPLE = Path("/usr/share/pocketsphinx/test/data")
FRENCH_FROGS = sorted(Path("/usr/share/tuxpaint/stamps").glob("animals/amphibians/frog*_fr.ogg"))
OTHER_WORDS = Path("/usr/share/ktuberling/sounds/en")
READING = PEOPLE / "librivox/sense_and_sensibility_01_austen_64kb-0880.wav"


@pytest.fixture(scope="module")
def hear(model):
    recogniser = ParakeetRecogniser(model)

    def hear(samples, *languages, place=room.QUIET):
        grammar = card_grammar(*languages or ["en"])
        return hear_recording(room.placed(samples, place), recogniser, grammar)

    return hear


@pytest.fixture
def data_dir(tmp_path):
    return with_model(tmp_path / "data", installed_model())


def test_the_graphs_agree_with_the_reference_implementation(model):
    """The numbers are those of Hugging Face's transformers 5.27.1, in 32-bit floats."""
    features = features_of_sentence(read_recording(READING, HEARING_RATE))
    assert features[100, ::16] == pytest.approx(
        [-0.669, -0.537, -0.028, -0.692, 0.473, -0.333, -0.776, -0.435], abs=0.002
    )
    frames, _ = model.encode(features, Context())
    reference = np.array([0.0, 0.01, -0.57, 0.55, -0.25, -0.32, -0.02, -0.18, 0.09, 0.15])
    assert np.linalg.norm(frames[20, ::64] - reference) < 0.15 * np.linalg.norm(reference)
    text = model.text_of(model.transcribe(frames, Context()).tokens)
    assert text == "he was not an ill disposed young man,"


@pytest.mark.parametrize("place", room.PLACES)
def test_the_english_items_are_heard_with_their_verb(hear, place):
    said = [f"grab the {item}" for item in listener.WORDS["en"]]
    found = [hear(spoken(text), place=place)[0] for text in said]
    missed = [one for one, text in zip(found, said, strict=True) if one.text != text]
    assert len(missed) <= (2 if place == room.ROOM else 0), missed


@pytest.mark.parametrize(
    ("home", "foreign", "said", "language", "item"),
    [
        ("en", "de", "das Handtuch", "de", "towel"),
        ("en", "de", "towel", "en", "towel"),
        ("de", "fr", "une bouteille", "fr", "bottle"),
        ("de", "fr", "Maus", "de", "mouse"),
        ("it", "en", "brush", "en", "brush"),
        ("fr", "it", "la fantasmina", "it", "ghostess"),
    ],
)
def test_the_foreign_language_is_heard_beside_the_home_one(
    hear, home, foreign, said, language, item
):
    (found,) = hear(spoken_afresh(said, language), home, foreign)
    named = found.heard.calls[0].options[0]
    assert (named.item, named.language) == (item, language)


def test_what_fits_nothing_is_written_down_and_is_no_answer(hear):
    (found,) = hear(read_recording(READING, HEARING_RATE))
    assert found.heard.intent is Intent.UNKNOWN
    assert "disposed young man" in found.text


@pytest.mark.parametrize(
    ("said", "language"), [("lunch", "en"), ("Handschuh", "de"), ("Würste", "de")]
)
def test_a_near_word_starts_nothing_and_is_no_sure_answer(hear, said, language):
    (found,) = hear(spoken_afresh(said, language), language)
    assert found.heard.intent is Intent.UNKNOWN or (found.heard.calls and not found.heard.sure)


@pytest.mark.parametrize(
    ("said", "intent"),
    [("forget me", Intent.FORGET), ("daily deck", Intent.DAILY), ("thirty five cards", Intent.SET)],
)
def test_settings_and_rare_commands_are_heard_over_a_card(hear, said, intent):
    assert [one.heard.intent for one in hear(spoken(said))] == [intent]


def test_ordinary_sentences_are_understood_and_talk_in_the_room_is_not(hear):
    said = ("could you slow down a bit", "go and brush your teeth", "it must be the towel I guess")
    slower, talk, answer = (hear(spoken(text))[0].heard for text in said)
    assert (slower.intent, talk.intent) == (Intent.SLOWER, Intent.UNKNOWN)
    assert answer.calls[0].options[0].item == "towel"


def test_noise_is_neither_an_answer_nor_a_command(model):
    """Handed straight to the model, as if the detector had taken it for speech."""
    recogniser, rng = ParakeetRecogniser(model), np.random.default_rng(0)
    recogniser.expect(card_grammar("en"))
    for colour in ("white", "pink", "brown"):
        burst = noise(colour, HEARING_RATE // 2, rng) * np.hanning(HEARING_RATE // 2) / 10
        found = recogniser.recognise(room.placed(from_floats(burst), room.QUIET))
        assert found is None or not found.sure, colour


def test_hear_takes_parakeet_by_itself_and_gives_a_persons_sliders(data_dir):
    assert usable_engines("auto", Locale("it"), data_dir) == ["parakeet", "pocketsphinx"]
    (data_dir / "said.wav").write_bytes(wav_bytes(spoken("ten and the moon"), HEARING_RATE))
    files = (PEOPLE / "cards/004.wav", data_dir / "said.wav", READING)  # "five five"
    done = run("hear", "--json", "--expects", "push", "--devils", 2, "--data-dir", data_dir, *files)
    assert [one["sliders"] for one in json_lines(done)] == [[5, 5], [10, 7], None]


def test_a_prepared_model_is_taken_from_a_folder_and_a_damaged_one_gives_way(tmp_path):
    Setup(tmp_path, True).take_folder(installed_model(), Locale("en"))
    folder = layout.parakeet_folder(tmp_path)
    assert {file.name for file in folder.iterdir()} == {*layout.FILES}
    (folder / "encoder.weights").write_bytes(b"cut short")
    done = run("hear", "--data-dir", tmp_path, READING)
    assert (done.returncode, b"is damaged; delete that folder" in done.stderr) == (2, True)
    with pulse_server() as pulse, voice_table(pulse, tmp_path, "--json") as table:
        assert "download" not in table.next_reply()["say"]
        assert "simpler ears" in table.next_reply()["say"]
        assert table.answer("play")["card"]
    shutil.rmtree(folder)


@pytest.mark.parametrize("place", room.PLACES)
def test_a_voice_that_the_model_passes_over_says_no_yes(hear, place):
    """These words of KTuberling's English speaker are nothing in the game."""
    if not OTHER_WORDS.is_dir() and not os.environ.get("CI"):
        pytest.skip("Debian's ktuberling-data is not installed")
    for word in ("eye", "tie", "mouth", "shoe"):
        heard = hear(read_recording(OTHER_WORDS / f"{word}.ogg", HEARING_RATE), place=place)
        assert heard
        assert Intent.YES not in [one.heard.intent for one in heard], word


def test_a_number_at_a_card_waits_for_what_follows_it(hear):
    """As the article does in "un … crapaud"."""
    if not FRENCH_FROGS and not os.environ.get("CI"):
        pytest.skip("Debian's tuxpaint-stamps-default is not installed")
    numbers = Path("/usr/share/tuxpaint/stamps/symbols/math")
    two, frog = (
        at_talking_level(trimmed(read_recording(path, HEARING_RATE), HEARING_RATE))
        for path in (numbers / "2_fr.ogg", FRENCH_FROGS[0])
    )
    assert [said.heard.numbers for said in hear(two, "fr")] == [(2,)]
    heard = hear(np.concatenate([two, silence(0.3, HEARING_RATE), frog]), "fr")
    assert [said.heard.intent for said in heard] == [Intent.ANSWER]


def test_a_german_card_game_with_a_french_shout_across_a_room(data_dir):
    """The shout is a person's, from Tux Paint: the model cannot follow espeak-ng's French there."""
    if not FRENCH_FROGS and not os.environ.get("CI"):
        pytest.skip("Debian's tuxpaint-stamps-default is not installed")

    def voice(text, language, attempt):
        if text == "grenouille":
            return read_recording(FRENCH_FROGS[attempt % 2], HEARING_RATE)
        return varied(text, language, attempt)

    counts, last = living_room.card_game(data_dir, voice, "--cards", 4, "--seed", 3)
    heard = [kind for kind, *how in counts.elements() if how in (["at once"], ["on repeating"])]
    assert ("French shout" in heard, len(heard) >= 3) == (True, True), counts
    assert (counts["penalised"] <= 1, last["winners"] is not None) == (True, True), counts


def test_gruselrunde_across_a_room(data_dir):
    """The seed avoids a push that ends in "eins", which most of espeak-ng's voices swallow."""
    counts, last = living_room.memory_game(
        data_dir, varied, "--sliders", 4, "--chips", 2, "--seed", 6
    )
    assert (last["winners"], last["scores"]) == (["you"], {"you": 2})
    unheard = [key for key in counts.elements() if key[1] not in ("at once", "on repeating")]
    # In this room, the model often takes espeak-ng's "weiter" for English. It is said twice.
    assert unheard in ([], [("command", "never heard")]), counts
