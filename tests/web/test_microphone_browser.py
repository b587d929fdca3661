"""Playing by voice in Chromium, with Parakeet on a real server."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import TimeoutError, expect, sync_playwright

from sim import oracle
from sim.browser import button, in_menu, violations
from sim.shouts import voiced
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, wav_bytes
from tests.support.parakeet import installed_model, with_model
from tests.support.talking_page import (
    PATIENCE,
    PHONE_SIDE,
    choose,
    expect_status,
    join,
    launch,
    new_table,
    say,
    serving_phones,
    talking_device,
    turn_on,
)

FRENCH_FROGS = sorted(Path("/usr/share/tuxpaint/stamps").glob("animals/amphibians/frog*_fr.ogg"))
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
MOST_TRIES = 12


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def browser(playwright):
    browser = launch(playwright)
    yield browser
    problems = [one for context in browser.contexts for one in context.pages[0].problems]
    browser.close()
    assert problems == []


@pytest.fixture(scope="module")
def addresses(tmp_path_factory):
    data_dir = with_model(tmp_path_factory.mktemp("data"), installed_model())
    with serving_phones(data_dir, "--https", "--voice", "espeak") as addresses:
        yield addresses


def shown(page):
    return page.evaluate("shown")


def insist(page, text, until):
    """As a player would: again, and a little differently, for as long as nothing comes of it."""
    before = shown(page)
    for attempt in range(MOST_TRIES):
        say(page, voiced(text, 1 + attempt), before["prompt"])
        if (now := shown(page))["prompt"] != before["prompt"] or until(now):
            return
        if now["question"] != before["question"] and "push" in text:  # it asks back
            say(page, voiced("yes that is right", 1 + attempt), before["prompt"])
    raise AssertionError(f"{text} was never heard: {shown(page)}")


def move(page, text):
    step = shown(page)["step"]
    insist(page, text, until=lambda screen: screen["step"] > step or not screen["isAwaited"])


def next_question(pages, after):
    for page in pages:
        page.wait_for_function(
            "(after) => shown.prompt > after && (!shown.card || shown.card.figures)", arg=after
        )
    return shown(pages[0])


def podium(page):
    expect(page.locator("#podium")).to_be_visible(timeout=PATIENCE)
    return {one["name"]: one["score"] for one in shown(page)["podium"]}


def press_start(pages):
    """Returns the number of the lobby's question."""
    asked = shown(pages[0])["prompt"]
    button(pages[0], "Start").click()
    pages[0].wait_for_function("() => shown.isPlaying")
    for page in pages:
        page.evaluate("taps = 0")
    return asked


def test_both_games_to_the_end_over_https_with_no_tap_after_start(browser, addresses):
    ann, ben = pages = [talking_device(browser), talking_device(browser)]
    ben.goto(new_table(ann, addresses[1]))
    join(ben, "Ben")
    choose(ann, Speed="300", Talk="brief", Cards="3")
    for page in pages:
        assert page.url.startswith(f"https://{PHONE_SIDE}")
        turn_on(page)
    asked = press_start(pages)
    for page in (ben, ann, ben):
        screen = next_question(pages, asked)
        page.locator("#answers [aria-disabled=false]").first.wait_for()
        figures, asked = screen["card"]["figures"], screen["prompt"]
        item = oracle.answer([(one["colour"], one["item"]) for one in figures], ())[0]
        move(page, f"grab the {item}")
    assert podium(ben) == {"Ben": 2, "Ann": 1}
    assert [page.evaluate("taps") for page in pages] == [0, 0]

    choose(ann, Game="grusel")
    choose(ann, Variant="main", Sliders="4", Devils="2", Chips="3")
    asked, places, moves = press_start(pages), {}, set()
    for turn in count():
        screen = next_question(pages, asked)
        if not screen["isPlaying"]:
            break
        assert turn < 20
        asked, spots = screen["prompt"], [one for area in screen["board"] for one in area["spots"]]
        places |= {one["guest"]["art"]: one["number"] for one in spots if one["guest"]}
        for page in pages:
            own = shown(page)
            if own["prompt"] != asked or not own["isAwaited"]:
                continue
            if own["isStudying"]:
                kind, text = "ready", "I am ready"
            elif any(one["id"] == "tip" for one in own["groups"]):
                kind, text = "tip", "that is right"
            else:
                sought = (places[one["art"]] for one in spots if one["mark"] and not one["number"])
                kind, text = "push", "push " + " and ".join(NUMBERS[one] for one in sought)
            move(page, text)
            moves.add((own["name"], kind))
    assert max(podium(ben).values()) >= 3
    assert len(moves) == 6  # each was ready, pushed and tipped
    assert [page.evaluate("taps") for page in pages] == [0, 0]


