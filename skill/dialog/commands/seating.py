"""Who plays: joining and leaving change a running game at once, and the games after it."""

from collections.abc import Iterable

from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.nouns import MOST_PLAYERS
from skill.core.people import introduced, player_of
from skill.core.records import LONE, is_nameless
from skill.core.reply import Message, RefusalError, all_of, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import BOT_SEATS, Person, Settings
from skill.core.state import GameState
from skill.dialog import family, shelf
from skill.dialog.commands import choosing
from skill.dialog.handlers import aside, command
from skill.dialog.playing import goodbye, outside_lessons
from skill.dialog.whom import person_called, person_meant, seat_meant, seated
from skill.games import game_named


@command(Intent.JOIN, Intent.GUEST, Intent.LEAVE)
def change(session: Session, heard: Heard, now: float) -> Turn:
    if (bots := _bots_after(session.current, heard)) is not None:
        return choosing.choose(
            session, Heard(Intent.SET, changes=(Change(Setting.BOTS, bots),)), now
        )
    return (
        _leave(session, heard, now) if heard.intent is Intent.LEAVE else _join(session, heard, now)
    )


@command(Intent.ALONE)
def alone(session: Session, heard: Heard, now: float) -> Turn:
    if heard.names and not session.device.hangs_up:
        session, people = introduced(session, heard.names[:1])
    else:
        people = [
            person_called(session, heard.people[0])
            if heard.people
            else person_meant(session, heard)
        ]
    return _instead(session, people).after(say("plays-alone", player=player_of(people[0])))


@command(Intent.FAMILY)
def all_of_us(session: Session, heard: Heard, now: float) -> Turn:
    if len(people := family.everyone(session)) < 2:
        return tell(
            session, say("names-are-call-signs" if session.device.hangs_up else "help-names")
        )
    turn = _instead(session, people)
    return turn.after(*who_plays(turn.session))


@aside(Intent.WHO_PLAYS)
def tell_who_plays(session: Session, heard: Heard, now: float) -> Turn:
    return tell(session, *(who_plays(session) or [say("set-solo")]))


def who_plays(session: Session) -> list[Message]:
    settings, state = seated(session), running(session)
    here = [one for one in settings.everyone if not (state and one.seat in state.away)]
    if len(here) > 1:
        return [say("set-players", count=len(here), players=all_of(here))]
    return [say("plays-alone", player=here[0])] * bool(settings.names)


def running(session: Session) -> GameState | None:
    """A lesson or a game for one keeps its player, so a change waits for the next game."""
    state = session.state if session.is_playing and not session.is_lesson else None
    return state if state and state.is_ordinary else None


def seat_newcomer(session: Session, person: Person, now: float) -> Turn:
    """Into the running game, if there is one that can take them."""
    state = running(session)
    settings, away = (state.settings, state.away) if state else (session.settings, frozenset())
    larger = settings.seating([*_in_company(settings, person), person])
    session = _with_those_present(session, larger, away)
    if state is None:
        return tell(session, *[say("names-later")] * session.is_playing)
    game_named(state.name).check_seats(larger)
    return game_named(state.name).seat_newcomer(session, larger, now)


def _instead(session: Session, people: list[Person]) -> Turn:
    """At the menu, where the others' game waits."""
    session = outside_lessons(session)
    left = [session.state] if session.is_playing and session.state else []
    session = family.seating(session, people)
    if left and shelf.is_for(left[0], session.settings) and left[0].is_ordinary:
        return tell(session)
    session = shelf.to_be_mentioned(session, "theirs").with_conversation(stack=())
    return tell(session, *shelf.reminders(session, left))


def _bots_after(settings: Settings, heard: Heard) -> int | None:
    """None if it is a person who comes or goes. Computer players have their seats in order."""
    if (seat := heard.seat) is None:
        return None
    if heard.intent is not Intent.LEAVE:  # a lower seat is the call sign of somebody new
        return max(settings.bots, seat - BOT_SEATS + 1) if seat >= BOT_SEATS else None
    is_a_rival = settings.player(seat, settings.bots).bot is not None
    return settings.bots - 1 if is_a_rival and settings.bots else None


def _join(session: Session, heard: Heard, now: float) -> Turn:
    state = running(session)
    settings, away = (state.settings, state.away) if state else (session.settings, frozenset())
    session, person = _newcomer(session, settings, away, heard)
    seat = settings.keys.index(person.key) if person.key in settings.keys else None
    if state and seat is not None and seat in away:
        session = _with_those_present(session, settings, away - {seat})
        back = game_named(state.name).set_away(session, seat, False, now)
        return back.after(say("is-back", player=settings.player(seat)))
    household, is_guest = session.household, heard.intent is Intent.GUEST
    session = session.with_household(
        guests=household.guests | {person.key} if is_guest else household.guests - {person.key},
        family=tuple(key for key in household.family if not (is_guest and key == person.key)),
    )
    said = [say("guest-joins" if is_guest else "joins", player=player_of(person))]
    if seat is not None:
        return tell(
            session, *(said if is_guest else [say("already-playing", player=player_of(person))])
        )
    if settings.keys == (LONE,):
        said.append(say("first-call-sign", player=player_of(_in_company(settings, person)[0])))
    return seat_newcomer(session, person, now).after(*said)


def _newcomer(
    session: Session, settings: Settings, away: frozenset[int], heard: Heard
) -> tuple[Session, Person]:
    """Without a name it is the one who has left, or else the next call sign."""
    if heard.names and (is_nameless(heard.names[0]) or not session.device.hangs_up):
        session, (person,) = introduced(session, heard.names[:1])
        return session, person
    if heard.seat is not None and (not settings.names or heard.seat < session.current.players):
        return session, person_called(session, heard.seat)
    if len(away) == 1 and not heard.names:
        return session, settings.people[min(away)]
    if not all(is_nameless(person.label) for person in settings.people):
        raise RefusalError(say("who-joins"))
    return session, _free_sign(_in_company(settings, None))


def _in_company(settings: Settings, newcomer: Person | None) -> tuple[Person, ...]:
    """The lone player needs a call sign now."""
    return (_free_sign([newcomer]),) if settings.keys == (LONE,) else settings.people


def _free_sign(taken: Iterable[Person | None]) -> Person:
    taken = set(taken)
    free = (one for one in map(Person.nameless, range(MOST_PLAYERS)) if one not in taken)
    if (sign := next(free, None)) is None:
        raise RefusalError(say("bad-players", most=MOST_PLAYERS))
    return sign


def _leave(session: Session, heard: Heard, now: float) -> Turn:
    state = running(session)
    settings, away = (state.settings, state.away) if state else (session.current, frozenset())
    if heard.seat is None and settings.players - len(away) > 1:
        raise RefusalError(say("who-leaves", player=settings.player(0)))
    seat = seat_meant(settings, heard) if heard.seat is not None else None
    if seat in away:
        raise RefusalError(say("not-playing", player=settings.player(seat)))
    if seat is None or settings.players - len(away) == 1:
        return goodbye(session)
    said = say("leaves", player=settings.player(seat))
    session = _with_those_present(session, settings, away | {seat})
    if state is None:
        return tell(session, said)
    return game_named(state.name).set_away(session, seat, True, now).after(said)


def _with_those_present(session: Session, settings: Settings, away: frozenset[int]) -> Session:
    present = [person for seat, person in enumerate(settings.people) if seat not in away]
    return family.with_company(session, present)
