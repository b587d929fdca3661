"""What players can ask to be told, in any state and about whichever game is on."""

from collections.abc import Callable

from skill.core.heard import Intent
from skill.core.reply import Message, say
from skill.core.session import Doubt, GoOn, Session, Who
from skill.core.settings import GameName
from skill.dialog import drill, pace_commands
from skill.dialog.choosing import settings_told
from skill.games.blitz import briefing, play, results
from skill.games.grusel import briefing as villa
from skill.games.grusel.flow import best_rung


def after_a_miss(session: Session) -> list[Message]:
    """Each miss in a row brings more help."""
    said = [say("missed")]
    if session.misses > 1 and session.running and not session.question:
        said += briefing.how_to_answer(session.current)
        said += [say("help-commands")] if session.misses > 2 else []
    elif session.misses > 1:
        said += _help(session)
    return said


def score(session: Session) -> list[Message]:
    if session.lesson:
        return [say("lesson-no-score")]
    if session.active is GameName.GRUSEL and session.villa:
        best = (
            [say("best-rung", best=best_rung(session, session.villa))] if session.villa.rung else []
        )
        return [*villa.standings(session.villa), *best]
    return results.standings(session.blitz) if session.blitz else [say("no-score")]


def _help(session: Session) -> list[Message]:
    if session.enrolment:
        return [say("help-voice")]
    if isinstance(session.question, Who):
        return [say("help-who")]
    if (question := session.question) and not isinstance(question, GoOn):
        is_choice = isinstance(question, Doubt) and len(question.calls[0].options) > 1
        return [say("help-which" if is_choice else "help-yes-no")]
    if session.drill:
        return drill.help_now(session, session.drill)
    if session.running and session.lesson:
        return [*briefing.items(session.current), say("help-lesson")]
    if session.running:
        settings = session.current
        manner = briefing.how_to_answer(settings)[1:]
        return [*briefing.items(settings), say("basics"), *manner, say("help-commands")]
    if session.running_villa:
        return [
            *villa.help_now(session.running_villa),
            *([say("help-lesson")] if session.lesson else []),
        ]
    is_villa = session.game_in_mind is GameName.GRUSEL
    return [
        say("help-menu"),
        say("help-grusel-settings" if is_villa else "help-blitz-settings"),
        say("help-more"),
    ]


def _rules(session: Session) -> list[Message]:
    if session.running_villa and session.running_villa.rung:
        return [say("explain-ladder")]
    is_villa = session.game_in_mind is GameName.GRUSEL
    return villa.rules(session.current) if is_villa else briefing.rules(session.current)


def _items(session: Session) -> list[Message]:
    state = session.running_villa
    return villa.features(state) if state else briefing.items(session.current)


TOLD: dict[Intent, Callable[[Session], list[Message]]] = {
    Intent.HELP: _help,
    Intent.SCORE: score,
    Intent.WHY: lambda session: _rules(session) if session.running_villa else play.why(session),
    Intent.RULES: _rules,
    Intent.ITEMS: _items,
    Intent.FOREIGN_WORDS: lambda session: briefing.foreign_words(session.current),
    Intent.SETTINGS: lambda session: [
        *settings_told(session),
        *pace_commands.in_effect(session.pace),
        say("help-pace"),
    ],
}
