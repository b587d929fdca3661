"""Whole conversations, to be read. `UPDATE_TRANSCRIPTS=1` writes the game's lines anew."""

import os
from pathlib import Path

import pytest

from sim.talk import Talk

TRANSCRIPTS = sorted((Path(__file__).parents[1] / "transcripts").glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path):
    expected = path.read_text(encoding="utf-8").splitlines()
    talk = Talk(lang=path.stem.split("_")[0])
    played, winners = [talk.text], []
    for line in expected:
        if line.startswith("> "):
            played += [line, talk.say(line[2:])]
            winners += talk.fields["winners"] or []
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("\n".join(played) + "\n", encoding="utf-8")
    assert played == expected
    if path.stem.endswith("newcomer"):
        assert (winners, "taught-alone" in talk.session.briefed) == (["you"], True)


def test_the_readmes_sample_game_is_real():
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    opening, *turns = readme.split("```text\n")[1].split("```")[0].split("\n> ")
    talk = Talk()
    assert talk.text == opening
    for turn in turns:
        said, reply = turn.split("\n", 1)
        assert talk.say(said) == " ".join(reply.split())
