"""A table between two requests: it takes turns, and publishes them. It holds no lock."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.household import Household, Member
from skill.core.prompt import Expects
from skill.core.records import player_key
from skill.core.reply import Part, RefusalError, Reply, say
from skill.core.session import Session
from skill.dialog.conversation import announce, respond
from skill.dialog.prompting import view
from skill.games.controls import VERDICT_SECONDS
from skill.storage.store import StoreError
from skill.web.table import ledger
from skill.web.table.absences import Absences
from skill.web.table.clock import Clock
from skill.web.table.ledger import Outcome
from skill.web.table.news import Announcement, News, Role
from skill.web.table.presence import Presence
from skill.web.table.race import Race
from skill.web.table.records import Records, caught_up
from skill.web.table.state import Table
from skill.web.table.verdict import Try, Verdict, item_in, verdict_on


class Doubt(NamedTuple):
    move: Heard  # what a "yes" would make
    question: tuple[Part, ...]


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
    away: frozenset[str]
    known: Household | None
    shared: dict[Hashable, Any]  # what one device's screen has worked out for all of this version
    told_after: float
    is_resting: bool
    is_briefing: bool
    countdown: float | None  # its seconds that are left
    verdict: Verdict | None
    tries: Mapping[int, Try]  # at the open card
    doubts: Mapping[int, Doubt]
    speaking: frozenset[str]
    may_go_on: frozenset[str]  # without those who are awaited


class Play:
    def __init__(
        self, table: Table, clock: Clock, records: Records, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called after each change that devices must see."""
        self.table, self.clock, self.records, self._on_change = table, clock, records, on_change
        self.version, self.news, self.presence = 0, News(), Presence(clock.now())
        self.known = records.read()  # the household's, which are never stored with a table
        self.race: Race | None = None
        self.doubts: dict[int, Doubt] = {}  # by seat
        self.tries: dict[int, Try] = {}
        self.verdict: Verdict | None = None
        self.speaking = frozenset[str]()  # whose microphone is on, and who has not tapped since
        self.is_briefing = False  # a countdown is still to come
        self.is_restored = table.session.is_playing  # phones may have its card open still
        self.counts_until: float | None = None
        self.shown_until = 0.0  # the verdict
        self.absences = Absences(table)
        self._shared: dict[Hashable, Any] = {}
        is_news = any(one.spans == ledger.of_the_forgotten(table) for one in table.told)
        said = [ledger.FORGOTTEN] * is_news
        if table.session.is_playing:
            walls = table.controls.to_study(table.session) if table.is_studying else ()
            self._announce(announce(table.session, *said, say("carry-on"), *walls), False)
        elif said:
            self._announce(replace(announce(table.session, *said), question=()), False)

    def look_up(self) -> None:
        """Reads the household anew. A running game keeps its players."""
        self.known, table = self.records.read(), self.table
        if self.known and not table.session.is_playing:
            seats = caught_up(self.known, table.seats)
            self.table = table if seats == table.seats else table.with_seats(seats)

    def moment(self) -> Moment:
        race, news, now = self.race, self.news, self.clock.now()
        return Moment(
            self.table,
            self.version,
            tuple(news.kept),
            news.latest,
            news.card,
            race.age(now) if race else None,
            frozenset(race.taps if race else ()),
            self.absences.away,
            self.known,
            self._shared,
            race.told_after if race else 0,
            bool(race and race.rests_since is not None),
            self.is_briefing,
            None if self.counts_until is None else max(0, self.counts_until - now),
            self.verdict,
            dict(self.tries),
            dict(self.doubts),
            self.speaking,
            self.may_go_on,
        )

    def preview(self, heard: Heard | Timeout) -> tuple[Session, Reply]:
        """What the dialogue would make of it. Nothing changes."""
        seated, known = tuple(Member(*seat.person) for seat in self.table.seats), self.known
        keys, names = {one.key for one in seated}, {player_key(one.name) for one in seated}
        # The dialogue finds players by name, and must not take a guest for their namesake.
        members, records = (known.members, known.records) if known else ((), ())
        hidden = {one.key for one in members if player_key(one.name) in names} - keys
        others = (one for one in members if one.key not in keys | hidden)
        session = self.table.session.with_household(
            members=(*seated, *others),
            records=tuple(one for one in records if one.key not in hidden),
        )
        session, reply = respond(session, heard, self.clock.date())
        session = session.with_household(members=(), family=(), lineups=(), records=())
        return session.with_conversation(recap=None, misses=0), reply

    def respond(self, heard: Heard | Timeout, seat: int | None = None) -> Outcome:
        session, reply = self.preview(heard)
        self.table = replace(self.table, session=session)
        return Outcome(reply, seat)

    def moved(self, seat: int, heard: Heard) -> list[Outcome]:
        """Makes a seat's move, which the caller then publishes."""
        table = self.table
        secrets = tuple(one for one in table.secrets if one.seat != seat)
        self.table = replace(table, secrets=secrets, moved=(*table.moved, seat))
        if table.is_studying:
            self.table = replace(self.table, ready=table.ready | {seat})
            if self.table.awaited:
                return []
            self.table = replace(self.table, ready=frozenset())
        # The verdict that follows the last bet is on the push, and not on whoever bet last.
        outcome = self.respond(heard, None if table.prompt.expects is Expects.TIP else seat)
        if heard.intent in (Intent.ANSWER, Intent.PASS):
            result = outcome.reply.verdict if heard.calls else None
            self.tries[seat] = Try(result or "passed", item_in(heard))
        elif heard.intent is Intent.UNDO:
            self.tries.pop(seat, None)
        is_silent = not outcome.reply.parts and not ledger.is_asked_anew(table, self.table)
        return [] if is_silent else [outcome]  # a tip that stays secret tells nothing

    def tell(self, owner: str | None, *parts: Part, role: Role = "aside") -> None:
        """Beside the game: to one device, or with None to all."""
        if parts:
            reply = replace(announce(self.table.session, *parts), question=())
            self.news.pass_on(reply, "notice" if owner is None else role, owner)
            self.publish(self.table)

    def publish(self, before: Table, outcomes: Sequence[Outcome] = ()) -> None:
        """`before` is the table as the devices last saw it."""
        played, self.table = self.table, ledger.noted(before, self.table, outcomes)
        is_new = self.table.asked != before.asked
        if is_new:
            self.verdict = verdict_on(before, played, outcomes, self.tries)
            self._close_card(before)
        if outcomes or is_new:
            session = self.table.session
            reply = outcomes[-1].reply if outcomes else announce(session)
            parts = tuple(part for one in outcomes for part in one.reply.parts)
            question = self.table.prompt.question if session.is_playing and is_new else ()
            self._announce(
                replace(reply, parts=parts, question=question),
                keeps_last=not before.is_studying,  # not the walls, once the roof is on
                owners=self.table.owners or before.owners,
            )
        if before.session.is_playing and not self.table.session.is_playing:
            self._keep_records()
        self.version, self._shared = self.version + 1, {}
        self._on_change()

    @property
    def absent(self) -> frozenset[int]:
        return self.absences.seats(self.table)

    @property
    def waits_for_the_absent(self) -> bool:
        return self.absences.are_waited_for(self.table, self.race is not None)

    @property
    def may_go_on(self) -> frozenset[str]:
        """Without the absent, anyone. Without the slow, the host, or else all who wait.

        Whoever plays easy may be too young to read the button, and so comes last.
        """
        table = self.table
        runners = frozenset({table.host, table.deputy})
        readers = frozenset(seat.owner for seat in table.seats if not table.plays_easy(seat))
        if self.waits_for_the_absent:
            here = frozenset(seat.owner for seat in table.seats) - self.absences.away
            return runners | (here & readers or here)
        if self.absences.reminded_at != table.asked:
            return frozenset()
        waiting = frozenset(table.owners[one] for one in self.absences.waiting(table))
        return (runners & waiting or readers & waiting or waiting) | (runners - set(table.owners))

    def _close_card(self, before: Table) -> None:
        had_card = self.race is not None and self.table.session.is_playing
        is_won = self.verdict is not None and self.verdict.winner is not None
        seconds = before.controls.win_seconds if is_won else VERDICT_SECONDS
        self.shown_until = self.clock.now() + seconds * had_card
        session = self.table.session
        card = None if self.verdict else view(session).card
        is_handed_on = card and card == view(before.session).card
        self.tries = self.tries if is_handed_on else {}
        self.race, self.doubts, self.is_restored, self.counts_until = None, {}, False, None
        if before.session.is_playing:
            self.is_briefing = session.is_playing and self.table.controls.needs_countdown(session)

    def _announce(self, reply: Reply, keeps_last: bool, owners: Sequence[str] = ()) -> None:
        self.news.add(reply, owners, bool(view(self.table.session).card), keeps_last)

    def _keep_records(self) -> None:
        """What cannot be written now is tried again after the next game."""
        table, earned = self.table, self.table.session.conversation.earned
        try:
            if table.keeps_records and earned:
                self.records.add(earned, (*table.seats, *table.left), table.locale)
            self.table = replace(table, session=table.session.with_conversation(earned=()), left=())
            self.look_up()
        except StoreError:
            self.tell(None, say("records-unreachable"))
        except RefusalError as refusal:
            self.tell(None, refusal.message)
