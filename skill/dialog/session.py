"""All that a conversation remembers. Field names are part of the stored format."""

from dataclasses import dataclass

from engine.blitz.cards import Card
from engine.blitz.state import Game
from skill.dialog.grusel.table import VillaTable
from skill.dialog.heard import Call, Intent
from skill.dialog.reply import Part, Player, Verdict
from skill.dialog.settings import GameName, Settings


@dataclass(frozen=True)
class Restart:
    """Asked: give up the running game for one with these settings?"""

    settings: Settings
    game: GameName = GameName.BLITZ
    is_ladder: bool = False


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
class BlitzTable:
    """A card game, with the settings that it was started with."""

    settings: Settings
    game: Game
    started: float
    seconds: int = 0  # how long it took, once it is over
    told: Card | None = None  # the latest card whose answer is known
    floor: int | None = None  # who has said their name in a race, and answers next
    reactions: Reactions = Reactions()

    def __post_init__(self) -> None:
        if self.settings.players != len(self.game.seats):
            raise ValueError("the players do not match the seats")

    @property
    def is_over(self) -> bool:
        return self.game.is_over


Question = Restart | Leave | Doubt | DoubtfulPush


@dataclass(frozen=True)
class Session:
    seed: int
    settings: Settings  # for the next game
    replies: int = 0
    games: int = 0
    blitz: BlitzTable | None = None
    question: Question | None = None
    recap: Intent | None = None  # what "repeat" tells again
    misses: int = 0  # inputs in a row that were not understood
    briefed: frozenset[str] = frozenset()  # topics that have been explained
    villa: VillaTable | None = None
    active: GameName = GameName.BLITZ  # the game being played, or played last
    wanted: GameName = GameName.BLITZ  # what "play" starts
    best_rung: int = 0

    @property
    def table(self) -> BlitzTable | VillaTable | None:
        return self.blitz if self.active is GameName.BLITZ else self.villa

    @property
    def is_playing(self) -> bool:
        return self.unfinished(self.active) is not None

    @property
    def running(self) -> BlitzTable | None:
        """The card game, while it is being played."""
        return self.blitz if self.active is GameName.BLITZ and self.is_playing else None

    @property
    def running_villa(self) -> VillaTable | None:
        return self.villa if self.active is GameName.GRUSEL and self.is_playing else None

    @property
    def game_in_mind(self) -> GameName:
        """Which game "rules" and "play again" are about."""
        if self.is_playing or self.wanted is GameName.BLITZ:
            return self.active
        return self.wanted

    @property
    def current(self) -> Settings:
        """The settings of the running game, or else of the next one."""
        table = self.unfinished(self.active)
        return table.settings if table else self.settings

    def unfinished(self, game: GameName) -> BlitzTable | VillaTable | None:
        table = self.blitz if game is GameName.BLITZ else self.villa
        return table if table and not table.is_over else None


@dataclass(frozen=True)
class Turn:
    """One step of the dialogue, before the question that follows it is added."""

    session: Session
    parts: tuple[Part, ...] = ()
    verdict: Verdict | None = None
    winners: tuple[Player, ...] | None = None
    reaction: float | None = None
    gives_time: bool = False
    wake_at: float | None = None
    ended: bool = False


def tell(session: Session, *parts: Part) -> Turn:
    return Turn(session, parts)
