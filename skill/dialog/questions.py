"""The yes-or-no questions that can stand in front of a game or the menu."""

from dataclasses import replace

from skill.core.heard import Heard, Intent
from skill.core.prompt import Prompt, listening_for
from skill.core.reply import Message, one_of, say
from skill.core.session import (
    Forget,
    GameQuestion,
    GoOn,
    Leave,
    Question,
    Restart,
    Session,
    Turn,
    Who,
    tell,
)
from skill.core.state import Mode
from skill.dialog import choosing, lessons, people, starting
from skill.dialog.menu import goodbye
from skill.games import game_named


def amend(session: Session, prompt: Prompt) -> Prompt:
    question = session.question
    if question is None or isinstance(question, GameQuestion):
        return prompt
    help_now, listens = prompt.help, prompt.listens
    if isinstance(question, Who):
        help_now = (say("help-who"),)
        listens = listening_for(question.wish.settings, listens.is_card_open)._replace(
            has_items=listens.has_items, wants_name=True
        )
    elif isinstance(question, Forget):
        help_now = (say("help-forget"), say("help-yes-no"))
    elif not is_offer(question):
        help_now = (say("help-yes-no"),)
    return Prompt(question, (_asked(session, question),), help_now, listens)


def is_offer(question: Question | None) -> bool:
    """Nothing is lost by a "yes" to it."""
    return isinstance(question, GoOn) or (isinstance(question, Restart) and question.is_offer)


def decide(session: Session, question: Question, is_yes: bool, now: float) -> Turn:
    if isinstance(question, GoOn):
        if is_yes and session.state:
            return starting.resume(session, session.state, now)
        return tell(lessons.leave(session))
    if isinstance(question, Who):
        return tell(replace(session, question=question if is_yes else None))
    if not is_yes:
        if isinstance(question, Forget):
            return tell(session, say("nothing-forgotten"))
        if isinstance(question, Restart) and question.is_offer:
            return tell(replace(session, is_parked=True))
        return tell(
            session, say("carry-on" if isinstance(question, Restart | Leave) else "no-harm")
        )
    if isinstance(question, Restart):
        if question.is_offer and not question.is_ordinary:
            wish = replace(question, is_offer=False, is_suggested=False)
            if wish.player is None and wish.settings.players > 1:
                return tell(replace(session, question=Who(wish)))
            return choosing.start(session, wish, now)
        if question.is_offer:
            return choosing.choose(
                replace(session, wanted=question.game), Heard(Intent.PLAY), None, now
            )
        return choosing.start_instead(session, question, now)
    if isinstance(question, Forget):
        return people.forget(session, question.key)
    if isinstance(question, GameQuestion) and session.is_playing:
        return game_named(session.active).confirm(session, question, now) or tell(session)
    return goodbye(session)


def _asked(session: Session, question: Restart | Who | Leave | GoOn | Forget) -> Message:
    match question:
        case Restart(is_suggested=True):
            return say("ask-shall-we")
        case Restart():
            return say("ask-first-game" if question.is_offer else "ask-restart")
        case Who(wish):
            is_ladder = wish.is_ladder or wish.mode is Mode.LADDER
            players = one_of(wish.settings.everyone)
            return say("ask-who-climbs" if is_ladder else "ask-who-plays", players=players)
        case Leave():
            return say("ask-leave")
        case GoOn():
            return say("ask-go-on")
        case Forget(key):
            return people.forget_question(session, key)
