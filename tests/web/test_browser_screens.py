"""Every screen of every game, in every language and look: no barrier, and no scrolling."""

import re

import pytest
from playwright.sync_api import expect

from sim.browser import (
    DESKTOP,
    NARROW,
    NARROW_SIDEWAYS,
    PHONE,
    SIDEWAYS,
    TELEVISION,
    device,
    misfits,
    violations,
)
from sim.command import ROOT
from sim.phone import table_server
from tests.support.tour import Tour

ZOOMED = {"width": 640, "height": 400}
ON_STAGE = ("lobby", "verdict", "walls", "podium")
# All of these came with Safari 15.4 or later.
TOO_NEW = (
    r"AbortSignal\.|\.at\(|\.findLast|\.toSorted|\.toReversed|hasOwn\(|structuredClone|randomUUID"
    r"|\(\?<[=!]|showModal|<dialog|\binert\b|popover|requestSubmit|checkVisibility|withResolvers"
    r"|:has\(|[^(]:focus-visible|@container|@layer|\d[dsl]vh|accent-color|color-mix|text-wrap|subgrid"
    r"|overflow-wrap: anywhere|overscroll-behavior|[^-]appearance:|\bcontain:|static \{"
)


def with_the_microphones_row(page):
    """Which the smallest phone has only while it listens."""
    page.set_viewport_size(NARROW)
    page.evaluate("document.body.classList.remove('unheard')")
    found = [f"listening: {one}" for one in misfits(page)]
    page.evaluate("document.body.classList.add('unheard')")
    page.set_viewport_size(PHONE)
    return found + misfits(page)


@pytest.mark.parametrize(
    ("locale", "looks"),
    [
        ("en-US", {"viewport": PHONE}),
        ("de-DE", {"viewport": NARROW, "color_scheme": "dark", "reduced_motion": "reduce"}),
        ("fr-FR", {"viewport": ZOOMED, "device_scale_factor": 2, "contrast": "more"}),
        ("it-IT", {"viewport": DESKTOP, "forced_colors": "active"}),
    ],
)
def test_every_screen(browser, tmp_path, still_clock, locale, looks):
    clock, faults = still_clock, {}
    with table_server(tmp_path, clock) as address:
        tour = Tour(browser, address, clock, locale=locale, **looks)
        page, stage = tour.page, None
        for name in tour.screens():
            if name == "lobby" and locale == "en-US":
                stage = device(browser, TELEVISION, reduced_motion="reduce")
                stage.goto(page.url)
                stage.locator("#be-stage").click()
            if stage:
                stage.wait_for_function(
                    "(n) => window.shown?.version >= n", arg=page.evaluate("shown.version")
                )
                faults[f"stage: {name}"] = misfits(stage) + (
                    violations(stage) if name in ON_STAGE else []
                )
            assert (
                not page.evaluate("document.getAnimations().length")
                or "reduced_motion" not in looks
            )
            page.wait_for_function("() => !document.getAnimations().length")
            faults[name] = violations(page)
            for size in (NARROW, SIDEWAYS if stage else NARROW_SIDEWAYS, DESKTOP, PHONE):
                page.set_viewport_size(size)
                faults[name] += [f"{size['width']}: {one}" for one in misfits(page)]
            faults[name] += with_the_microphones_row(page)
            if page.locator("#card:not(.open):visible, #board .ring:visible").count():
                faults[name] += ["words are put away"] * page.locator("#read-all:visible").count()
            page.set_viewport_size(looks["viewport"])
    assert page.locator("html").get_attribute("lang") == locale
    assert (len(faults) > 18, {name: found for name, found in faults.items() if found}) == (
        True,
        {},
    )


def test_the_pages_use_nothing_that_safari_15_lacks():
    files = [
        path for path in (ROOT / "skill/web").rglob("*") if path.suffix in (".js", ".css", ".html")
    ]
    found = {path.name: re.findall(TOO_NEW, path.read_text("utf-8")) for path in files}
    assert (len(files) > 20, {name: uses for name, uses in found.items() if uses}) == (True, {})


@pytest.mark.parametrize("language", ["en", "de", "fr", "it"])
def test_each_way_to_play_fits_the_smallest_lobby(browser, tmp_path, still_clock, language):
    faults = {}
    with table_server(tmp_path, still_clock) as address:
        page = device(browser, NARROW_SIDEWAYS)
        page.goto(f"{address}/?lang={language}")
        page.locator("#new-table").click()
        page.locator("#join input").fill("Ann")
        page.locator("#join input").press("Enter")
        expect(page.locator("#join")).to_be_hidden()
        for game in page.locator("#pick-game .tile").all():
            choose(game)
            for way in page.locator("#pick-way .tile").all():
                choose(way)
                for size in (NARROW, NARROW_SIDEWAYS):
                    page.set_viewport_size(size)
                    faults[game.inner_text(), way.inner_text(), size["width"]] = misfits(page)
    assert (len(faults) > 12, {name: one for name, one in faults.items() if one}) == (True, {})


def choose(tile):
    tile.click()
    expect(tile).to_have_class(re.compile(r"\bon\b"))
