"""A household, the conversation that it is having, and the stack of what that is about.

The names of fields, and of activities, are part of the stored format.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.household import Household
from skill.core.pace import Device, Pace
from skill.core.prompt import Prompt
from skill.core.records import SECONDS_A_DAY, Record, combined
from skill.core.reply import Part, Player, Verdict
from skill.core.settings import USUAL_GAME, GameName, Settings
from skill.core.state import GameState
from skill.core.sync import Sync

_State = TypeVar("_State", bound=GameState)
_Activity = TypeVar("_Activity", bound="Activity")
ACTIVITIES: dict[str, type["Activity"]] = {}  # by the name under which each is stored


class Activity:
    """What the players are doing. Each is a frozen dataclass, and so is saved with its fields."""

    is_stored = True  # if not, it ends with its conversation

    def __init_subclass__(cls) -> None:
        ACTIVITIES[cls.__name__] = cls

    @property
    def keys(self) -> tuple[str, ...]:
        """Of the players whom it is about, beside those in any settings that it holds."""
        return ()

    def prompt(self, session: "Session", seat: int | None) -> Prompt:
        raise NotImplementedError

    def respond(self, session: "Session", heard: Heard, now: float) -> "Turn | None":
        """None if the words mean nothing to it. It is on top of the session's stack."""
        raise NotImplementedError

    def follow(self, turn: "Turn", now: float) -> "Turn":
        """After each turn, whoever took it."""
        return turn

    def settings_in_play(self, session: "Session") -> Settings | None:
        return None


class Question(Activity):
    """It stands in front of another activity, and goes as soon as the players turn to that."""

    is_offer = False  # it is asked at the menu, and nothing is lost by a "yes"
    shows_the_card = False  # which can be answered through it

    def ask(self, session: "Session", behind: Prompt) -> Prompt:
        raise NotImplementedError

    def dropped(self, session: "Session") -> "Session":
        return session.popped()

    def missed(self, session: "Session") -> "Turn | None":
        """For words that nobody understood. With None, it is asked again."""
        return None

    @property
    def move(self) -> Heard | None:
        """The move that a "yes" would make."""
        return None


class InGame(Activity):
    """The active game is in front. It stays there once it is over, for "undo" and "play again"."""


class Sandbox(InGame):
    """It has a game of its own, which is none of the household's."""

    state: GameState | None

    def holding(self, state: GameState) -> Self:
        raise NotImplementedError


class Earlier(NamedTuple):
    """How things stood before a change that "undo" can take back."""

    settings: Settings
    pace: Pace
    game: int | None  # the identity of the one that was running


class Conversation(NamedTuple):
    seed: int
    replies: int = 0
    stack: tuple[Activity, ...] = ()  # the last is on top; beneath them all is the menu
    active: GameName = USUAL_GAME  # the game being played, or played last
    wanted: GameName = USUAL_GAME  # what "play" starts
    recap: Intent | None = None  # what "repeat" tells again
    mentioned: frozenset[str] = frozenset()  # the reminders that have been given
    misses: int = 0  # inputs in a row that were not understood
    earned: tuple[Record, ...] = ()  # still to be added to the household's records
    device: Device = Device()
    earlier: Earlier | None = None


