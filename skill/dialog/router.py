"""Decides who gets what was heard."""

from dataclasses import replace

import skill.dialog.commands  # noqa: F401 (they register their handlers)
from skill.core.commands import CARD_MOVES
from skill.core.heard import Heard
from skill.core.reply import RefusalError
from skill.core.session import Session, Turn, tell
from skill.dialog import handlers, menu, misses
from skill.dialog.prompting import prompt_for


def route(session: Session, heard: Heard, now: float) -> Turn:
    if heard.intent not in CARD_MOVES:
        session = session.with_each(lambda state: state.interrupted())
    try:
        turn = _taken(session, heard, now)
    except RefusalError as refusal:
        turn = tell(session, refusal.message)
    if turn is None:
        return misses.missed(session, heard.guess)
    turn = replace(turn, session=turn.session.with_conversation(misses=0, recap=turn.recap))
    for activity in turn.session.conversation.stack:
        turn = activity.follow(turn, now)
    return turn


def _taken(session: Session, heard: Heard, now: float) -> Turn | None:
    """By the top activity if its prompt lists it, else by its handler, else down the stack."""
    is_listed = heard.intent in prompt_for(session).listens.intents
    top = session.question or session.doing or menu.MENU
    turn = top.respond(session, heard, now) if is_listed else None
    return turn or handlers.handle(session, heard, now) or _down_the_stack(session, heard, now)


def _down_the_stack(session: Session, heard: Heard, now: float) -> Turn | None:
    if question := session.question:
        turn = question.respond(session, heard, now)
        return turn or _down_the_stack(question.dropped(session), heard, now)
    return (session.doing or menu.MENU).respond(session, heard, now)
