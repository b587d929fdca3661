"""Runs `ask` and `osls` through Node itself, since their launchers are shell scripts."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import click

from deploy import ROOT

FOLDER = ROOT / "deploy"
ASK = FOLDER / "node_modules/ask-cli/dist/bin/ask.js"
OSLS = FOLDER / "node_modules/osls/bin/serverless.js"
_NO_REPORTS = {"ASK_SHARE_USAGE": "false", "ASK_SKIP_NEW_VERSION_REMINDER": "true"}


@dataclass(frozen=True)
class Outcome:
    has_failed: bool
    output: str


def run(
    tool: Path, *arguments: str, cwd: Path = ROOT, variables: Mapping[str, str] = os.environ
) -> Outcome:
    done = subprocess.run(
        _command(tool, arguments),
        cwd=cwd,
        env={**_NO_REPORTS, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return Outcome(bool(done.returncode), click.unstyle(done.stdout))


def hand_over(tool: Path, *arguments: str) -> int:
    """Gives the tool the terminal, and returns its exit status."""
    return subprocess.run(_command(tool, arguments), env={**_NO_REPORTS, **os.environ}).returncode


def _command(tool: Path, arguments: tuple[str, ...]) -> list[str]:
    return [shutil.which("node") or "node", str(tool), *arguments]
