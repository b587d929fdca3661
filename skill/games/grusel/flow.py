"""Starts a game of Gruselrunde, and runs it on until a person has something to say."""

from dataclasses import replace
from random import Random

from engine.grusel import game as grusel
from engine.grusel import moves
from engine.grusel.autoplay import bot_move
from engine.grusel.bots import Mind, observe
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase
from engine.moves import Event
from skill.core.achievements import record_of
from skill.core.records import Record
from skill.core.reply import Part, Pause, Sound, Verdict, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import GRUSEL, Settings
from skill.games.grusel import briefing
from skill.games.grusel.narration import narrate
from skill.games.grusel.state import LADDER, GruselState

_CHIPS_A_RUNG, _SLIPS_A_RUNG = 2, 2


def start(session: Session, settings: Settings, identity: int) -> Turn:
    state = replace(new_state(session, settings), identity=identity)
    return _open(replace(session, settings=settings), state)


def new_state(session: Session, settings: Settings) -> GruselState:
    villa, seats = settings.villa, settings.players + settings.grusel_bots
    is_open = settings.players > 1 and not villa.has_secret_looks
    rng = session.chance("villa", session.games)
    game = grusel.new_game(
        villa.variant, seats, villa.sliders, villa.devils, villa.chips(seats), rng, is_open
    )
    minds = tuple(Mind(seat, settings.level) for seat in range(settings.players, seats))
    return GruselState(settings, game, minds)


def start_ladder(session: Session, alone: Settings, identity: int, rung: int = 1) -> Turn:
    """For one person. The settings for real games stay as they are."""
    rng = session.chance("villa", session.games)
    game = grusel.new_game(Variant.INTRO, 1, *LADDER[rung - 1], _CHIPS_A_RUNG, rng)
    return _open(session, GruselState(alone, game, rung=rung, identity=identity))


def play_on(session: Session, state: GruselState, *made: moves.Move) -> Turn:
    """Makes people's moves, then those of the game and of computer players."""
    rng, waiting = session.chance("move"), list(made)
    parts: list[Part] = []
    events: list[Event] = []
    was_tipping = state.game.public.phase is Phase.TIP  # then the call has been made
    while move := waiting.pop(0) if waiting else _unattended_move(state, rng):
        game, new = grusel.apply(state.game, move)
        minds = tuple(observe(mind, new, rng) for mind in state.minds)
        state = replace(state, game=game, minds=minds, chosen=(), lifted=None)
        parts += narrate(state, new, session.device.is_private)
        events += new
        was_tipping = was_tipping and game.public.phase is Phase.TIP
    if state.game.public.phase is Phase.TIP and not was_tipping:
        session, call = _call_for_tips(session, state)
        parts += call
    counts = [event for event in events if isinstance(event, moves.Counted)]
    verdict: Verdict | None = (
        ("right" if counts[0].found == counts[0].devils else "wrong") if counts else None
    )
    if state.rung:
        state = replace(state, slips=state.slips + (verdict == "wrong"))
        turn = _climb(session.holding(state), state)
        return replace(turn, parts=(*parts, *turn.parts), verdict=verdict)
    session = session.holding(state)
    if state.is_lesson or not state.game.is_over:
        return Turn(session, tuple(parts), verdict)
    won = state.game.public.winners
    results = (
        Record(key, state.player(seat).name, villa_games=1, villa_wins=int(seat in won))
        for seat, key in enumerate(state.settings.keys)
    )
    return Turn(session.earning(*results), tuple(parts), verdict, tuple(map(state.player, won)))


def best_rung(session: Session, state: GruselState) -> int:
    return max(session.best_rung, record_of(session, state.settings.keys[0]).villa_rungs)


def _open(session: Session, state: GruselState) -> Turn:
    said, briefed = briefing.introduction(state, session.briefed)
    session = session.holding(state).with_new_game(GRUSEL, briefed)
    return tell(session, *said, *briefing.wall(state))


def _unattended_move(state: GruselState, rng: Random) -> moves.Move | None:
    game: Game = state.game
    if game.public.phase is Phase.MOVE and not state.settings.villa.players_move:
        return rng.choice(grusel.devil_moves(game.public.ring))
    return bot_move(game, state.minds, rng)


def _call_for_tips(session: Session, state: GruselState) -> tuple[Session, list[Part]]:
    """Several people choose in secret and show at once, so that nobody follows another."""
    if len(state.game.yet_to_tip) == 1 or session.device.is_private:
        is_main = state.game.public.variant is Variant.MAIN
        return session, [say("chant")] if is_main else []
    told = "thumbs" if "thumbs" in session.briefed else "explain-thumbs"
    return replace(session, briefed=session.briefed | {"thumbs"}), [
        say(told),
        Pause(1.5),
        say("chant"),
    ]


def _climb(session: Session, state: GruselState) -> Turn:
    is_climbed = state.game.is_over
    if not is_climbed and state.slips < _SLIPS_A_RUNG:
        return tell(session)
    reached = state.rung if is_climbed else state.rung - 1
    is_best = reached > best_rung(session, state)
    session = session.earning(
        Record(state.settings.keys[0], state.player(0).name, villa_rungs=reached)
    )
    if is_climbed and state.rung < len(LADDER):
        turn = start_ladder(session, state.settings, state.identity, state.rung + 1)
        return replace(turn, parts=(say("rung-best" if is_best else "rung-climbed"), *turn.parts))
    session = session.holding(replace(state, has_fallen=not is_climbed))
    if is_climbed:
        return Turn(session, (Sound.WIN, say("ladder-top")), winners=state.everyone)
    return Turn(
        session, (say("ladder-fall", count=reached, best=best_rung(session, state)),), winners=()
    )
