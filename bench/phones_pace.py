"""From the end of a lone shout to its verdict: `python -m bench.phones_pace SPEECH DATA_DIR`."""

import argparse
import ssl
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPSConnection
from multiprocessing import get_context
from multiprocessing.queues import Queue
from pathlib import Path
from statistics import median
from threading import Event, Thread
from urllib.parse import urlencode

import psutil

from bench import people
from bench.phones_mix import Sent, Shout, at_each_phone, in_the_voice_of, requests_of
from bench.trials import card_grammar
from engine.blitz.items import Item
from sim import oracle
from sim.phone import Phone, seated
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.parakeet.engine import ParakeetRecogniser, load_model
from skill.speech.hearing.parakeet.layout import parakeet_folder
from skill.speech.phones.recognisers import Recognisers
from skill.storage.sqlite import SqliteStore
from skill.web.app import create_app
from skill.web.microphone.routes import MicrophoneRoutes
from skill.web.microphone.service import Hearing
from skill.web.own_certificate import own_certificate
from skill.web.server import listen
from skill.web.table.registry import Registry
from skill.web.table.routes import TableRoutes

_NAMES = [f"Player {letter}" for letter in "BCDEFGHI"]
_CARDS, _APART, _BEFORE, _GIVES_UP = 10, 4, 0.5, 3
_TARGET, _ROOMS = 0.7, ("bathroom", "cellar")


def serve(ten: list[people.Recording], data_dir: Path, folder: Path, ports: "Queue[int]") -> None:
    """As `geistesblitz serve` does, but with these words for the items, and with no voice."""
    with people.standing_in(ten):
        registry = Registry(SqliteStore(folder / "tables"), None)
        microphone = MicrophoneRoutes(registry, Hearing(Recognisers("parakeet", data_dir, print)))
        app = create_app(TableRoutes(registry, None).blueprint, microphone.blueprint)
        pem = own_certificate(folder, [])
        ports.put(listen(app, "127.0.0.1", 0, 32))
        ports.put(listen(app, "127.0.0.1", 0, 32, (pem, pem)))
        Event().wait()


class Microphone:
    def __init__(self, phone: Phone, port: int, pem: Path, sent: Sequence[Sent]) -> None:
        trust = ssl.create_default_context(cafile=pem)
        self._line = HTTPSConnection("127.0.0.1", port, context=trust)
        self._phone, self._sent = phone, sent

    def send(self, sound: bytes = b"", **query: float) -> bytes:
        path = f"/api/tables/{self._phone.code}/microphone?{urlencode({**query, 'sent': time.monotonic()})}"
        self._line.request("POST", path, sound, {"Authorization": f"Bearer {self._phone.token}"})
        return self._line.getresponse().read()

    def play(self, shout: Shout, zero: float, prompt: int, began: float) -> None:
        """In real time. `zero` is when the whole recording would have begun."""
        for one in (one for one in self._sent if -1 < one.at - shout.at < _APART - 1):
            time.sleep(max(0, zero + one.sent - time.monotonic()))
            marks = {"last": 1} if one.is_last else {}
            self.send(one.samples.tobytes(), at=zero + one.at, prompt=prompt, began=began, **marks)


def follow(phone: Phone, verdicts: list[float]) -> None:
    has_begun = False
    while phone.poll()["isPlaying"] or not has_begun:
        has_begun = phone.screen["isPlaying"]
        verdicts += [time.monotonic()] * any(one["verdict"] for one in phone.screen["news"])


def play(
    ports: list[int], pem: Path, shouts: list[Shout], sent: list[list[Sent]], room: str
) -> list[float]:
    """A shout that gets no verdict is left out, and the host moves on from its card."""
    address, waits, verdicts = f"http://127.0.0.1:{ports[0]}", list[float](), list[float]()
    phones = seated(address, *_NAMES[: len(sent)], cards=_CARDS, room=room)
    host, last = Phone(address, phones[0].code), None
    host.token = phones[0].token
    microphones = [
        Microphone(one, ports[1], pem, own) for one, own in zip(phones, sent, strict=True)
    ]
    while not all(b'"isReady":true' in one.send() for one in microphones):
        time.sleep(0.2)
    followers = [
        Thread(target=follow, args=(one, verdicts if one is phones[-1] else []), daemon=True)
        for one in phones
    ]
    for follower in followers:
        follower.start()
    host.act("command", "start")
    with ThreadPoolExecutor(len(phones)) as pool:
        for _ in range(_CARDS):
            while (
                "figures" not in (card := (phones[0].screen or {}).get("card") or {})
                or card["id"] == last
            ):
                time.sleep(0.01)
            item = oracle.answer([(one["colour"], one["item"]) for one in card["figures"]], ())[0]
            shout, last, began = shouts[list(Item).index(item)], card["id"], time.monotonic()
            zero, prompt = began + _BEFORE - shout.at, phones[0].screen["prompt"]
            verdicts.clear()
            for job in [pool.submit(one.play, shout, zero, prompt, began) for one in microphones]:
                job.result()
            while not verdicts and time.monotonic() < zero + shout.ends + _GIVES_UP:
                time.sleep(0.01)
            waits += [one - zero - shout.ends for one in verdicts[:1]]
            host.act("command", "move-on", prompt=prompt)
    for follower in followers:
        follower.join()
    return waits


def alone(ten: list[people.Recording], data_dir: Path) -> float:
    """The baseline: what the listener takes for one of the words, with nothing to wait for."""
    recogniser, took = ParakeetRecogniser(load_model(parakeet_folder(data_dir))), []
    with people.standing_in(ten):
        for one in ten * 2:
            sound, start = one.heard_in("quiet"), time.perf_counter()
            hear_recording(sound, recogniser, card_grammar(one.language))
            took.append(time.perf_counter() - start)
    return median(took)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--half", choices=(people.TUNE, people.REPORT), default=people.REPORT)
    parser.add_argument("--phones", type=int, nargs="+", default=[4, 8])
    given, processes = parser.parse_args(), get_context("spawn")
    ten = people.tens(people.recordings(given.speech, given.half, "words", "en"))[0]
    baseline, found = alone(ten, given.data_dir), processes.Queue()
    print(f"decoding alone: {baseline * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        arguments = (ten, given.data_dir, Path(folder), found)
        server = processes.Process(target=serve, args=arguments, daemon=True)
        server.start()
        ports, usage = [found.get(), found.get()], psutil.Process(server.pid)
        for phones in given.phones:
            words = (read_recording(one.path, HEARING_RATE) for one in ten)
            shouts = [
                Shout(at % phones, (1 + at) * _APART, in_the_voice_of(at % phones, word))
                for at, word in enumerate(words)
            ]
            sounds = at_each_phone(shouts, phones, (2 + len(ten)) * _APART, 0)
            sent = [list(requests_of(seat, sound)) for seat, sound in enumerate(sounds)]
            usage.cpu_percent()
            pem, cards = own_certificate(Path(folder), []), _CARDS * len(_ROOMS)
            waits = [wait for room in _ROOMS for wait in play(ports, pem, shouts, sent, room)]
            print(
                f"{phones} phones: median {median(waits) * 1000:.0f} ms ({median(waits) / baseline:.1f} times that), slowest {max(waits) * 1000:.0f} ms; "
                f"{sum(one <= _TARGET for one in waits)} of {cards} within {_TARGET * 1000:.0f} ms, {cards - len(waits)} unheard; "
                f"the server: {usage.cpu_percent():.0f}% of a core, {usage.memory_info().rss // 2**20} MB",
                flush=True,
            )
        server.kill()


if __name__ == "__main__":
    main()
