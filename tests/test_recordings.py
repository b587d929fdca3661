"""Random conversations replay with no difference. UPDATE_TRANSCRIPTS=1 records them anew.

A line that begins with ">" is an input. Below it stand the reply, and whatever else has changed.
"""

import os
from pathlib import Path

import pytest

from tests.support.replay import SURFACES, as_text

RECORDINGS = sorted((Path(__file__).parent / "recordings").glob("*.txt"))


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_a_recording_replays_with_no_difference(path, tmp_path):
    name, tag, seed = path.stem.split("_")
    surface, recorded = SURFACES[name](tag, int(seed), tmp_path), path.read_text("utf-8")
    lines, before = [], {}
    for given in (line[2:] for line in recorded.splitlines() if line.startswith("> ")):
        seen = {what: as_text(value) for what, value in surface.take(given).items()}
        lines += [f"> {given}", seen.pop("say")]
        lines += (
            f"  {what}: {text}" for what, text in seen.items() if text != before.get(what, "")
        )
        before = seen
    replayed = "".join(f"{line.rstrip()}\n" for line in lines)
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(replayed, "utf-8")
    else:
        assert replayed == recorded
