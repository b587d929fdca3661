"""The table's speed and size: `python -m bench.table`, in about three minutes."""

import json
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median, quantiles
from threading import Thread
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlencode, urlsplit

import psutil
import requests
from playwright.sync_api import sync_playwright

from sim import browser
from sim.command import started
from sim.phone import Phone, seated
from skill.web.table.race import WINDOW

_NAMES = [f"Player {letter}" for letter in "BCDEFGHI"]
_CARDS, _LAG, _SLOWER = 16, 0.15, 0.04
_SECONDS_A_CARD = 5


class Line:
    """As much of `requests` as a phone needs. The real one would take more of the two cores than the server."""

    def __init__(self, address: str) -> None:
        self._connection = HTTPConnection(address.removeprefix("http://"), timeout=60)

    def request(self, method: str, url: str, headers: dict[str, str], **more: Any) -> Any:
        body = json.dumps(more["json"]).encode() if "json" in more else None
        path = f"{urlsplit(url).path}?{urlencode(more.get('params', {}))}"
        self._connection.request(method, path, body, headers | {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        text = response.read().decode(errors="replace")
        return SimpleNamespace(ok=response.status < 400, text=text, json=lambda: json.loads(text))


def follow(phone: Phone, judged: list[float], is_speaker: bool, cards: int) -> None:
    """Notes when each verdict arrives. The speaker also fetches every clip, as its page would."""
    fetched = set[int]()
    while len(judged) < cards:
        screen = phone.poll()
        judged += [time.perf_counter()] * any(one["verdict"] for one in screen["news"])
        for number in {
            one["id"] for one in [*screen["news"], screen["card"]] if one and is_speaker
        } - fetched:
            fetched.add(number)
            Thread(
                target=requests.get,
                args=[f"{phone.address}/api/tables/{phone.code}/clips/{number}"],
                kwargs={"headers": {"Authorization": f"Bearer {phone.token}"}},
            ).start()


def play(address: str, cards: int) -> list[float]:
    """One tap decides each card, so the whole window is waited for. Returns the time beyond it."""
    phones = seated(address, *_NAMES, cards=cards, rate=100, length="normal")
    judged: list[list[float]] = [[] for _ in phones]
    finger = Phone(address, phones[1].code)
    finger.token, tapped, last = phones[1].token, list[float](), None
    for phone in (*phones, finger):
        phone.http = Line(address)
    threads = [
        Thread(target=follow, args=(phone, judged[at], at == 0, cards), daemon=True)
        for at, phone in enumerate(phones)
    ]
    time.sleep(random.uniform(0, _SECONDS_A_CARD))  # tables do not keep step with each other
    phones[0].act("command", "start")
    for thread in threads:
        thread.start()
    while len(tapped) < cards:
        time.sleep(0.05)
        card = (phones[1].screen or {}).get("card") or {}
        if "figures" in card and card["id"] != last:
            time.sleep(card["hiddenFor"] + random.uniform(0.5, 1.5))
            last = card["id"]
            tapped.append(time.perf_counter())
            finger.tap(card, seconds=60)  # the slowest claim, which makes for the longest wait
    for thread in threads:
        thread.join()
    return [max(one[at] for one in judged) - start - WINDOW for at, start in enumerate(tapped)]


def verdicts(address: str, server: psutil.Process, tables: int, cards: int) -> None:
    baseline = []
    line = Line(address)
    for _ in range(200):
        start = time.perf_counter()
        line.request("GET", f"{address}/healthz", {})
        baseline.append(time.perf_counter() - start)
    server.cpu_percent()
    with ProcessPoolExecutor(tables) as pool:  # so that 160 phones do not queue for one interpreter
        waits = [
            wait for one in pool.map(play, [address] * tables, [cards] * tables) for wait in one
        ]
    print(
        f"{tables} full tables, {len(waits)} cards: median {median(waits) * 1000:.0f} ms "
        f"({median(waits) / median(baseline):.0f} times a bare request), "
        f"95th percentile {quantiles(waits, n=20, method='inclusive')[-1] * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms; "
        f"server {server.cpu_percent():.0f}% of a core, {server.memory_info().rss / 1e6:.0f} MB"
    )


def with_lag(address: str) -> None:
    """The lagging player is the faster by 40 ms."""
    near, far = seated(address, "Near", "Far", cards=_CARDS)
    with (
        browser.lagging(int(address.rsplit(":", 1)[1]), _LAG) as port,
        ThreadPoolExecutor(2) as pool,
    ):
        far.address = f"http://127.0.0.1:{port}"

        def race(phone: Phone, seconds: float) -> None:
            card, finger = {"id": None}, Phone(phone.address, phone.code)
            finger.token = phone.token
            for _ in range(_CARDS):
                last = card["id"]
                while "figures" not in card or card["id"] == last:
                    card = phone.poll()["card"] or card
                time.sleep(seconds)
                finger.tap(card, seconds)

        far.poll()
        races = [pool.submit(race, near, 0.5 + _SLOWER), pool.submit(race, far, 0.5)]
        near.act("command", "start")
        for one in races:
            one.result()
    near.poll(waits=False)
    while near.screen["isPlaying"]:
        near.poll()
    print(
        f"With {_LAG * 1000:.0f} ms of lag each way, the faster player won {near.said().count('Far!')} of {_CARDS} cards"
    )


def page_size(address: str) -> None:
    with sync_playwright() as playwright:
        page, sizes = browser.device(browser.launch(playwright)), dict[str, int]()
        page.on(
            "response",
            lambda one: (
                "/api/" in one.url
                or sizes.setdefault(one.url, int(one.headers.get("content-length", 0)))
            ),
        )
        page.goto(f"{address}/t/{Phone(address).code}")
        page.get_by_label("Your name").fill("Ann")
        browser.button(page, "Join").click()
        page.wait_for_timeout(1000)
    print(f"The page: {sum(sizes.values()) / 1000:.0f} KB in {len(sizes)} files, uncompressed")


if __name__ == "__main__":
    print(
        f"{os.cpu_count()} cores, shared with the simulated phones; load {os.getloadavg()[0]:.1f}"
    )
    with started("serve", "--port", 0) as process:
        url = process.stdout.readline().decode().split()[-1]
        page_size(url)
        with_lag(url)
        for count, length in ((1, 6), (20, _CARDS)):
            verdicts(url, psutil.Process(process.pid), count, length)
