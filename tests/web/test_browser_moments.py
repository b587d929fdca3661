"""Each moment of a game, as it is seen in real time and as a screen reader is told it."""

import time

import pytest
from playwright.sync_api import expect

from sim.browser import NARROW, NARROW_SIDEWAYS, TELEVISION, button, device, misfits
from sim.phone import Phone, seated, table_server
from skill.web.table.presence import Presence
from skill.web.table.state import digest


@pytest.fixture
def address(tmp_path, still_clock):
    with table_server(tmp_path, still_clock) as address:
        yield address


def joined(browser, host, name="Bo"):
    page = device(browser)
    page.goto(f"{host.address}/t/{host.code}")
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#join")).to_be_hidden()
    return page


def stage_of(browser, host):
    page = device(browser, TELEVISION)
    page.goto(f"{host.address}/t/{host.code}")
    page.locator("#be-stage").click()
    expect(page.locator("#players li").first).to_be_visible()
    return page


def drawings(place):
    return [one.get_attribute("href")[1:] for one in place.locator("use").all()]


def expect_told(page, text):
    page.wait_for_function("(text) => lines.some(([line]) => line.includes(text))", arg=text)


def test_the_stage_shows_who_won_a_card_and_moves_on_from_the_podium(browser, address, still_clock):
    ann, bo = seated(address, "Ann", "Bo", cards=2, length="normal")
    stage = stage_of(browser, ann)
    ann.press("start")
    expect(stage.locator("#items svg")).to_have_count(5)
    expect(stage.locator("#said")).to_contain_text("In the bathroom")
    card = bo.open_card(still_clock, [ann], step=2)
    expect(stage.locator("#said")).not_to_contain_text("In the bathroom")
    bo.tap(card)
    still_clock.advance(0.5)
    expect(stage.locator("#verdict .winner")).to_have_text("Bo")
    expect(stage.locator("#said")).to_be_visible()
    expect(stage.locator("#room")).to_have_attribute("data-squeeze", "")
    expect(stage.locator("#said")).to_contain_text("Bo")
    bo.open_card(still_clock, [ann], card["id"], step=2)
    expect(stage.locator("#said")).to_have_text("Last card!")
    ann.press("end")
    expect(stage.locator("#podium")).to_be_visible()
    Phone(address, ann.code, "Cy")
    expect(stage.locator("#podium")).to_be_hidden()


def test_a_turn_is_told_to_its_end_before_the_next_task_but_holds_up_no_button(browser, address):
    (ann,) = seated(address, "Ann", game="grusel", variant="intro")
    bo, stage = joined(browser, ann), stage_of(browser, ann)
    ann.press("start")
    spots = [spot for wall in ann.look()["board"] for spot in wall["spots"]]
    button(bo, "Ready").click()
    expect(bo.locator("#waiting")).to_contain_text("Ann")
    ann.press("ready")
    sought = [f"creature-{one}" for one in ann.look()["sought"]]
    for page in (bo, stage):
        expect(page.locator("#sought svg")).to_have_count(2)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    ann.press("push", picked=[one["id"] for one in spots if one["guest"]["art"] in sought])

    def shown():
        return drawings(stage.locator("#sought")), stage.locator(
            "#players span"
        ).all_text_contents()

    expect(stage.locator(".telling .villa .in-scene")).to_have_count(2)
    assert shown() == (sought, ["0", "0"])
    expect_told(bo, "Bo: Find the")
    button(bo, "1 Mouse").click()
    expect(bo.locator("body:not(.telling) [aria-pressed=true].spot")).to_have_count(1)
    stage.clock.resume()
    expect(stage.locator("#players li").first.locator(".badge use")).to_have_attribute(
        "href", "#star"
    )
    expect(stage.locator("body.telling")).to_have_count(0)
    assert shown() == ([f"creature-{one}" for one in ann.look()["sought"]], ["1", "0"])


def test_a_reader_is_told_the_hosts_choice_and_what_each_key_has_picked(browser, address):
    (ann,) = seated(address, "Ann")
    bo = joined(browser, ann)
    expect(bo.locator("#tips")).to_contain_text("Z repeats")
    ann.set(game="grusel", way="intro")
    expect_told(bo, "Gruselrunde, Warm-up.")
    ann.press("start")
    button(bo, "Ready").click()
    expect(bo.locator("#waiting")).to_contain_text("Ann")
    for move in ("ready", "choose"):
        ann.press(move)
    expect(button(bo, "1 Mouse")).to_be_enabled()
    for keys, told in (
        ("52", "5 candle, 2 beetle."),
        ("3", "2 beetle, 3 spider."),
        ("23", "Nothing"),
    ):
        bo.keyboard.type(keys)
        expect(bo.locator("#tips")).to_contain_text(told)


