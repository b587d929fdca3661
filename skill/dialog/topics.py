"""What players can ask to be told, in any state and about whichever game is on."""

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message, say
from skill.core.session import Session
from skill.core.settings import REFEREE, USUAL_GAME
from skill.games import game_named

_OF_THE_GAME_IN_MIND = (Intent.RULES, Intent.SETTINGS)
ABOUT_A_NOUN = frozenset({Intent.ABOUT_ITEM, Intent.WHAT_IS, Intent.WHICH_ITEM})
INTENTS = ABOUT_A_NOUN.union(
    _OF_THE_GAME_IN_MIND, (Intent.SCORE, Intent.WHY, Intent.ITEMS, Intent.FOREIGN_WORDS)
)


def told(session: Session, topic: Heard) -> list[Message]:
    """Acts on one of `INTENTS`."""
    if topic.intent is Intent.SCORE and session.is_lesson:
        return [say("lesson-no-score")]
    last = session.state
    is_anothers = last and last.is_over and last.present.isdisjoint(session.settings.keys)
    if topic.intent is Intent.SCORE and is_anothers and session.active != REFEREE:
        return [say("no-score")]
    game = session.game_in_mind if topic.intent in _OF_THE_GAME_IN_MIND else session.active
    said = game_named(game).tell(session, topic)
    if topic.intent is Intent.SETTINGS:
        return said or []
    if topic.intent is Intent.WHY and session.is_lesson and session.active == USUAL_GAME:
        # "I don't get it" may as well mean the rule that was taught since.
        return [*(said or ()), say("lesson-hint-offer")]
    return said or game_named(USUAL_GAME).tell(session, topic) or [say("no-score")]


def score(session: Session) -> list[Message]:
    return told(session, Heard(Intent.SCORE))
