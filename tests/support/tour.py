"""Takes one browser through every screen of every game, while the others at its table are scripted."""

from unittest.mock import patch

from sim.browser import device, in_menu
from sim.phone import Phone
from skill.games.castle import flow

NAMES = ("Maximiliane", "Bo", "Cy")
_MORE = ("Jürgen", "María José de la Peña Núñez", "Otto", "Zoë")


def having_reached(night):
    return patch.multiple(flow, next_night=lambda _: night, is_open_to=lambda *_: True)


class Tour:
    """The table's clock stands still, so each screen stays for as long as it is looked at."""

    def __init__(self, browser, address, clock, **looks):
        self.page, self._address, self._clock = device(browser, **looks), address, clock
        self._others = []

    def screens(self):
        yield from self._lobby()
        yield from self._cards()
        yield from self._for_one()
        yield from self._villa()
        yield from self._castle_and_minute()
        yield from self._crowd()

    def _lobby(self):
        page = self.page
        page.goto(f"{self._address}/?code=0 0")
        yield "wrong code"
        page.locator("#new-table").click()
        page.locator("[name=start]").wait_for()
        self.code = page.url.rsplit("/", 1)[1]
        self._join("Frosch" * 6)
        page.locator("#join #problem").wait_for()
        yield "refused name"
        with in_menu(page):
            page.locator("[value=reader]").check()  # so that a secret is unfolded
        self._join(NAMES[0])
        page.locator("#join").wait_for(state="hidden")
        self._others = [Phone(self._address, self.code, name) for name in NAMES[1:]]
        self._host = Phone(self._address, self.code)
        self._host.token = page.evaluate(f"JSON.parse(localStorage['token-{self.code}'])")
        yield self._shown("lobby")
        with in_menu(page):
            yield "settings"

    def _cards(self):
        self._host.set(room="both", cards=3)
        for rule in ("book", "frog", "languages", "towel", "jump"):
            self._host.set(**{f"rule_{rule}": True})
        self._press("start")
        yield self._shown("briefing")
        self._press("skip")
        yield self._shown("countdown")
        card = self._open_card()
        yield self._shown("first card")
        for phone in self._others:
            phone.act("move", "pass", card=card["id"])
        self._press("pass")
        yield self._shown("verdict")
        self._open_card(card)
        self._press("way-foreign")
        yield self._shown("card after a reason")
        self._press("hint")
        yield self._shown("hint")
        self.page.locator("#open-menu").click()
        yield "menu"
        self.page.locator("[name=end]").click()
        yield "question before ending"
        self.page.locator("#confirm-yes").click()
        self.page.locator("#podium ol").wait_for()

    def _for_one(self):
        self._host.set(room="bathroom", rule_languages=False, rule_towel=False)
        for name in ("learn", "survival"):
            self._shown()  # a new screen would close the menu
            self.page.locator("#open-menu").click()
            self._press(name)
            self._open_card()
            yield self._shown(name)
            self._end()

    def _villa(self):
        bo, cy = self._others
        self._host.set(game="grusel", variant="expert", sliders=10, devils=3, moves=True)
        self._press("start")
        yield self._shown("walls")
        self._press("ready")
        yield self._shown("waiting for the others")
        for phone in self._others:
            phone.act("move", "ready")
        self._shown()
        for number in (1, 2, 3):
            self._press(f"slider-{number}")
        yield self._shown("push")
        self._press("push")
        yield self._shown("look")
        self.page.keyboard.press("Shift")
        yield "claim"
        found = self._screen["secret"][-1][0].strip()[-2]
        self._press(f"claim-{found if found in '123' else 1}")
        for phone in self._others:
            phone.act("move", "wrong")
        self._shown()
        if any(one["id"] == "share" for one in self._screen["groups"]):
            yield "share"
            self._host.act("move", "evenly")
        for phone in (bo, cy):
            for move in ("choose", "choose", "claim-3"):
                phone.act("move", move)
            yield self._shown(f"told of {NAMES[1 + self._others.index(phone)]}")
            self.page.keyboard.press("Shift")
            yield f"vote on {NAMES[1 + self._others.index(phone)]}"
            self._press("wrong")
            (cy if phone is bo else bo).act("move", "right")
        self._shown()
        self.page.locator(".ring .marked button[aria-disabled=false]").first.click()
        yield "devil"
        self.page.locator(".ring li:not(.marked) button[aria-disabled=false]").first.click()
        self.page.locator("[name=push]").wait_for()
        self._end()
        yield self._shown("podium")

    def _castle_and_minute(self):
        self.page.locator("#to-lobby").click()
        self._press("game-castle")
        self._press("start")
        yield self._shown("dusk")
        self._open_card()
        yield self._shown("night")
        self._end()
        for night, name in ((2, "the Baron's claim"), (3, "guests"), (5, "noises")):
            with having_reached(night):
                self._host.press("start")
            if name != "guests":
                self._open_card()
            yield self._shown(name)
            self._end()
        yield self._shown("the castle's podium")
        self._host.set(game="lightning", room="bathroom")
        self._press("start")
        card = self._open_card()
        self._press(self._host.answer())
        self._clock.advance()
        yield self._shown("won card")
        self._open_card(card)
        yield self._shown("minute")
        self._end()

    def _crowd(self):
        self._others += [Phone(self._address, self.code, name) for name in _MORE]
        self._host.set(game="blitz", room="both", rule_languages=True, bots=1)
        self._shown()
        self.page.locator("#to-lobby").click()
        yield "lobby of eight"
        self._press("start")
        self._open_card()
        yield self._shown("eight players")
        self._end()
        yield self._shown("podium of eight")

    @property
    def _screen(self):
        return self.page.evaluate("shown")

    def _join(self, name):
        self.page.locator("#join input").fill(name)
        self.page.keyboard.press("Enter")

    def _press(self, name):
        self._shown()
        self.page.keyboard.press("Shift")  # to the question, where a turn is still being shown
        button = self.page.locator(f"button[name={name}]:not([aria-disabled=true])")
        if name.startswith(("way-", "slider-")):
            return button.click()
        with self.page.expect_response("**/actions?*"):
            return button.click()

    def _end(self):
        assert self._host.act("command", "end").ok

    def _open_card(self, last=None):
        card = self._others[0].open_card(self._clock, self._others, last and last["id"], step=2)
        self._shown()
        self.page.locator("#card.open").wait_for()
        return card

    def _shown(self, name=None):
        version = self._others[0].poll(waits=False)["version"]
        self.page.wait_for_function("version => window.shown?.version >= version", arg=version)
        return name