def test_a_reader_hears_of_an_early_key_and_of_each_try_in_the_minute(
    browser, address, still_clock
):
    host = Phone(address)
    host.set(game="lightning")
    bo = joined(browser, host)
    host.press("start")
    expect(button(bo, "Frog")).to_be_disabled()
    bo.keyboard.press("5")
    bo.wait_for_function("() => ticks === 1")
    card = None
    for is_right, told in ((True, "You got it!"), (False, "Not that one.")):
        card = host.open_card(still_clock, other_than=card and card["id"], step=2)
        bo.wait_for_function("(id) => shown.card.id === id", arg=card["id"])
        with bo.expect_response("**/actions?*"):
            bo.locator(f"[name={host.answer(is_right)}][aria-disabled=false]").click()
        still_clock.advance(0.1)
        expect_told(bo, told)


def test_a_key_before_the_first_figure_is_told_to_be_early(browser, address, still_clock):
    host = Phone(address)
    bo = joined(browser, host)
    bo.clock.install()
    bo.clock.pause_at(time.time() + 60)
    host.press("start")
    host.open_card(still_clock, step=2)
    bo.wait_for_function("() => shown.card?.figures", polling=50)
    for _ in range(2):
        bo.keyboard.press("5")
    expect(bo.locator("#own-try")).to_have_text("Too early for this card.")
    bo.clock.resume()
    expect(button(bo, "Frog")).to_be_enabled()
    expect(bo.locator("#own-try")).to_be_hidden()
    assert (str(bo.evaluate("lines")).count("Too early"), host.look()["verdict"]) == (1, None)


def test_a_reload_finds_the_buttons_and_z_repeats_the_result(browser, address):
    (ann,) = seated(address, "Ann")
    bo = joined(browser, ann)
    bo.keyboard.press("z")
    expect(bo.locator("#tips")).to_contain_text("Next up: Geistesblitz.")
    ann.press("start")
    bo.reload()
    expect(bo.locator("#controls")).to_be_focused()
    ann.press("end")
    expect(bo.locator("#podium")).to_be_focused()
    bo.keyboard.press("z")
    expect(bo.locator("#tips")).to_have_text(ann.look()["told"][0]["spans"][0][0])


@pytest.mark.parametrize("is_by_finger", [True, False])
def test_a_finger_bets_only_on_a_push_that_has_been_shown(browser, address, is_by_finger):
    (ann,) = seated(address, "Ann", game="grusel", variant="main")
    bo = joined(browser, ann)
    ann.press("start")
    button(bo, "Ready").click()
    expect(bo.locator("#waiting")).to_contain_text("Ann")
    ann.press("ready")
    ann.press("choose")
    right, asked = bo.locator(".telling [name=right][aria-disabled=false]"), ann.look()["prompt"]
    if is_by_finger:
        right.click()
        expect(bo.locator("body:not(.telling) [name=right]")).to_be_enabled()
        assert ann.look()["prompt"] == asked
    else:
        right.dispatch_event("click")
        bo.wait_for_function("(asked) => shown.prompt > asked", arg=asked)


def test_a_clue_is_drawn_as_a_guess(browser, address):
    host = Phone(address)
    bo = joined(browser, host)
    (easy,) = (one for one in host.look() and host.controls if one.startswith("easy-"))
    host.set(game="grusel", variant="intro", **{easy: True})
    host.press("start")
    button(bo, "Ready").click()
    expect(button(bo, "Hint")).to_be_enabled()
    bo.keyboard.press("c")
    expect(bo.locator(".glimpse.maybe")).to_have_count(4)


