"""The architecture page's command and activity, added just as it says, work."""

import re
import shutil
import subprocess
import sys
from textwrap import dedent

from sim.command import ROOT

PAGE = (ROOT / "docs/developing/architecture.md").read_text("utf-8")


def test_the_pages_riddle_is_asked_saved_and_answered(tmp_path):
    for package in ("engine", "locales", "sim", "skill"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    row, handler, activity = (
        dedent(code) for code in re.findall(r"```python\n(.*?) *```", PAGE, re.S)
    )
    insert(tmp_path / "skill/core/commands.py", "    HELLO = ", f"    {row}")
    (tmp_path / "skill/dialog/commands/riddle.py").write_text(
        "from __future__ import annotations\n" + handler + activity
    )
    insert(tmp_path / "locales/en/sentences.toml", "hello = ", 'riddle = ["[tell me a] riddle"]\n')
    (tmp_path / "locales/en/riddle.ftl").write_text(
        "riddle-start = Here is one.\nriddle-ask = How many rooms?\nriddle-help = Count them.\n"
    )
    code = "from sim.talk import Talk; import sys; print(*map(Talk('play').say, sys.argv[1:]), sep='\\n')"
    said = subprocess.check_output(
        [sys.executable, "-c", code, "tell me a riddle", "help", "two"], cwd=tmp_path, text=True
    ).splitlines()
    assert said[:2] == ["Here is one. How many rooms?", "Count them. How many rooms?"]
    assert re.search(r"\w+ \w+, \w+ \w+\?$", said[2]), "the card comes back"


def insert(path, before, text):
    path.write_text(path.read_text("utf-8").replace(before, text + before, 1), "utf-8")