def test_one_player_on_localhost_by_a_persons_voice(playwright, addresses, tmp_path):
    """Through the browser's own capture and echo cancelling. The one word is "frog"."""
    frog = read_recording(FRENCH_FROGS[0], HEARING_RATE)
    (tmp_path / "frog.wav").write_bytes(wav_bytes(np.pad(frog, HEARING_RATE), HEARING_RATE))
    browser = launch(playwright, f"--use-file-for-fake-audio-capture={tmp_path}/frog.wav")
    page = talking_device(browser, has_mouth=False, locale="fr-FR")
    new_table(page, addresses[0].replace(PHONE_SIDE, "localhost"), "Zoé")
    choose(page, Vitesse="300", Cartes="40")
    turn_on(page, ready="Je t'écoute")
    page.locator("[name=start]").click()
    for _ in range(40):
        if "grenouille" in (heard := page.locator("#microphone-heard:visible").text_content()):
            break
        asked = shown(page)["prompt"]
        page.keyboard.press("x")  # doubtful and wrong, so on to a card where it may be right
        with suppress(TimeoutError):
            page.wait_for_function("(asked) => shown.prompt > asked", arg=asked, timeout=5000)
    assert "grenouille" in heard
    browser.close()


def test_a_plain_page_explains_the_warning_and_the_seat_moves_to_https(browser, addresses):
    page = talking_device(browser)
    invite = new_table(page, addresses[0])
    button(page, "Microphone").click()
    warning = page.locator("#microphone-warning")
    expect(warning).to_contain_text(addresses[1].removeprefix("https://"), timeout=PATIENCE)
    expect(warning.get_by_role("heading")).to_be_focused(timeout=PATIENCE)
    assert warning.evaluate("one => one.scrollHeight <= one.clientHeight")
    assert violations(page) == []
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    button(page, "On to the warning").click()
    page.wait_for_url(invite.replace(*addresses))
    expect_status(page, "all ears")
    assert (shown(page)["name"], shown(page)["isHost"]) == ("Ann", True)
    page.reload()
    expect_status(page, "all ears")
    assert violations(page) == []


def test_sound_leaves_only_while_somebody_speaks_and_may(browser, addresses):
    page, help_me = talking_device(browser), voiced("what are the rules", 2)
    new_table(page, addresses[1])
    turn_on(page)
    assert page.evaluate("wishes.audio.echoCancellation")
    with in_menu(page):
        page.get_by_label("Listen only when I press Speak").check()
    say(page, help_me)
    assert page.evaluate("sent") == 0
    for _ in range(MOST_TRIES):
        button(page, "Speak").press("Enter")
        say(page, help_me)
        if sent := page.evaluate("sent"):
            break
    assert 0 < sent < len(help_me) + 3 * HEARING_RATE
    button(page, "Microphone").click()
    expect(button(page, "Microphone")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("track.readyState") == "ended"


def test_a_browser_that_keeps_its_automatic_gain_listens_only_when_pressed(browser, addresses):
    page = talking_device(browser)
    page.add_init_script(
        "MediaStreamTrack.prototype.getSettings = () => ({ autoGainControl: true })"
    )
    new_table(page, addresses[1])
    turn_on(page, ready="Press first")
    say(page, voiced("what are the rules", 2))
    assert (page.evaluate("sent"), button(page, "Speak").is_visible()) == (0, True)


def test_the_button_says_why_it_cannot_listen(browser, tmp_path):
    with serving_phones(tmp_path, "--engine", "pocketsphinx") as (plain,):
        host, guest = talking_device(browser), talking_device(browser, permissions=[])
        invite = new_table(host, plain)
        turn_on(host, ready="only listens over HTTPS")
        guest.goto(invite.replace(PHONE_SIDE, "localhost"))
        turn_on(guest, ready="Join the table first")
        join(guest, "Ben")
        turn_on(guest, ready="won't let me listen")
    with serving_phones(tmp_path, "--engine", "parakeet") as (plain,):
        new_table(host, plain)
        turn_on(host, ready="geistesblitz setup --engine parakeet")
        assert violations(host) == []
        press_start([host])
