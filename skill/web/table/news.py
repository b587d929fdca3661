"""What a table announces, cut into pieces that each have one audience."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby
from threading import Lock
from typing import Literal

from skill.core.nouns import Wall
from skill.core.reply import Message, Part, Reply
from skill.language.locale import Locale
from skill.language.wording import plain_text
from skill.web.table.state import Table

Voice = Callable[[Reply, Locale], tuple[bytes, float]]  # gives a WAV and its seconds
Role = Literal["news", "secret", "walls", "question", "notice", "aside", "cleared"]
_LETTERS_A_SECOND = 14  # where the phones have to speak for themselves
_MOST_PASSING = 24
_log = logging.getLogger(__name__)


@dataclass
class Announcement:
    id: int
    reply: Reply
    audience: frozenset[str] | None = None  # owners
    role: Role = "news"
    is_passing: bool = False  # no part of a turn: nothing waits for it, and a reload drops it
    seconds: float | None = None  # known once it has been recorded
    clip: bytes | None = None
    _lock: Lock = field(default_factory=Lock)
    _spoken: "Announcement | None" = field(default=None, repr=False, compare=False)

    def is_for(self, owner: str) -> bool:
        return self.audience is None or owner in self.audience

    def for_speakers(self, locale: Locale) -> "Announcement":
        """The same for those who answer aloud. Most are worded alike, and so share a clip."""
        if self._spoken is None:
            reply = replace(self.reply, hand="speaks")
            is_alike = plain_text(reply, locale) == plain_text(self.reply, locale)
            self._spoken = (
                self if is_alike else Announcement(self.id, reply, self.audience, self.role)
            )
        return self._spoken

    def record(self, voice: Voice | None, locale: Locale) -> None:
        with self._lock:
            if self.seconds is not None:
                return
            try:
                recorded = voice(self.reply, locale) if voice else None
            except Exception as error:  # the table must go on, if only in writing
                _log.error("The voice failed with %s", type(error).__name__)
                recorded = None
            self.clip, self.seconds = recorded or (None, self._seconds_to_say(locale))

    def _seconds_to_say(self, locale: Locale) -> float:
        return len(plain_text(self.reply, locale)) * 100 / self.reply.pace.rate / _LETTERS_A_SECOND


class News:
    """The latest turn, the one before for a device that lags, and the open card."""

    def __init__(self) -> None:
        self.kept: list[Announcement] = []
        self.latest = 0  # the id of the first announcement of the latest turn
        self.card: Announcement | None = None
        self.quiet_at: float | None = None  # when that turn will have been said, once recorded
        self._ids = count(1)

    @property
    def fresh(self) -> list[Announcement]:
        return [one for one in self.kept if one.id >= self.latest and not one.is_passing]

    def add(self, reply: Reply, owners: Sequence[str], has_card: bool, keeps_last: bool) -> None:
        """While there is a card, a question is the reading of a new one."""
        fresh = _announcements(reply, owners, self._ids)
        if not has_card or reply.question:
            self.card = fresh.pop() if has_card else None
        last = [one for one in self.kept if one.id >= self.latest and keeps_last]
        self.kept, self.quiet_at = [*last, *fresh], None
        self.latest = fresh[0].id if fresh else next(self._ids)

    def pass_on(self, reply: Reply, role: Role, owner: str | None = None) -> None:
        audience = None if owner is None else frozenset({owner})
        oldest = [one.id for one in self.kept if one.is_passing][:-_MOST_PASSING]
        self.kept = [one for one in self.kept if one.id not in oldest]
        self.kept.append(Announcement(next(self._ids), reply, audience, role, is_passing=True))

    def find(self, number: int, owner: str) -> Announcement | None:
        known = filter(None, (*self.kept, self.card))
        return next((one for one in known if one.id == number and one.is_for(owner)), None)


def _announcements(reply: Reply, owners: Sequence[str], ids: Iterator[int]) -> list[Announcement]:
    walls = next(
        (at for at, part in enumerate(reply.parts) if isinstance(part, Wall)), len(reply.parts)
    )

    def piece(parts: Iterable[Part], seats: frozenset[int] | None, role: Role) -> Announcement:
        aloud = (replace(one, audience=None) if isinstance(one, Message) else one for one in parts)
        audience = None
        if seats is not None:
            audience = frozenset(owner for at, owner in enumerate(owners) if at in seats)
        return Announcement(
            next(ids), replace(reply, parts=tuple(aloud), question=()), audience, role
        )

    by_audience = groupby(reply.parts[:walls], lambda part: getattr(part, "audience", None))
    pieces = [piece(parts, seats, "secret" if seats else "news") for seats, parts in by_audience]
    last: dict[Role, tuple[Part, ...]] = {"walls": reply.parts[walls:], "question": reply.question}
    return [*pieces, *(piece(parts, None, role) for role, parts in last.items() if parts)]


def as_told_to(
    owner: str, one: Announcement, table: Table, speaking: frozenset[str]
) -> Announcement:
    """The room's loudspeaker asks for words only if nobody has to tap."""
    is_for_the_room = one.audience is None and (owner == table.host or not table.seat(owner))
    hearers = {seat.owner for seat in table.seats} if is_for_the_room else {owner}
    return one.for_speakers(table.locale) if hearers and hearers <= speaking else one
