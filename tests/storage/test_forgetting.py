"""The forgotten leave no trace in the data folder, and nobody else loses anything."""

import shutil
from pathlib import Path

import pytest

from sim.command import exchange, serving, started
from sim.phone import seated
from skill.core.reply import Player, Reply, all_of, say
from skill.language.locale import Locale
from skill.speech.hearing.learnt_voice import read_voice
from skill.speech.speaking.mixing import cues_of
from skill.speech.speaking.phrasing import Phrase
from skill.speech.speaking.speech import Speech
from skill.system import folders
from tests.storage.test_keeping import SAMPLES, as_a_user, flags, play, right, stats

VOICE = Path(__file__).parents[1] / "speech/samples/voice-1.npz"
ENGLISH = Locale("en")


def traces(folder, name):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if name.lower().encode() in path.read_bytes().lower()]


def with_voices(folder, *keys):
    paths = [folders.voice_file(folder, key, "en") for key in keys]
    paths[0].parent.mkdir()
    return [shutil.copy(VOICE, path) for path in paths]


@pytest.mark.parametrize("was_seated", [True, False])
def test_forget_me_leaves_other_voices_and_the_familys_language(tmp_path, was_seated):
    voices = with_voices(tmp_path, "@", "zelda", None)
    if was_seated:
        play(tmp_path, more=["--players", "Zelda,Bo"])
    play(tmp_path, "play", "pass", "forget me", "yes, forget me", more=["--players", 1])
    assert ([path.exists() for path in voices], stats(tmp_path)) == ([False, True, True], {})
    play(tmp_path, "forget Zelda", "yes, forget Zelda")
    assert ([path.exists() for path in voices[1:]], traces(tmp_path, "Zelda")) == (
        [False, True],
        [],
    )


@pytest.mark.parametrize(
    "before",
    [[], ["learn"], ["word drill"], ["memory game"], ["daily deck"], ["play", "start over"]],
    ids=lambda lines: " ".join(lines) or "menu",
)
def test_a_player_with_no_seat_is_asked_about_and_forgotten_in_any_state(tmp_path, before):
    play(tmp_path, "play", "pass", "pass", more=["--players", "Zelda,Bo", "--cards", 2])
    lines = [
        *before,
        "records for zelda",
        "please forget Zelda",
        "yes, forget Zelda",
        "forget Zelda",
    ]
    *_, records, asked, _, again = play(tmp_path, *lines, more=["--players", 1])
    assert records["say"].startswith("Zelda: 0 percent right")
    assert ("“yes, forget Zelda”" in asked["say"], "anyone by that" in again["say"]) == (
        True,
        True,
    )
    assert (set(stats(tmp_path)), traces(tmp_path, "Zelda")) == ({"Bo"}, [])


def test_the_others_keep_their_seats_and_the_bests_of_a_shared_game(tmp_path):
    with started(*flags(tmp_path, "--game", "blitz", "--players", "Bo,Zelda,Cy")) as game:
        exchange(game, right(exchange(game)))
    told = play(tmp_path, "forget Zelda", "yes, forget Zelda", "settings")[-1]["say"]
    assert ("Bo and Cy" in told, stats(tmp_path)["Bo"]["best_streak"]) == (True, 1)


def test_one_who_only_has_records_outlasts_the_last_who_has_a_game(tmp_path):
    for name in ("Bo", "Zelda"):
        play(tmp_path, "pass", more=["--game", "blitz", "--players", name])
    play(tmp_path, "forget me", "yes, forget me")
    assert set(stats(tmp_path)) == {"Bo"}


def test_a_call_sign_beside_typed_names_is_not_whoever_has_its_seat(tmp_path):
    play(tmp_path, "play for two players", "pass", "pass")
    play(
        tmp_path,
        "play",
        "pass",
        "pass",
        "forget Panda",
        "yes, forget Panda",
        more=["--players", "Ann,Bo"],
    )
    assert set(stats(tmp_path)) == {"Ann", "Bo", "Fox"}


def test_a_player_of_the_first_format_is_forgotten(tmp_path):
    shutil.copy(SAMPLES / "saves-1.sqlite3", folders.saves(tmp_path))
    before = stats(tmp_path)
    play(tmp_path, "forget Ann", "yes, forget Ann")
    assert ({*before} - {*stats(tmp_path)}, traces(tmp_path, '"Ann"')) == ({"Ann"}, [])
    assert stats(tmp_path)["Zoë"] == before["Zoë"]


