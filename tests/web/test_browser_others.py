"""The table in Firefox and in WebKit, and through a real screen reader."""

import re
import time
from itertools import cycle

import pytest

from sim import listener, oracle
from sim.phone import Phone, table_server
from tests.support.desktop import Desktop, eventually

_FITS = """return [...document.querySelectorAll("#controls button, #card, #players")].every((one) => {
  const { top, bottom, height } = one.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight + 1 && height > 20;
})"""


@pytest.fixture
def host(tmp_path, still_clock):
    with table_server(tmp_path, still_clock) as address:
        yield Phone(address, name="Ann")


@pytest.fixture
def desktop(tmp_path_factory):
    with Desktop(tmp_path_factory.mktemp("desk")) as desktop:
        yield desktop


def join(browser, host):
    browser.open(f"{host.address}/t/{host.code}")
    browser.type("#join input", "Bo")
    browser.click("#join button")
    eventually(lambda: "Bo" in browser.text("#players"))


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_whole_card_game(desktop, host, still_clock, engine):
    browser, card = getattr(desktop, engine)(), None
    join(browser, host)
    host.set(cards=4, rate=300, length="brief", rule_frog=True)
    host.press("start")
    for number in range(1, 5):
        card = host.open_card(still_clock, other_than=card)["id"]
        shown = eventually(lambda: browser.text("#card.open .figures"))
        figures = re.findall(r"(\w+) (\w+)", shown.lower().replace("gray", "grey"))
        item, action, _ = oracle.answer(figures, ("frog",))
        assert browser.script(_FITS)
        browser.click(f"[name=way-{action}]")
        eventually(lambda: browser.text("#answers [aria-disabled=false]"))
        browser.click(f"[name={action}-{item}]")
        host.press("pass")
        eventually(lambda number=number: still_clock.advance() or host.look()["prompt"] > number)
        eventually(lambda: not browser.text("#card.open .figures"))
    assert eventually(lambda: browser.text("#podium .place-1 b")) == "Bo"
    assert browser.text("#podium .place-1 .score") == "4"


class Listener:
    """A player who has only the keys, and what Orca says."""

    def __init__(self, desktop, host):
        self._desktop, self._speech = desktop, desktop.orca()
        self._browser = desktop.firefox()
        join(self._browser, host)
        window = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Table ")
        desktop.run("xdotool", "windowfocus", "--sync", window.split()[0])

    def hear(self, pattern, nudge=None):
        """Orca drops events when the machine is busy, and then a player asks again."""
        for _ in range(12):
            deadline = time.monotonic() + 10
            while time.monotonic() < deadline:
                if found := re.search(pattern, " ".join(" ".join(self._speech()).split())):
                    return found[0]
                time.sleep(0.2)
            nudge() if nudge else self._key("z")
        raise AssertionError(self._speech())

    def press(self, name, pattern):
        """The page is asked only where the focus is, so that no Tab is ahead of it."""
        eventually(lambda: self._browser.text(f"[name={name}][aria-disabled=false]"))
        while self._focus() != name:
            self._move("Tab")
        self.hear(pattern, lambda: (self._move("Tab"), self._move("shift+Tab")))
        self._key("Return")

    def _focus(self):
        return self._browser.script("const one = document.activeElement; return one.name || one.id")

    def _move(self, key):
        before = self._focus()
        self._key(key)
        eventually(lambda: self._focus() != before)

    def _key(self, key):
        self._desktop.run("xdotool", "key", key)


def test_a_card_and_a_vote_by_orcas_speech_and_the_keys(desktop, host, still_clock):
    bo, names = Listener(desktop, host), cycle(["Anna", "Annie"])

    def rename():
        host.act("command", "rename", value=next(names))

    rename()
    bo.hear("is now called Ann", rename)  # so Orca has arrived on the page
    host.act("command", "rename", value="Ann")
    host.set(cards=1, rate=300, length="brief")
    host.press("start")
    host.open_card(still_clock)
    item = oracle.answer(listener.card_in(bo.hear(r"\w+ \w+, \w+ \w+\?"), "en"), ())[0]
    bo.press(f"grab-{item}", f"{item.title()} push button")
    host.press("pass")
    eventually(lambda: still_clock.advance() or not host.look()["isPlaying"])
    assert host.screen["podium"][0] == {"name": "Bo", "score": 1, "place": 1, "hasWon": True}

    host.set(game="grusel", variant="expert", moves=True)
    host.press("start")
    bo.hear(r"Left wall\. 1, by the mouse: .* 10, by the lantern: the \w+")
    bo.press("ready", "Ready push button")
    host.press("ready")
    eventually(lambda: not host.look()["isStudying"])
    host.press("choose")
    host.press("claim-3")
    bo.hear(r"Ann pushed .* to find the .* Ann claims to have found 3\. Bo: Right or wrong\?")
    bo.press("wrong", "Wrong push button. That's a fib")
    assert eventually(lambda: host.told.startswith("Bo doesn't believe"))
