import signal
import subprocess
import sys

_SPEAKING = """
from skill.speech import espeak
espeak.speak("Ready.", "en")
print(flush=True)
for _ in range(5):
    espeak.speak("Blue frog, white bathtub. " * 400, "en")
"""


def test_ctrl_c_is_not_lost_while_espeak_speaks():
    command = [sys.executable, "-c", _SPEAKING]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as speaking:
        speaking.stdout.readline()
        speaking.send_signal(signal.SIGINT)
        assert b"Exception ignored" not in speaking.stderr.read()
    assert speaking.returncode == -signal.SIGINT
