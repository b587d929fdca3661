"""Runs the installed `geistesblitz` command."""

import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
COMMAND = shutil.which("geistesblitz", path=sysconfig.get_path("scripts"))
_DATA = tempfile.TemporaryDirectory()


def environment(**changes):
    """With a user's data folder of its own, so that no test meets another's saves, or yours."""
    data = tempfile.mkdtemp(dir=_DATA.name)
    folders = {"XDG_DATA_HOME": data, "WIN_PD_OVERRIDE_LOCAL_APPDATA": data}
    return {**os.environ, "LC_ALL": "C.UTF-8", **folders, **changes}


def run(*arguments, stdin=b"", cwd=None, **changes):
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=environment(**changes),
        cwd=cwd,
        timeout=120,
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def started(*arguments, command=COMMAND, cwd=None, **changes):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [command, *map(str, arguments)],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=environment(**changes),
        cwd=cwd,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(*arguments):
    """The address of a real server on loopback."""
    with started("serve", "--port", 0, *arguments) as process:
        yield process.stdout.readline().decode().split()[-1]


def exchange(process, line=None):
    """Sends a line to a `--text --json` game, and returns the reply."""
    if line is not None:
        process.stdin.write(f"{line}\n".encode())
        process.stdin.flush()
    return json.loads(process.stdout.readline())
