"""Which player a command is about."""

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
