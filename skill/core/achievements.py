"""The players' records as they stand: stored, earned since, and set in unfinished games."""

from collections.abc import Callable
from typing import NamedTuple

from skill.core.records import LONE, Record, call_sign_seat, combined
from skill.core.reply import Player
from skill.core.session import Session


def records_now(session: Session) -> tuple[Record, ...]:
    bests = (best for state in session.household.all_games for best in state.bests())
    return combined(session.household.records, [*session.conversation.earned, *bests])


def record_of(session: Session, key: str) -> Record:
    return next((record for record in records_now(session) if record.key == key), Record(key))


def player_of(record: Record) -> Player:
    seat = call_sign_seat(record.key)
    if seat is None and record.key != LONE:
        return Player(0, record.name or record.key.title())
    return Player(seat or 0, is_you=record.key == LONE)


class Place(NamedTuple):
    rank: int  # equals share one
    record: Record
    cards: int


def survival_board(session: Session) -> list[Place]:
    return _board(session, lambda record: record.survival or None)


def daily_board(session: Session, day: int) -> list[Place]:
    return _board(session, lambda record: record.daily.right if record.daily.day == day else None)


def _board(session: Session, count_of: Callable[[Record], int | None]) -> list[Place]:
    counts = [(one, count) for one in records_now(session) if (count := count_of(one)) is not None]
    places = (
        Place(1 + sum(other > count for _, other in counts), one, count) for one, count in counts
    )
    return sorted(places, key=lambda place: (place.rank, place.record.key))
