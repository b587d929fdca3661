"""What real hands, phones and networks do to the page."""

import pytest
from playwright.sync_api import expect

from sim.browser import button, device, in_menu, once_told
from sim.phone import Phone, table_server
from skill.core.commands import Intent
from skill.core.heard import Heard

_LATE = """
const run = fetch;
window.fetch = async (...given) => {
  const answer = await run(...given);
  await new Promise((resolve) => setTimeout(resolve, 150));
  return answer;
};
"""
# As on an iPhone: no sound before a touch or after a lock, and no vibration.
_IPHONE = """
window.isLocked = false;
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => (isLocked ? "interrupted" : "running") });
AudioContext.prototype.resume = async () => { if (window.event?.type === "click") isLocked = false; };
navigator.audioSession = { type: "auto" };
delete Navigator.prototype.vibrate;
"""
_SLOW_TO_WAKE = """
window.isAsleep = false;
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => (isAsleep ? "suspended" : "running") });
AudioContext.prototype.resume = async () => {
  if (isAsleep) await new Promise((resolve) => setTimeout(resolve, 700)).then(() => (isAsleep = false));
};
"""
_WAV = (
    b"RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x20\x03\0\0"
    + b"\x80" * 800
)


@pytest.fixture
def address(tmp_path, still_clock):
    with table_server(tmp_path, still_clock, lambda reply, locale: (_WAV, 0.1)) as address:
        yield address


def hosting(browser, address, *guests, script="", name="Ann"):
    """A host's page, and scripted guests."""
    page = device(browser)
    page.add_init_script(script)
    page.goto(address)
    button(page, "New table").click()
    expect(button(page, "Start")).to_be_visible()
    page.get_by_label("Your name").fill(name)
    if name:
        button(page, "Join").click()
        expect(page.locator("#join")).to_be_hidden()
    phones = [Phone(address, page.url.rsplit("/", 1)[1], guest) for guest in guests]
    expect(page.locator("#players li")).to_have_count(bool(name) + len(guests))
    return page, *phones


def choose(page, **settings):
    for name, value in settings.items():
        with in_menu(page), page.expect_response("**/actions?*"):
            page.locator(f"#field-{name}").select_option(value)


def double_tap(page, target):
    """The second tap lands on whatever the first has brought to that spot."""
    expect(target).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    target.scroll_into_view_if_needed()
    box, prompt = target.bounding_box(), page.evaluate("shown.prompt")
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    expect(
        page.locator("#confirm:visible").or_(page.locator(f"body:not([data-prompt='{prompt}'])"))
    ).to_be_visible()
    page.mouse.click(*spot)
    page.clock.resume()


def test_a_double_tap_is_one_action_and_a_second_push_starts_afresh(browser, address):
    script = "addEventListener('table-screen', ({ detail }) => (document.body.dataset.prompt = detail.prompt))"
    ann, bo, _ = hosting(browser, address, "Bo", "Jürgen", script=script)
    with in_menu(ann):
        double_tap(ann, button(ann, "Remove Jürgen"))
        expect(ann.get_by_role("alertdialog")).to_contain_text("Take Jürgen off the table?")
        ann.locator("#confirm-yes").click()
    expect(ann.locator("#players li")).to_have_count(2)
    bo.press("leave")
    choose(ann, game="grusel", variant="intro")
    for name in ("Start", "Ready"):
        button(ann, name).click()
    expect(button(ann, "Choose for me")).to_be_enabled()
    double_tap(ann, button(once_told(ann), "Choose for me"))
    first = ann.evaluate("shown.prompt")
    for slider in ("1 Mouse", "2 Beetle"):
        button(ann, slider).click()
    assert ann.evaluate("shown.prompt") == first == 3
    button(ann, "Push").click()
    expect(ann.locator("body")).to_have_attribute("data-prompt", "4")
    expect(ann.locator("#board [aria-pressed=true]")).to_have_count(0)


