"""Whom a session knows, and what is left of it without one of them."""

from dataclasses import replace

from skill.core.members import Member
from skill.core.records import EVERYONE, Record
from skill.core.session import Forget, Restart, Session, Who
from skill.core.settings import Settings
from skill.dialog import lessons, shelf


def blank(session: Session, settings: Settings) -> Session:
    return Session(session.seed, settings, session.replies, device=session.device)


def without_player(session: Session, key: str) -> Session:
    """Their records, level and seat, and each game that they play in. Others keep their bests."""
    real = lessons.leave(session)
    if any(key in settings.keys for settings in _seatings(session)) or _plays(real, key):
        session = _without_games(real, key)

    def others(records: tuple[Record, ...]) -> tuple[Record, ...]:
        return tuple(record for record in records if record.key != key)

    def rest(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(member for member in members if member.key != key)

    unsaved, enrolment = session.unsaved, session.enrolment
    batches = tuple(
        batch._replace(records=others(batch.records), joined=rest(batch.joined))
        for batch in unsaved.batches
    )
    return replace(
        session,
        records=others(session.records),
        earned=others(session.earned),
        members=rest(session.members),
        unsaved=unsaved._replace(batches=batches, levels=unsaved.levels - {key}),
        easy=session.easy - {key},
        settings=session.settings.without(key),
        question=None if session.question == Forget(key) else session.question,
        enrolment=None if enrolment and enrolment.key == key else enrolment,
    )


def everyone_in(session: Session) -> dict[str, str | None]:
    """The key of each player of whom there is anything, with the name if it was typed."""
    found = {one.key: one.name for one in session.members if one.key != EVERYONE}
    for record in (*session.records, *session.unstored):
        found[record.key] = record.name or found.get(record.key)
    return {**dict.fromkeys(session.easy), **found, **_busy(session, found)}


def shares_a_game(session: Session, key: str) -> bool:
    """An unfinished one, with other people."""
    seatings = (state.settings for state in shelf.waiting(lessons.leave(session)))
    return any(key in settings.keys and settings.players > 1 for settings in seatings)


def busy(session: Session) -> set[str]:
    """Those who have a seat or a saved game."""
    return set(_busy(session, {}))


def _busy(session: Session, names: dict[str, str | None]) -> dict[str, str | None]:
    real = lessons.leave(session)
    games = [state.settings for state in (*real.states, *real.shelf)]
    found = {key: names.get(key) for settings in games for key in settings.keys}
    if session.enrolment and (key := session.enrolment.key):
        found[key] = names.get(key)
    for settings in (*games, *_seatings(session), session.settings):
        found.update(zip(settings.keys, settings.names, strict=False))
    return found


def _seatings(session: Session) -> list[Settings]:
    """Those of a lesson, and of a game that is about to begin."""
    question, lesson = session.question, session.lesson
    wishes = (question.wish if isinstance(question, Who) else question, lesson and lesson.then)
    states = session.states if lesson else ()
    return [
        *(wish.settings for wish in wishes if isinstance(wish, Restart)),
        *(state.settings for state in states),
    ]


def _plays(session: Session, key: str) -> bool:
    states = (*session.states, *session.shelf)
    return any(key in state.settings.keys for state in states)


def _without_games(session: Session, key: str) -> Session:
    for state in session.states:
        if key in state.settings.keys:
            session = shelf.give_up(session, state.name)
    theirs = [state for state in session.shelf if key in state.settings.keys]
    is_moot = session.state is None or isinstance(session.question, Restart | Who)
    return replace(shelf.without(session, theirs), question=None if is_moot else session.question)
