"""A card game as the dialogue keeps it. Field names are part of the stored format."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blitz.cards import Card
from engine.blitz.state import Game
from skill.core.reply import Player
from skill.core.settings import Settings


class Mode(StrEnum):
    GAME = "game"
    LESSON = "lesson"
    LADDER = "ladder"
    PRACTICE = "practice"
    DAILY = "daily"


@dataclass(frozen=True)
class Reaction:
    """How long a right answer took, where the device could tell."""

    seat: int
    milliseconds: int


@dataclass(frozen=True)
class Reactions:
    count: int = 0
    total_milliseconds: int = 0
    fastest: Reaction | None = None

    def including(self, new: Reaction) -> "Reactions":
        fastest = min(self.fastest or new, new, key=lambda one: one.milliseconds)
        return Reactions(self.count + 1, self.total_milliseconds + new.milliseconds, fastest)


@dataclass(frozen=True)
class BlitzState:
    """A card game, with the settings that it was started with."""

    settings: Settings
    game: Game
    started: float  # moved on by the time that the game lay saved
    seconds: int = 0  # how long it took, once it is over
    told: Card | None = None  # the latest card whose answer is known
    floor: int | None = None  # who has said their name in a race, and answers next
    reactions: Reactions = Reactions()
    mode: Mode = Mode.GAME
    stage: int = 0  # the ladder's rung, or the daily deck's day
    marks: str = ""  # every attempt that counts for a record; see `scoring`
    before_bots: Game | None = None  # as a person's wrong attempt left it, for their undo
    identity: int = 0  # tells it from the household's other games
    paused_at: float = 0  # when it was put aside

    def __post_init__(self) -> None:
        if not 0 <= self.bots <= self.settings.bots:
            raise ValueError("the players do not match the seats")

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def bots(self) -> int:
        return len(self.game.seats) - self.settings.players

    @property
    def everyone(self) -> tuple[Player, ...]:
        return tuple(map(self.player, self.game.seats))

    def player(self, seat: int) -> Player:
        return self.settings.player(seat, self.bots, is_addressed=self.bots > 0)

    def is_person(self, seat: int) -> bool:
        return seat < self.settings.players