def test_what_is_done_while_the_network_is_down_arrives_once(browser, address):
    (ann,) = hosting(browser, address, name="")
    lost = []

    def lose_the_first(route):
        if route.request.url in lost:
            return route.continue_()
        lost.append(route.request.url)
        if "seats" in route.request.url:
            route.fetch()  # it arrives, but its answer does not
        return route.abort()

    ann.route("**/api/tables/*/{seats,actions}?*", lose_the_first)
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Join").click()
    expect(ann.locator("#players li")).to_have_count(1)
    with in_menu(ann):
        ann.get_by_label("Cards").select_option("7")
    button(ann, "Start").click()
    expect(ann.locator("#status")).to_have_text("7 cards to go.")
    expect(ann.locator("#players li")).to_have_count(1)
    expect(ann.locator("#problem")).to_be_empty()
    assert len(lost) == 2


def test_every_press_on_a_select_counts(browser, address):
    (ann,) = hosting(browser, address, script=_LATE)
    with in_menu(ann):
        ann.get_by_label("Cards").focus()
        for _ in range(10):
            ann.keyboard.press("ArrowDown", delay=40)
    button(ann, "Start").click()
    expect(ann.locator("#status")).to_have_text("30 cards to go.")


def test_a_host_who_typed_a_name_and_starts_is_dealt_in(browser, address):
    ann, _ = hosting(browser, address, "Bo", name="")
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Start").click()
    expect(ann.locator("#players span")).to_have_text(["0", "0"])


def test_a_refusal_stands_beside_its_control(browser, address):
    (ann,) = hosting(browser, address)
    choose(ann, game="grusel", sliders="4")
    button(ann, "Menu").click()
    ann.locator("#field-devils").select_option("5")
    problem = ann.locator(".field:has(#field-devils) #problem")
    expect(problem).to_contain_text("devils")
    expect(problem).to_be_in_viewport()
    expect(ann.locator("#field-devils")).not_to_have_value("5")


def test_invite_copies_the_link(browser, address):
    (ann,) = hosting(browser, address, script="window.isLoaded = performance.timeOrigin")
    ann.context.grant_permissions(["clipboard-read"])
    loaded = ann.evaluate("isLoaded")
    ann.get_by_role("link", name="Invite").click()
    expect(ann.locator("#copied")).to_contain_text("copied")
    assert ann.evaluate("async () => [await navigator.clipboard.readText(), isLoaded]") == [
        ann.url,
        loaded,
    ]


def test_a_guest_renames_and_leaves(browser, address):
    host = Phone(address, name="Ann")
    bo = device(browser)
    bo.goto(f"{address}/{host.code}")
    for label, name, deed in (("Your name", "Bo", "Join"), ("New name", "Bodo", "Change my name")):
        bo.get_by_label(label).fill(name)
        button(bo, deed).click()
        if deed == "Join":
            expect(bo.locator("#join")).to_be_hidden()
            button(bo, "Menu").click()
    expect(bo.locator("#players")).to_contain_text("Bodo")
    button(bo, "Leave the table").click()
    bo.locator("#confirm-yes").click()
    expect(button(bo, "Join")).to_be_visible()
    assert (list(host.scores), bo.locator("#problem").text_content()) == (["Ann"], "")


def test_right_to_left_names_keep_a_sentence_in_order(browser, address):
    ann, *_ = hosting(browser, address, "مريم", "דוד")
    choose(ann, game="grusel")
    for name in ("Start", "Ready"):
        button(ann, name).click()
    expect(ann.locator("#said bdi")).to_have_text(["مريم", "דוד"])
    expect(ann.locator("#waiting bdi")).to_have_count(2)
    first, second = (one.bounding_box() for one in ann.locator("#waiting bdi").all())
    assert first["x"] < second["x"]


