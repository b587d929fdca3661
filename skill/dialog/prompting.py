"""The one prompt of a session. Every surface takes from it what to ask, show and listen for."""

from itertools import filterfalse

from skill.core.heard import Heard
from skill.core.people import everyone_in
from skill.core.prompt import Listening, Prompt, View
from skill.core.records import is_nameless
from skill.core.session import Session
from skill.core.settings import USUAL_GAME
from skill.dialog import menu
from skill.games import game_named
from skill.language.locale import Locale
from skill.understanding.tolerance import understand_loosely


def prompt_for(session: Session, seat: int | None = None) -> Prompt:
    """With a seat, it holds what only that seat may know."""
    prompt = (session.doing or menu.MENU).prompt(session, seat)
    return session.question.ask(session, prompt) if session.question else prompt


def listening_now(session: Session, seat: int | None = None) -> Listening:
    """With the names of all who can be asked about, though they have no seat."""
    listens = prompt_for(session, seat).listens
    absent = set(everyone_in(session).values()).difference(listens.names)
    return listens._replace(absent_names=tuple(sorted(filterfalse(is_nameless, absent))))


def view(session: Session) -> View:
    state = session.state or session.state_of(USUAL_GAME)
    is_aside = session.doing and not session.is_playing
    return game_named(state.name).view(session) if state and not is_aside else View()


def heard_now(text: str, locale: Locale, session: Session) -> Heard:
    """What a person's own words mean at this point."""
    return understand_loosely(text, listening_now(session), locale)
