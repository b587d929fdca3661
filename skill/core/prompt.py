"""What is being asked, and what all may see. Both are worked out from the state, never stored."""

from collections.abc import Hashable
from enum import StrEnum
from typing import NamedTuple

from skill.core.nouns import Creature, Figure, Venue
from skill.core.reply import Message, Player, Reply
from skill.core.settings import Settings


class Expects(StrEnum):
    MENU = "menu"
    ANSWER = "answer"
    READY = "ready"
    PUSH = "push"
    TIP = "tip"
    CLAIM = "claim"
    DEVIL = "devil"
    SHARE = "share"
    REFEREE = "referee"


class Listening(NamedTuple):
    """Which words are in play."""

    venue: Venue
    seats: int
    names: tuple[str, ...] = ()
    foreign: str | None = None
    bot_seats: range | None = None  # set in Gruselrunde, whose words then come first
    sliders: int = 0
    devils: int = 0
    absent_names: tuple[str, ...] = ()  # stored, but not seated
    has_items: bool = True
    is_card_open: bool = False  # also behind a yes-or-no question
    wants_name: bool = False
    is_recording: bool = False  # whatever is said is a word to be learnt


def listening_for(settings: Settings, is_card_open: bool = False) -> Listening:
    return Listening(
        settings.venue,
        settings.players,
        settings.names,
        settings.foreign_in_play,
        is_card_open=is_card_open,
    )


class Prompt(NamedTuple):
    key: Hashable  # stays the same for as long as one asking is being answered
    question: tuple[Message, ...]
    help: tuple[Message, ...]
    listens: Listening
    expects: Expects = Expects.MENU
    player: Player | None = None  # whose word a bare answer is, or None for anyone's
    awaited: frozenset[int] = frozenset()  # the people who may move in the game
    is_race: bool = False  # it is nobody's turn, and the quickest wins
    private: tuple[Message, ...] = ()  # for this seat alone
    nudge: tuple[Message, ...] = ()  # shorter than the help, for words that were missed
    cue: Reply | None = None  # all that a voice should say, since a player is about to speak
    due_in: float | None = None  # seconds until the surface sends a `Timeout`
    is_ticking: bool = False  # those seconds are the player's own, and are heard running out


class View(NamedTuple):
    """What all may know, for surfaces that show more than the reply's words."""

    card: tuple[Figure, ...] = ()
    scores: tuple[tuple[Player, int], ...] = ()
    jackpot: int = 0
    ring: tuple[Creature, ...] = ()
    sought: tuple[Creature, ...] = ()
    lives: int | None = None


class Asked(NamedTuple):
    """As much of the open question as bears on what words mean."""

    expects: Expects = Expects.MENU
    seats: int = 1
    sliders: int = 0
    wants_name: bool = False
