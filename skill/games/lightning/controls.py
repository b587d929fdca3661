"""The lightning minute at the table."""

from collections.abc import Iterator
from dataclasses import replace

from engine.blitz.items import Item, Room
from engine.blitz.lightning import allowance
from engine.blitz.referee import solve
from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.reply import say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.games.blitz.controls import ways
from skill.games.controls import Button, Controls, Group, SettingField, Way, choice_of
from skill.games.lightning.state import state_in
from skill.language.locale import Locale


class LightningControls(Controls):
    is_timed = True
    art, win_seconds = "bolt", 0.8
    ways = (
        Way("bathroom", "creature-frog", (Change(Setting.ROOM, Room.BATHROOM),)),
        Way("cellar", "feature-mouse", (Change(Setting.ROOM, Room.CELLAR),)),
    )

    def settled(self, before: Session, after: Session) -> Item | None:
        was, now = state_in(before), state_in(after)
        is_settled = now.seat == was.seat and now.minute.position > was.minute.position
        return solve(was.card(before), frozenset()).item if is_settled else None

    def as_card_begins(self, session: Session, now: float) -> Session:
        """The verdict on the last card has taken none of the minute."""
        state = state_in(session)
        if state.minute.since is None:
            return session
        return session.holding(replace(state, minute=replace(state.minute, since=now)))

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        yield from ways(session.current, locale, seat)
        passing = Button("pass", say("ui-pass"), Heard(Intent.PASS, seat=seat), "x")
        yield Group("pass", say("ui-or"), [passing])

    def stand_in(self, session: Session, seat: int) -> Heard:
        """Naming a player skips their minute, unless it has begun."""
        return Heard(Intent.PASS, seat=seat, seats=(seat,))

    def fields(self, settings: Settings, locale: Locale) -> Iterator[SettingField]:
        yield choice_of(Setting.ROOM, settings.venue.rooms[0], Room)

    def whole_clock(self, session: Session) -> float:
        state = state_in(session)
        return allowance(state.surface_in(session), state.grade(session))

    def needs_countdown(self, session: Session) -> bool:
        return not state_in(session).minute.position

    def bots(self, settings: Settings) -> range:
        return range(1)


CONTROLS = LightningControls()