def test_a_child_fibs_and_shares_by_pictures(browser, address):
    host = Phone(address)
    bo = joined(browser, host)
    others = [Phone(address, host.code, name) for name in ("Ann", "Cy", "Dan")]
    stage = stage_of(browser, host)
    host.set(game="grusel", variant="expert", devils=3, chips=9)
    host.press("start")
    spots = [spot for wall in host.look()["board"] for spot in wall["spots"]]
    for phone in others:
        phone.press("ready")
    button(bo, "Ready").click()
    bo.locator("[name=push]").wait_for()
    sought = [f"creature-{one}" for one in host.look()["sought"]]
    for spot in (one for one in spots if one["guest"]["art"] in sought):
        bo.locator(f"[name={spot['id']}]").click()
    bo.locator("[name=push]").click()
    bo.locator("[name=claim-0][aria-disabled=false]").wait_for()
    claims = [drawings(one) for one in bo.locator("#choices button").all()]
    assert claims == [["cross"], *(["tick"] * count for count in (1, 2, 3))]
    bo.keyboard.press("3")
    expect(stage.locator("#claimed")).to_be_visible(timeout=60_000)
    assert drawings(stage.locator("#claimed")) == ["creature-ghost", "tick", "tick", "tick"]
    for phone in others:
        phone.press("wrong")
    expect(bo.locator("#choices button")).to_have_count(10)
    bo.keyboard.press("Shift")
    for size in (NARROW_SIDEWAYS, NARROW):
        bo.set_viewport_size(size)
        assert misfits(bo) == []
    gift, before = button(bo, "2 to Ann and 1 to Dan"), host.scores
    assert drawings(gift) == ["creature-witch", "creature-witch", "creature-werewolf"]
    with bo.expect_response("**/actions?*"):
        gift.click()
    assert [count - before[name] for name, count in host.scores.items()] == [-3, 2, 0, 1]


def test_a_castles_clue_leaves_two_buttons_lit(browser, address, still_clock):
    host = Phone(address)
    bo = joined(browser, host)
    (easy,) = (one for one in host.look() and host.controls if one.startswith("easy-"))
    host.set(game="castle", **{easy: True})
    host.press("start")
    card = host.open_card(still_clock, step=2)
    with bo.expect_response("**/actions?*"):
        bo.locator(f"[name={host.answer(is_right=False)}][aria-disabled=false]").click()
    host.open_card(still_clock, other_than=card["id"], step=1)
    lit = bo.locator("#answers button:not(.ruled-out)")
    expect(lit).to_have_count(2)
    first, second = sorted(one.get_attribute("name") for one in lit.all())
    assert host.answer() in (first, second)
    assert f"It's the {first[5:]} or the {second[5:]}." in host.told


def test_the_first_page_leads_back_to_ones_table(browser, address):
    host = Phone(address)
    bo = joined(browser, host)
    bo.goto(address)
    bo.get_by_role("link", name="Back to my table").click()
    expect(bo.locator("#players .you")).to_contain_text("Bo")
    stranger = device(browser)
    stranger.goto(address)
    expect(stranger.locator("#my-table")).to_be_hidden()


def test_whoever_takes_over_the_table_is_offered_its_voice_until_the_host_is_back(
    browser, address, still_clock, monkeypatch
):
    host = Phone(address, name="Ann")
    bo = joined(browser, host)
    expect(bo.locator("#sound-on")).to_be_hidden()
    gone = {digest(host.token)}
    monkeypatch.setattr(Presence, "is_away", lambda _, owner, now: owner in gone)
    still_clock.advance()
    expect(bo.locator("#sound-on")).to_be_visible()
    expect(bo.locator("#spoken")).to_have_attribute("aria-live", "polite")
    button(bo, "Tap here to hear the game").click()
    expect(bo.locator("input[value=room]")).to_be_checked()
    gone.clear()
    still_clock.advance()
    expect(bo.locator("input[value=reader]")).to_be_checked()
    host.press("leave")
    expect(bo.locator("#sound-on")).to_be_visible()


def test_a_tap_on_the_last_cards_item_is_late_and_not_early(browser, address, still_clock):
    (ann,) = seated(address, "Ann", rate=100)
    bo = joined(browser, ann)
    ann.press("start")
    card, last = ann.open_card(still_clock), ann.answer()
    ann.tap(card)
    still_clock.advance(0.5)
    expect(bo.locator("#verdict .winner")).to_have_text("Ann")
    bo.clock.pause_at(bo.evaluate("Date.now()") / 1000 + 3600)
    ann.open_card(still_clock, other_than=card["id"])
    expect(bo.locator("#verdict")).to_be_hidden()
    bo.locator(f"[name={last}]").click(force=True)
    expect(bo.locator("#own-try")).to_have_text("Too late, but it costs nothing.")
