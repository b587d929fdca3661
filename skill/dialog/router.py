"""Decides who gets what was heard. `_ORDER`, at the end, is the whole order."""

from dataclasses import replace
from typing import NamedTuple

from skill.core.heard import CARD_MOVES, LONGEST_INPUT, Heard, Intent
from skill.core.reply import RefusalError, say
from skill.core.session import (
    Forget,
    GameQuestion,
    Leave,
    Question,
    Restart,
    Session,
    Turn,
    Who,
    tell,
)
from skill.dialog import (
    choosing,
    difficulty,
    drill,
    enrolment,
    leaderboard,
    lessons,
    menu,
    misses,
    pace_commands,
    people,
    questions,
    seating,
    topics,
)
from skill.dialog.prompting import prompt_for
from skill.games import game_named

_GO_ON = (Intent.CONTINUE, Intent.NEXT)
_AS_YES_OR_NO = {Intent.RIGHT: Intent.YES, Intent.ALL_RIGHT: Intent.YES, Intent.WRONG: Intent.NO}
_TO_A_LESSON = {Intent.YES: Intent.LEARN, Intent.NO: Intent.MENU}
_REPEATABLE = topics.INTENTS | {Intent.HELP}


class _Input(NamedTuple):
    session: Session  # without its question: whoever takes the input drops that
    question: Question | None
    heard: Heard
    intent: Intent  # with "right" and "wrong" as "yes" and "no", unless the game has a use for them
    now: float

    @property
    def still_asking(self) -> Session:
        return replace(self.session, question=self.question)


class _MissError(Exception):
    """The input means nothing to the one whose turn it is, and nobody later may have it."""


def route(session: Session, heard: Heard, now: float) -> Turn:
    if heard.intent not in CARD_MOVES:
        session = session.with_each(lambda state: state.interrupted())
    # "In a minute", said over a card, is no attempt at a setting.
    is_vague = heard.intent is Intent.SET and heard.unknown and len(heard.unknown.settings) > 1
    if heard.intent is Intent.UNKNOWN or (is_vague and session.is_playing):
        return misses.missed(session, heard.guess)
    given = _understood(session, heard, now)
    try:
        turn = next(filter(None, (take(given) for take in _ORDER)), None)
    except RefusalError as refusal:
        turn = tell(given.still_asking, refusal.message)
    except _MissError:
        turn = None
    return lessons.follow(turn, now) if turn else misses.missed(session)


def _understood(session: Session, heard: Heard, now: float) -> _Input:
    if menu.offers_a_lesson(session) and heard.intent in _TO_A_LESSON:
        heard = Heard(_TO_A_LESSON[heard.intent])
    elif heard.intent is Intent.WHOSE_TURN and heard.seat is not None:
        heard = choosing.handed_over(session, heard)
    elif heard.intent is Intent.REPEAT and session.recap:
        heard = replace(heard, intent=session.recap)
    intent, recap = heard.intent, heard.intent if heard.intent in _REPEATABLE else None
    intent = intent if _is_the_games(session, intent) else _AS_YES_OR_NO.get(intent, intent)
    answered = replace(session, misses=0, recap=recap, question=None)
    return _Input(answered, session.question, heard, intent, now)


def _is_the_games(session: Session, intent: Intent) -> bool:
    is_asking = session.is_playing and not session.question
    return is_asking and intent in game_named(session.active).own_intents


def _games_first(given: _Input) -> Turn | None:
    session, question, heard, _, now = given
    if question or not session.is_playing:
        return None
    game = game_named(session.active)
    return game.respond(session, heard, None, now) if heard.intent in game.first_intents else None


def _aside(given: _Input) -> Turn | None:
    """What leaves everything as it was, even a yes-or-no question."""
    session, heard = given.still_asking, given.heard
    if heard.intent is Intent.WHY and isinstance(session.question, Forget):
        return tell(session, *prompt_for(session).help)
    if heard.intent is Intent.SCORE and (board := leaderboard.of_last_game(session, given.now)):
        return tell(session, *topics.score(session)[:1], board)
    if heard.intent in topics.INTENTS or heard.intent in topics.ABOUT_A_NOUN:
        return tell(session, *topics.told(session, heard))
    if heard.intent in pace_commands.INTENTS:
        return pace_commands.change(session, heard)
    match heard.intent:
        case Intent.HELP:
            return tell(session, *prompt_for(session).help)
        case Intent.REPEAT if not _is_the_games(session, Intent.REPEAT):
            is_result = session.state and session.state.is_over and not session.is_parked
            is_asked = session.question or session.drill or session.enrolment
            return tell(session, *(topics.score(session) if is_result and not is_asked else ()))
        case Intent.WHOSE_TURN:
            return tell(session, topics.whose_turn(session, prompt_for(session)))
        case Intent.HELLO:
            return tell(session, say("hello"))
        case Intent.HOME_LANGUAGE:
            return tell(session, topics.home_language(session, heard.language))
        case Intent.WAIT:
            return Turn(session, (say("take-your-time"),), gives_time=True)
        case Intent.TOO_LONG:
            return tell(session, say("too-long", most=LONGEST_INPUT))
        case Intent.PLAYS_EASY | Intent.PLAYS_NORMAL:
            return people.set_level(session, heard)
        case Intent.RECORDS:
            return people.tell_records(session, heard)
        case Intent.LEADERBOARD:
            return tell(session, *leaderboard.told(session, given.now))
    return None


