"""A table while people sit at it: who is there, what is being said, and what is due next."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from threading import Condition, Thread

from skill.dialog.absence import stand_in
from skill.dialog.blitz.flow import seconds_until_due
from skill.dialog.conversation import announce, respond
from skill.dialog.heard import Heard, Intent, Timeout
from skill.dialog.reply import Part, RefusalError, Reply, say
from skill.dialog.settings import GameName
from skill.dialog.shelf import give_up
from skill.web.table.news import Announcement, Voice, announcements
from skill.web.table.presence import Poll, Presence
from skill.web.table.race import WINDOW, Race
from skill.web.table.state import Table

SECONDS_A_POLL, SECONDS_WITHOUT_A_HOST = 15.0, 60.0
_TICK = 1.0


class OpenElsewhereError(Exception):
    """The same seat has begun to wait on another page."""


@dataclass(frozen=True)
class Moment:
    """All that a device's screen is made from."""

    table: Table
    version: int
    news: tuple[Announcement, ...]
    latest: int  # the id of the first announcement of the latest turn
    card: Announcement | None  # set in the card game
    card_age: float | None  # set once the card has begun
    tapped: frozenset[int]
    away: frozenset[int]


class LiveTable:
    def __init__(self, table: Table, save: Callable[[Table], None], voice: Voice | None) -> None:
        self.table, self.epoch = table, secrets.token_hex(4)
        self._save, self._voice = save, voice
        self._changed = Condition()
        self._version, self._ids, self._is_closed = 0, count(1), False
        self._news: list[Announcement] = []
        self._latest = 0
        self._card: Announcement | None = None
        self._race: Race | None = None
        self._quiet_at: float | None = None  # when the latest news will have been said
        self.touched = time.monotonic()
        self._presence = Presence()
        self._is_holding_card = False
        self._away = frozenset[int]()
        if table.session.is_playing:
            with self._changed:
                self._publish(table, [announce(table.session, say("carry-on"))])
        Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def wait(self, owner: str, version: int | None, is_gone: Callable[[], bool]) -> Moment:
        """Until there is something newer than that version."""
        poll, deadline = Poll(owner, version), time.monotonic() + SECONDS_A_POLL
        with self._changed:
            if self._presence.begin(poll) or self._is_holding_card:
                self._changed.notify_all()
            while self._version == version and time.monotonic() < deadline and not self._is_closed:
                self._changed.wait(_TICK)
                if self._presence.is_displaced(poll):
                    raise OpenElsewhereError
                if is_gone():
                    break
            now, race = time.monotonic(), self._race
            self._presence.end(poll, now)
            return Moment(
                self.table,
                self._version,
                tuple(self._news),
                self._latest,
                self._card,
                now - race.opened if race else None,
                frozenset(race.taps if race else ()),
                self._away,
            )

    def clip(self, number: int, owner: str) -> bytes | None:
        with self._changed:
            seat, known = self.table.playing_seat(owner), filter(None, (*self._news, self._card))
            found = next((one for one in known if one.id == number and one.is_for(seat)), None)
        if found:
            found.record(self._voice, self.table.locale)
        return found.clip if found else None

    def change(self, how: Callable[[Table], Table], *told: Part) -> None:
        with self._changed:
            before, self.table = self.table, how(self.table)
            self.touched = time.monotonic()
            notice = replace(announce(self.table.session, *told), question=())
            self._publish(before, [notice] if told else [])

    def start(self) -> None:
        with self._changed:
            before = self.table
            if not before.seats:
                raise RefusalError(say("ui-nobody"))
            if before.session.is_playing:
                return
            is_cards = before.game is GameName.BLITZ
            replies = [self._respond(Heard(Intent.PLAY_CARDS if is_cards else Intent.PLAY_VILLA))]
            if self.table.is_studying:  # each learns both walls at their own pace
                replies.append(self._respond(Heard(Intent.RIGHT_WALL)))
            self._publish(before, replies)

    def end(self) -> None:
        def ended(table: Table) -> Table:
            session = give_up(table.session, table.session.active)
            return replace(table, session=session, ready=frozenset())

        self.change(ended, say("ui-ended"))

    def move(
        self, owner: str, choose: Callable[[Table, int], Heard | None], card: object, seconds: float
    ) -> None:
        """`card` is the id of the card that the player meant, and `seconds` their time for it."""
        with self._changed:
            before, now = self.table, time.monotonic()
            seat = before.playing_seat(owner)
            if seat is None or seat not in before.awaited or not (heard := choose(before, seat)):
                return
            self.touched = now
            self._presence.see(owner, now)
            if self._card and (not self._race or card != self._card.id or seat in self._race.taps):
                return
            if self._race and heard.intent is Intent.ANSWER:
                self._race.enter(seat, heard, seconds, before.seats[seat].head_start / 1000, now)
                self._changed.notify_all()
            else:
                self._publish(before, self._moved(seat, heard))

    def move_on(self) -> None:
        """The host's way past players who are there, but do nothing."""
        with self._changed:
            self._stand_in_for(self.table.awaited)

    def _run(self) -> None:
        while not self._is_closed:
            with self._changed:
                news = self._news
                if self._quiet_at is not None:
                    version, due = self._version, self._do_what_is_due(time.monotonic())
                    if version == self._version:
                        self._changed.wait(max(0, min(due - time.monotonic(), _TICK)))
                    continue
                card, fresh = self._card, [one for one in news if one.id >= self._latest]
            for one in filter(None, (*fresh, card)):  # outside the lock, so no verdict waits for it
                one.record(self._voice, self.table.locale)
            with self._changed:
                if news is self._news:
                    self._quiet_at = time.monotonic() + sum(one.seconds or 0 for one in fresh)

    def _do_what_is_due(self, now: float) -> float:
        """Returns when to look again."""
        table, quiet_at = self.table, self._quiet_at or now
        away = frozenset(
            at for at, seat in enumerate(table.seats) if self._presence.is_away(seat.owner, now)
        )
        if away != self._away:
            self._away = away
            self._publish(table, [])
        if not table.session.is_playing or away >= set(range(table.session.current.players)):
            return now + _TICK
        if self._race and (self._race.taps or seconds_until_due(table.session)):
            return self._judge(now)
        if now < quiet_at:
            return quiet_at
        if self._card and not self._race:
            return self._begin_card(now, quiet_at + WINDOW)
        if table.awaited <= away or (
            self._presence.is_away(table.host, now) and now > quiet_at + SECONDS_WITHOUT_A_HOST
        ):
            self._stand_in_for(table.awaited)
        return now + _TICK

    def _begin_card(self, now: float, latest: float) -> float:
        """A device that is still asking for the last news would get the card a round trip late."""
        owners = (self.table.seats[seat].owner for seat in self.table.awaited - self._away)
        are_waiting = all(self._presence.is_waiting(owner, self._version) for owner in owners)
        self._is_holding_card = now < latest and not are_waiting
        if not self._is_holding_card:
            self._race = Race(now)
            self._publish(self.table, [])
        return latest

    def _judge(self, now: float) -> float:
        before, replies, race = self.table, [], self._race
        assert race and self._card
        spoken, due = self._card.seconds or 0, now + _TICK
        while _offer(self.table) == _offer(before):
            seat, bots = race.leader, seconds_until_due(self.table.session)
            ranks = [
                *([race.taps[seat].rank] if seat is not None else []),
                *([spoken + bots] if bots else []),
            ]
            if not ranks:
                break
            rivals = self.table.awaited - self._away - set(race.taps)
            safe = race.safe_at(
                min(ranks), [self.table.seats[one].head_start / 1000 for one in rivals]
            )
            if now < safe:
                due = safe
                break
            if seat is not None and race.taps[seat].rank == min(ranks):
                tap = race.taps.pop(seat)
                replies.append(
                    self._respond(replace(tap.heard, reaction=max(0, tap.seconds - spoken)))
                )
            else:
                replies.append(self._respond(Timeout()))
        if replies:
            self._publish(before, replies)
        return due

    def _stand_in_for(self, seats: set[int]) -> None:
        before, replies = self.table, []
        for seat in sorted(seats):
            if seat in self.table.awaited and _offer(self.table) == _offer(before):
                skipped = say("ui-skipped", player=self.table.session.current.player(seat))
                replies.append(announce(self.table.session, skipped))
                replies += self._moved(seat, stand_in(self.table.session, seat))
        if replies:
            self._publish(before, replies)

    def _moved(self, seat: int, heard: Heard) -> list[Reply]:
        if self.table.is_studying:
            self.table = replace(self.table, ready=self.table.ready | {seat})
            if self.table.awaited:
                return []
            self.table = replace(self.table, ready=frozenset())
        reply = self._respond(heard)
        return [reply] if reply.parts else []  # a tip that stays secret tells nothing

    def _respond(self, heard: Heard | Timeout) -> Reply:
        session, reply = respond(self.table.session, heard, time.time())
        self.table = replace(self.table, session=session)
        return reply

    def _publish(self, before: Table, replies: list[Reply]) -> None:
        """Saves, and then wakes every device."""
        table = self.table
        if table is not before:
            self._save(table)
        if replies:
            is_same_card = self._card is not None and _offer(table) == _offer(before)
            is_asked = table.session.is_playing and not is_same_card and replies[-1].question
            merged = replace(
                replies[-1],
                parts=tuple(part for reply in replies for part in reply.parts),
                question=replies[-1].question if is_asked else (),
            )
            fresh = announcements(merged, self._ids)
            if not is_same_card:
                self._race = None
                self._card = fresh.pop() if table.session.running else None
            # One turn back is kept for a device that lags, but not the walls once the roof is on.
            kept = (
                [] if before.is_studying else [one for one in self._news if one.id >= self._latest]
            )
            self._news, self._quiet_at = [*kept, *fresh], None
            self._latest = fresh[0].id if fresh else next(self._ids)
        self._version += 1
        self._changed.notify_all()


def _offer(table: Table) -> object:
    """What stays the same for as long as one reading of a card is being answered."""
    cards, villa = table.session.running, table.session.running_villa
    if cards:
        return table.session.games, cards.game.position, cards.game.awaited
    return villa and (villa.game.table.phase, villa.game.table.active)
