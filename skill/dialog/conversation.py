"""The dialogue's front door: open a session, and respond to what was heard."""

from collections.abc import Callable
from dataclasses import replace

from skill.dialog import setup
from skill.dialog.blitz import briefing, narration, play
from skill.dialog.heard import LONGEST_INPUT, Heard, Intent, Timeout
from skill.dialog.reply import Message, Part, Reply, Sound, say
from skill.dialog.session import Doubt, Leave, Restart, Session, Turn, tell
from skill.dialog.settings import Settings

_SEEDS = 2**63


def new_session(settings: Settings, seed: int) -> Session:
    return Session(seed % _SEEDS, settings)


def greet(session: Session, now: float, first: Heard | None = None) -> tuple[Session, Reply]:
    """The opening reply, which acts at once on what the player opened with, if anything."""
    if first is None or first.intent is Intent.UNKNOWN:
        turn = tell(session)
    else:
        turn = _step(session, first, now)
    welcome = () if turn.ended else (Sound.OPENING, say("welcome"))
    return _finish(replace(turn, parts=(*welcome, *turn.parts)))


def respond(session: Session, heard: Heard | Timeout, now: float) -> tuple[Session, Reply]:
    """The next session and the reply. `now` is in seconds, on any one clock."""
    if isinstance(heard, Timeout):
        return _finish(tell(play.without_floor(session)))
    return _finish(_step(session, heard, now))


def announce(session: Session, *parts: Part) -> Reply:
    """A notice from a front end, followed by the open question. It changes nothing."""
    return Reply(parts, _question(session), session.seed + session.replies)


def _finish(turn: Turn) -> tuple[Session, Reply]:
    session = replace(turn.session, replies=turn.session.replies + 1)
    return session, Reply(
        turn.parts,
        () if turn.ended else _question(session),
        variation=session.seed + session.replies,
        verdict=turn.verdict,
        winners=turn.winners,
        reaction=turn.reaction,
        gives_time=turn.gives_time,
        wake_at=turn.wake_at,
        ended=turn.ended,
    )


def _question(session: Session) -> tuple[Message, ...]:
    match session.question:
        case Restart():
            return (say("ask-restart"),)
        case Leave():
            return (say("ask-leave"),)
        case Doubt() as doubt:
            return (play.doubt_question(doubt, session.current),)
    if session.running:
        return play.card_question(session.running)
    just_played = session.blitz and session.blitz.settings == session.settings
    return (say("ask-again" if just_played else "ask-menu"),)


def _step(session: Session, heard: Heard, now: float) -> Turn:
    intent, question = heard.intent, session.question
    if intent not in play.MOVES:
        session = play.without_floor(session)
    # "In a minute", said over a card, is no attempt at a setting.
    is_vague = intent is Intent.SET and heard.unknown and len(heard.unknown.settings) > 1
    if intent is Intent.UNKNOWN or (is_vague and session.running):
        return _missed(replace(session, misses=session.misses + 1, recap=None))
    if intent is Intent.REPEAT:
        intent = session.recap or intent
    session = replace(session, misses=0, recap=intent if intent in _TOPICS else None)

    # These leave a yes-or-no question open.
    if intent in _TOPICS:
        return tell(session, *_TOPICS[intent](session))
    match intent:
        case Intent.REPEAT:
            is_result = session.blitz and not session.running and not question
            return tell(session, *(_score(session) if is_result else ()))
        case Intent.WAIT:
            return Turn(session, (say("take-your-time"),), gives_time=True)
        case Intent.TOO_LONG:
            return tell(session, say("too-long", most=LONGEST_INPUT))
        case Intent.ABOUT_ITEM:
            item = session.current.venue.meaning_of(heard.calls[0].options[0].item)
            return tell(session, *briefing.about_item(item, session.current))

    session = replace(session, question=None)
    if intent in setup.INTENTS:
        return setup.set_up(
            session, heard, question if isinstance(question, Restart) else None, now
        )
    if intent is Intent.UNDO:
        is_about_doubt = isinstance(question, Doubt)
        return tell(session, say("no-harm")) if is_about_doubt else play.undo(session, now)
    if intent is Intent.STOP:
        return _leave(session)
    if question and intent in (Intent.YES, Intent.NO, Intent.CANCEL):
        return _decide(session, question, intent is Intent.YES, now)
    if table := session.running:
        if intent in play.MOVES:
            doubt = question if isinstance(question, Doubt) else None
            return play.make_move(session, table, heard, doubt, now)
        if intent is Intent.CANCEL:
            return tell(replace(session, question=Leave()))
        if intent is Intent.NEXT and not question:
            return tell(session, say("how-to-pass"))
        return tell(session, say("carry-on"))
    if intent in (Intent.NO, Intent.CANCEL):
        return _leave(session)
    if intent in play.MOVES:
        return tell(session, say("no-card-open"))
    return play.start(session, session.settings, now)


def _decide(session: Session, question: Restart | Leave | Doubt, is_yes: bool, now: float) -> Turn:
    if not is_yes:
        return tell(session, say("no-harm" if isinstance(question, Doubt) else "carry-on"))
    if isinstance(question, Restart):
        return play.start(session, question.settings, now)
    if isinstance(question, Doubt) and session.running:
        return play.confirm(session, session.running, question, now)
    return _leave(session)


def _leave(session: Session) -> Turn:
    table = session.running
    so_far = narration.standings(table)[:1] if table and table.game.position else []
    return Turn(session, (*so_far, say("goodbye")), ended=True)


def _missed(session: Session) -> Turn:
    """Each miss in a row brings more help."""
    said = [say("missed")]
    if session.misses > 1 and session.running and not session.question:
        said += briefing.how_to_answer(session.current)
        said += [say("help-commands")] if session.misses > 2 else []
    elif session.misses > 1:
        said += _help(session)
    return tell(session, *said)


def _help(session: Session) -> list[Message]:
    if session.question:
        is_choice = (
            isinstance(session.question, Doubt) and len(session.question.calls[0].options) > 1
        )
        return [say("help-which" if is_choice else "help-yes-no")]
    if session.running:
        settings = session.current
        manner = briefing.how_to_answer(settings)[1:]
        return [*briefing.items(settings), say("basics"), *manner, say("help-commands")]
    return [say("help-menu"), say("help-settings")]


def _score(session: Session) -> list[Message]:
    return narration.standings(session.blitz) if session.blitz else [say("no-score")]


_TOPICS: dict[Intent, Callable[[Session], list[Message]]] = {
    Intent.HELP: _help,
    Intent.SCORE: _score,
    Intent.WHY: play.why,
    Intent.RULES: lambda session: briefing.rules(session.current),
    Intent.ITEMS: lambda session: briefing.items(session.current),
    Intent.FOREIGN_WORDS: lambda session: briefing.foreign_words(session.current),
    Intent.SETTINGS: lambda session: [
        *briefing.settings_in_effect(session.current),
        say("help-settings"),
    ],
}
