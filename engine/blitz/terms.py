"""The ways to answer, and the kinds of card."""

from enum import StrEnum


class Action(StrEnum):
    GRAB = "grab"
    SHOUT = "shout"


class Tongue(StrEnum):
    HOME = "home"
    FOREIGN = "foreign"


class Kind(StrEnum):
    """The hardest thing about a card. Stored records count in this order."""

    DIRECT = "direct"
    EXCLUSION = "exclusion"
    SHOUT = "shout"
    TOWEL = "towel"
    JUMP = "jump"
    FOREIGN = "foreign"
