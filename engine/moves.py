"""What the moves of every game have in common."""

from dataclasses import dataclass, field


class IllegalMoveError(ValueError):
    """The rules do not allow this move now. The state is unchanged."""


class GameOverError(IllegalMoveError):
    """The game has ended."""


class NoSuchSeatError(IllegalMoveError):
    """Nobody sits there."""


class OutOfTurnError(IllegalMoveError):
    """It is another player's turn."""


@dataclass(frozen=True)
class Event:
    """Something that happened. `audience` holds the seats that may know it, or None for all."""

    audience: frozenset[int] | None = field(default=None, kw_only=True)
