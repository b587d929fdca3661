"""The one prompt of a session. Every surface takes from it what to ask, show and listen for."""

from skill.core.heard import Heard
from skill.core.prompt import Prompt, View
from skill.core.session import Session
from skill.core.settings import USUAL_GAME
from skill.dialog import drill, enrolment, lessons, menu, questions
from skill.dialog.people import absent_names
from skill.games import game_named
from skill.language.locale import Locale
from skill.understanding.tolerance import asked_by, understand_loosely
from skill.understanding.vocabulary import Vocabulary, vocabulary_of

_AMENDMENTS = (lessons.amend, drill.amend, enrolment.amend, questions.amend)


def prompt_for(session: Session, seat: int | None = None) -> Prompt:
    """With a seat, it holds what only that seat may know."""
    game = game_named(session.active) if session.is_playing else None
    prompt = game.prompt(session, seat) if game else menu.prompt(session)
    for amend in _AMENDMENTS:
        prompt = amend(session, prompt)
    absent = absent_names(session, prompt.listens.names)
    return prompt._replace(listens=prompt.listens._replace(absent_names=absent))


def view(session: Session) -> View:
    state = session.state or session.state_of(USUAL_GAME)
    return game_named(state.name).view(session) if state and not session.drill else View()


def vocabulary_now(locale: Locale, session: Session) -> Vocabulary:
    return vocabulary_of(prompt_for(session).listens, locale)


def heard_now(text: str, locale: Locale, session: Session) -> Heard:
    """What a person's own words mean at this point."""
    prompt = prompt_for(session)
    return understand_loosely(text, vocabulary_of(prompt.listens, locale), asked_by(prompt))