class Session(NamedTuple):
    household: Household
    conversation: Conversation
    sync: Sync = Sync()

    @property
    def settings(self) -> Settings:
        return self.household.settings

    @property
    def pace(self) -> Pace:
        return self.household.pace

    @property
    def briefed(self) -> frozenset[str]:
        return self.household.briefed

    @property
    def device(self) -> Device:
        return self.conversation.device

    def with_household(self, **fields: Any) -> "Session":
        return self._replace(household=self.household._replace(**fields))

    def with_conversation(self, **fields: Any) -> "Session":
        return self._replace(conversation=self.conversation._replace(**fields))

    def chance(self, purpose: str, count: int | None = None) -> Random:
        """The same for the same seed, purpose and count. By default it counts the replies."""
        seed, replies = self.conversation.seed, self.conversation.replies
        return Random(f"{seed} {purpose} {replies if count is None else count}")

    def today(self, now: float) -> int:
        """In days since 1970. The day turns at the household's own midnight."""
        return int((now + (self.device.utc_offset or 0)) // SECONDS_A_DAY)

    def earning(self, *records: Record) -> "Session":
        if not records:
            return self
        return self.with_conversation(earned=combined(self.conversation.earned, records))

    # The stack.

    @property
    def top(self) -> Activity | None:
        return self.conversation.stack[-1] if self.conversation.stack else None

    @property
    def question(self) -> Question | None:
        return self.top if isinstance(self.top, Question) else None

    @property
    def doing(self) -> Activity | None:
        """What is going on behind any question. None at the menu."""
        stack, question = self.conversation.stack, self.question
        behind = stack if question is None else () if question.is_offer else stack[:-1]
        if not behind or (isinstance(behind[-1], InGame) and not self.unfinished(self.active)):
            return None
        return behind[-1]

    def find(self, kind: type[_Activity]) -> _Activity | None:
        for activity in self.conversation.stack:
            if isinstance(activity, kind):
                return activity
        return None

    def pushed(self, activity: Activity) -> "Session":
        """It takes the place of any question."""
        return self.with_conversation(stack=(*self.unasked().conversation.stack, activity))

    def popped(self) -> "Session":
        return self.with_conversation(stack=self.conversation.stack[:-1])

    def unasked(self) -> "Session":
        return self.question.dropped(self) if self.question else self

    def swapped(self, activity: Activity) -> "Session":
        """With this in the place of the one of its kind."""
        stack = (
            activity if type(one) is type(activity) else one for one in self.conversation.stack
        )
        return self.with_conversation(stack=tuple(stack))

    # The games.

    @property
    def is_lesson(self) -> bool:
        return self.find(Sandbox) is not None

    @property
    def is_playing(self) -> bool:
        return isinstance(self.doing, InGame)

    @property
    def active(self) -> GameName:
        sandbox = self.find(Sandbox)
        return sandbox.state.name if sandbox and sandbox.state else self.conversation.active

    @property
    def state(self) -> GameState | None:
        return self.state_of(self.active)

    @property
    def just_ended(self) -> GameState | None:
        """The game that is over, while the players have not turned to anything else."""
        state = self.state
        return state if state and state.is_over and self.find(InGame) else None

    @property
    def game_in_mind(self) -> GameName:
        """Which game "rules" and "play again" are about."""
        wanted = self.conversation.wanted
        return self.active if self.is_playing or wanted == USUAL_GAME else wanted

    @property
    def current(self) -> Settings:
        """The settings of what is going on, or else of the next game."""
        activities = filter(None, (self.question, self.doing))
        own = (activity.settings_in_play(self) for activity in activities)
        return next(filter(None, own), self.settings)

    def state_of(self, game: GameName) -> GameState | None:
        sandbox = self.find(Sandbox)
        for state in (sandbox and sandbox.state, *self.household.states):
            if state and state.name == game:
                return state
        return None

    def of(self, kind: type[_State]) -> _State | None:
        state = self.state_of(kind.name)
        return state if isinstance(state, kind) else None

    def running(self, kind: type[_State]) -> _State | None:
        """That game's state, while it is being played."""
        return self.of(kind) if self.active == kind.name and self.is_playing else None

    def unfinished(self, game: GameName) -> GameState | None:
        state = self.state_of(game)
        return state if state and not state.is_over else None

    def holding(self, state: GameState) -> "Session":
        if sandbox := self.find(Sandbox):
            return self.swapped(sandbox.holding(state))
        states = (*(one for one in self.household.states if one.name != state.name), state)
        return self.with_household(states=tuple(sorted(states, key=lambda one: one.name)))

    def without(self, game: GameName) -> "Session":
        return self.with_household(states=tuple(s for s in self.household.states if s.name != game))

    def with_each(self, change: Callable[[GameState], GameState]) -> "Session":
        """The latest game of each name, and a lesson's."""
        session = self.with_household(states=tuple(map(change, self.household.states)))
        sandbox = self.find(Sandbox)
        return session.holding(change(sandbox.state)) if sandbox and sandbox.state else session

    def with_new_game(self, game: GameName, briefed: frozenset[str]) -> "Session":
        session = self.with_household(games=self.household.games + 1, briefed=briefed)
        return session.with_conversation(active=game, wanted=USUAL_GAME)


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
    merged: tuple[tuple[str, str], ...] = ()
    recap: Intent | None = None  # what was told, if "repeat" should tell it again

    def after(self, *parts: Part) -> "Turn":
        return replace(self, parts=(*parts, *self.parts))

    def then(self, later: "Turn") -> "Turn":
        """Both in one reply, which keeps the first verdict."""
        winners = self.winners if later.winners is None else later.winners
        verdict = self.verdict or later.verdict
        both = replace(later.after(*self.parts), merged=(*self.merged, *later.merged))
        return replace(both, verdict=verdict, winners=winners, reaction=self.reaction)


def tell(session: Session, *parts: Part) -> Turn:
    return Turn(session, parts)
