"""Which function takes which command."""

from collections.abc import Callable
from typing import NamedTuple

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.session import InGame, Session, Turn

Handle = Callable[[Session, Heard, float], Turn | None]


class Handler(NamedTuple):
    handle: Handle
    is_aside: bool


HANDLERS: dict[Intent, Handler] = {}


def aside(*intents: Intent) -> Callable[[Handle], Handle]:
    """For commands after which all goes on as it was, even an open question."""
    return _registering(intents, is_aside=True)


def command(*intents: Intent) -> Callable[[Handle], Handle]:
    """For those that lead on. A question, or an exercise in front of the game, is left first."""
    return _registering(intents, is_aside=False)


def handle(session: Session, heard: Heard, now: float) -> Turn | None:
    if (handler := HANDLERS.get(heard.intent)) is None:
        return None
    return handler.handle(session if handler.is_aside else at_the_game(session), heard, now)


def at_the_game(session: Session) -> Session:
    stack = session.unasked().conversation.stack
    return session.with_conversation(stack=tuple(one for one in stack if isinstance(one, InGame)))


def _registering(intents: tuple[Intent, ...], is_aside: bool) -> Callable[[Handle], Handle]:
    def register(function: Handle) -> Handle:
        assert HANDLERS.keys().isdisjoint(intents), "a command has one handler"
        HANDLERS.update(dict.fromkeys(intents, Handler(function, is_aside)))
        return function

    return register
