"""Brings a conversation and the store together, though others write to it and writes get lost."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import TypeVar

from skill.core.members import Member, Unsaved
from skill.core.pace import Device, Pace
from skill.core.records import EVERYONE, combined
from skill.core.reply import RefusalError
from skill.core.session import GoOn, Session
from skill.core.settings import GameName, Settings
from skill.core.state import GameState
from skill.dialog import forgetting, lessons
from skill.games import ENTRIES

_Choices = TypeVar("_Choices", Settings, Pace)


def noting_changes(before: Session, after: Session) -> Session:
    """Only what a conversation has changed is ever written over what is stored."""
    old, new, noted = _games(before), _games(after), after.unsaved
    games = {name for name in old | new if not _is_same(old.get(name), new.get(name))}
    has_moved = any(
        getattr(before, name) != getattr(after, name) for name in ("lesson", "drill", "wanted")
    )
    unsaved = noted._replace(
        settings=noted.settings | _differences(before.settings, after.settings),
        pace=noted.pace | _differences(before.pace, after.pace),
        levels=noted.levels | (before.easy ^ after.easy),
        games=noted.games | games,
        has_led=bool(noted.has_led or games or has_moved or after.is_playing or after.drill),
    )
    return replace(after, unsaved=unsaved)


def without_what_arrived(mine: Session, stored: Session) -> Session:
    """A write that timed out may be in the store all the same, and must not count twice."""
    batches = mine.unsaved.batches
    for count, batch in enumerate(batches, start=1):
        if batch.receipt in stored.receipts:
            unsaved = mine.unsaved._replace(batches=batches[count:])
            return replace(mine, unsaved=unsaved, members=(*mine.members, *batch.joined))
    return mine


def without_the_forgotten(mine: Session, stored: Session, fresh: Session) -> Session:
    tokens = {member.key: member.token for member in stored.members}
    gone = {one.key for one in mine.members if one.token not in (None, tokens.get(one.key))}
    if EVERYONE in gone:
        return forgetting.blank(mine, fresh.settings)
    for key in sorted(gone):
        mine = forgetting.without_player(mine, key)
    return mine


def caught_up(mine: Session, stored: Session) -> Session:
    """With the store's records, players and games. It keeps its own settings and place."""
    real, theirs, changed = lessons.leave(mine), _games_at_rest(stored), mine.unsaved.games

    def latest(state: GameState) -> GameState | None:
        if state.is_over or _name(state) in changed:
            return state
        other = theirs.get(_name(state))
        if _is_same(state, other) or (state is real.state and not real.is_parked):
            return state
        return other if other and not other.is_over else None

    kept = [latest(state) for state in mine.shelf]
    known = changed.union(_games(mine))
    new = [one for name, one in theirs.items() if name not in known and not one.is_over]
    keys = {member.key for member in stored.members}
    guests = [one for one in mine.members if one.token is None and one.key not in keys]
    mine = replace(
        _with_states(mine, map(latest, real.states)),
        shelf=(*filter(None, kept), *new),
        records=stored.records,
        members=(*stored.members, *guests),
        easy=_levels(mine, stored),
        is_unread=False,
    )
    return replace(mine, question=None) if mine.question == GoOn() and not mine.state else mine


def merged(mine: Session, stored: Session) -> Session:
    """What to store, for a conversation that has caught up with it."""
    unsaved, own, theirs = mine.unsaved, _games(mine), _games_at_rest(stored)
    leader = mine if unsaved.has_led else stored
    games = {name: state for name, state in theirs.items() if name not in unsaved.games}
    games |= {name: state for name, state in own.items() if name in unsaved.games}
    games |= {name: one for name, one in _games(leader).items() if _is_same(one, games.get(name))}

    def in_front(game: GameName) -> GameState | None:
        states = (lessons.leave(one).state_of(game) for one in (leader, stored))
        name = next((_name(one) for one in states if one and _name(one) in games), "")
        return games.pop(name, None)

    session = _with_states(leader, map(in_front, sorted(ENTRIES)))
    session = replace(
        session,
        shelf=tuple(one.paused(mine.saved_at) for one in games.values() if not one.is_over),
        # A question may be about the game in play, so the two are only stored together.
        question=leader.question if session.state == leader.state else None,
    )
    now = _games(session)
    lost = [
        one for name, one in theirs.items() if name not in now or not now[name].goes_on_from(one)
    ]
    bests = [record for state in lost for record in state.bests()]
    return replace(
        session,
        settings=_overlaid(stored.settings, mine.settings, unsaved.settings),
        pace=_overlaid(stored.pace, mine.pace, unsaved.pace),
        easy=_levels(mine, stored),
        briefed=stored.briefed | mine.briefed,
        games=max(stored.games, leader.games),
        best_rung=stored.best_rung,
        records=combined(stored.records, [*bests, *mine.unstored]),
        members=stored.members,
        receipts=stored.receipts,
        earned=(),
        unsaved=Unsaved(),
        writer="",
        device=Device(),
        enrolment=None,
        is_offered=False,
        is_unsaved=False,
    )


def newcomers(members: Iterable[Member], token: str, *sessions: Session) -> tuple[Member, ...]:
    """Those in the sessions who are no members yet, and the household itself if it is new."""
    keys = {member.key for member in members}
    names: dict[str, str | None] = {EVERYONE: None}
    for session in sessions:
        names |= forgetting.everyone_in(session)
    return tuple(Member(key, name, token) for key, name in names.items() if key not in keys)


def _name(state: GameState) -> str:
    return f"{state.name} {state.identity}"


def _games(session: Session) -> dict[str, GameState]:
    real = lessons.leave(session)
    return {_name(state): state for state in (*real.shelf, *real.states)}


def _games_at_rest(stored: Session) -> dict[str, GameState]:
    return {name: one.paused(stored.saved_at) for name, one in _games(stored).items()}


def _with_states(session: Session, states: Iterable[GameState | None]) -> Session:
    kept = tuple(filter(None, states))
    if session.lesson:
        return replace(session, lesson=replace(session.lesson, states=kept))
    return replace(session, states=kept)


def _is_same(one: GameState | None, other: GameState | None) -> bool:
    return one.is_like(other) if one and other else one is other


def _levels(mine: Session, stored: Session) -> frozenset[str]:
    return stored.easy - mine.unsaved.levels | mine.easy & mine.unsaved.levels


def _differences(old: _Choices, new: _Choices) -> set[str]:
    names = {one.name for one in fields(old) if getattr(old, one.name) != getattr(new, one.name)}
    return names | {"players", "names"} if names & {"players", "names"} else names


def _overlaid(stored: _Choices, mine: _Choices, names: frozenset[str]) -> _Choices:
    try:
        return replace(stored, **{name: getattr(mine, name) for name in names})
    except RefusalError:  # such as one device's rule in the other's room
        return mine
