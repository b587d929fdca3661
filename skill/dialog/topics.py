"""What players can ask to be told, in any state and about whichever game is on."""

from skill.core.heard import Heard, Intent
from skill.core.prompt import Prompt
from skill.core.reply import ForeignLanguages, LanguageName, Message, say
from skill.core.session import Session
from skill.core.settings import USUAL_GAME
from skill.dialog import pace_commands
from skill.games import game_named

_OF_THE_GAME_IN_MIND = (Intent.RULES, Intent.SETTINGS)
INTENTS = frozenset(
    {*_OF_THE_GAME_IN_MIND, Intent.SCORE, Intent.WHY, Intent.ITEMS, Intent.FOREIGN_WORDS}
)
ABOUT_A_NOUN = frozenset({Intent.ABOUT_ITEM, Intent.WHAT_IS, Intent.WHICH_ITEM})


def told(session: Session, topic: Heard) -> list[Message]:
    """Acts on one of `INTENTS`, or of `ABOUT_A_NOUN`."""
    if topic.intent is Intent.SCORE and session.lesson:
        return [say("lesson-no-score")]
    game = session.game_in_mind if topic.intent in _OF_THE_GAME_IN_MIND else session.active
    said = game_named(game).tell(session, topic)
    if topic.intent is Intent.SETTINGS:
        how = say(f"help-{game}-settings")
        return [*(said or ()), how, *pace_commands.in_effect(session.pace), say("help-pace")]
    if topic.intent is Intent.WHY and session.lesson and session.active == USUAL_GAME:
        # "I don't get it" may as well mean the rule that was taught since.
        return [*(said or ()), say("lesson-hint-offer")]
    return said or game_named(USUAL_GAME).tell(session, topic) or [say("no-score")]


def score(session: Session) -> list[Message]:
    return told(session, Heard(Intent.SCORE))


def whose_turn(session: Session, prompt: Prompt) -> Message:
    if not session.is_playing:
        return say("turn-nobody")
    if session.current.players == 1:
        return say("turn-yours")
    return say("turn-of", player=prompt.player) if prompt.player else say("turn-anyone")


def home_language(session: Session, wanted: str | None) -> Message:
    """A surface that can change its language has done so by now."""
    if wanted == session.settings.home:
        return say("home-is", language=LanguageName(wanted))
    if session.device.hangs_up:
        return say("home-by-device")
    return say("home-choices", choices=ForeignLanguages())
