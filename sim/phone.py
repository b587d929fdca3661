"""A phone at a table, as the requests that its page makes."""

from contextlib import contextmanager
from types import SimpleNamespace

import requests

from sim import oracle
from sim.clock import ManualClock
from skill.storage.sqlite import SqliteStore
from skill.web.app import create_app
from skill.web.microphone.routes import MicrophoneRoutes
from skill.web.server import listen
from skill.web.table.registry import Registry
from skill.web.table.routes import TableRoutes
from skill.web.table.saved import FILE_NAME
from skill.web.table.state import digest


class Address(str):
    """Of a server in this process, whose tables can be reached without a microphone."""

    registry: Registry


@contextmanager
def table_server(folder, clock, voice=None):
    """The real app on its server, in this process, so that it can be given a clock."""
    registry = Registry(SqliteStore(folder / FILE_NAME), voice, clock)
    routes = TableRoutes(registry, None), MicrophoneRoutes(registry, None)
    app = create_app(*(one.blueprint for one in routes))
    address = Address(f"http://127.0.0.1:{listen(app, '127.0.0.1', 0, threads=32)}")
    address.registry = registry
    yield address


class Hall:
    """The real app with no network before it, so that it can be restarted in no time."""

    def __init__(self, folder):
        self.folder = folder
        self.restart()

    def restart(self):
        self.clock = ManualClock()
        self.registry = Registry(SqliteStore(self.folder / FILE_NAME), None, self.clock)
        routes = TableRoutes(self.registry, None)
        self.client = create_app(routes.blueprint).test_client()
        self.household_code = routes.household_code.digits

    def __str__(self):
        return ""  # as an address


class _Visitor:
    """One device in a hall. Its cookie is its own, and outlives a restart."""

    def __init__(self, hall):
        self._hall, self._secret, self.ip = hall, "", "127.0.0.1"

    def request(self, method, url, headers, timeout, params=None, json=None):
        client, origin = self._hall.client, {"REMOTE_ADDR": self.ip}
        client.set_cookie("phone", self._secret, path="/api/tables")
        got = client.open(
            url, method=method, headers=headers, query_string=params, json=json, environ_base=origin
        )
        self._secret, status = client.get_cookie("phone", path="/api/tables").value, got.status_code
        return SimpleNamespace(
            ok=status < 400, status_code=status, text=got.text, json=got.get_json
        )


class Phone:
    def __init__(self, address, code=None, name=None, lang="en", device=None):
        """`device` is an earlier `Phone`, whose cookies this one has."""
        self.address, self.code, self.token = address, code, ""
        self.screen, self.received, self.news = None, [], []
        self.http = _Visitor(address) if isinstance(address, Hall) else requests.Session()
        self.http = device.http if device else self.http
        self.http.trust_env = False
        if code is None:
            created = self.post("", lang=lang).json()
            self.code, self.token = created["code"], created["token"]
        if name:
            self.token = self.post(f"/{self.code}/seats", name=name).json()["token"]

    @classmethod
    def stage(cls, address, code):
        stage = cls(address, code)
        stage.token = stage.post(f"/{code}/stages").json()["token"]
        return stage

    def call(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.request(
            method, f"{self.address}/api/tables{path}", headers=headers, timeout=60, **options
        )

    def post(self, path, **body):
        return self.call("POST", path, json=body)

    def act(self, kind, control, **more):
        """For the question that is open now, unless `prompt` names another."""
        is_named = kind == "select" or "prompt" in more
        shown = None if is_named else self.call("GET", f"/{self.code}")
        screen = shown.json() if shown else {}
        asked = {name: screen.get(name) for name in ("prompt", "step", "game")}
        return self.post(f"/{self.code}/actions", kind=kind, id=control, **asked | more)

    def press(self, control, **more):
        """As a page does it: naming what its screen asks. Returns the tap, to be sent again."""
        screen = self.look()
        groups = (one["controls"] for one in screen["groups"])
        offered = [*screen["offers"], *screen["own"], *(one for group in groups for one in group)]
        kind = next(one["kind"] for one in offered if one["id"] == control)
        tap = {name: screen[name] for name in ("prompt", "step", "game")}
        tap |= {"kind": kind, "id": control, "value": "none", "seconds": 0.0, **more}
        assert (response := self.send(tap)).ok, response.text
        return tap

    def send(self, tap):
        return self.post(f"/{self.code}/actions", **tap)

    def look(self):
        return self.poll(waits=False)

    @property
    def told(self):
        return "".join(text for one in self.look()["told"] for text, _ in one["spans"])

    @property
    def secret(self):
        return "".join(text for text, _ in self.look().get("secret", ()))

    def answer(self, is_right=True):
        """The button for the open card, where there are no rules."""
        card = [(one["colour"], one["item"]) for one in self.look()["card"]["figures"]]
        item = oracle.answer(card, ())[0]
        return "grab-" + (item if is_right else "frog" if item != "frog" else "towel")

    def set(self, **values):
        for name, value in values.items():
            assert self.act("select", name.replace("_", "-"), value=value).ok

    def poll(self, waits=True):
        known = (
            {
                "epoch": self.screen["epoch"],
                "heard": self.screen["heard"],
            }
            if self.screen
            else {}
        )
        version = {"version": self.screen["version"]} if self.screen and waits else {}
        response = self.call("GET", f"/{self.code}", params=known | version)
        assert response.ok, response.text
        self.screen = response.json()
        if "figures" in (self.screen["card"] or {}):
            self.screen["card"]["prompt"] = self.screen["prompt"]  # so that a late tap can name it
        self.received.append(response.text)
        self.news += self.screen["news"]
        return self.screen

    def until(self, holds, clock, others=(), step=0.25):
        """Lets time pass, while this phone and the others stay at the table."""
        for _ in range(400):
            for phone in (self, *others):
                phone.poll(waits=False)
            if holds(self.screen):
                return self.screen
            clock.advance(step)
        raise AssertionError(self.screen)

    def open_card(self, clock, others=(), other_than=None, step=0.25):
        """Also waits until its first figure has been told."""
        card = self.until(
            lambda screen: (
                "figures" in (screen["card"] or {}) and screen["card"]["id"] != other_than
            ),
            clock,
            others,
            step,
        )["card"]
        clock.advance(max(0, card["toldAfter"] - card["age"]) + 1e-6)
        return card

    def tap(self, card, seconds=0.0, is_right=True):
        item = oracle.answer([(one["colour"], one["item"]) for one in card["figures"]], ())[0]
        item = item if is_right else "frog" if item != "frog" else "towel"
        asked = {"prompt": card["prompt"], "step": self.screen["step"] if self.screen else 0}
        return self.act("move", f"grab-{item}", seconds=seconds, **asked)

    @property
    def controls(self):
        return [
            control["id"]
            for group in self.screen["groups"]
            for control in group["controls"]
            if control["kind"] != "command"
        ]

    @property
    def scores(self):
        return {player["name"]: player["score"] for player in self.poll(waits=False)["players"]}

    def said(self, secret=None):
        spans = (one["spans"] for one in self.news if secret in (None, one["role"] == "secret"))
        return "".join(text for one in spans for text, _ in one)


def seated(address, *names, easy=None, **settings):
    """The first is the host. `easy` names one who plays so."""
    host = Phone(address, name=names[0])
    phones = [host, *(Phone(address, host.code, name) for name in names[1:])]
    host.set(**{"rate": 300, "length": "brief", **settings})
    if easy:
        host.set(**{f"easy_{digest(phones[names.index(easy)].token)[:8]}": True})
    return phones
