"""A game that is not played is not loaded."""

import json
import re
import subprocess
import sys

import pytest

from sim.alexa_requests import envelope, intent
from sim.command import ROOT

COLD_START = """
import json, sys
from skill.alexa.aws import handler
assert "gremlin" not in str(handler(json.loads(sys.argv[1])))
print(*sys.modules)
"""


@pytest.mark.parametrize(
    ("asked", "games"),
    [
        ({"type": "LaunchRequest"}, set()),
        (intent("PlayIntent"), {"blitz"}),
        (intent("PlayVillaIntent"), {"grusel"}),
    ],
)
def test_a_cold_start_loads_only_the_game_that_it_plays(asked, games):
    command = [sys.executable, "-c", COLD_START, json.dumps(envelope(asked))]
    loaded = subprocess.check_output(command, cwd=ROOT, text=True)
    rules = re.findall(r"(?:skill\.games|engine)\.(blitz|grusel)\.(?:game|state)\b", loaded)
    assert set(rules) == games
    assert not re.search(r"skill\.\S*controls", loaded)
