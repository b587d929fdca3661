"""Draws the skill's icons anew from `skill.pictures`: `python -m deploy.icons`. Needs Chromium."""

import shutil

from playwright.sync_api import sync_playwright

from deploy import ROOT
from engine.blitz.items import Item
from skill.pictures import DRAWINGS, INK

_GHOST = DRAWINGS[Item.GHOST]
# Alexa shows an icon as a circle, so everything keeps clear of the corners.
_PICTURE = f"""<body style="margin:0"><svg viewBox="0 0 100 100" style="display:block">
<circle cx="50" cy="50" r="50" fill="#3d2a73"/>
<g stroke="{INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
<path d="M70 14 L56 50 H68 L58 86 L88 42 H74 L82 20 Z" fill="#ffd23f" stroke-width="2.5"/>
<g transform="translate(7 18) scale(.66)">
<path d="{_GHOST.body}" fill="#fff"/><path d="{_GHOST.lines}" fill="none"/></g></g></svg>"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in (108, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_PICTURE)
            page.screenshot(path=ROOT / f"skill/alexa/icons/icon-{size}.png", omit_background=True)
