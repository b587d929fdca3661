"""The dialogue's front door: open a session, and respond to what was heard."""

from dataclasses import replace

from engine.grusel.moves import Push
from skill.dialog import setup, topics
from skill.dialog.blitz import briefing, play
from skill.dialog.grusel import briefing as villa_briefing
from skill.dialog.grusel import flow
from skill.dialog.grusel import play as villa
from skill.dialog.grusel.table import VillaTable
from skill.dialog.heard import LONGEST_INPUT, Heard, Intent, Timeout
from skill.dialog.reply import Message, Part, Reply, Sound, all_of, say
from skill.dialog.session import Doubt, DoubtfulPush, Leave, Question, Restart, Session, Turn, tell
from skill.dialog.settings import GameName, Settings

_SEEDS = 2**63
_GO_ON = (Intent.CONTINUE, Intent.NEXT)
_AS_YES_OR_NO = {Intent.RIGHT: Intent.YES, Intent.ALL_RIGHT: Intent.YES, Intent.WRONG: Intent.NO}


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
        case DoubtfulPush(sliders):
            return (say("ask-push", sliders=all_of(sliders)),)
    if session.running:
        return play.card_question(session.running)
    if session.running_villa:
        return villa_briefing.question(session.running_villa)
    table = session.table
    is_ladder = isinstance(table, VillaTable) and table.rung
    just_played = table and (is_ladder or table.settings == session.settings)
    return (say("ask-again" if just_played else "ask-menu"),)


def _step(session: Session, heard: Heard, now: float) -> Turn:
    intent = heard.intent
    if intent not in play.MOVES:
        session = play.without_floor(session)
    # "In a minute", said over a card, is no attempt at a setting.
    is_vague = intent is Intent.SET and heard.unknown and len(heard.unknown.settings) > 1
    turn = None
    if intent is not Intent.UNKNOWN and not (is_vague and session.is_playing):
        intent = session.recap or intent if intent is Intent.REPEAT else intent
        understood = replace(session, misses=0, recap=intent if intent in topics.TOLD else None)
        turn = _aside(understood, replace(heard, intent=intent)) or _act(understood, heard, now)
    if turn is None:
        session = replace(session, misses=session.misses + 1, recap=None)
        return tell(session, *topics.after_a_miss(session))
    return turn


def _aside(session: Session, heard: Heard) -> Turn | None:
    """What leaves a yes-or-no question open."""
    if heard.intent in topics.TOLD:
        return tell(session, *topics.TOLD[heard.intent](session))
    match heard.intent:
        case Intent.REPEAT if session.question or not session.running_villa:
            is_result = session.table and not session.is_playing and not session.question
            return tell(session, *(topics.score(session) if is_result else ()))
        case Intent.WAIT:
            return Turn(session, (say("take-your-time"),), gives_time=True)
        case Intent.TOO_LONG:
            return tell(session, say("too-long", most=LONGEST_INPUT))
        case Intent.ABOUT_ITEM:
            item = session.current.venue.meaning_of(heard.calls[0].options[0].item)
            return tell(session, *briefing.about_item(item, session.current))
    return None


def _act(session: Session, heard: Heard, now: float) -> Turn | None:
    """None if the words have no meaning in this state."""
    question, session = session.question, replace(session, question=None)
    intent = heard.intent
    if question or not session.running_villa:
        intent = _AS_YES_OR_NO.get(intent, intent)
    if intent in setup.INTENTS:
        return setup.set_up(
            session, heard, question if isinstance(question, Restart) else None, now
        )
    if intent is Intent.STOP:
        return _leave(session)
    is_taken_back = intent is Intent.UNDO and isinstance(question, Doubt | DoubtfulPush)
    if question and (is_taken_back or intent in (Intent.YES, Intent.NO, Intent.CANCEL)):
        return _decide(session, question, intent is Intent.YES, now)
    if question and intent in _GO_ON:
        return tell(session, say("carry-on"))
    if session.running_villa and (turn := villa.respond(session, session.running_villa, heard)):
        return turn
    if intent is Intent.UNDO:
        return (
            play.undo(session, now)
            if session.active is GameName.BLITZ
            else tell(session, say("look-is-final"))
        )
    if session.running and intent in play.MOVES:
        doubt = question if isinstance(question, Doubt) else None
        return play.make_move(session, session.running, heard, doubt, now)
    return (
        _in_any_game(session, intent) if session.is_playing else _at_the_menu(session, intent, now)
    )


def _in_any_game(session: Session, intent: Intent) -> Turn | None:
    if intent is Intent.CANCEL:
        return tell(replace(session, question=Leave()))
    if intent is Intent.NEXT and session.running:
        return tell(session, say("how-to-pass"))
    if intent is Intent.REPEAT:
        return tell(session)
    return tell(session, say("carry-on")) if intent in (*_GO_ON, Intent.YES, Intent.NO) else None


def _at_the_menu(session: Session, intent: Intent, now: float) -> Turn | None:
    if intent in (Intent.NO, Intent.CANCEL):
        return _leave(session)
    if intent in play.MOVES:
        return tell(session, say("no-card-open"))
    if intent is Intent.CONTINUE and (waiting := next(filter(session.unfinished, GameName), None)):
        return setup.resume(session, waiting, [])
    return (
        setup.set_up(session, Heard(Intent.PLAY_AGAIN), None, now)
        if intent in (*_GO_ON, Intent.YES)
        else None
    )


def _decide(session: Session, question: Question, is_yes: bool, now: float) -> Turn:
    if not is_yes:
        return tell(
            session, say("carry-on" if isinstance(question, Restart | Leave) else "no-harm")
        )
    if isinstance(question, Restart):
        return setup.start(session, question, now)
    if isinstance(question, Doubt) and session.running:
        return play.confirm(session, session.running, question, now)
    if isinstance(question, DoubtfulPush) and session.running_villa:
        return flow.play_on(session, session.running_villa, Push(question.sliders))
    return _leave(session)


def _leave(session: Session) -> Turn:
    has_begun = session.running_villa or (session.running and session.running.game.position)
    so_far = topics.score(session)[:1] if has_begun else []
    return Turn(session, (*so_far, say("goodbye")), ended=True)
