"""A game that the package does not know is played through the real command, by text and at the table."""

import json
import sys
from contextlib import contextmanager

from sim.command import ROOT, run, started
from sim.phone import Phone, seated


def with_the_toy(*arguments):
    return started("-m", "tests.games.toy", *arguments, command=sys.executable, cwd=ROOT)


def played(folder, lines, *flags):
    with with_the_toy(
        "play", "--text", "--json", "--lang", "en", "--data-dir", folder, *flags
    ) as game:
        out, errors = game.communicate("\n".join(lines).encode(), timeout=120)
    assert errors == b""
    return [json.loads(line) for line in out.splitlines()]


@contextmanager
def served(folder):
    with with_the_toy(
        "serve", "--only", "table", "--port", 0, "--voice", "espeak", "--data-dir", folder
    ) as server:
        yield server.stdout.readline().decode().split()[-1]


def test_it_is_played_by_text_with_the_shared_commands_and_saves(tmp_path):
    lines = ["two", "seven", "help", "pizza", "cancel", "no", "play Geistesblitz", "stop"]
    said = [
        one["say"] for one in played(tmp_path, lines, "--game", "candles", "--players", "Ann,Bo")
    ]
    asked, rules = "Bo, 3 are burning. How many?", "Blow out one candle or two. The last one wins."
    assert said[0].endswith(f"{rules} Ann, 5 are burning. How many?")
    assert said[1:4] == [asked, f"{rules} {asked}", f"{rules} {asked}"]
    assert [one.endswith(asked) for one in said[4:7]] == [True, False, True]
    assert said[7].startswith("The candles will wait.")

    offer, *_ = played(tmp_path, [])
    assert "The candles will wait." in offer["say"]


def test_it_is_taken_up_again_and_won(tmp_path):
    played(tmp_path, ["2"], "--game", "candles", "--players", "Ann,Bo")
    offer, back, _, won, again = played(tmp_path, ["yes", "1", "2", "play again"])
    assert "Some candles are still burning." in offer["say"]
    assert (back["player"], won["winners"], won["expects"]) == ("Bo", ["Ann"], "menu")
    assert again["say"].endswith("Ann, 5 are burning. How many?")


def test_a_program_without_it_leaves_its_save_alone(tmp_path):
    played(tmp_path, ["2"], "--game", "candles")
    assert run("stats", "--data-dir", tmp_path).returncode == 1
    run("play", "--text", "--data-dir", tmp_path, stdin="play\npass\n")
    assert "3 are burning" in played(tmp_path, ["yes"])[1]["say"]


def test_it_is_played_at_the_table_across_a_restart(tmp_path):
    with served(tmp_path) as address:
        ann, bo = seated(address, "Ann", "Bo", game="candles")
        ann.act("command", "start")
        bo.act("move", "take-1")  # out of turn
        assert ann.poll(waits=False)["question"] == "Ann, 5 are burning. How many?"
        assert (ann.controls, bo.poll(waits=False)["groups"]) == (["take-1", "take-2"], [])
        ann.act("move", "take-2")
    with served(tmp_path) as ann.address:
        bo.address = ann.address
        ann.act("command", "move-on")
        ann.act("move", "take-2")
        late = Phone(ann.address, ann.code)
        late.token = bo.token
        assert (late.poll()["isPlaying"], late.said()) == (False, "Ann has put out the light. ")
