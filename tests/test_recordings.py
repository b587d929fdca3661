"""Recorded conversations replay with no difference. UPDATE_TRANSCRIPTS=1 records them anew.

A line is an input, and a checksum for each thing that was observed after it.
"""

import json
import os
import zlib
from pathlib import Path

import pytest

from tests.support.replay import SURFACES

RECORDINGS = sorted((Path(__file__).parent / "recordings").glob("*.tsv"))


def checksum(value):
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_a_recording_replays_with_no_difference(path, tmp_path):
    name, tag, seed = path.stem.split("_")
    surface, lines = SURFACES[name](tag, int(seed), tmp_path), []
    is_recording = os.environ.get("UPDATE_TRANSCRIPTS")
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        given, *recorded = line.split("\t")
        seen = surface.take(given)
        lines.append("\t".join([given, *map(checksum, seen.values())]) + "\n")
        for (what, value), old in () if is_recording else zip(seen.items(), recorded, strict=True):
            assert checksum(value) == old, f"line {number}, {given!r}: now {what} is {value}"
    if is_recording:
        path.write_text("".join(lines), "utf-8")
