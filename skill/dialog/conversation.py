"""The dialogue's front door: open a session, and respond to what was heard."""

from dataclasses import replace

from engine.grusel.moves import Push
from skill.core.heard import LONGEST_INPUT, Heard, Intent, Timeout
from skill.core.pace import Length, Sounds
from skill.core.reply import Audible, Part, RefusalError, Reply, Sound, say
from skill.core.session import (
    Doubt,
    DoubtfulPush,
    Forget,
    GoOn,
    Leave,
    Question,
    Restart,
    Session,
    Turn,
    Who,
    tell,
)
from skill.core.settings import GameName, Settings
from skill.dialog import (
    choosing,
    drill,
    enrolment,
    greeting,
    lessons,
    pace_commands,
    people,
    shelf,
    starting,
    topics,
)
from skill.dialog.questions import open_question
from skill.games.blitz import briefing, play
from skill.games.blitz import flow as card_flow
from skill.games.grusel import flow
from skill.games.grusel import play as villa

_SEEDS = 2**63
_GO_ON = (Intent.CONTINUE, Intent.NEXT)
_AS_YES_OR_NO = {Intent.RIGHT: Intent.YES, Intent.ALL_RIGHT: Intent.YES, Intent.WRONG: Intent.NO}


def new_session(settings: Settings, seed: int) -> Session:
    return Session(seed % _SEEDS, settings)


def greet(session: Session, now: float, first: Heard | None = None) -> tuple[Session, Reply]:
    """The opening reply, which acts at once on what the player opened with, if anything."""
    first = None if first and first.intent is Intent.UNKNOWN else first
    session = greeting.without_the_break(session, now)
    if greeting.is_interrupted(session, now):
        session = replace(session, question=None) if session.question == Leave() else session
        return _finish(_step(session, first, now) if first else tell(session, say("carry-on")))
    session, offer = greeting.offer(session, now)
    # Whoever opens with a wish hears no offer, and so gives nothing up by it.
    turn = _step(replace(session, is_offered=False), first, now) if first else tell(session, *offer)
    is_brief = session.pace.length is Length.BRIEF
    welcome = say("welcome-briefly" if is_brief else "welcome")
    return _finish(turn if turn.ended else turn.after(Sound.OPENING, welcome))


def respond(session: Session, heard: Heard | Timeout, now: float) -> tuple[Session, Reply]:
    """The next session and the reply. `now` is in seconds since 1970."""
    if isinstance(heard, Timeout):
        return _finish(card_flow.time_is_up(session, now))
    return _finish(_step(session, heard, now))


def announce(session: Session, *parts: Part) -> Reply:
    """A notice from a front end, followed by the open question. It changes nothing."""
    return _reply(Turn(session, parts))


def _finish(turn: Turn) -> tuple[Session, Reply]:
    session = replace(turn.session, replies=turn.session.replies + 1)
    return session, _reply(replace(turn, session=session))


def _reply(turn: Turn) -> Reply:
    session = turn.session
    is_muted = session.pace.sounds is Sounds.OFF
    return Reply(
        # Covered ears hear no words, so the call back stays.
        tuple(
            p
            for p in turn.parts
            if not is_muted or not isinstance(p, Audible) or p is Sound.CALL_BACK
        ),
        () if turn.ended else open_question(session),
        variation=session.seed + session.replies,
        verdict=turn.verdict,
        winners=turn.winners,
        reaction=turn.reaction,
        gives_time=turn.gives_time,
        wake_after=None if turn.gives_time or turn.ended else card_flow.seconds_until_due(session),
        ended=turn.ended,
        pace=session.pace,
        is_tapped=session.device.is_private,
        erased=turn.erased,
    )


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
        try:
            turn = _aside(understood, replace(heard, intent=intent)) or _act(understood, heard, now)
        except RefusalError as refusal:
            turn = tell(understood, refusal.message)
    if turn is None:
        session = replace(session, misses=session.misses + 1, recap=None)
        return tell(session, *topics.after_a_miss(session))
    return lessons.follow(turn, now)


def _aside(session: Session, heard: Heard) -> Turn | None:
    """What leaves a yes-or-no question open."""
    if heard.intent in topics.TOLD:
        return tell(session, *topics.TOLD[heard.intent](session))
    if heard.intent in pace_commands.INTENTS:
        turn = pace_commands.change(session, heard)
        is_swapped = heard.intent in (Intent.MATERIALS, Intent.COLOURS)
        return (
            turn.then(tell(turn.session, *briefing.items(session.current))) if is_swapped else turn
        )
    match heard.intent:
        case Intent.REPEAT if session.question or not session.running_villa:
            is_result = session.state and session.state.is_over and not session.is_parked
            is_asked = session.question or session.drill or session.enrolment
            return tell(session, *(topics.score(session) if is_result and not is_asked else ()))
        case Intent.WAIT:
            return Turn(session, (say("take-your-time"),), gives_time=True)
        case Intent.TOO_LONG:
            return tell(session, say("too-long", most=LONGEST_INPUT))
        case Intent.ABOUT_ITEM:
            item = session.current.venue.meaning_of(heard.calls[0].options[0].item)
            return tell(session, *briefing.about_item(item, session.current))
        case Intent.PLAYS_EASY | Intent.PLAYS_NORMAL:
            return people.set_level(session, heard)
        case Intent.RECORDS:
            return people.tell_records(session, heard)
    return None