def _way_out(given: _Input) -> Turn | None:
    if given.intent in (Intent.FORGET, Intent.FORGET_ALL):
        return people.ask_to_forget(given.still_asking, given.heard)
    if given.intent is Intent.MENU:
        return menu.go_back(given.session)
    if given.intent is Intent.STOP:
        return menu.goodbye(replace(given.session, enrolment=None))
    return None


def _voice_learning(given: _Input) -> Turn | None:
    session = given.session
    if session.enrolment is None:
        return None
    return _or_miss(enrolment.respond(session, session.enrolment, given.heard))


def _something_else(given: _Input) -> Turn | None:
    heard, intent, question = given.heard, given.heard.intent, given.question
    session = replace(given.session, drill=None)
    if intent in (*lessons.INTENTS, *enrolment.INTENTS, Intent.DRILL):
        session = replace(session, is_offered=False)  # by their end, the offer is long past
    if intent in lessons.INTENTS:
        return lessons.begin(session, heard)
    is_plain = intent is Intent.PLAY and not heard.changes and not heard.game
    if is_plain and session.lesson and session.lesson.then:
        return lessons.finish(session, given.now)
    if intent is Intent.NAMES:
        return seating.take_names(session, heard.names, given.now)
    if intent in seating.INTENTS:
        return seating.change(given.session, heard, given.now)
    outside = lessons.leave(session)
    if intent in difficulty.INTENTS:
        return difficulty.change(session, heard, given.now)
    if intent in choosing.INTENTS:
        asked = question if isinstance(question, Restart) and not question.is_offer else None
        return choosing.choose(outside, heard, asked, given.now)
    if intent in enrolment.INTENTS:
        return enrolment.begin(outside, heard)
    return drill.begin(outside) if intent is Intent.DRILL else None


def _open_question(given: _Input) -> Turn | None:
    session, question, heard, intent, now = given
    if question is None:
        return None
    if isinstance(question, Who) and intent is Intent.NAME:
        return choosing.grant_to(session, question.wish, heard, now)
    is_suggested = isinstance(question, Restart) and question.is_suggested
    if is_suggested and intent is Intent.CONTINUE:
        return menu.respond(session, intent, now)
    intent = Intent.YES if questions.is_offer(question) and intent in _GO_ON else intent
    is_taken_back = intent is Intent.UNDO and isinstance(question, GameQuestion)
    if is_taken_back or intent in (Intent.YES, Intent.NO, Intent.CANCEL):
        return questions.decide(session, question, intent is Intent.YES, now)
    return tell(session, say("carry-on")) if intent in _GO_ON else None


def _drill(given: _Input) -> Turn | None:
    session = given.session
    return _or_miss(drill.respond(session, session.drill, given.heard)) if session.drill else None


def _active_game(given: _Input) -> Turn | None:
    """Even one that is just over, for an undo."""
    session, question, heard, intent, now = given
    if intent is Intent.UNDO and session.is_parked:
        return tell(given.still_asking, say("nothing-to-undo"))
    if session.is_playing or intent is Intent.UNDO:
        return game_named(session.active).respond(session, heard, question, now)
    return None


def _lesson(given: _Input) -> Turn | None:
    act = {Intent.NEXT: lessons.skip, Intent.CANCEL: lessons.finish}.get(given.intent)
    is_on = given.session.lesson and not given.session.is_parked
    return act(given.session, given.now) if act and is_on else None


def _in_any_game(given: _Input) -> Turn | None:
    session, intent = given.session, given.intent
    if not session.is_playing:
        return None
    if intent is Intent.CANCEL:
        return tell(replace(session, question=Leave()))
    if intent is Intent.REPEAT:
        return tell(session)
    if intent is Intent.HINT:
        return tell(session, *prompt_for(session).help)
    if intent in (*_GO_ON, Intent.YES, Intent.NO):
        return tell(session, say("carry-on"))
    raise _MissError


def _menu(given: _Input) -> Turn | None:
    session = given.still_asking if questions.is_offer(given.question) else given.session
    return menu.respond(session, given.intent, given.now)


def _or_miss(turn: Turn | None) -> Turn:
    if turn is None:
        raise _MissError
    return turn


# The first that returns a turn has taken the input.
_ORDER = (
    _games_first,
    _aside,
    _way_out,
    _voice_learning,
    _something_else,
    _open_question,
    _drill,
    _active_game,
    _lesson,
    _in_any_game,
    _menu,
)
