"""All that a conversation remembers. Field names are part of the stored format."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, TypeVar

from skill.core.heard import Call, Intent
from skill.core.members import Member, Unsaved
from skill.core.nouns import Item, Venue
from skill.core.pace import Device, Pace
from skill.core.records import Record, combined
from skill.core.reply import Part, Player, Verdict
from skill.core.settings import USUAL_GAME, GameName, Settings
from skill.core.state import GameState, Mode

_State = TypeVar("_State", bound=GameState)


@dataclass(frozen=True)
class Restart:
    """Asked: give up the running game for one with these settings?"""

    settings: Settings
    game: GameName = USUAL_GAME
    is_ladder: bool = False  # Gruselrunde's
    mode: Mode = Mode.GAME  # the card game's
    is_offer: bool = False  # asked after a lesson or in the greeting, with no game to give up
    player: str | None = None  # the key of the one who plays a game for one, where several sit
    is_suggested: bool = False  # the greeting has said what it is

    @property
    def is_ordinary(self) -> bool:
        return not self.is_ladder and self.mode is Mode.GAME

    @property
    def kind(self) -> str:
        """That of the state which it would start."""
        if self.is_ordinary:
            return self.game
        return f"{self.game}-ladder" if self.is_ladder else self.mode

    @property
    def alone(self) -> Settings:
        return self.settings.alone(self.player)


class Who(NamedTuple):
    """Asked: which of the players takes this game for one?"""

    wish: Restart


@dataclass(frozen=True)
class DoubtfulPush:
    """Asked: are these the sliders?"""

    sliders: tuple[int, ...]


@dataclass(frozen=True)
class Leave:
    """Asked: leave in the middle of a game?"""


@dataclass(frozen=True)
class Doubt:
    """Asked: was this what the player said?"""

    seat: int
    calls: tuple[Call, ...]

    def __post_init__(self) -> None:
        if not self.calls or not all(call.options for call in self.calls):
            raise ValueError("a doubt needs a word")


@dataclass(frozen=True)
class GoOn:
    """Asked at the opening: go on with what was left unfinished?"""


@dataclass(frozen=True)
class Forget:
    """Asked: erase this player's data?"""

    key: str


@dataclass(frozen=True)
class Lesson:
    """A lesson is a row of tiny games. The real ones wait here meanwhile."""

    steps: tuple[str, ...]  # the first is being played
    active: GameName
    states: tuple[GameState, ...] = ()
    was_parked: bool = False
    then: Restart | None = None  # the game that the lesson prepares for
    misses: int = 0
    coached: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("a lesson needs a step")


@dataclass(frozen=True)
class Drill:
    asked: tuple[Item, ...]  # the first is the open question
    taught: frozenset[Item] = frozenset()
    missed: tuple[Item, ...] = ()

    def __post_init__(self) -> None:
        if not self.asked:
            raise ValueError("a drill needs a word")


@dataclass(frozen=True)
class Enrolment:
    """Words are being recorded, for one player's voice or as the family's own language."""

    key: str | None  # None for the family's language
    prompts: tuple[str, ...]
    done: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.done < len(self.prompts):
            raise ValueError("there is no such prompt")


Question = Restart | Leave | Doubt | DoubtfulPush | GoOn | Forget | Who
GameQuestion = Doubt | DoubtfulPush  # the running game asks these itself


