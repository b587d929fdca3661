"""Finds and changes the settings that a session holds: its own, its games' and its activities'."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from skill.core.session import Activity, Session
from skill.core.settings import Settings
from skill.core.state import GameState, Wish


def settings_in(holder: object) -> Iterator[Settings]:
    if isinstance(holder, Settings):
        yield holder
    elif isinstance(holder, GameState | Wish):
        yield holder.settings
    elif isinstance(holder, Activity):
        for value in vars(holder).values():
            yield from settings_in(value)


def with_each_settings(session: Session, change: Callable[[Settings], Settings]) -> Session:
    def changed(holder: Any) -> Any:
        if isinstance(holder, Settings):
            return change(holder)
        if isinstance(holder, Wish):
            return holder._replace(settings=change(holder.settings))
        if isinstance(holder, GameState):
            return replace(holder, settings=change(holder.settings))
        if isinstance(holder, Activity):
            return type(holder)(**{name: changed(one) for name, one in vars(holder).items()})
        return holder

    household, stack = session.household, tuple(map(changed, session.conversation.stack))
    return session.with_conversation(stack=stack).with_household(
        settings=change(household.settings),
        lineups=tuple(one._replace(settings=change(one.settings)) for one in household.lineups),
        states=tuple(map(changed, household.states)),
        shelf=tuple(map(changed, household.shelf)),
    )
