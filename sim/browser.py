"""Devices in real Chromium, and a slow network for one of them."""

import shutil
import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread

from sim.command import ROOT

PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1280, "height": 800}
NARROW, SIDEWAYS = {"width": 320, "height": 568}, {"width": 844, "height": 390}
NARROW_SIDEWAYS, TELEVISION = {"width": 568, "height": 320}, {"width": 1920, "height": 1080}
_AXE = ROOT / "tests/tools/node_modules/axe-core/axe.min.js"
# Notes the latest screen, each line that the live region gets, and each sound that is played.
_SPY = """
window.lines = []; window.sounds = 0; window.ticks = 0;
addEventListener("table-screen", ({ detail }) => (window.shown = detail));
const beep = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { ticks += 1; beep.call(this, at); };
// No request times out: the machine may be slow, and the table's clock may stand still.
AbortController.prototype.abort = () => {};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "spoken")
      for (const node of [...addedNodes].flatMap((one) => [...one.children])) lines.push([node.textContent.trim(), target.getAttribute("aria-live")]);
}).observe(document, { childList: true, subtree: true });
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { sounds += 1; start.call(this); };
"""
_MISFITS = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
  const isOff = (one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isCut = (one) => one.scrollWidth > one.clientWidth + 1 || (one.id && one.scrollHeight > one.clientHeight + 1);
  const isTiny = (one) => parseFloat(getComputedStyle(one).fontSize) < 10;
  const covers = (one, other) => {
    const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
    return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  };
  if (!document.querySelector("[data-code]:not(.in-menu) #hall:not([hidden])")) return [];
  const main = document.querySelector("main");
  return [
    ...(main.scrollHeight > main.clientHeight + 1 ? [[`scrolls by ${main.scrollHeight - main.clientHeight}`, document.querySelector("h1")]] : []),
    ...seen("button, #card, body:not(.cheering) #players li, .spot, #invite").filter(isOff).map((one) => ["off", one]),
    ...seen("#stage, .fitted, .tile").filter(isCut).map((one) => ["cut", one]),
    ...seen("#plan").filter((one) => seen(".tile, #podium").some((other) => covers(one, other))).map((one) => ["covers", one]),
    ...seen(".fitted").filter(isTiny).map((one) => ["tiny", one]),
  ].map(([fault, one]) => `${fault}: ${one.textContent.trim().slice(0, 40)}`);
}"""


def launch(playwright):
    flags = ["--disable-background-networking", "--disable-component-update"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


def device(browser, viewport=PHONE, **options):
    page = browser.new_context(viewport=viewport, **{"locale": "en-US", **options}).new_page()
    page.set_default_timeout(60_000)
    page.problems, page.addresses = [], set()
    page.on("pageerror", lambda error: page.problems.append(str(error)))
    page.on(
        "console", lambda one: "Content Security" in one.text and page.problems.append(one.text)
    )
    page.on("request", lambda request: page.addresses.add(request.url.split("/")[2].split(":")[0]))
    page.add_init_script(_SPY)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def once_told(page):
    """A tap while a turn is still being shown only skips to the question."""
    page.locator("body:not(.telling)").wait_for()
    return page


@contextmanager
def in_menu(page):
    page.locator("#open-menu").click()
    yield
    if page.locator("#close-menu").is_visible():
        page.locator("#close-menu").click()


def violations(page):
    """axe-core's, under every rule that it has for WCAG 2.2 AA and its best practices."""
    page.evaluate(_AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    is_too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(one["id"], one["nodes"][0]["html"][:120]) for one in found] + [
        "too wide"
    ] * is_too_wide


def misfits(page):
    """Outside the menu: what is off the screen, cut short, covered, or too small to read."""
    return page.evaluate(_MISFITS)


def press_by_name(page, role, name, key="Enter"):
    """With Tab alone, as a screen reader's user would."""
    target = page.get_by_role(role, name=name, exact=True).and_(
        page.locator(":not([aria-disabled=true])")
    )
    target.wait_for()
    for _ in range(150):
        if target.evaluate("one => one === document.activeElement"):
            return page.keyboard.press(key) if key else None
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


@contextmanager
def lagging(port, seconds):
    """A port that leads to that one, with this delay each way."""

    def carry(source, target):
        queue = SimpleQueue()

        def deliver():
            with suppress(OSError):
                while (entry := queue.get())[1]:
                    time.sleep(max(0, entry[0] - time.monotonic()))
                    target.sendall(entry[1])
                target.shutdown(socket.SHUT_WR)

        Thread(target=deliver, daemon=True).start()
        with suppress(OSError):
            while data := source.recv(65536):
                queue.put((time.monotonic() + seconds, data))
        queue.put((0, b""))

    def accept():
        with suppress(OSError):
            while True:
                near = listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=carry, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]