def _act(session: Session, heard: Heard, now: float) -> Turn | None:
    """None if the words have no meaning in this state."""
    intent = heard.intent
    if intent in (Intent.FORGET, Intent.FORGET_ALL):
        return people.ask_to_forget(session, heard)
    question, session = session.question, replace(session, question=None)
    if isinstance(question, Who) and intent is Intent.NAME:
        return choosing.grant_to(session, question.wish, heard, now)
    if question or not session.running_villa:
        intent = _AS_YES_OR_NO.get(intent, intent)
    if intent is Intent.STOP:
        return _leave(replace(session, enrolment=None))
    if session.enrolment:
        return enrolment.respond(session, session.enrolment, heard)
    if turn := _turn_to_something_else(session, heard, question, now):
        return turn
    is_offer = isinstance(question, GoOn) or (isinstance(question, Restart) and question.is_offer)
    intent = Intent.YES if is_offer and intent in _GO_ON else intent
    is_taken_back = intent is Intent.UNDO and isinstance(question, Doubt | DoubtfulPush)
    if question and (is_taken_back or intent in (Intent.YES, Intent.NO, Intent.CANCEL)):
        return _decide(session, question, intent is Intent.YES, now)
    if question and intent in _GO_ON:
        return tell(session, say("carry-on"))
    if session.drill:
        return drill.respond(session, session.drill, heard)
    if session.running_villa and (turn := villa.respond(session, session.running_villa, heard)):
        return turn
    if session.lesson and not session.is_parked and intent in (Intent.NEXT, Intent.CANCEL):
        return (lessons.skip if intent is Intent.NEXT else lessons.finish)(session, now)
    if intent is Intent.UNDO:
        if session.is_parked:
            return tell(replace(session, question=question), say("nothing-to-undo"))
        is_cards = session.active is GameName.BLITZ
        return play.undo(session, now) if is_cards else tell(session, say("look-is-final"))
    if session.running and intent in play.MOVES:
        doubt = question if isinstance(question, Doubt) else None
        return play.make_move(session, session.running, heard, doubt, now)
    if session.is_playing:
        return _in_any_game(session, intent)
    return _at_the_menu(replace(session, question=question if is_offer else None), intent, now)


def _turn_to_something_else(
    session: Session, heard: Heard, question: Question | None, now: float
) -> Turn | None:
    intent, session = heard.intent, replace(session, drill=None)
    if intent in (*lessons.INTENTS, *enrolment.INTENTS, Intent.DRILL):
        session = replace(session, is_offered=False)  # by their end, the offer is long past
    if intent in lessons.INTENTS:
        return lessons.begin(session, heard)
    if intent is Intent.PLAY and not heard.changes and session.lesson and session.lesson.then:
        return lessons.finish(session, now)
    outside = lessons.leave(session)
    if intent in choosing.INTENTS:
        asked = question if isinstance(question, Restart) and not question.is_offer else None
        return choosing.choose(outside, heard, asked, now)
    if intent in enrolment.INTENTS:
        return enrolment.begin(outside, heard)
    return drill.begin(outside) if intent is Intent.DRILL else None


def _in_any_game(session: Session, intent: Intent) -> Turn | None:
    if intent is Intent.CANCEL:
        return tell(replace(session, question=Leave()))
    if intent is Intent.NEXT and session.running:
        return tell(session, say("how-to-pass"))
    if intent is Intent.REPEAT:
        return tell(session)
    if intent is Intent.HINT:
        return tell(session, *topics.TOLD[Intent.HELP](session))
    return tell(session, say("carry-on")) if intent in (*_GO_ON, Intent.YES, Intent.NO) else None


def _at_the_menu(session: Session, intent: Intent, now: float) -> Turn | None:
    if intent in (Intent.NO, Intent.CANCEL):
        return _leave(session)
    if intent in play.MOVES:
        return tell(session, say("no-card-open"))
    waiting = shelf.waiting(session)
    if waiting and (intent is Intent.CONTINUE or (intent is Intent.YES and shelf.is_due(session))):
        return starting.resume(session, waiting[0], now)
    if intent is Intent.CONTINUE and session.is_unread:
        return tell(session, say("game-unreachable"))
    if intent in (*_GO_ON, Intent.YES):
        return choosing.choose(lessons.leave(session), Heard(Intent.PLAY_AGAIN), None, now)
    return None


def _decide(session: Session, question: Question, is_yes: bool, now: float) -> Turn:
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
        if question.is_offer:
            return choosing.choose(
                replace(session, wanted=question.game), Heard(Intent.PLAY), None, now
            )
        return choosing.start_instead(session, question, now)
    if isinstance(question, Forget):
        return people.forget(session, question.key)
    if isinstance(question, Doubt) and session.running:
        return play.confirm(session, session.running, question, now)
    if isinstance(question, DoubtfulPush) and session.running_villa:
        return flow.play_on(session, session.running_villa, Push(question.sliders))
    return _leave(session)


def _leave(session: Session) -> Turn:
    has_begun = session.running_villa or (session.running and session.running.game.position)
    so_far = topics.score(session)[:1] if has_begun and not session.lesson else []
    return Turn(session, (*so_far, say("goodbye")), ended=True)
