"""The microphone's requests, on the real app with PocketSphinx. The table's clock is manual."""

import time
from threading import Event

import numpy as np
import pytest

from bench.phones_mix import Shout, at_each_phone
from sim import oracle
from sim.clock import ManualClock
from sim.phone import Phone, seated
from sim.shouts import voiced
from skill.speech.hearing.parakeet.layout import parakeet_folder
from skill.speech.phones.recognisers import Recognisers
from skill.storage.sqlite import SqliteStore
from skill.web.app import create_app
from skill.web.microphone import service
from skill.web.microphone.routes import MicrophoneRoutes
from skill.web.microphone.service import Hearing
from skill.web.server import listen
from skill.web.table.registry import Registry
from skill.web.table.routes import TableRoutes
from skill.web.table.saved import FILE_NAME

FRAME = bytes(512)


class Slow(Recognisers):
    """The real recogniser, which can be kept from finishing its next word."""

    def __init__(self, engine, folder):
        super().__init__(engine, folder, lambda error: None)
        self.stalls, self.is_stalled, self.goes_on = [], Event(), Event()

    def of_this_thread(self, locale):
        slow, real = self, super().of_this_thread(locale)

        class Stalling:
            expect = real.expect

            def recognise(self, utterance):
                if slow.stalls and slow.stalls.pop():
                    slow.is_stalled.set()
                    slow.goes_on.wait(120)
                return real.recognise(utterance)

        return Stalling()


def serve(folder, recognisers):
    clock = ManualClock()
    registry = Registry(SqliteStore(folder / FILE_NAME), None, clock)
    microphone = MicrophoneRoutes(registry, recognisers and Hearing(recognisers))
    app = create_app(TableRoutes(registry, None).blueprint, microphone.blueprint)
    return f"http://127.0.0.1:{listen(app, '127.0.0.1', 0, threads=8)}", clock


@pytest.fixture
def recognisers(tmp_path):
    return Slow("pocketsphinx", tmp_path)


@pytest.fixture
def server(tmp_path, recognisers):
    return serve(tmp_path, recognisers)


def send(phone, sound=b"", method="POST", **query):
    query = {"sent": time.monotonic(), "at": time.monotonic(), **query}
    return phone.call(method, f"/{phone.code}/microphone", params=query, data=sound)


def wait_until(holds, clock):
    """The table is woken, though next to no time passes there."""
    deadline = time.monotonic() + 120
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.4)
        clock.advance(0.001)
    return found


def speak(phone, text, clock, prompt=None):
    """All at once, as after a stall of the network."""
    wait_until(lambda: send(phone).json()["isReady"], clock)
    said = Shout(0, 0.35, voiced(text, 0))
    sound = at_each_phone([said], 1, np.ceil((said.ends + 0.3) / 0.016) * 0.016, 0)[0]
    at = time.monotonic() - len(sound) / 16000
    prompt = phone.poll(waits=False)["prompt"] if prompt is None else prompt
    assert send(phone, sound.tobytes(), at=at, prompt=prompt, began=at, last=1).ok


def settled(phone, clock):
    return wait_until(lambda: not (one := send(phone).json())["isBusy"] and one, clock)


def answer_to(card):
    return oracle.answer([(one["colour"], one["item"]) for one in card["figures"]], ())[0]


def test_a_seat_is_told_to_speak_while_its_microphone_is_on(server):
    address, clock = server
    (ann,) = seated(address, "Ann", game="grusel")
    ann.press("start")
    wait_until(lambda: send(ann).json()["isReady"], clock)
    assert "Say “ready”" in ann.look()["question"]
    send(ann, method="DELETE")
    assert "Press Ready" in ann.look()["question"]


