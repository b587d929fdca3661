"""Each surface as a function from a recorded input to everything that can be observed after it."""

import json
import re
from random import Random
from unittest import mock

from sim.alexa_requests import envelope, intent, slot
from sim.clock import ManualClock
from sim.talk import Talk
from skill.alexa.endpoint import answer
from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.pace import Device
from skill.dialog.foresight import likely_inputs
from skill.dialog.prompting import listening_now
from skill.language.locale import find_locale
from skill.language.wording import Line, Wording
from skill.storage.codec import dump_state
from skill.storage.sqlite import SqliteStore
from skill.terminal.keyboard import Keyboard, key_help
from skill.understanding.grammar import grammar_for, text_of
from skill.web.app import create_app
from skill.web.table.registry import Registry
from skill.web.table.routes import TableRoutes
from skill.web.table.seating import joined
from skill.web.table.state import Seat, digest, new_table

_UNSHOWN = ("options", "kind", "rate", "figure", "id", "art")  # long, or the same on every screen


class Terminal:
    """Typed lines, keys and the voice mode's grammar. Other inputs than lines begin with @."""

    def __init__(self, tag, seed, folder):
        device = Device(300, has_clock=seed % 2 == 0, records_voices=seed % 3 == 0)
        self.talk = Talk(lang=tag, seed=seed, device=device, now=1_800_000_000)

    def take(self, given):
        talk, (kind, _, rest) = self.talk, given.partition(" ")
        if kind == "@likely":
            likely = list(likely_inputs(talk.session, talk.locale))
            talk.hear(likely[int(rest) % len(likely)])
        elif kind == "@key":
            meaning = Keyboard(talk.locale, len).press(rest, talk.session)
            if isinstance(meaning, Heard):
                talk.hear(meaning)
        elif kind == "@intent":
            talk.hear(Heard(Intent(rest)))
        elif kind == "@timeout":
            talk.hear(Timeout())
        elif kind == "@reopen":
            talk.session = talk.session.with_household(saved_at=talk.now - 2)
            talk.reopen()
        else:
            talk.say(given)
        reply, grammar = talk.reply, grammar_for(listening_now(talk.session), talk.locale)
        wording = Wording.of(reply, talk.locale)
        return {
            **talk.fields,
            "say": [_told(part) for part in wording.lines((*reply.parts, *reply.question))],
            "wakes after": reply.wake_after,
            "keys": wording.text(key_help(talk.session)),
            "listens for": sorted(map(text_of, [*grammar.items, *grammar.lists["player"]])),
            "sliders needed": grammar.sliders_needed,
        }


def _told(part):
    if not isinstance(part, Line):
        return f"[{part}]"
    return f"(whispered: {part.text})" if part.is_whispered else part.text


class Echoes:
    """Two Echoes of one household, the second with a screen. An input is "0 Intent slot=words;"."""

    def __init__(self, tag, seed, folder):
        self._tag, self._rng, self._now = tag, Random(seed), 1_800_000_000
        self._store, self.attributes = SqliteStore(folder / "saves.sqlite3"), [None, None]

    def take(self, given):
        device, name, slots = f"{given} ".split(" ", 2)
        device, pairs = int(device), (one.split("=") for one in slots.split(";") if one.strip())
        request = intent(name, **{key: slot(words.strip()) for key, words in pairs})
        self._now += 5
        if name == "@launch":
            request, self.attributes[device] = {"type": "LaunchRequest"}, None
            self._now += self._rng.choice([0, 5000])
        event = envelope(request, self.attributes[device], self._tag)
        screens = {"Alexa.Presentation.APL": {}} if device else {}
        event["context"]["System"]["device"] = {"supportedInterfaces": screens}
        with (
            mock.patch("time.time", lambda: self._now),
            mock.patch("random.SystemRandom.getrandbits", self._rng.getrandbits),
        ):
            answered = answer(event, store=self._store)
        response, attributes = answered["response"], answered["sessionAttributes"]
        self.attributes[device] = None if response["shouldEndSession"] else attributes
        return {
            "say": response["outputSpeech"]["ssml"],
            "reprompt": response.get("reprompt", {}).get("outputSpeech", {}).get("ssml"),
            "screen": re.findall(r'"text": "(.*?)"', json.dumps(response, ensure_ascii=False)),
            "ended": response["shouldEndSession"],
        }


class Phones:
    """A table of up to three. An input is the seconds that pass, a phone, and what it sends."""

    def __init__(self, tag, seed, folder):
        self.names = ["Ann", "Bo", "Cy"][: 3 - seed % 3]
        table = new_table("4711", find_locale(tag), digest("Ann"), seed)
        for name in self.names:
            table = joined(table, Seat(name, digest(name), name.lower()))
        self._clock, self._store = ManualClock(), SqliteStore(folder / "tables.sqlite3")
        self._store.save(table.code, dump_state(table), 0)
        routes = TableRoutes(Registry(self._store, None, clock=self._clock), None)
        self._client = create_app(routes.blueprint).test_client()
        self._look()

    def take(self, given):
        seconds, name, kind, control, value = given.split(" ")
        self._clock.advance(float(seconds))
        body = {"kind": kind, "id": control, "value": value, "picked": value.split(",")}
        body |= {part: self.screens[name][part] for part in ("prompt", "step", "game")}
        body["seconds"] = float(seconds)
        told = self._client.post("/api/tables/4711/actions", json=body, headers=_token(name)).text
        self._clock.advance(0.5)
        self._look()
        parts = {}
        for name, screen in self.screens.items():
            groups = {f"group {one['id']}": one for one in screen["groups"]}
            for part, value in (screen | {"groups": None} | groups).items():
                parts.setdefault(part, {}).setdefault(as_text(value), []).append(name)
        seen = {
            part: " | ".join(f"{'+'.join(names)}: {text}" for text, names in texts.items() if text)
            for part, texts in parts.items()
        }
        return {"say": told.strip(), **seen}

    def _look(self):
        self.screens = {
            name: self._client.get("/api/tables/4711", headers=_token(name)).json | {"epoch": None}
            for name in self.names
        }


def as_text(value):
    """JSON without its brackets and empty fields, so that a person can read a difference."""
    if isinstance(value, dict):
        shown = {key: one for key, one in value.items() if one and key not in _UNSHOWN}
        if "spans" in shown:
            shown["spans"] = "".join(text for text, _ in shown["spans"])
        fields = (key if one is True else as_text(one) for key, one in shown.items())
        return f"<{' '.join(fields)}>"
    if isinstance(value, list | tuple):
        return " ".join(map(as_text, value))
    return "" if value is None else str(value).strip()


def _token(name):
    return {"Authorization": f"Bearer {name}"}


SURFACES = {"terminal": Terminal, "alexa": Echoes, "table": Phones}
