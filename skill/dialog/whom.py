"""Which player a command is about."""

from dataclasses import replace

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.people import known_as
from skill.core.reply import RefusalError, say
from skill.core.session import Session
from skill.core.settings import BOT_SEATS, Person, Settings
from skill.dialog.handlers import at_the_game
from skill.dialog.playing import outside_lessons


def seat_meant(settings: Settings, heard: Heard) -> int:
    if heard.seat is None and settings.players > 1:
        raise RefusalError(say("name-first", player=settings.player(0)))
    if heard.seat is not None and heard.seat >= settings.players:
        raise RefusalError(say("not-playing", player=settings.player(heard.seat)))
    return heard.seat or 0


def seated(session: Session) -> Settings:
    """A lesson and the drill are played by nobody in particular."""
    return outside_lessons(at_the_game(session)).current


def person_meant(session: Session, heard: Heard) -> Person:
    """The one who was named, or else the lone player."""
    if (who := heard.seat if heard.about is None else heard.about) is not None:
        return person_called(session, who)
    settings = seated(session)
    return settings.people[seat_meant(settings, heard)]


def person_called(session: Session, who: int | str) -> Person:
    """By a name, or by a seat. Fox and the others can be spoken of, however many are playing."""
    if isinstance(who, str):
        if person := known_as(session, who):
            return person
        raise RefusalError(
            say("records-unreachable" if session.household.is_unread else "no-such-player")
        )
    settings = session.current
    if who < BOT_SEATS and not settings.names:
        return Person.nameless(who)
    return settings.people[seat_meant(settings, Heard(Intent.NAME, seat=who))]


def as_seated_now(before: Session, session: Session, heard: Heard) -> Heard:
    """For a later wish of a sentence whose first has seated new players, or moved old ones."""
    old, keys = before.current, session.current.keys
    if keys == old.keys or not heard.people:
        return heard
    people = list[int | str]()
    for who in heard.people:
        label = who if isinstance(who, str) else old.people[who].label if who < old.players else ""
        person = known_as(session, label)
        people.append(keys.index(person.key) if person and person.key in keys else who)
    seats = tuple(who for who in people if isinstance(who, int))
    names = tuple(name for name in heard.names if name in people)
    seat = next(iter(seats), None)
    return replace(heard, people=tuple(people), seats=seats, seat=seat, names=names)
