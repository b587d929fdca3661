"""Installed outside the checkout, with only what it declares, the game plays."""

import re
import shutil
import subprocess
import sys

import pytest
import requests

from sim import listener
from sim.command import ROOT, exchange, started


def call(*arguments, cwd=None):
    done = subprocess.run(list(map(str, arguments)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_checkout(folder):
    """The files as they are now, committed or not."""
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(source):
    call(sys.executable, "-m", "build", source)  # the wheel is built from the sdist
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        call("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_plays_a_game_and_serves_the_table(tmp_path, package):
    source, home = copy_of_checkout(tmp_path / "source"), tmp_path / "home"
    scripts = home / ("Scripts" if sys.platform == "win32" else "bin")
    call(sys.executable, "-m", "venv", home)
    call(
        shutil.which("python", path=scripts),
        "-m",
        "pip",
        "install",
        "--no-compile",
        package(source),
    )
    source.rename(tmp_path / "gone")

    command = shutil.which("geistesblitz", path=scripts)
    with started("--text", "--json", "--lang", "fr", command=command, cwd=home) as game:
        exchange(game)
        reply = exchange(game, "joue trois cartes")
        while card := listener.card_in(reply["say"], "fr"):
            reply = exchange(game, listener.right_answer(card, "fr"))
        assert (reply["winners"], reply["scores"]) == (["you"], {"you": 3})
    with started("serve", "--port", 0, command=command, cwd=home) as server:
        address = server.stdout.readline().decode().split()[-1]
        assets = re.findall(r'"(/static/.+?)"', requests.get(address, timeout=30).text)
        assert [requests.get(address + one, timeout=30).status_code for one in assets] == [200] * 3
    call(command, "models", "--package", "package", cwd=home)


def test_the_deploy_sets_itself_up_from_a_bare_python_with_no_shell(tmp_path):
    source = copy_of_checkout(tmp_path / "Spiele für uns")
    deploy = (sys.executable, "-E", "-S", "-X", "utf8", "-m", "deploy", "--lang", "de", "--help")
    first, second = (call(*deploy, cwd=source) for _ in range(2))
    assert first.startswith("Ich richte alles ein.")
    assert second.startswith("Usage:")


def test_the_scripts_work_in_a_folder_with_an_umlaut_on_an_ascii_system(tmp_path):
    source = copy_of_checkout(tmp_path / "Spiele für uns")
    script = '. "$(dirname "$0")/lib.sh"; prepare .venv deploy; "$bin/geistesblitz" stats --json'
    variables = ("LC_ALL=C", "PYTHONUTF8=0", "PYTHONPATH=", f"XDG_DATA_HOME={tmp_path}")
    printed = call("env", *variables, "sh", "-euc", script, source / "script/play", cwd=tmp_path)
    assert printed.strip() == '{"players": []}'


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "x86_64-apple-darwin",
        "aarch64-manylinux_2_36",
    ],
)
def test_the_voice_mode_needs_no_compiler(platform, python, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    wheels_only = ["--only-binary", ":all:", "--no-binary", "srt"]  # srt is pure Python
    target = ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--system-certs", "--extra", "all"]
    pins = call(*resolve, *wheels_only, *target, ROOT / "pyproject.toml")
    assert "vosk==" in pins
    assert ("pocketsphinx==" in pins) == (python != "3.12" or "manylinux" not in platform)
