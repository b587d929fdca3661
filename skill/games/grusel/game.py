"""Gruselrunde, as the dialogue sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.grusel.bots import Memory
from engine.grusel.moves import Push
from engine.grusel.rules import MOST_SEATS
from engine.grusel.state import Phase
from engine.grusel.villa import Creature
from skill.core.grusel_settings import GRUSEL_SETTINGS
from skill.core.heard import Heard, Intent
from skill.core.prompt import Prompt, View
from skill.core.reply import Message, Part, RefusalError, say
from skill.core.session import DoubtfulPush, GameQuestion, Question, Restart, Session, Turn, tell
from skill.core.settings import Settings
from skill.core.telling import summary
from skill.games.grusel import asking, briefing, flow, play
from skill.games.grusel.lesson import GruselCourse
from skill.games.grusel.state import GruselState, state_in
from skill.games.protocol import Game, Packer


def _pack_memories(places: tuple[Memory, ...]) -> str:
    return " ".join(f"{memory.creature or ''}{memory.firmness}" for memory in places)


def _unpack_memories(text: str) -> tuple[Memory, ...]:
    words = text.split()
    return tuple(
        Memory(Creature(word[:-1]) if word[:-1] else None, int(word[-1])) for word in words
    )


class Grusel(Game):
    state_type = GruselState
    course = GruselCourse()
    packers = {tuple[Memory, ...]: Packer(_pack_memories, _unpack_memories)}  # noqa: RUF012
    own_intents = frozenset({Intent.REPEAT, Intent.RIGHT, Intent.ALL_RIGHT, Intent.WRONG})

    def start(self, session: Session, wish: Restart, identity: int, now: float) -> Turn:
        if wish.is_ladder:
            return flow.start_ladder(session, wish.alone, identity)
        return flow.start(session, wish.settings, identity)

    def respond(
        self, session: Session, heard: Heard, asked: Question | None, now: float
    ) -> Turn | None:
        state = session.running(GruselState)
        return play.respond(session, state, heard) if state else tell(session, say("look-is-final"))

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        return asking.prompt(session, state_in(session), seat)

    def tell(self, session: Session, topic: Heard) -> list[Message] | None:
        running = session.running(GruselState)
        match topic.intent:
            case Intent.SCORE if state := session.of(GruselState):
                best = [say("best-rung", best=flow.best_rung(session, state))] if state.rung else []
                return [*briefing.standings(state), *best]
            case Intent.RULES | Intent.WHY if running or topic.intent is Intent.RULES:
                is_ladder = running and running.rung
                return [say("explain-ladder")] if is_ladder else briefing.rules(session.current)
            case Intent.ITEMS if running:
                return briefing.features(running)
            case Intent.SETTINGS:
                told = summary(session.current)
                return [told[setting] for setting in told if setting in GRUSEL_SETTINGS]
        return None

    def view(self, session: Session) -> View:
        state = state_in(session)
        public = state.game.public
        scores = tuple(zip(state.everyone, public.chips, strict=True))
        return View(scores=scores, ring=public.ring.creatures, sought=public.ring.sought)

    def check_seats(self, settings: Settings) -> None:
        if settings.players + settings.grusel_bots > MOST_SEATS:
            raise RefusalError(say("villa-is-full", most=MOST_SEATS))

    def relevant(self, settings: Settings) -> Settings:
        return replace(super().relevant(settings), villa=settings.villa)

    def again(self, session: Session, wish: Restart) -> Restart:
        return replace(wish, is_ladder=True)

    def confirm(self, session: Session, asked: GameQuestion, now: float) -> Turn | None:
        if not isinstance(asked, DoubtfulPush):
            return None
        return flow.play_on(session, state_in(session), Push(asked.sliders))

    def on_return(self, session: Session) -> Sequence[Part]:
        state = state_in(session)
        return briefing.wall(state) if state.game.public.phase is Phase.STUDY else ()

    def guesses(self, session: Session) -> Iterator[Heard]:
        game = state_in(session).game
        if game.public.phase is Phase.PUSH:
            right = tuple(game.hiding.index(creature) + 1 for creature in game.public.ring.sought)
            yield from (Heard(Intent.PUSH, numbers=numbers) for numbers in (right, right[::-1]))
        elif game.public.phase is Phase.CLAIM:
            yield from (
                Heard(Intent.CLAIM, numbers=(count,)) for count in range(game.public.devils + 1)
            )
        yield from map(
            Heard, (Intent.CONTINUE, Intent.YOU_CHOOSE, Intent.ALL_RIGHT, Intent.ALL_WRONG)
        )

    def voice_words(self, settings: Settings) -> tuple[list[str], list[str]]:
        return [f"slider:{slider}" for slider in range(1, settings.villa.sliders + 1)], []


GAME = Grusel()
