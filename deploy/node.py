"""Finds or fetches Node, and installs a folder's tools: `python -m deploy.node FOLDER`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from deploy import ROOT
from deploy.voice import DeployError, Voice
from skill.language.locale import nearest_locale

_OWN, _VERSION = ROOT / ".venv-node", "22.22.3"
_LEAST_MINOR = {20: 19, 22: 13}  # what osls takes below 24. Debian 12 and Ubuntu 24.04 have 18.
_PINNED_AT = "2026-12-25"  # the date pins what the tools depend on


def prepare(folder: Path, voice: Voice) -> None:
    """Puts a fit Node on the path, and installs the tools of the folder's package.json."""
    if not _has_node():
        # nodeenv has "Scripts" on Windows, where micromamba has the folder itself.
        places = (_OWN / "bin", _OWN / "Scripts", _OWN, os.environ.get("PATH", ""))
        os.environ["PATH"] = os.pathsep.join(map(str, places))
        if not _has_node():
            voice.say("fetching-node")
            _fetch_node()
    if not _has_tools(folder):
        voice.say("fetching-tools")
        quiet = ["--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
        done = _run(
            "npm", "install", "--ignore-scripts", f"--before={_PINNED_AT}", *quiet, cwd=folder
        )
        if done.returncode:
            raise DeployError("not-prepared", details=done.stdout)


def _has_node() -> bool:
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    version = re.match(r"v(\d+)\.(\d+)", _run("node", "--version").stdout)
    major, minor = map(int, version.groups()) if version else (0, 0)
    return major >= 24 or (major in _LEAST_MINOR and minor >= _LEAST_MINOR[major])


def _fetch_node() -> None:
    if shutil.which("micromamba"):
        wanted = ["-c", "conda-forge", f"nodejs={_VERSION}"]
        done = _run("micromamba", "create", "-qy", "-p", str(_OWN), *wanted)
    else:
        wanted = ["--quiet", "--force", "--node", _VERSION]
        done = _run(sys.executable, "-m", "nodeenv", *wanted, str(_OWN))
    if not _has_node():
        raise DeployError("no-node", details=done.stdout.strip().rpartition("\n")[2])


def _has_tools(folder: Path) -> bool:
    wanted = json.loads((folder / "package.json").read_bytes())["dependencies"]
    record = folder / "node_modules" / ".package-lock.json"  # which npm writes last
    found = json.loads(record.read_bytes())["packages"] if record.exists() else {}
    return all(
        found.get(f"node_modules/{name}", {}).get("version") == version
        for name, version in wanted.items()
    )


def _run(program: str, *arguments: str, cwd: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [shutil.which(program) or program, *arguments],  # Windows does not find npm.cmd by itself
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


if __name__ == "__main__":
    english = Voice(nearest_locale(None))
    try:
        prepare(ROOT / sys.argv[1], english)
    except DeployError as error:
        english.complain(error)
        sys.exit(1)
