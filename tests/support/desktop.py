"""A desktop of a test's own, with Firefox, WebKit and Orca on it."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import requests

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIREFOX = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # so that it calls nobody
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
# Its log is the record of its speech, so it needs no synthesiser.
_ORCA = """
import orca.debug, orca.settings
orca.debug.debugFile = open({log!r}, "w", buffering=1)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
"""
_ORCA_SETTINGS = {"sayAllOnLoad": False, "enableBraille": False, "speechServerFactory": None}


def eventually(find, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        kept = {name: os.environ[name] for name in ("PATH",)}
        homes = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder))
        self._environment = kept | homes | {"LANG": "C.UTF-8", "GSETTINGS_BACKEND": "memory"}
        self._environment["DISPLAY"] = ":" + self._first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", "900x900x24", "-nolisten", "tcp"
        )
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--nofork", "--print-address"
        )

    def firefox(self):
        profile = self._folder / "firefox"
        profile.mkdir()
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _FIREFOX.items())
        (profile / "user.js").write_text("".join(lines))
        self._start("firefox-esr", "--marionette", "--no-remote", "--profile", profile)
        port = profile / "MarionetteActivePort"
        line = socket.create_connection(("127.0.0.1", int(eventually(lambda: _text_of(port)))), 180)
        return Marionette(self.enter_context(self.enter_context(line).makefile("rwb")))

    def webkit(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self._environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self._start("WebKitWebDriver", f"--port={port}", "--host=127.0.0.1")
        return WebDriver(f"http://127.0.0.1:{port}")

    def orca(self):
        """Gives a function that returns all that Orca has said. Start it before the browser."""
        settings, log = self._folder / "orca", self._folder / "orca.log"
        settings.mkdir()
        (settings / "orca-customizations.py").write_text(_ORCA.format(log=str(log)))
        profiles = {"default": {"profile": ["Default", "default"], **_ORCA_SETTINGS}}
        stored = {
            "general": _ORCA_SETTINGS,
            "profiles": profiles,
            "pronunciations": {},
            "keybindings": {},
        }
        (settings / "user-settings.conf").write_text(json.dumps(stored))
        self._environment |= {"GNOME_ACCESSIBILITY": "1", "SPEECHD_CMD": "/bin/false"}
        self._start("orca", "--user-prefs", settings)

        def speech():
            lines = (one.partition("SPEECH OUTPUT: '")[2] for one in _text_of(log).splitlines())
            return [one.rpartition("' {")[0] or one.partition("'{")[0] for one in lines if one]

        eventually(speech)
        return speech

    def run(self, *command):
        return subprocess.run(
            command, env=self._environment, check=True, capture_output=True, text=True, timeout=120
        ).stdout

    def _first_line(self, *command):
        return self._start(*command, output=subprocess.PIPE).stdout.readline().decode().strip()

    def _start(self, *command, output=subprocess.DEVNULL):
        errors = self.enter_context((self._folder / f"{command[0]}.errors").open("w"))
        process = subprocess.Popen(
            command, env=self._environment, stdout=output, stderr=errors, start_new_session=True
        )
        self.enter_context(process)
        must_tidy_up = command[0] in ("Xvfb", "dbus-daemon")  # a lock file, and the portal's mount
        self.callback(_end, process, signal.SIGTERM if must_tidy_up else signal.SIGKILL)
        return process


class Browser:
    """The few commands of WebDriver that a game needs."""

    def script(self, body, *arguments):
        return self._command("ExecuteScript", "execute/sync", script=body, args=arguments)

    def open(self, address):
        self._command("Navigate", "url", url=address)

    def click(self, selector):
        """Once it is there to be clicked."""
        self._command("ElementClick", "element/{id}/click", id=self._find(selector))

    def type(self, selector, text):
        self._command("ElementSendKeys", "element/{id}/value", id=self._find(selector), text=text)

    def text(self, selector):
        return self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def _find(self, selector):
        find = """const one = document.querySelector(arguments[0]);
            return one?.getClientRects().length && one.getAttribute("aria-disabled") !== "true" && one"""
        return eventually(lambda: self.script(find, selector))[_ELEMENT]


class Marionette(Browser):
    """Firefox's own form of WebDriver, which needs no driver in between."""

    def __init__(self, line):
        self._line = line
        self._read()
        self._command("NewSession", "")

    def _command(self, name, path, **body):
        packet = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
        self._line.write(b"%d:%s" % (len(packet), packet))
        self._line.flush()
        *_, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b"".join(iter(lambda: self._line.read(1) or b":", b":"))
        return json.loads(self._line.read(int(length)))


class WebDriver(Browser):
    def __init__(self, address):
        self._http, self._address = requests.Session(), address
        self._http.trust_env = False
        eventually(self._is_up)
        binary = str(min(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        wanted = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
        session = self._command("", "session", capabilities={"alwaysMatch": wanted})
        self._address += f"/session/{session['sessionId']}"

    def _is_up(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._address}/status", timeout=60).ok

    def _command(self, name, path, **body):
        answer = self._http.post(f"{self._address}/{path.format(**body)}", json=body, timeout=180)
        assert answer.ok, answer.text
        return answer.json()["value"]


def _text_of(path):
    return path.read_text("utf-8", errors="replace") if path.exists() else ""


def _end(process, how):
    """With the helpers that it has started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, how)
