"""A turn of the card game: from what was heard to a move, and from its events to a reply."""

from dataclasses import replace
from random import Random

from engine.blitz import game as blitz
from engine.blitz.game import (
    Attempt,
    Erred,
    Finished,
    Move,
    NobodyKnows,
    Pass,
    Unclaimed,
    Undo,
    Won,
)
from engine.blitz.referee import fault_of, solve
from engine.moves import NoSuchSeatError, OutOfTurnError
from skill.dialog.blitz import briefing
from skill.dialog.blitz.answers import answer_of, calls_in_play, said_back, spelt
from skill.dialog.blitz.explanation import about_card, full_reason
from skill.dialog.blitz.narration import narrate
from skill.dialog.heard import Call, Heard, Intent
from skill.dialog.reply import Message, RefusalError, Verdict, one_of, say
from skill.dialog.session import BlitzTable, Doubt, Reaction, Session, Turn, tell
from skill.dialog.settings import GameName, Settings

MOVES = frozenset({Intent.ANSWER, Intent.NAME, Intent.PASS, Intent.NOBODY_KNOWS})
_SECONDS_ON_THE_FLOOR = 8


def start(session: Session, settings: Settings, now: float) -> Turn:
    rng = Random(f"{session.seed} deck {session.games}")
    game = blitz.new_game(
        settings.venue, settings.rules, settings.order, settings.players, settings.cards, rng
    )
    said, briefed = briefing.introduction(settings, session.briefed)
    table = BlitzTable(settings, game, started=now)
    session = replace(
        session,
        settings=settings,
        blitz=table,
        active=GameName.BLITZ,
        wanted=GameName.BLITZ,
        games=session.games + 1,
        briefed=briefed,
    )
    return tell(session, *said)


def card_question(table: BlitzTable) -> tuple[Message, ...]:
    game = table.game
    if table.floor is not None:
        return (say("floor", player=table.settings.player(table.floor)),)
    card = about_card("card", game.deck[game.position])
    if game.is_solo or game.awaited is None:
        return (card,)
    return say("to-player", player=table.settings.player(game.awaited)), card


def doubt_question(doubt: Doubt, settings: Settings) -> Message:
    options = doubt.calls[0].options
    if len(options) > 1:
        return say("ask-which", words=one_of(map(spelt, options)))
    return say("ask-did-you-say", deeds=said_back(doubt.calls, settings))


def make_move(
    session: Session, table: BlitzTable, heard: Heard, doubt: Doubt | None, now: float
) -> Turn:
    """Acts on one of `MOVES`. `doubt` is the question that it may be answering."""
    try:
        if heard.intent is Intent.NOBODY_KNOWS:
            return _apply(session, table, NobodyKnows(), now)
        if heard.intent is Intent.ANSWER:
            return _answer(session, table, heard, doubt, now)
        seat = _seat_of(table, heard, doubt)
        if heard.intent is Intent.PASS:
            return _apply(session, table, Pass(seat), now)
        if table.game.awaited is not None:
            return tell(session)
        session = replace(session, blitz=replace(table, floor=seat))
        return Turn(session, wake_at=now + _SECONDS_ON_THE_FLOOR)
    except RefusalError as refusal:
        return tell(without_floor(session), refusal.message)


def confirm(session: Session, table: BlitzTable, doubt: Doubt, now: float) -> Turn:
    if len(doubt.calls[0].options) > 1:
        return tell(replace(session, question=doubt))
    return make_move(session, table, Heard(Intent.ANSWER, doubt.calls, seat=doubt.seat), None, now)


def undo(session: Session, now: float) -> Turn:
    if session.blitz is None:
        return tell(session, say("nothing-to-undo"))
    try:
        return _apply(session, session.blitz, Undo(), now)
    except blitz.NothingToUndoError:
        return tell(session, say("nothing-to-undo"))
    except blitz.UndoUsedError:
        return tell(session, say("undo-used"))


