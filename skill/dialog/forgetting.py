"""Whom a session knows, and what is left of it without one of them."""

from itertools import takewhile

from skill.core.household import Household
from skill.core.records import EVERYONE
from skill.core.rewriting import settings_in
from skill.core.session import Activity, Conversation, Session
from skill.core.settings import Settings
from skill.dialog import shelf


def blank(session: Session, settings: Settings) -> Session:
    old = session.conversation
    return Session(Household(settings), Conversation(old.seed, old.replies, device=old.device))


def without_player(session: Session, key: str) -> Session:
    """Their records, level and seat, and each game that they play in. Others keep their bests."""
    stack = takewhile(lambda one: key not in _keys_in(one), session.conversation.stack)
    session = session.with_conversation(stack=tuple(stack))
    had_state = session.state is not None
    for state in session.household.states:
        if key in state.settings.keys:
            session = shelf.give_up(session, state.name)
    theirs = [state for state in session.household.shelf if key in state.settings.keys]
    session = shelf.without(session, theirs)
    household, earned = session.household, session.conversation.earned
    session = session.with_household(
        records=tuple(one for one in household.records if one.key != key),
        members=tuple(one for one in household.members if one.key != key),
        easy=household.easy - {key},
        settings=household.settings.without(key),
    ).with_conversation(earned=tuple(one for one in earned if one.key != key))
    return session.unasked() if had_state and session.state is None else session


def everyone_in(session: Session) -> dict[str, str | None]:
    """The key of each player of whom there is anything, with the name if it was typed."""
    household = session.household
    found = {one.key: one.name for one in household.members if one.key != EVERYONE}
    for record in (*household.records, *session.conversation.earned):
        found[record.key] = record.name or found.get(record.key)
    return {**dict.fromkeys(household.easy), **found, **_busy(session, found)}


def shares_a_game(session: Session, key: str) -> bool:
    """An unfinished one, with other people."""
    seatings = (state.settings for state in shelf.waiting(session))
    return any(key in settings.keys and settings.players > 1 for settings in seatings)


def busy(session: Session) -> set[str]:
    """Those who have a seat or a saved game."""
    return set(_busy(session, {}))


def _busy(session: Session, names: dict[str, str | None]) -> dict[str, str | None]:
    games = [state.settings for state in session.household.all_games]
    found = {key: names.get(key) for settings in games for key in settings.keys}
    about_to = (one for activity in session.conversation.stack for one in settings_in(activity))
    for settings in (*games, *about_to, session.settings):
        found.update(zip(settings.keys, settings.names, strict=False))
    return found


def _keys_in(activity: Activity) -> set[str | None]:
    return {activity.key, *(key for settings in settings_in(activity) for key in settings.keys)}
