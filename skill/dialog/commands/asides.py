"""What players can ask to be told."""

from skill.core.commands import Intent
from skill.core.heard import LONGEST_INPUT, Heard
from skill.core.reply import ForeignLanguages, LanguageName, say
from skill.core.session import Session, Turn, tell
from skill.dialog import handlers, misses, topics
from skill.dialog.commands import choosing, pace, progress
from skill.dialog.handlers import aside
from skill.dialog.prompting import prompt_for

_SHORT_HELP = 2  # sentences


@aside(*topics.INTENTS)
def tell_topic(session: Session, heard: Heard, now: float) -> Turn:
    intent, said = heard.intent, topics.told(session, heard)
    if intent is Intent.SCORE and (board := progress.of_last_game(session, now)):
        said = [*said[:1], board]
    if intent is Intent.SETTINGS:
        how = say(f"help-{session.game_in_mind}-settings")
        said = [*said, how, *pace.in_effect(session.pace), say("help-pace")]
    return Turn(session, tuple(said), recap=None if intent in topics.ABOUT_A_NOUN else intent)


@aside(Intent.HELP)
def help_now(session: Session, heard: Heard, now: float) -> Turn:
    """What the question wants, and two things to say. Asked twice, it tells all."""
    prompt, offer = prompt_for(session), misses.two_things(session, 1)
    is_short = len(prompt.help) <= _SHORT_HELP or not offer
    if is_short or session.conversation.recap is Intent.HELP or session.device.is_private:
        return Turn(session, prompt.help, recap=Intent.HELP)
    said = (*(prompt.nudge or prompt.help[:1]), *offer, say("help-again"))
    return Turn(session, said, recap=Intent.HELP)


@aside(Intent.LEAVE_IT, Intent.TIE, Intent.HANDS, Intent.REFEREE_VILLA, Intent.ABOUT_DAILY)
def plain_answer(session: Session, heard: Heard, now: float) -> Turn:
    return tell(session, say(heard.intent.replace("_", "-")))


@aside(Intent.REPEAT)
def repeat(session: Session, heard: Heard, now: float) -> Turn | None:
    """The question follows by itself. A running game may have more to tell again."""
    if recap := session.conversation.recap:
        return handlers.handle(session, Heard(recap), now)
    if session.question or session.doing:
        return tell(session) if session.question or not session.is_playing else None
    return tell(session, *(topics.score(session) if session.just_ended else ()))


@aside(Intent.WHOSE_TURN)
def whose_turn(session: Session, heard: Heard, now: float) -> Turn | None:
    if heard.seat is not None and (again := choosing.handed_over(session, heard)):
        return handlers.handle(session, again, now)
    if not session.is_playing:
        return tell(session, say("turn-nobody"))
    if session.current.players == 1:
        return tell(session, say("turn-yours"))
    player = prompt_for(session).player
    return tell(session, say("turn-of", player=player) if player else say("turn-anyone"))


@aside(Intent.HOME_LANGUAGE)
def home_language(session: Session, heard: Heard, now: float) -> Turn:
    """A surface that can change its language has done so by now."""
    if heard.language == (home := session.settings.home):
        return tell(session, say("home-is", language=LanguageName(home)))
    if session.device.hangs_up:
        return tell(session, say("home-by-device"))
    return tell(session, say("home-choices", choices=ForeignLanguages()))


@aside(Intent.HELLO)
def hello(session: Session, heard: Heard, now: float) -> Turn:
    return tell(session, say("hello"))


@aside(Intent.WAIT)
def wait(session: Session, heard: Heard, now: float) -> Turn:
    return Turn(session, (say("take-your-time"),), gives_time=True)


@aside(Intent.TOO_LONG)
def too_long(session: Session, heard: Heard, now: float) -> Turn:
    return tell(session, say("too-long", most=LONGEST_INPUT))
