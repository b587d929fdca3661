"""Where things stand, for front ends that show more than the reply's words."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blitz.cards import Card
from engine.grusel.state import Phase
from skill.core.nouns import Creature
from skill.core.reply import Player
from skill.core.session import Doubt, DoubtfulPush, Session
from skill.games.grusel.state import GruselState


class Expects(StrEnum):
    MENU = "menu"
    ANSWER = "answer"
    READY = "ready"
    PUSH = "push"
    TIP = "tip"
    CLAIM = "claim"
    DEVIL = "devil"
    SHARE = "share"


_EXPECTED_IN = {
    Phase.STUDY: Expects.READY,
    Phase.MOVE: Expects.DEVIL,
    Phase.PUSH: Expects.PUSH,
    Phase.TIP: Expects.TIP,
    Phase.CLAIM: Expects.CLAIM,
    Phase.SHARE: Expects.SHARE,
}


@dataclass(frozen=True)
class View:
    expects: Expects
    player: Player | None = None  # whose word is awaited, or None for anyone's
    card: Card | None = None
    scores: tuple[tuple[Player, int], ...] = ()
    jackpot: int = 0
    ring: tuple[Creature, ...] = ()
    sought: tuple[Creature, ...] = ()


def view(session: Session) -> View:
    """What all may know. Secrets are only ever in replies."""
    if session.drill and not session.question:
        return View(Expects.ANSWER)
    if isinstance(session.state, GruselState):
        return _villa_view(session, session.state)
    state = session.blitz
    if state is None:
        return View(Expects.MENU)
    game = state.game
    held = (tally.cards for tally in game.tallies)
    scores = tuple(zip(state.everyone, held, strict=True))
    if isinstance(session.question, Doubt):
        doubted = state.player(session.question.seat)
        return View(Expects.ANSWER, doubted, game.card, scores, game.jackpot)
    if not session.is_playing or session.question:
        return View(Expects.MENU, scores=scores, jackpot=game.jackpot)
    awaited = game.awaited if state.floor is None else state.floor
    awaited = 0 if state.settings.players == 1 else awaited
    player = None if awaited is None else state.player(awaited)
    return View(Expects.ANSWER, player, game.card, scores, game.jackpot)


def _villa_view(session: Session, state: GruselState) -> View:
    public = state.game.public
    is_asked_aside = session.question and not isinstance(session.question, DoubtfulPush)
    expects = (
        Expects.MENU if not session.is_playing or is_asked_aside else _EXPECTED_IN[public.phase]
    )
    player = None if expects in (Expects.MENU, Expects.READY) else state.player(state.awaited)
    scores = tuple(zip(state.everyone, public.chips, strict=True))
    return View(
        expects, player, scores=scores, ring=public.ring.creatures, sought=public.ring.sought
    )
