import subprocess
import sys

from sim.command import ROOT


def test_a_typed_game_goes_on_in_another_language_and_is_saved(tmp_path):
    def play(*lines):
        command = [sys.executable, "-m", "skill.cli", "play", "--text", "--lang", "en"]
        typed = "\n".join(lines)
        options = {"capture_output": True, "encoding": "utf-8", "cwd": ROOT, "check": True}
        return subprocess.run([*command, "--data-dir", tmp_path], input=typed, **options).stdout

    said = play("play", "speak German", "wer ist dran", "stopp")
    assert "Wir sprechen Deutsch." in said
    assert "Du bist dran." in said
    assert "Your card game is still on the table." in play("stop")