@pytest.mark.parametrize(("whom", "left"), [("Zelda", {"Bo"}), ("everything", set())])
def test_another_open_game_keeps_no_trace_and_brings_nobody_back(tmp_path, whom, left):
    with started(*flags(tmp_path, "--game", "blitz", "--players", "Zelda,Bo")) as other:
        reply = exchange(other)
        for _ in range(4):
            reply = exchange(other, right(reply))
        play(tmp_path, f"forget {whom}", f"yes, forget {whom}")
        assert traces(tmp_path, "Zelda") == []
        assert "forgotten on another device" in exchange(other, right(reply))["say"]
        exchange(other, "be brief")
        assert (set(stats(tmp_path)), traces(tmp_path, "Zelda")) == (left, [])


@pytest.mark.parametrize("whom", ["Zelda", "everything"])
def test_a_running_server_keeps_no_trace_and_brings_nobody_back(tmp_path, whom):
    with serving("--data-dir", tmp_path, "--voice", "espeak") as address:
        ann, _ = seated(address, "Ann", "Zelda")
        (stranger,) = seated(address, "Cyril")
        assert ann.act("command", "start").ok
        told = play(tmp_path, f"forget {whom}", f"yes, forget {whom}")[-1]["say"]
        assert ("all gone" if whom == "everything" else "is forgotten") in told
        assert traces(tmp_path, "Zelda") == []
        if whom == "everything":
            assert ann.call("GET", f"/{ann.code}").status_code == 404
            assert traces(tmp_path, "Cyril") == []
        else:
            ann.set(cards=5)
            assert (list(ann.scores), list(stranger.scores)) == (["Ann"], ["Cyril"])
        assert traces(tmp_path, "Zelda") == []


def test_a_forgetting_that_failed_can_be_tried_again(tmp_path):
    play(tmp_path, "play", "pass", "pass", more=["--players", "Zelda,Bo"])
    folders.saves(tmp_path).chmod(0o400)
    with as_a_user(*flags(tmp_path, "--players", 1)) as game:
        told = [exchange(game, line)["say"] for line in (None, "forget Zelda", "yes, forget Zelda")]
        folders.saves(tmp_path).chmod(0o600)
        told += (exchange(game, line)["say"] for line in ("forget Zelda", "yes, forget Zelda"))
    assert ("not erased" in told[2], "is forgotten" in told[4]) == (True, True)
    assert (set(stats(tmp_path)), traces(tmp_path, "Zelda")) == ({"Bo"}, [])


def test_a_spoken_name_never_reaches_the_speech_cache(tmp_path):
    def cached(folder, name):
        players = all_of([Player(0, name), Player(1, "Dr. Bo")])
        parts = (say("set-players", count=2, players=players), say("name-twice", name=name))
        speech = Speech("espeak", folder, pytest.fail)
        assert all(len(cue.samples) for cue in cues_of(Reply(parts), speech, ENGLISH))
        return {path.name for path in folder.rglob("*.wav")}

    assert cached(tmp_path / "one", "Zelda") == cached(tmp_path / "other", "Otto") != set()


def test_forgetting_clears_the_drafts_of_a_voice_and_keeps_the_games_own_speech(tmp_path):
    speech, phrase = Speech("espeak", tmp_path, pytest.fail), Phrase("Play again?", ENGLISH)
    speech.samples(phrase)
    (clip,) = folders.speech_cache(tmp_path).iterdir()
    (voice,) = with_voices(tmp_path, "zelda")
    voice.with_suffix(".part").touch()
    play(tmp_path, "forget everything", "yes, forget everything")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [clip]


def test_a_full_disk_leaves_no_drafts(tmp_path):
    resource, voice = pytest.importorskip("resource"), read_voice(VOICE)
    speech, limits = (
        Speech("espeak", tmp_path, pytest.fail),
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    speech.samples(Phrase("Yes!", ENGLISH))
    before = set(tmp_path.rglob("*.*"))
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        samples = speech.samples(Phrase("Play again?", ENGLISH))
        with pytest.raises(OSError, match="too large"):
            voice.save(folders.voice_file(tmp_path, "zelda", "en"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (len(samples) > 0, {one for one in tmp_path.rglob("*") if one.is_file()}) == (
        True,
        before,
    )
