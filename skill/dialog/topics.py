"""What players can ask to be told, in any state and about whichever game is on."""

from skill.core.heard import Heard, Intent
from skill.core.reply import Message, say
from skill.core.session import Session
from skill.core.settings import USUAL_GAME
from skill.dialog import pace_commands
from skill.games import game_named

_OF_THE_GAME_IN_MIND = (Intent.RULES, Intent.SETTINGS)
INTENTS = frozenset(
    {*_OF_THE_GAME_IN_MIND, Intent.SCORE, Intent.WHY, Intent.ITEMS, Intent.FOREIGN_WORDS}
)


def told(session: Session, topic: Heard) -> list[Message]:
    """Acts on one of `INTENTS`, or on a question about an item."""
    if topic.intent is Intent.SCORE and session.lesson:
        return [say("lesson-no-score")]
    game = session.game_in_mind if topic.intent in _OF_THE_GAME_IN_MIND else session.active
    said = game_named(game).tell(session, topic)
    if topic.intent is Intent.SETTINGS:
        how = say(f"help-{game}-settings")
        return [*(said or ()), how, *pace_commands.in_effect(session.pace), say("help-pace")]
    return said or game_named(USUAL_GAME).tell(session, topic) or [say("no-score")]


def score(session: Session) -> list[Message]:
    return told(session, Heard(Intent.SCORE))