def test_an_iphone_is_heard_or_says_why_not(browser, address):
    ann, bo = hosting(browser, address, "Bo", script=_IPHONE)
    assert ann.evaluate("navigator.audioSession.type") == "playback"
    with in_menu(ann):
        expect(ann.get_by_label("Vibration")).to_be_hidden()
    ann.evaluate("isLocked = true")
    bo.act("command", "rename", value="Bodo")
    expect(ann.locator("#spoken")).to_have_attribute("aria-live", "polite")
    button(ann, "Tap here to hear the game").click()
    played = ann.evaluate("sounds")
    bo.act("command", "rename", value="Bo")
    ann.wait_for_function(f"() => sounds > {played}")
    expect(ann.locator("#spoken")).to_have_attribute("aria-live", "off")


def test_sound_that_is_slow_to_wake_is_not_taken_for_refused(browser, address):
    ann, bo = hosting(browser, address, "Bo", script=_SLOW_TO_WAKE)
    ann.evaluate("isAsleep = true")
    played = ann.evaluate("sounds")
    bo.act("command", "rename", value="Bodo")
    ann.wait_for_function(f"() => sounds > {played} && !isAsleep", timeout=20_000)
    expect(ann.locator("#spoken")).to_have_attribute("aria-live", "off")


def test_survivals_clock_is_seen_and_heard_running_out(browser, address, still_clock):
    ann, bo = hosting(browser, address, "Bo")
    button(ann, "Menu").click()
    ann.get_by_label("My screen reader").check()
    button(ann, "Play survival").click()
    expect(ann.get_by_role("img", name="Lives: 3")).to_be_visible()
    bo.open_card(still_clock)
    expect(ann.locator("#clock.urgent")).to_have_text("0")
    assert ann.evaluate("ticks") > 0
    bo.until(lambda screen: screen["lives"] == 2, still_clock)
    expect(ann.get_by_role("img", name="Lives: 2")).to_be_visible()


def test_survivals_clock_rests_in_the_menu_where_keys_do_not_answer(browser, address, still_clock):
    ann, bo = hosting(browser, address, "Bo")
    button(ann, "Menu").click()
    button(ann, "Play survival").click()
    expect(ann.locator("#lives")).to_be_visible()
    card = bo.open_card(still_clock)
    expect(ann.locator("[name=grab-frog]")).to_be_enabled()
    with in_menu(ann):
        ann.wait_for_function("() => shown.card.isResting")
        ann.keyboard.press("x")
        still_clock.advance(60)
    ann.wait_for_function("() => !shown.card.isResting")
    still_clock.advance(0.5)
    assert (bo.look()["lives"], bo.screen["card"]["id"]) == (3, card["id"])


def test_a_frozen_page_wakes_up_to_date_and_a_tap_between_cards_is_free(
    browser, address, still_clock
):
    ann, bo = hosting(browser, address, "Bo")
    button(ann, "Start").click()
    expect(button(ann, "Skip the briefing")).to_be_visible()
    card = bo.open_card(still_clock)
    devtools = ann.context.new_cdp_session(ann)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    bo.tap(card)
    card = bo.open_card(still_clock, other_than=card["id"])
    right = bo.answer()
    bo.tap(card)
    still_clock.advance(0.5)
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    expect(ann.locator("#players span")).to_have_text(["0", "2"])
    expect(ann.locator("#answers .lit")).to_have_attribute("name", right)
    ann.locator("#answers .lit").click(force=True)
    expect(ann.locator("#own-try")).to_have_text("Too late, but it costs nothing.")
    bo.open_card(still_clock, other_than=card["id"])
    with ann.expect_response("**/actions?*"):
        ann.locator(f"[name={bo.answer()}]").click()
    bo.until(lambda screen: screen["players"][0]["score"] == 1, still_clock)


