import math
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from sim.browser import launch
from sim.clock import ManualClock
from sim.phone import Hall
from skill.web.table import presence, routes


@pytest.fixture
def hall(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)  # the seeds of its tables
    return Hall(tmp_path)


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def browser(chromium):
    """No page may have thrown, or have asked any other machine for anything."""
    yield chromium
    pages = [page for context in chromium.contexts for page in context.pages]
    for context in chromium.contexts:
        context.close()
    assert [problem for page in pages for problem in page.problems] == []
    assert {host for page in pages for host in page.addresses} == {"127.0.0.1"}


@pytest.fixture
def still_clock(monkeypatch):
    """For real pages, which take real time: none of them is ever away, or asks too often."""
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)
    monkeypatch.setattr(presence, "SECONDS_UNTIL_AWAY", math.inf)
    monkeypatch.setattr(routes, "REQUESTS", (100_000, 5))
    return ManualClock()
