"""Gruselrunde's moves, the ways in which they can be illegal, and its events."""

from dataclasses import dataclass

from engine.grusel.villa import Creature
from engine.moves import Event, IllegalMoveError


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class MoveDevil:
    source: Creature
    target: Creature


@dataclass(frozen=True)
class Push:
    sliders: tuple[int, ...]


@dataclass(frozen=True)
class Tip:
    seat: int
    says_right: bool


@dataclass(frozen=True)
class Claim:
    count: int


@dataclass(frozen=True)
class Share:
    receivers: tuple[int, ...]  # a seat for each chip


Move = Ready | MoveDevil | Push | Tip | Claim | Share


class WrongPhaseError(IllegalMoveError):
    """The game is waiting for another kind of move."""


class NoDevilThereError(IllegalMoveError):
    """The creature is not sought."""


class OutOfReachError(IllegalMoveError):
    """The creature is too far away, is not in play, or has a devil."""


class NoSuchSliderError(IllegalMoveError):
    """The slider is not in play."""


class SliderTwiceError(IllegalMoveError):
    """The sliders of a push are all different."""


class WrongCountError(IllegalMoveError):
    """Too many or too few sliders, creatures or chips."""


class NoDoubterError(IllegalMoveError):
    """Chips only go to those who doubted."""


@dataclass(frozen=True)
class Hidden(Event):
    """The hiding places, as all could learn them before the roof went on."""

    hiding: tuple[Creature, ...]


@dataclass(frozen=True)
class DevilMoved(Event):
    seat: int
    source: Creature
    target: Creature


@dataclass(frozen=True)
class Pushed(Event):
    seat: int
    sliders: tuple[int, ...]
    sought: tuple[Creature, ...]


@dataclass(frozen=True)
class Tipped(Event):
    believers: frozenset[int]
    doubters: frozenset[int]


@dataclass(frozen=True)
class Looked(Event):
    places: tuple[tuple[int, Creature], ...]
    found: int


@dataclass(frozen=True)
class Counted(Event):
    found: int
    devils: int


@dataclass(frozen=True)
class Rewarded(Event):
    seats: tuple[int, ...]
    chips: int


@dataclass(frozen=True)
class Claimed(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class Boxed(Event):
    seat: int
    chips: int


@dataclass(frozen=True)
class Checked(Event):
    was_true: bool


@dataclass(frozen=True)
class Gave(Event):
    giver: int
    receiver: int
    chips: int


@dataclass(frozen=True)
class Finished(Event):
    winners: tuple[int, ...]
