"""Who is playing, who "all of us" are, and what each line-up last played with."""

from collections.abc import Sequence
from dataclasses import fields, replace

from skill.core.household import Lineup
from skill.core.people import everyone_in
from skill.core.records import is_nameless
from skill.core.reply import RefusalError
from skill.core.session import Session
from skill.core.settings import Person, Settings, unnamed

_MOST_LINEUPS = 16
_SECONDS_OF_A_NIGHT = 6 * 3600
_OF_THE_HOUSEHOLD = ("home", "foreign", "players", "names", "ids")


def seating(session: Session, people: Sequence[Person]) -> Session:
    """Another line-up, with its own settings and pace, and what was set since the last game."""
    now, keys = session.settings, {person.key for person in people}
    if keys == set(now.keys):
        return with_company(session, people)
    usual = Lineup(Settings(now.home, now.foreign), session.pace)
    theirs, last = _of(session, keys) or usual, _of(session, set(now.keys)) or usual
    played = last.settings.seating(now.people)
    names = (one.name for one in fields(now))
    kept = [
        one
        for one in names
        if one in _OF_THE_HOUSEHOLD or getattr(now, one) != getattr(played, one)
    ]
    try:
        settings = replace(theirs.settings, **{name: getattr(now, name) for name in kept})
    except RefusalError:  # such as a new rule in their old room
        settings = now
    session = _noting(session, played).with_household(settings=settings, pace=theirs.pace)
    return with_company(session, people)


def with_company(session: Session, people: Sequence[Person]) -> Session:
    """The same settings for these people. If they are as many as the family, they become it."""
    household = session.household
    session = session.with_household(settings=session.settings.seating(people))
    own = tuple(person.key for person in people if person.key not in household.guests)
    has_names = not all(map(is_nameless, own)) or all(map(is_nameless, household.family))
    is_family = has_names and len(own) >= max(2, len(household.family))
    return session.with_household(family=own) if is_family else session


def as_family(session: Session, people: Sequence[Person]) -> Session:
    """Whoever is named as a player is no guest any more."""
    return session.with_household(guests=session.household.guests - {one.key for one in people})


def everyone(session: Session) -> list[Person]:
    labels = everyone_in(session)
    return [Person(key, labels.get(key, key)) for key in session.household.family]


def so_many(session: Session, count: int) -> Sequence[Person]:
    return everyone(session) if count == len(session.household.family) > 1 else unnamed(count)


def after_starting(session: Session) -> Session:
    """A table keeps its own settings, and its own seats."""
    if session.device.is_private:
        return session
    return _noting(with_company(session, session.settings.people), session.settings)


def the_next_day(session: Session, now: float) -> Session:
    """Without last night's guests."""
    own = [one for one in session.settings.people if one.key not in session.household.guests]
    is_later = now - session.household.saved_at > _SECONDS_OF_A_NIGHT
    if not is_later or len(own) == session.settings.players:
        return session
    return seating(session, own or everyone(session) or unnamed(1))


def _of(session: Session, keys: set[str]) -> Lineup | None:
    latest_first = reversed(session.household.lineups)
    return next((one for one in latest_first if set(one.settings.keys) == keys), None)


def _noting(session: Session, settings: Settings) -> Session:
    keys = set(settings.keys)
    others = (one for one in session.household.lineups if set(one.settings.keys) != keys)
    return session.with_household(
        lineups=(*others, Lineup(settings, session.pace))[-_MOST_LINEUPS:]
    )
