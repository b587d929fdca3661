"""Paths, encodings and names as real machines and people have them."""

import os
import sys
import tracemalloc
import wave

import pytest

from sim.command import exchange, json_lines, run, started
from skill.core.heard import LONGEST_INPUT
from skill.core.reply import RefusalError
from skill.language.locale import Locale
from skill.system import lines
from skill.understanding.names import checked_names

ASCII_ONLY = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
GAME = ("--text", "--json", "--game", "blitz", "--seed", 7)
ESCAPES = "a\x1b[2J\x1b]0;title\x07\x9b\u202e.wav"


@pytest.mark.parametrize(
    ("name", "variables"),
    [("Jürgen", ASCII_ONLY), (os.fsdecode(b"J\xfcrgen"), {})],
    ids=["C", "old"],
)
def test_a_path_with_an_umlaut_works_in_every_command(tmp_path, name, variables):
    folder = tmp_path / name
    played = run(*GAME, "--players", name, "--data-dir", folder, stdin="pass\n", **variables)
    assert (played.stderr, list(json_lines(played)[0]["scores"])) == (b"", ["Jürgen"])
    assert run("stats", "--data-dir", folder, **variables).returncode == 0
    (folder / "own.toml").write_text('[en.de]\ntowel = "hand tuck"')
    built = run("models", f"--out={folder}", "--spellings", folder / "own.toml", **variables)
    assert (built.returncode, b"hand tuck" in (folder / "en-US.json").read_bytes()) == (0, True)
    with wave.open(str(folder / "quiet.wav"), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    assert run("hear", folder / "quiet.wav", **variables).returncode == 0
    assert list(tmp_path.iterdir()) == [folder]


def test_a_card_with_an_umlaut_is_read_on_an_ascii_system():
    done = run("explain", "--lang", "de", "--json", "grüner Frosch, rote Bürste", **ASCII_ONLY)
    assert json_lines(done)[0]["item"] == "frog"


def test_of_a_huge_line_only_the_start_is_decoded(tmp_path, monkeypatch):
    (tmp_path / "input").write_bytes(("ü" * 10_000_000 + "\r\nBürste\r\n").encode("cp1252"))
    assert lines.repaired("ü") == "ü"  # which loads the decoder before memory is counted
    with (tmp_path / "input").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        tracemalloc.start()
        try:
            long, short = lines.typed_lines()
            _, most_bytes = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert (set(long), short) == ({"ü"}, "Bürste")
    assert LONGEST_INPUT < len(long) < 5 * LONGEST_INPUT
    assert most_bytes < 1_000_000


def test_each_line_of_a_pipe_is_answered_at_once_in_whichever_encoding():
    with started(*GAME, "--lang", "de") as game:
        exchange(game)
        exchange(game, "?")
        game.stdin.write("Bürste\n".encode("cp1252"))
        game.stdin.flush()
        assert exchange(game)["verdict"]
        assert exchange(game, "Bürste")["verdict"]


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (b"\xff\xfe", 0),
        ("help\n".encode("utf-16") + b"x", 2),
        ("\ufeffhelp".encode("utf-16-be"), 1),
    ],
)
def test_utf_16_that_is_empty_cut_or_big_endian(content, count):
    done = run(*GAME, stdin=content)
    assert (done.returncode, len(json_lines(done))) == (0, 1 + count)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "file").write_bytes("Bürste\r\n„œil“\r\n".encode(encoding))
    assert lines.text_of_file(tmp_path / "file") == "Bürste\n„œil“\n"


@pytest.mark.parametrize(
    "name", ["نیک\u200cبخت", "ශ්\u200dරී", "Zoë"], ids=["Persian", "Sinhala", "Latin"]
)
def test_a_name_keeps_its_joiners_and_loses_the_marks_of_a_paste(name):
    assert checked_names([f"\u200f{name}\u200e"], Locale("en")) == (name,)


@pytest.mark.parametrize(
    "names",
    [
        ["\u3164"],
        ["\uffa0 \u115f"],
        ["\u200c"],
        ["Ann", "Ann\u3164"],
        ["Ann\u202e"],
        ["Ann\x1b[2J"],
    ],
    ids=ascii,
)
def test_a_name_that_cannot_be_seen_or_told_apart_is_refused(names):
    with pytest.raises(RefusalError):
        checked_names(names, Locale("en"))


def test_escape_codes_are_spelt_out_and_letters_are_not():
    assert lines.printable(ESCAPES) == r"a\x1b[2J\x1b]0;title\x07\x9b\u202e.wav"
    assert lines.printable("Jürgen 李\n") == "Jürgen 李\\n"


@pytest.mark.parametrize(
    "arguments",
    [["hear", ESCAPES, "--json"], ["models", "--out", ESCAPES], [f"--{ESCAPES}"]],
    ids=ascii,
)
def test_a_file_name_cannot_steer_the_terminal(tmp_path, arguments):
    done = run(*arguments, cwd=tmp_path)
    printed = (done.stdout + done.stderr).decode()
    assert (r"a\x1b[2J" in printed, printed.replace("\n", "").isprintable()) == (True, True)
