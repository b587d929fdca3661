"""Makes a card game's moves, and runs it on until a person has something to say."""

from dataclasses import replace

from engine.blitz import game as blitz
from engine.blitz.bots import Plan, plan
from engine.blitz.game import Attempt, Erred, Hint, Move, NobodyKnows, Pass, Unclaimed, Undo, Won
from engine.blitz.referee import solve
from engine.blitz.rules import Order
from engine.moves import Event
from skill.core.reply import Message, Part, Verdict, say
from skill.core.session import Session, Turn, tell
from skill.core.state import Mode
from skill.games.blitz import results, scoring
from skill.games.blitz.narration import Narration
from skill.games.blitz.state import BlitzState, Reaction

_SECONDS_ON_THE_FLOOR = 8


def play_on(
    session: Session,
    state: BlitzState,
    now: float,
    move: Move | None = None,
    heard: Message | None = None,
    reaction: float | None = None,
) -> Turn:
    """Makes the move, then those of computer players that need not wait for the clock."""
    parts: list[Part] = []
    verdict: Verdict | None = None
    opened, was_over = state.game.position if move else None, state.is_over
    if isinstance(move, Undo):
        session, state = _before_undo(session, state)
        opened = None
    while move := move or _bots_move(session, state):
        before = state
        game, events = blitz.apply(state.game, move, session.chance("move"))
        is_known = before.game.position == opened  # a computer player's own card is not read out
        is_settled = any(isinstance(event, Won | Unclaimed) for event in events)
        state = replace(
            state,
            game=game,
            floor=None,
            told=before.game.card if is_settled and is_known else state.told,
            seconds=max(0, round(now - state.started)) if game.is_over else 0,
        )
        if isinstance(move, Attempt) and not state.is_person(move.seat):
            heard = say("bot-says", player=state.player(move.seat), item=move.answer.item)
        elif not isinstance(move, Hint):
            verdict = _verdict(events)
            can_be_undone = state.bots and verdict == "wrong"
            state = replace(state, before_bots=game if can_be_undone else None)
        session, state = _scored(session, before, state, move, events, reaction)
        narration = Narration(state, session.pace, session.games == 1, is_known)
        parts += narration.narrate(events, heard)
        move = heard = reaction = None
    winners = None
    if state.is_over and not was_over and state.mode is not Mode.LESSON:
        winners = tuple(map(state.player, state.game.leaders))
        parts += results.ending(session, state)
        session = session if state.game.slip else session.earning(*scoring.bests_of(state))
    return Turn(session.holding(state), tuple(parts), verdict, winners)


def nobody_knows(state: BlitzState) -> NobodyKnows:
    return NobodyKnows(frozenset(state.game.seats[state.settings.players :]))


def seconds_until_due(session: Session) -> float | None:
    """How long the open card waits for a person, from when it was last read out."""
    state = session.running(BlitzState)
    if state is None or session.question:
        return None
    if state.floor is not None:
        return _SECONDS_ON_THE_FLOOR
    if not session.device.has_clock or state.mode is Mode.LESSON:
        return None
    racing = _plans(session, state) if state.game.awaited is None else {}
    waits = [one.seconds for one in racing.values()]
    return min([*waits, *filter(None, [session.pace.time_limit])], default=None)


def time_is_up(session: Session, now: float) -> Turn:
    state, seconds = session.running(BlitzState), seconds_until_due(session)
    if state is None or seconds is None:
        return tell(session)
    if state.floor is not None:
        return tell(session.holding(replace(state, floor=None)))
    if state.game.awaited is not None:
        return play_on(session, state, now, Pass(state.game.awaited)).after(say("time-is-up"))
    for seat, planned in _plans(session, state).items():
        if planned.seconds == seconds:
            return play_on(session, state, now, Attempt(seat, planned.answer))
    return play_on(session, state, now, nobody_knows(state)).after(say("time-is-up"))


def _plans(session: Session, state: BlitzState) -> dict[int, Plan]:
    game = state.game
    return {
        seat: plan(
            game.deck[game.position],
            game.rules,
            state.settings.level,
            session.chance(f"bot {seat} {game.position} {game.undos}", session.games),
        )
        for seat in nobody_knows(state).but - game.out
    }


def _bots_move(session: Session, state: BlitzState) -> Attempt | None:
    game = state.game
    if game.is_over or not state.bots:
        return None
    plans = _plans(session, state)
    if game.order is Order.TURNS:
        return Attempt(game.turn, plans[game.turn].answer) if game.turn in plans else None
    if len(game.out) + len(plans) < len(game.seats):
        return None  # a person is still in the race
    seat = min(plans, key=lambda seat: plans[seat].seconds)
    return Attempt(seat, plans[seat].answer)


def _verdict(events: tuple[Event, ...]) -> Verdict | None:
    kinds = {type(event) for event in events}
    return "right" if Won in kinds else "wrong" if Erred in kinds else None


def _before_undo(session: Session, state: BlitzState) -> tuple[Session, BlitzState]:
    """Takes back the game's counts, and whatever computer players have done since the attempt."""
    if scoring.counts_for_records(state):
        session = session.earning(*scoring.counts_in(state.marks, state, sign=-1))
    game = state.before_bots or state.game
    if state.before_bots and state.game.position > game.position:
        game = blitz.given_away(game)
    elif state.bots and state.before_bots is None:
        game = replace(game, slip=None)  # a computer player's slip stands
    return session, replace(state, game=game, marks="")


def _scored(
    session: Session,
    before: BlitzState,
    state: BlitzState,
    move: Move,
    events: tuple[Event, ...],
    reaction: float | None,
) -> tuple[Session, BlitzState]:
    card, marks = before.game.card, ""
    seat = move.seat if isinstance(move, Attempt | Pass) else None
    if isinstance(move, NobodyKnows) and state.settings.players == 1:
        seat = 0
    if card and seat is not None and state.is_person(seat) and not before.game.hints:
        is_right = _verdict(events) == "right"
        milliseconds = round(reaction * 1000) if is_right and reaction is not None else None
        marks = scoring.mark(seat, solve(card, state.game.rules).kind, is_right, milliseconds)
        if milliseconds is not None:
            reactions = state.reactions.including(Reaction(seat, milliseconds))
            state = replace(state, reactions=reactions)
    if not scoring.counts_for_records(state):
        return session, state
    state = replace(state, marks=state.marks + marks)
    return session.earning(*scoring.counts_in(marks, state)), state