def test_a_slow_tap_at_the_last_card_does_not_start_the_next_game(browser, address, still_clock):
    ann, bo = hosting(browser, address, "Bo")
    choose(ann, cards="1")
    start = button(ann, "Start").bounding_box()
    button(ann, "Start").click()
    expect(button(ann, "Skip the briefing")).to_be_visible()
    card = bo.open_card(still_clock)
    ann.clock.pause_at(ann.evaluate("Date.now()") / 1000 + 3600)
    ann.clock.run_for(1000)
    bo.tap(card)
    still_clock.advance(0.5)
    expect(ann.locator("#finale .winner")).to_have_text("Bo")
    expect(ann.locator("#podium")).to_be_focused()
    ann.mouse.click(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    ann.clock.resume()
    expect(ann.locator("#finale")).to_have_count(0)
    assert not bo.look()["isPlaying"]


def test_a_challenge_is_typed_in_the_menu(browser, address):
    (ann,) = hosting(browser, address)
    button(ann, "Menu").click()
    for typed, place, text in (("0", "#challenge #problem", "from 1"), ("4711", "#said", "4711!")):
        ann.get_by_label("challenge number").fill(typed)
        ann.locator("#challenge button").click()
        expect(ann.locator(place)).to_contain_text(text)


def test_a_spoken_and_a_tapped_slider_are_one_push_in_either_order(browser, address):
    (ann,) = hosting(browser, address)
    choose(ann, game="grusel", variant="intro")
    for name in ("Start", "Ready"):
        button(ann, name).click()
    live = address.registry.find(ann.url.rsplit("/", 1)[1])

    def speak(number):
        push = Heard(Intent.PUSH, numbers=(number,))
        assert live.hear(live.table.host, push, live.table.asked, 0)

    button(ann, "1 Mouse").click()
    speak(2)
    expect(ann.locator("#said")).to_contain_text("1 and 2.")
    speak(3)
    expect(button(ann, "3 Spider")).to_have_attribute("aria-pressed", "true")
    button(ann, "4 Clock").click()
    button(ann, "Push").click()
    expect(ann.locator("#said")).to_contain_text("3, 4.")


def test_slow_clips_are_fetched_one_at_a_time_and_hold_up_no_news(browser, address):
    ann, bo = hosting(browser, address, "Bo")
    held = []
    ann.route("**/clips/*", lambda route: held.append(route))
    for letter in "abcdefgh":
        bo.act("command", "rename", value=f"Bod{letter}")
        expect(ann.locator("#players")).to_contain_text(f"Bod{letter}")
    assert len(held) == 1


def test_a_guests_lesson_is_on_their_own_phone_and_leads_back(browser, address):
    host, bo = Phone(address, name="Ann"), device(browser)
    bo.goto(f"{address}/{host.code}")
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(bo.locator("#join")).to_be_hidden()
    button(bo, "Menu").click()
    button(bo, "Teach me on my phone").click()
    expect(bo.locator("#said")).to_contain_text("learn by playing")
    assert not host.look()["isPlaying"]
    button(bo, "Menu").click()
    button(bo, "End the game").click()
    bo.locator("#confirm-yes").click()
    expect(bo.locator("#players b")).to_have_text(["Ann", "Bo"])


def test_a_host_with_no_seat_joins_a_running_game(browser, address):
    ann, bo = hosting(browser, address, "Bo", name="")
    button(ann, "Start").click()
    button(ann, "Skip the briefing").click()
    with in_menu(ann):
        ann.get_by_label("Your name").fill("Ann")
        button(ann, "Join").click()
    button(ann, "Play along").click()
    expect(ann.locator("#players span")).to_have_text(["0", "0"])
    assert bo.scores == {"Bo": 0, "Ann": 0}


def test_a_screen_lock_that_was_refused_is_asked_for_at_the_next_tap(browser, address):
    script = """window.locks = 0;
    WakeLock.prototype.request = async () => {
      if (window.event?.type !== "click" || !shown?.isPlaying) throw new DOMException("", "NotAllowedError");
      locks += 1;
      return Object.assign(new EventTarget(), { release() {} });
    };"""
    (ann,) = hosting(browser, address, script="window.shown = null;" + script)
    button(ann, "Start").click()
    button(ann, "Skip the briefing").click()
    assert ann.evaluate("locks") == 1
