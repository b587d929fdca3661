"""Where things stand, for front ends that show more than the reply's words."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blitz.cards import Card
from skill.dialog.reply import Player
from skill.dialog.session import Doubt, Session


class Expects(StrEnum):
    MENU = "menu"
    ANSWER = "answer"


@dataclass(frozen=True)
class View:
    expects: Expects
    player: Player | None = None  # whose word is awaited, or None for anyone's
    card: Card | None = None
    scores: tuple[tuple[Player, int], ...] = ()
    jackpot: int = 0


def view(session: Session, seat: int | None = None) -> View:
    """What one seat may know, or with None what all may. The card game has no secrets."""
    table = session.blitz
    if table is None:
        return View(Expects.MENU)
    game = table.game
    held = (tally.cards for tally in game.tallies)
    scores = tuple(zip(table.settings.everyone, held, strict=True))
    if isinstance(session.question, Doubt):
        doubted = table.settings.player(session.question.seat)
        return View(Expects.ANSWER, doubted, game.card, scores, game.jackpot)
    if game.is_over or session.question:
        return View(Expects.MENU, scores=scores, jackpot=game.jackpot)
    awaited = game.awaited if table.floor is None else table.floor
    player = None if awaited is None else table.settings.player(awaited)
    return View(Expects.ANSWER, player, game.card, scores, game.jackpot)
