"""Starts a game of Gruselrunde, and runs it on until a person has something to say."""

from dataclasses import replace
from random import Random

from engine.grusel import game as grusel
from engine.grusel import moves
from engine.grusel.autoplay import bot_move
from engine.grusel.bots import Mind, observe
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase
from engine.grusel.turns import Outcome
from engine.moves import Event
from skill.core.achievements import record_of
from skill.core.records import Record
from skill.core.reply import Part, Sound, Verdict, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import GRUSEL, Settings
from skill.games.grusel import briefing
from skill.games.grusel.clues import secret_clue
from skill.games.grusel.narration import Narration
from skill.games.grusel.pacing import Pacing
from skill.games.grusel.state import LADDER, GruselState

_CHIPS_A_RUNG, _SLIPS_A_RUNG = 2, 2


def start(session: Session, settings: Settings, identity: int) -> Turn:
    state = replace(new_state(session, settings), identity=identity)
    return _open(session.with_household(settings=settings), state)


def new_state(session: Session, settings: Settings) -> GruselState:
    villa, seats = settings.villa, settings.players + settings.grusel_bots
    is_open = settings.players > 1 and not villa.has_secret_looks
    rng = session.chance("villa", session.household.games)
    game = grusel.new_game(
        villa.variant, seats, villa.sliders, villa.devils, villa.chips(seats), rng, is_open
    )
    minds = tuple(Mind(seat, settings.level) for seat in range(settings.players, seats))
    return GruselState(settings, game, minds)


def start_ladder(session: Session, alone: Settings, identity: int, rung: int = 1) -> Turn:
    """For one person. The settings for real games stay as they are."""
    rng = session.chance("villa", session.household.games)
    game = grusel.new_game(Variant.INTRO, 1, *LADDER[rung - 1], _CHIPS_A_RUNG, rng)
    return _open(session, GruselState(alone, game, rung=rung, identity=identity))


def play_on(session: Session, state: GruselState, *made: moves.Move) -> Turn:
    """Makes people's moves, then those of the game and of computer players."""
    return _run(session, state, list(made), None)


def play_on_after(session: Session, state: GruselState, outcome: Outcome) -> Turn:
    """The same, after a change that was no move."""
    return _run(session, state, [], outcome)


def _run(
    session: Session, state: GruselState, waiting: list[moves.Move], outcome: Outcome | None
) -> Turn:
    rng, pacing, first = session.chance("move"), Pacing(session, state), state
    parts: list[Part] = []
    events: list[Event] = []
    while outcome := outcome or _next_outcome(state, waiting, rng):
        (game, new), before, outcome = outcome, state, None
        state = replace(state, game=game, minds=tuple(observe(m, new, rng) for m in state.minds))
        parts += Narration(before, state, new, pacing).parts()
        events += new
    session = session.with_household(briefed=pacing.briefed)
    if _question_in(state) != _question_in(first) or events:
        state = replace(state, chosen=(), lifted=None, aimed=None, tried=None)
        parts += secret_clue(session, state)
    if any(isinstance(one, moves.Pushed) and state.is_person(one.seat) for one in events):
        state = replace(state, owed_walls=frozenset())
    counts = [event for event in events if isinstance(event, moves.Counted)]
    verdict: Verdict | None = (
        ("right" if counts[0].found == counts[0].devils else "wrong") if counts else None
    )
    if state.rung:
        state = replace(state, slips=state.slips + (verdict == "wrong"))
        if verdict == "wrong" and state.slips == _SLIPS_A_RUNG - 1:
            parts += [Sound.LAST_LIFE, say("rung-wobbles")]
        turn = _climb(session.holding(state), state)
        return replace(turn, parts=(*parts, *turn.parts), verdict=verdict)
    session = session.holding(state)
    if state.is_lesson or not state.game.is_over:
        return Turn(session, tuple(parts), verdict)
    won = state.game.public.winners
    results = (
        Record(key, villa_games=1, villa_wins=int(seat in won))
        for seat, key in enumerate(state.settings.keys)
    )
    return Turn(session.earning(*results), tuple(parts), verdict, tuple(map(state.player, won)))


def best_rung(session: Session, state: GruselState) -> int:
    return record_of(session, state.settings.keys[0]).villa_rungs


def _open(session: Session, state: GruselState) -> Turn:
    said, briefed = briefing.introduction(state, session.briefed)
    session = session.holding(state).with_new_game(GRUSEL, briefed)
    return tell(session, *said, *briefing.wall(state))


def _question_in(state: GruselState) -> tuple[int, Phase]:
    return state.game.public.active, state.game.public.phase


def _next_outcome(state: GruselState, waiting: list[moves.Move], rng: Random) -> Outcome | None:
    move = waiting.pop(0) if waiting else _unattended_move(state, rng)
    return grusel.apply(state.game, move) if move else None


def _unattended_move(state: GruselState, rng: Random) -> moves.Move | None:
    game: Game = state.game
    if game.public.phase is Phase.MOVE and not state.settings.villa.players_move:
        return rng.choice(grusel.devil_moves(game.public.ring))
    return bot_move(game, state.minds, rng)


def _climb(session: Session, state: GruselState) -> Turn:
    is_climbed = state.game.is_over
    if not is_climbed and state.slips < _SLIPS_A_RUNG:
        return tell(session)
    reached = state.rung if is_climbed else state.rung - 1
    is_best = reached > best_rung(session, state)
    session = session.earning(Record(state.settings.keys[0], villa_rungs=reached))
    if is_climbed and state.rung < len(LADDER):
        turn = start_ladder(session, state.settings, state.identity, state.rung + 1)
        return replace(turn, parts=(say("rung-best" if is_best else "rung-climbed"), *turn.parts))
    session = session.holding(replace(state, has_fallen=not is_climbed))
    if is_climbed:
        return Turn(session, (Sound.WIN, say("ladder-top")), winners=state.everyone)
    best = best_rung(session, state)
    record = [say("best-rung", best=best)] if best else []
    return Turn(session, (Sound.LIFE_LOST, say("ladder-fall", count=reached), *record), winners=())
