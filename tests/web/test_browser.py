"""Whole games in Chromium: Ann hosts and reloads, Bo has only keys and names, and Cy's line lags."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from engine.grusel.villa import Creature
from sim import listener, oracle
from sim.browser import (
    DESKTOP,
    NARROW,
    button,
    device,
    in_menu,
    lagging,
    once_told,
    press_by_name,
    violations,
)
from sim.command import serving, started

RULES = ("frog", "languages", "towel")


@pytest.fixture(scope="module")
def address():
    with serving() as address:
        yield address


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#join")).to_be_hidden()


def choose(host, **settings):
    for label, value in {"Speed": "300", "Talk": "brief", **settings}.items():
        with in_menu(host), host.expect_response("**/actions?*"):
            host.get_by_label(label, exact=True).select_option(value)


def host_of_a_new_table(browser, address, **options):
    host = device(browser, **options)
    host.goto(address)
    button(host, "New table").click()
    join(host, "Ann")
    return host, host.get_by_role("link", name="Invite").get_attribute("href")


@pytest.fixture
def table(browser, address):
    ann, invite = host_of_a_new_table(browser, address, viewport=DESKTOP)
    bo, cy = device(browser), device(browser, NARROW, color_scheme="dark")
    bo.goto(invite)
    press_by_name(bo, "textbox", "Your name", key=None)
    bo.keyboard.type("Bo")
    press_by_name(bo, "button", "Join")
    expect(bo.locator("#players")).to_contain_text("Bo")
    port = int(address.rsplit(":", 1)[1])
    with lagging(port, 0.15) as slow:
        cy.goto(invite.replace(f":{port}", f":{slow}"))
        join(cy, "<i>Cy</i>")
        yield ann, bo, cy


def lines(page):
    return [text for text, _ in page.evaluate("lines")]


def card_read_to(page, number):
    page.wait_for_function(
        f"() => lines.filter(([text]) => /^\\w+ \\w+, \\w+ \\w+\\?$/.test(text)).length >= {number}"
    )
    return [card for text in lines(page) if (card := listener.card_in(text, "en"))][-1]


def buttons_for(card):
    item, action, is_foreign = oracle.answer(card, RULES)
    if action == "grab":
        return "Grab", item.title()
    way = "In German" if is_foreign else "Shout"
    return way, f"Shout {listener.WORDS['de' if is_foreign else 'en'][item]}"


def scores(page):
    return [int(text) for text in page.locator("#players span").all_text_contents()]


def test_geistesblitz_to_the_end_on_three_devices(table):
    ann, bo, cy = table
    choose(ann, Cards="6")
    with in_menu(ann):
        for rule in ("The languages rule", "The towel rule"):
            ann.get_by_label(rule).check()
    expect(ann.get_by_label("The frog rule")).to_be_checked()
    assert [violations(page) for page in table] == [[], [], []]
    button(ann, "Start").click()
    for number, player in enumerate([bo, cy, ann, bo, cy, bo], start=1):
        way, name = buttons_for(card_read_to(bo, number))
        for page in (ann, cy):
            page.wait_for_function(f"() => window.shown?.prompt >= {number}")
        if number == 3:
            ann.reload()
            expect(ann.locator(".figures svg")).to_have_count(2)
            assert scores(ann) == [0, 1, 1]
            assert [violations(page) for page in table] == [[], [], []]
        if number == 5:
            button(ann, "Frog" if name != "Frog" else "Towel").click()
            expect(ann.locator("#said .own.wrong")).to_be_visible()
            assert bo.evaluate("document.activeElement === pressed")
        if player is bo:
            press_by_name(bo, "button", way)
            press_by_name(bo, "button", name)
            bo.evaluate("window.pressed = document.querySelector('#answers :focus')")
        else:
            button(player, way).click()
            button(player, name).click()
    for page in table:
        expect(page.locator("#podium")).to_contain_text("share the win")
    assert [violations(page) for page in table] == [[], [], []]
    assert len([text for text in lines(bo) if listener.card_in(text, "en")]) == 6
    assert [
        sum(words in text for text in lines(bo))
        for words in ("Cy</i> is here", "6 cards", "share the win")
    ] == [1, 1, 1]
    assert (cy.locator("i").count(), "<i>Cy</i>" in cy.locator("#podium").text_content()) == (
        0,
        True,
    )
    # The game's voice and a screen reader never talk at once.
    heard = [
        (page.evaluate("sounds") > 0, {live for _, live in page.evaluate("lines")})
        for page in (ann, bo)
    ]
    assert heard == [(True, {"off"}), (False, {"polite"})]


def test_gruselrunde_to_the_end_on_three_devices(table):
    ann, bo, cy = table
    choose(ann, Game="grusel")
    choose(ann, Variant="main", Chips="4")
    assert violations(ann) == []
    button(ann, "Start").click()
    expect(button(bo, "Ready")).to_be_visible()
    told = re.findall(r"(\d+), by the (\w+): the (\w+)", " ".join(lines(bo)))
    places = {creature: f"{slider} {feature.title()}" for slider, feature, creature in told}
    assert (len(places), violations(bo), violations(cy)) == (10, [], [])

    def press(page, name):
        press_by_name(page, "button", name) if page is bo else button(once_told(page), name).click()

    for page in table:
        press(page, "Ready")
    expect(button(ann, "Push")).to_be_visible()
    for page in table:
        expect(page.locator("body")).not_to_contain_text(re.compile(r"\d, by the"))
    for turn, (pusher, finds) in enumerate([(ann, True), (bo, False), (cy, True), (ann, True)]):
        expect(button(pusher, "Push")).to_be_visible()
        sought = re.findall("|".join(Creature), pusher.locator("#question").text_content())
        for name in [name for creature, name in places.items() if (creature in sought) == finds][
            :3
        ]:
            press(pusher, name)
        assert violations(pusher) == []
        press(pusher, "Push")
        if turn == 2:
            ann.reload()
        for page in table:
            if page is not pusher:
                expect(page.locator("#question")).to_contain_text("pushed")
                press(page, "Wrong" if finds else "Right")
        if not finds:
            expect(bo.locator("#secret")).to_contain_text(", the ")
            for page in (ann, cy):
                expect(page.locator("#said .wrong")).to_be_attached()
                assert not re.search(
                    r"\d, the",
                    page.locator("#secret").text_content() + page.locator("#said").text_content(),
                )
            assert violations(bo) == []
    for page in table:
        expect(page.locator("#podium .place-1")).to_contain_text("Ann")


@pytest.mark.parametrize("is_ears_only", [True, False])
def test_with_ears_only_the_picture_waits_for_the_speech_and_keys_answer(
    browser, address, is_ears_only
):
    ann, _ = host_of_a_new_table(browser, address)
    with in_menu(ann):
        ann.get_by_label("My screen reader").check()
        ann.get_by_label("Ears only").set_checked(is_ears_only)
    choose(ann)
    ann.clock.install()
    ann.clock.pause_at("2030-01-01")
    button(ann, "Start").click()
    while not (cards := [card for text in lines(ann) if (card := listener.card_in(text, "en"))]):
        ann.wait_for_timeout(50)
    ann.clock.run_for(200)
    assert ann.locator(".figures svg").count() == (0 if is_ears_only else 2)
    assert ann.locator("#spoken").bounding_box()["width"] == 1
    ann.clock.run_for(3000)
    expect(ann.locator(".figures svg")).to_have_count(2)
    ann.keyboard.press(
        str(oracle.COLOURS.index(oracle.OWN_COLOUR[oracle.answer(cards[0], ())[0]]) + 1)
    )
    expect(ann.locator("#players span")).to_have_text("1")


def test_after_a_restart_of_the_server_the_page_is_back_in_its_seat(browser, tmp_path):
    with ExitStack() as stack:
        first = stack.enter_context(started("serve", "--port", 0, "--data-dir", tmp_path))
        address = first.stdout.readline().decode().split()[-1]
        ann, _ = host_of_a_new_table(browser, address)
        choose(ann)
        button(ann, "Start").click()
        button(ann, oracle.answer(card_read_to(ann, 1), ())[0].title()).click()
        card = card_read_to(ann, 2)
        first.kill()
        expect(ann.get_by_role("alert")).to_contain_text("keep trying")
        assert violations(ann) == []
        stack.enter_context(
            started("serve", "--port", address.rsplit(":", 1)[1], "--data-dir", tmp_path)
        )
        assert card_read_to(ann, 3) == card
        button(ann, oracle.answer(card, ())[0].title()).click()
        expect(ann.locator("#players span")).to_have_text("2")
        expect(ann.get_by_role("alert")).to_be_empty()


def test_a_tap_that_a_dying_server_has_not_judged_is_sent_again(browser, tmp_path):
    with ExitStack() as stack:
        first = stack.enter_context(started("serve", "--port", 0, "--data-dir", tmp_path))
        address = first.stdout.readline().decode().split()[-1]
        ann, invite = host_of_a_new_table(browser, address)
        bo = device(browser)
        bo.goto(invite)
        join(bo, "Bo")
        choose(ann, **{"Head start for Bo": "3000"})  # for which Ann's tap has to wait
        button(ann, "Start").click()
        right = oracle.answer(card_read_to(ann, 1), ())[0]
        with ann.expect_response("**/actions?*"):
            button(ann, right.title()).click()
        first.kill()
        expect(ann.get_by_role("alert")).to_contain_text("keep trying")
        assert scores(ann) == [0, 0]
        stack.enter_context(
            started("serve", "--port", address.rsplit(":", 1)[1], "--data-dir", tmp_path)
        )
        expect(bo.locator("#players span")).to_have_text(["1", "0"])
