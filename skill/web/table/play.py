"""What happens at a table: its moves, its races, and what falls due. It holds no lock."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from skill.core.heard import Heard, Intent, Timeout
from skill.core.reply import Part, RefusalError, Reply, say
from skill.dialog.conversation import announce, respond
from skill.dialog.prompting import view
from skill.web.table.clock import Clock
from skill.web.table.news import Announcement, News
from skill.web.table.presence import Presence
from skill.web.table.race import WINDOW, Race
from skill.web.table.state import Table

SECONDS_WITHOUT_A_HOST = 60.0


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


class Play:
    def __init__(self, table: Table, clock: Clock, on_change: Callable[[Table], None]) -> None:
        """`on_change` is given the table as it was, after each change that devices must see."""
        self.table, self._clock, self._on_change = table, clock, on_change
        self.version, self.news, self.presence = 0, News(), Presence()
        self._race: Race | None = None
        self._away = frozenset[int]()

    def moment(self) -> Moment:
        race, news = self._race, self.news
        return Moment(
            self.table,
            self.version,
            tuple(news.kept),
            news.latest,
            news.card,
            self._clock.now() - race.opened if race else None,
            frozenset(race.taps if race else ()),
            self._away,
        )

    def carry_on(self) -> None:
        if self.table.session.is_playing:
            self._publish(self.table, [announce(self.table.session, say("carry-on"))])

    def change(self, how: Callable[[Table], Table], *told: Part) -> None:
        before, self.table = self.table, how(self.table)
        notice = replace(announce(self.table.session, *told), question=())
        self._publish(before, [notice] if told else [])

    def start(self) -> None:
        before = self.table
        if not before.seats:
            raise RefusalError(say("ui-nobody"))
        if before.session.is_playing:
            return
        said = (Heard(Intent.PLAY, game=before.game), *before.controls.after_start)
        replies = [self._respond(heard) for heard in said]
        self._publish(before, replies)

    def move(self, seat: int, heard: Heard, card: object, seconds: float) -> None:
        """`card` is the id of the card that the player meant, and `seconds` their time for it."""
        race, open_card = self._race, self.news.card
        if open_card and (not race or card != open_card.id or seat in race.taps):
            return
        if race and heard.intent is Intent.ANSWER:
            race.enter(seat, heard, seconds, self._head_start(seat), self._clock.now())
        else:
            self._publish(self.table, self._moved(seat, heard))

    def move_on(self) -> None:
        """Makes the moves of all who are awaited."""
        before, replies = self.table, []
        for seat in sorted(before.awaited):
            if seat in self.table.awaited and self.table.prompt.key == before.prompt.key:
                skipped = say("ui-skipped", player=self.table.session.current.player(seat))
                replies.append(announce(self.table.session, skipped))
                replies += self._moved(seat, self.table.controls.stand_in(self.table.session, seat))
        if replies:
            self._publish(before, replies)

    def do_what_is_due(self, now: float, quiet_at: float) -> float:
        """`quiet_at` is when the latest news will have been said. Returns when to look again."""
        table, is_away = self.table, partial(self.presence.is_away, now=now)
        away = frozenset(at for at, seat in enumerate(table.seats) if is_away(seat.owner))
        if away != self._away:
            self._away = away
            self._publish(table, [])
        if not table.session.is_playing or away >= set(range(table.session.current.players)):
            return math.inf
        if self._race and (self._race.taps or table.prompt.due_in):
            return self._judge(self._race, now)
        if now < quiet_at:
            return quiet_at
        if self.news.card and not self._race:
            return self._begin_card(now, quiet_at + WINDOW)
        is_hostless = is_away(table.host) and now > quiet_at + SECONDS_WITHOUT_A_HOST
        if table.awaited <= away or is_hostless:
            self.move_on()
        return math.inf

    def _begin_card(self, now: float, latest: float) -> float:
        """A device that is still asking for the last news would get the card a round trip late."""
        owners = (self.table.seats[seat].owner for seat in self.table.awaited - self._away)
        if now >= latest or all(self.presence.is_waiting(one, self.version) for one in owners):
            self._race = Race(now)
            self._publish(self.table, [])
        return latest

    def _judge(self, race: Race, now: float) -> float:
        assert self.news.card
        before, replies = self.table, []
        spoken, due = self.news.card.seconds or 0, math.inf
        while self.table.prompt.key == before.prompt.key:
            seat, bots = race.leader, self.table.prompt.due_in
            ranks = [
                *([race.taps[seat].rank] if seat is not None else []),
                *([spoken + bots] if bots else []),
            ]
            if not ranks:
                break
            rivals = self.table.awaited - self._away - set(race.taps)
            safe = race.safe_at(min(ranks), list(map(self._head_start, rivals)))
            if now < safe:
                due = safe
                break
            if seat is not None and race.taps[seat].rank == min(ranks):
                tap = race.taps.pop(seat)
                reaction = max(0, tap.seconds - spoken)
                replies.append(self._respond(replace(tap.heard, reaction=reaction)))
            else:
                replies.append(self._respond(Timeout()))
        if replies:
            self._publish(before, replies)
        return due

    def _head_start(self, seat: int) -> float:
        return self.table.seats[seat].head_start / 1000

    def _moved(self, seat: int, heard: Heard) -> list[Reply]:
        if self.table.is_studying:
            self.table = replace(self.table, ready=self.table.ready | {seat})
            if self.table.awaited:
                return []
            self.table = replace(self.table, ready=frozenset())
        reply = self._respond(heard)
        return [reply] if reply.parts else []  # a tip that stays secret tells nothing

    def _respond(self, heard: Heard | Timeout) -> Reply:
        session, reply = respond(self.table.session, heard, self._clock.date())
        self.table = replace(self.table, session=session)
        return reply

    def _publish(self, before: Table, replies: list[Reply]) -> None:
        if replies:
            table = self.table
            is_same_card = self.news.card is not None and table.prompt.key == before.prompt.key
            is_asked = table.session.is_playing and not is_same_card
            parts = tuple(part for reply in replies for part in reply.parts)
            question = replies[-1].question if is_asked else ()
            self._race = self._race if is_same_card else None
            self.news.add(
                replace(replies[-1], parts=parts, question=question),
                has_card=bool(view(table.session).card),
                keeps_last=not before.is_studying,  # not the walls, once the roof is on
            )
        self.version += 1
        self._on_change(before)
