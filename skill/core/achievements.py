"""The players' records as they stand: stored, earned since, and set in unfinished games."""

from skill.core.records import Record, combined
from skill.core.session import Session


def records_now(session: Session) -> tuple[Record, ...]:
    states = (*session.shelf, *(session.lesson or session).states)
    bests = (best for state in states for best in state.bests())
    return combined(session.records, [*session.unstored, *bests])


def record_of(session: Session, key: str) -> Record:
    return next((record for record in records_now(session) if record.key == key), Record(key))