@dataclass(frozen=True)
class Session:
    seed: int
    settings: Settings  # for the next game
    replies: int = 0
    games: int = 0
    states: tuple[GameState, ...] = ()  # at most one of each game, by name
    question: Question | None = None
    recap: Intent | None = None  # what "repeat" tells again
    misses: int = 0  # inputs in a row that were not understood
    briefed: frozenset[str] = frozenset()  # topics that have been explained
    active: GameName = USUAL_GAME  # the game being played, or played last
    wanted: GameName = USUAL_GAME  # what "play" starts
    best_rung: int = 0  # on the memory ladder, in sessions that have no records
    pace: Pace = Pace()  # noqa: RUF009
    device: Device = Device()  # noqa: RUF009
    easy: frozenset[str] = frozenset()  # the keys of those who play easy
    is_parked: bool = False  # at the menu, though the active game is unfinished
    lesson: Lesson | None = None
    drill: Drill | None = None
    enrolment: Enrolment | None = None
    knows_family_language: bool = False
    records: tuple[Record, ...] = ()  # as the store has them
    earned: tuple[Record, ...] = ()  # still to be added to the store's
    saved_at: float = 0
    is_unsaved: bool = False  # the store has failed, and the players have been told
    is_unread: bool = False  # the store cannot be read, so it may hold more than is here
    shelf: tuple[GameState, ...] = ()  # more unfinished games, the longest waiting first
    is_offered: bool = False  # the players were asked whether to go on with the active game
    members: tuple[Member, ...] = ()  # as the store had them at the last look
    writer: str = ""  # this conversation, among all that use the store
    unsaved: Unsaved = Unsaved()  # noqa: RUF009
    receipts: tuple[str, ...] = ()  # in the store: the last write of each recent conversation

    def chance(self, purpose: str, count: int | None = None) -> Random:
        """The same for the same seed, purpose and count. By default it counts the replies."""
        return Random(f"{self.seed} {purpose} {self.replies if count is None else count}")

    def with_new_game(self, game: GameName, briefed: frozenset[str]) -> "Session":
        return replace(self, active=game, wanted=USUAL_GAME, games=self.games + 1, briefed=briefed)

    def earning(self, *records: Record) -> "Session":
        return replace(self, earned=combined(self.earned, records)) if records else self

    @property
    def unstored(self) -> tuple[Record, ...]:
        """All that has been earned, and is not known to be in the store."""
        return (*(one for batch in self.unsaved.batches for one in batch.records), *self.earned)

    def state_of(self, game: GameName) -> GameState | None:
        return next((one for one in self.states if one.name == game), None)

    def of(self, kind: type[_State]) -> _State | None:
        return next((one for one in self.states if isinstance(one, kind)), None)

    def running(self, kind: type[_State]) -> _State | None:
        """That game's state, while it is being played."""
        return self.of(kind) if self.active == kind.name and self.is_playing else None

    def unfinished(self, game: GameName) -> GameState | None:
        state = self.state_of(game)
        return state if state and not state.is_over else None

    def holding(self, state: GameState) -> "Session":
        others = (one for one in self.states if one.name != state.name)
        return replace(self, states=tuple(sorted((*others, state), key=lambda one: one.name)))

    def without(self, game: GameName) -> "Session":
        return replace(self, states=tuple(one for one in self.states if one.name != game))

    def with_each(self, change: Callable[[GameState], GameState]) -> "Session":
        return replace(self, states=tuple(map(change, self.states)))

    @property
    def state(self) -> GameState | None:
        return self.state_of(self.active)

    @property
    def is_playing(self) -> bool:
        is_aside = self.is_parked or self.drill or self.enrolment
        return not is_aside and self.unfinished(self.active) is not None

    @property
    def game_in_mind(self) -> GameName:
        """Which game "rules" and "play again" are about."""
        if self.is_playing or self.wanted == USUAL_GAME:
            return self.active
        return self.wanted

    @property
    def current(self) -> Settings:
        """The settings of the running game, or else of the next one."""
        if self.drill:
            return replace(self.settings.alone(), venue=Venue.BOTH)
        if isinstance(self.question, Who):
            return self.question.wish.settings
        state = self.state
        return state.settings if state and self.is_playing else self.settings


@dataclass(frozen=True)
class Turn:
    """One step of the dialogue, before the question that follows it is added."""

    session: Session
    parts: tuple[Part, ...] = ()
    verdict: Verdict | None = None
    winners: tuple[Player, ...] | None = None
    reaction: float | None = None
    gives_time: bool = False
    ended: bool = False
    erased: str | None = None

    def after(self, *parts: Part) -> "Turn":
        return replace(self, parts=(*parts, *self.parts))

    def then(self, later: "Turn") -> "Turn":
        """Both in one reply, which keeps the first verdict."""
        winners = self.winners if later.winners is None else later.winners
        verdict = self.verdict or later.verdict
        return replace(
            later.after(*self.parts), verdict=verdict, winners=winners, reaction=self.reaction
        )


def tell(session: Session, *parts: Part) -> Turn:
    return Turn(session, parts)
