"""Whether a wish to play starts a game, goes back to an unfinished one, or must be asked about."""

from enum import Enum, auto

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.session import Session
from skill.core.state import GameState, Wish
from skill.dialog import shelf
from skill.games import game_named

AGAIN = (Intent.PLAY_AGAIN, Intent.START_OVER)


class Does(Enum):
    START = auto()
    REPLACE = auto()  # the game that the players were just offered
    RESUME = auto()
    ASK = auto()


def what_play_does(
    session: Session, wish: Wish, heard: Heard, now: float, is_offered: bool
) -> tuple[Does, GameState | None]:
    """With the unfinished game that stands in the wished one's place, if there is one."""
    is_again, is_named = heard.intent in AGAIN, _names_a_game(heard) and not heard.changes
    rival = _rival(session, wish, heard, is_named)
    is_offered = is_offered and wish.game == session.active
    if rival is None:
        return Does.REPLACE if is_offered and is_again else Does.START, None
    is_running = rival is session.state and session.is_playing
    is_same = not is_again and _is_same(rival, wish, now)
    goes_on = (is_named and not is_running) or (is_same and not wish.is_ordinary)
    # Other settings mean a new game, and so does a seed, which counts the games from nought again.
    is_plain = is_same and not heard.changes and session.household.games > 0
    if is_offered and rival is session.state and not (goes_on or is_plain):
        return Does.REPLACE, rival
    return Does.RESUME if is_same or goes_on else Does.ASK, rival


def _rival(session: Session, wish: Wish, heard: Heard, is_named: bool) -> GameState | None:
    rivals = shelf.rivals(session, wish)
    if heard.intent is Intent.SET:
        return session.state
    if is_named and len(rivals) > 1 and rivals[0] is session.state:
        return rivals[1]  # the game's name goes round its saves
    if is_named and not rivals and wish.game != session.active:
        return session.unfinished(wish.game)
    return next(iter(rivals), None)


def _names_a_game(heard: Heard) -> bool:
    return heard.game is not None or heard.intent in (Intent.PLAY_CARDS, Intent.PLAY_VILLA)


def _is_same(state: GameState, wish: Wish, now: float) -> bool:
    if not wish.is_ordinary:
        return not state.is_outdated(now)
    relevant = game_named(wish.game).relevant
    return state.is_ordinary and relevant(wish.settings) == relevant(state.settings)
