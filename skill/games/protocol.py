"""What the dialogue asks of a game. None means "not mine"."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from skill.core.heard import Heard, Intent
from skill.core.prompt import Prompt, View
from skill.core.reply import Message, Part, RefusalError, Reply, say
from skill.core.session import GameQuestion, Lesson, Question, Restart, Session, Turn
from skill.core.settings import Settings
from skill.core.state import GameState


class Packer(NamedTuple):
    """A short stored form for one type of a game's state."""

    pack: Callable[[Any], str]
    unpack: Callable[[str], Any]


class Course(Protocol):
    """A game's tutorial: a row of steps, each checked with a tiny game."""

    first_step: str

    def steps(self, session: Session, heard: Heard) -> list[str]:
        """For someone who asks to learn."""

    def steps_before(self, session: Session, wish: Restart, now: float) -> list[str]:
        """What that game has beyond the basics."""

    def open(self, session: Session, lesson: Lesson) -> Turn:
        """Explains the lesson's first step, and sets up its game."""

    def follow(self, turn: Turn, lesson: Lesson) -> Turn | None:
        """That turn with any coaching, or None if it has completed the step."""


def taught(step: str) -> str:
    """The topic under which a session remembers a step."""
    return f"taught-{step}"


class Game(Protocol):
    """A game that inherits from this need only write the abstract methods."""

    state_type: type[GameState]
    course: Course | None = None
    packers: Mapping[Any, Packer] = {}
    own_intents: frozenset[Intent] = frozenset()  # it reads these itself, not as "yes" or an aside
    first_intents: frozenset[Intent] = frozenset()  # it gets these before the shared dialogue

    @abstractmethod
    def start(self, session: Session, wish: Restart, identity: int, now: float) -> Turn: ...

    @abstractmethod
    def respond(
        self, session: Session, heard: Heard, asked: Question | None, now: float
    ) -> Turn | None:
        """While it runs, and for an undo once it is over. `asked` was open, and is dropped."""

    @abstractmethod
    def prompt(self, session: Session, seat: int | None) -> Prompt:
        """While it runs."""

    @abstractmethod
    def tell(self, session: Session, topic: Heard) -> list[Message] | None:
        """The score, the rules and so on."""

    @abstractmethod
    def view(self, session: Session) -> View: ...

    def check_seats(self, settings: Settings) -> None:
        """Raises `RefusalError` if so many cannot play."""
        return

    def relevant(self, settings: Settings) -> Settings:
        """Without what only concerns other games."""
        shared = Settings(settings.home, settings.foreign, settings.players, settings.names)
        return replace(shared, bots=settings.bots, level=settings.level)

    def again(self, session: Session, wish: Restart) -> Restart | None:
        """What "play again" means after a game that was no ordinary one."""
        return None

    def confirm(self, session: Session, asked: GameQuestion, now: float) -> Turn | None:
        """The players have said "yes" to its own question."""
        return None

    def time_is_up(self, session: Session, now: float) -> Turn:
        """Its prompt's `due_in` has passed."""
        return Turn(session)

    def seat_newcomer(self, session: Session, settings: Settings, now: float) -> Turn:
        """Into the running game. Its settings become these, whose last person is the new one."""
        raise RefusalError(say("seats-are-fixed"))

    def set_away(self, session: Session, seat: int, is_away: bool, now: float) -> Turn:
        """A person leaves the running game or is back. At least one other person stays in it."""
        raise RefusalError(say("seats-are-fixed"))

    def on_return(self, session: Session) -> Sequence[Part]:
        """What players who come back must hear again, before the question."""
        return ()

    def guesses(self, session: Session) -> Iterable[Heard]:
        """Likely moves other than items, so that a voice can have its replies ready."""
        return ()

    def rehearsed(self, settings: Settings) -> Iterable[Reply]:
        """What a voice should prepare, though a few games would not reach all of it."""
        return ()

    def voice_words(self, settings: Settings) -> tuple[list[str], list[str]]:
        """What "learn my voice" asks for in every round, and in all but the last."""
        return [], []
