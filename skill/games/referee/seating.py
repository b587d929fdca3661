"""Who has a line on the score sheet. Players get one as they are named."""

from dataclasses import replace

from skill.core.heard import Heard
from skill.core.people import introduced, player_of
from skill.core.records import is_nameless
from skill.core.reply import Message, Player, RefusalError, all_of, say
from skill.core.session import Session
from skill.core.settings import BOT_SEATS, Person, Settings, unnamed
from skill.games.referee.sheet import Sheet
from skill.games.referee.state import BoxState


def blank_sheet(settings: Settings) -> Sheet:
    """A lone player without a name is nobody yet."""
    return Sheet().for_seats(settings.players if settings.names or settings.players > 1 else 0)


def seats_of(session: Session, state: BoxState, heard: Heard) -> tuple[BoxState, list[int]]:
    """Of all who are named, whether or not they had one."""
    if session.device.hangs_up and not all(map(is_nameless, heard.names)):
        raise RefusalError(say("box-call-signs", player=Player(0)))
    settings, seats, named = state.settings, list[int](), list[int]()
    for person in introduced(session, heard.names)[1]:
        state, seat = _seated(state, person)
        named.append(seat)
    for seat in heard.seats:
        if seat >= BOT_SEATS:
            raise RefusalError(say("not-playing", player=settings.player(seat)))
        # Beside real names, a call sign is one more name.
        if (seat >= settings.players) if settings.names else heard.names:
            state, seat = _seated(state, Person.nameless(seat))
        elif not settings.names and seat >= len(state.sheet.cards):
            state = _with(state, state.settings.seating(unnamed(max(seat + 1, 2))))
        seats.append(seat)
    return state, seats + named


def with_names(session: Session, state: BoxState, names: tuple[str, ...]) -> BoxState:
    """Nobody who holds a card loses their line. New names take the place of call signs."""
    settings, people = state.settings, introduced(session, names)[1]
    if not state.has_begun:
        return afresh(state, settings.seating(people))
    seated = list(_people(state))
    for person in (one for one in people if one not in seated):
        free = (at for at, one in enumerate(seated) if is_nameless(one.label) and one not in people)
        at = next(free, len(seated))
        seated[at : at + 1] = [person]
    return _with(state, settings.seating(seated))


def counted(state: BoxState, settings: Settings) -> BoxState:
    """With these settings, whose number of players may be another."""
    old = state.settings
    if (settings.players, settings.names) == (old.players, old.names):
        return replace(state, settings=settings)
    if not state.has_begun:
        return afresh(state, settings)
    if old.names or settings.players < old.players:
        raise RefusalError(say("box-players-stay"))
    return _with(state, settings).with_seats_kept()


def afresh(state: BoxState, settings: Settings) -> BoxState:
    return replace(state, settings=settings, sheet=blank_sheet(settings), steps=())


def welcome(before: BoxState, after: BoxState) -> list[Message]:
    new = [one for one in _people(after) if one not in _people(before) and after.settings.names]
    return [say("hello-players", players=all_of(map(player_of, new)))] if new else []


def _seated(state: BoxState, person: Person) -> tuple[BoxState, int]:
    if not state.settings.names and not state.has_begun:  # the call signs were never used
        return _with(afresh(state, state.settings), state.settings.seating([person])), 0
    if person not in (people := _people(state)):
        return _with(state, state.settings.seating([*people, person])), len(people)
    return state, people.index(person)


def _with(state: BoxState, settings: Settings) -> BoxState:
    return replace(state, settings=settings, sheet=state.sheet.for_seats(settings.players))


def _people(state: BoxState) -> tuple[Person, ...]:
    return state.settings.people[: len(state.sheet.cards)]
