"""Builds and deploys the Alexa skill: `python -m deploy`, `script/deploy` and `script/package`."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
COMMAND = "py -m deploy" if sys.platform == "win32" else "script/deploy"