def test_a_word_is_waited_for_while_taps_and_other_tables_go_on(server, recognisers, tmp_path):
    address, clock = server
    (ann, ben), (cleo,) = seated(address, "Ann", "Ben"), seated(address, "Cleo")
    ann.act("command", "start")
    card = ann.open_card(clock, [ben, cleo])
    recognisers.stalls.append(True)
    speak(ann, f"grab the {answer_to(card)}", clock)
    assert recognisers.is_stalled.wait(120)
    clock.advance(1)
    assert ben.tap(card, seconds=1).ok
    clock.advance(1)
    speak(cleo, "play ten cards", clock)
    wait_until(lambda: cleo.poll(waits=False)["isPlaying"], clock)
    assert ann.scores == {"Ann": 0, "Ben": 0}
    recognisers.goes_on.set()
    assert settled(ann, clock)["word"]["text"].endswith(answer_to(card))
    wait_until(lambda: any(ann.scores.values()), clock)
    assert ann.scores == {"Ann": 1, "Ben": 0}
    assert {one.name.split("-")[0].split(".")[-1] for one in tmp_path.iterdir()} == {"sqlite3"}


def test_a_word_for_an_earlier_question_does_nothing(server):
    address, clock = server
    (ann,) = seated(address, "Ann")
    ann.act("command", "start")
    card = ann.open_card(clock)
    speak(ann, f"grab the {answer_to(card)}", clock, prompt=ann.screen["prompt"] - 1)
    assert (settled(ann, clock)["word"], ann.scores) == (None, {"Ann": 0})


def test_bad_requests_are_refused_with_their_cause(server):
    address, clock = server
    (ann,) = seated(address, "Ann")
    wait_until(lambda: send(ann).json()["isReady"], clock)
    watcher, stranger, lost = Phone(address), Phone(address, ann.code), Phone(address, "12")
    for response, status, cause in [
        (send(ann, FRAME * 129), 413, "64 KB"),
        (send(ann, FRAME[:-1]), 400, "whole frames"),
        (send(ann, FRAME, at="nan"), 400, "at must"),
        (send(ann, sent="soon"), 400, "sent must"),
        (send(ann, prompt=1), 400, "began must"),
        *((send(one, FRAME), 401, "Join the table") for one in (watcher, stranger, lost)),
    ]:
        assert (response.status_code, cause in response.text) == (status, True), response.text
    assert all(send(ann, FRAME, at=at).ok for at in (-1e8, 1e8, 0))
    flood = [send(ann, FRAME * 128) for _ in range(100)]
    assert "faster than it can be spoken" in next(one for one in flood if not one.ok).text
    assert [send(ann, method="GET") for _ in range(200)][-1].status_code == 429
    assert ann.act("command", "start").ok  # the buttons have a limit of their own


def test_a_place_that_one_microphone_leaves_is_free_for_another(server, monkeypatch):
    address, clock = server
    monkeypatch.setattr(service, "MOST_MICROPHONES", 2)
    ann, ben, cleo = seated(address, "Ann", "Ben", "Cleo")
    wait_until(lambda: all(send(one).json()["isReady"] for one in (ann, ben)), clock)
    assert "2 microphones are on already" in send(cleo).text
    assert send(ben, method="DELETE").ok
    assert send(cleo).json()["isReady"]


@pytest.mark.parametrize(
    ("has_voice_mode", "lang", "cause"),
    [
        (False, "en", 'pip install ".[all]"'),
        (True, "en", "geistesblitz setup --engine parakeet"),
        (True, "de", "Der Server kann nicht zuhören"),
    ],
)
def test_without_a_model_it_says_why_and_the_rest_works(tmp_path, has_voice_mode, lang, cause):
    address, _ = serve(tmp_path, Slow("parakeet", tmp_path) if has_voice_mode else None)
    (ann,) = seated(address, "Ann")
    for method in ("GET", "POST"):
        refused = send(ann, method=method, lang=lang)
        assert (refused.status_code, cause in refused.text) == (503, True)
    assert ann.act("command", "start").ok


def test_a_damaged_model_is_named(tmp_path):
    parakeet_folder(tmp_path).mkdir(parents=True)
    address, clock = serve(tmp_path, Slow("parakeet", tmp_path))
    (ann,) = seated(address, "Ann")
    assert wait_until(lambda: "is damaged" in send(ann).text, clock)
