"""Who plays easy."""

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.people import player_of
from skill.core.reply import say
from skill.core.session import Session, Turn, tell
from skill.core.settings import GRUSEL
from skill.core.telling import level_of
from skill.dialog.handlers import aside
from skill.dialog.whom import person_meant, seated


@aside(Intent.PLAYS_EASY, Intent.PLAYS_NORMAL)
def set_level(session: Session, heard: Heard, now: float) -> Turn:
    """It holds from the next card on, and in every later game."""
    person, is_easy = person_meant(session, heard), heard.intent is Intent.PLAYS_EASY
    said = say("plays-easy" if is_easy else "plays-normal", player=player_of(person))
    if (person,) == seated(session).people:
        said = level_of(seated(session), 0, is_easy)
    easy = session.household.easy - {person.key} | ({person.key} if is_easy else set())
    session = session.with_household(easy=easy).with_each(lambda state: state.with_easy(easy))
    how = say("explain-easy-villa" if session.game_in_mind == GRUSEL else "explain-easy")
    return tell(session, said, *([how] if is_easy else []))