def why(session: Session) -> list[Message]:
    table = session.blitz
    if table and table.game.out:
        return [say("why-not-yet")]
    if table is None or table.told is None:
        return [say("why-nothing")]
    solution = solve(table.told, table.game.rules)
    return [about_card("card-was", table.told), *full_reason(solution, table.settings)]


def without_floor(session: Session) -> Session:
    table = session.blitz
    if table is None or table.floor is None:
        return session
    return replace(session, blitz=replace(table, floor=None))


def _seat_of(table: BlitzTable, heard: Heard, doubt: Doubt | None) -> int:
    game, settings = table.game, table.settings
    if game.is_solo:
        return 0
    candidates = (heard.seat, doubt.seat if doubt else None, table.floor, game.awaited)
    seat = next((seat for seat in candidates if seat is not None), None)
    if seat is None:
        waiting = settings.player(min(set(game.seats) - game.out))
        if heard.intent is Intent.PASS:
            raise RefusalError(say("who-passes", player=waiting))
        raise RefusalError(
            say("who-was-that", player=waiting, item=briefing.example_item(settings))
        )
    try:
        blitz.check_seat(game, seat)
    except NoSuchSeatError:
        raise RefusalError(say("not-playing", player=settings.player(seat))) from None
    except blitz.SecondTryError:
        raise RefusalError(say("second-try", player=settings.player(seat))) from None
    except OutOfTurnError:
        raise RefusalError(say("not-your-turn", player=settings.player(seat))) from None
    return seat


def _answer(
    session: Session, table: BlitzTable, heard: Heard, doubt: Doubt | None, now: float
) -> Turn:
    settings, game = table.settings, table.game
    if len(heard.calls) > 1 and all(call.colour for call in heard.calls):
        raise RefusalError(say("read-back"))
    calls = calls_in_play(heard.calls, settings)
    doubt = doubt if doubt and _settles(calls, doubt) else None
    if doubt and calls[0].verb is None:
        calls = (replace(calls[0], verb=doubt.calls[0].verb),)
    answer = answer_of(calls, settings)
    seat = _seat_of(table, heard, doubt)
    is_wrong = fault_of(answer, solve(game.deck[game.position], game.rules))
    if heard.is_faint and is_wrong:
        raise RefusalError(say("missed"))
    is_open_choice = not heard.sure and len(calls[0].options) > 1
    is_doubtful = not heard.sure or any(len(call.options) > 1 for call in calls)
    if is_open_choice or (is_doubtful and is_wrong):
        # "Which?" has been tried, so now ask something that "yes" can settle.
        asked = (replace(calls[0], options=calls[0].options[:1]),) if doubt else calls
        return tell(replace(without_floor(session), question=Doubt(seat, asked)))
    said = say("heard", deeds=said_back(calls, settings))
    if heard.reaction is not None and not is_wrong:
        reaction = Reaction(seat, round(heard.reaction * 1000))
        table = replace(table, reactions=table.reactions.including(reaction))
    turn = _apply(session, table, Attempt(seat, answer), now, said)
    return replace(turn, reaction=heard.reaction)


def _settles(calls: tuple[Call, ...], doubt: Doubt) -> bool:
    """A doubted word, said once more, keeps the verb and the player of the first time."""
    return len(calls) == 1 and calls[0].options[0] in doubt.calls[0].options


def _apply(
    session: Session, table: BlitzTable, move: Move, now: float, heard: Message | None = None
) -> Turn:
    rng = Random(f"{session.seed} move {session.replies}")
    game, events = blitz.apply(table.game, move, rng)
    kinds = {type(event) for event in events}
    table = replace(
        table,
        game=game,
        floor=None,
        told=table.game.card if kinds & {Won, Unclaimed} else table.told,
        seconds=max(0, round(now - table.started)) if game.is_over else 0,
    )
    verdict: Verdict | None = "right" if Won in kinds else "wrong" if Erred in kinds else None
    winners = tuple(map(table.settings.player, game.leaders)) if Finished in kinds else None
    parts = narrate(table, events, heard, is_first_game=session.games == 1)
    return Turn(replace(session, blitz=table), tuple(parts), verdict, winners)
