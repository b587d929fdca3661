"""Starts a memory game, and runs it on until a person has something to say."""

from dataclasses import replace
from random import Random

from engine.grusel import game as grusel
from engine.grusel import moves
from engine.grusel.autoplay import bot_move
from engine.grusel.bots import Mind, observe
from engine.grusel.state import MOST_SEATS, Game, Phase, Variant
from engine.moves import Event
from skill.dialog.blitz.scoring import record_of
from skill.dialog.grusel import briefing
from skill.dialog.grusel.narration import narrate
from skill.dialog.grusel.table import LADDER, VillaTable
from skill.dialog.records import Record
from skill.dialog.reply import Part, Pause, RefusalError, Sound, Verdict, say
from skill.dialog.session import Session, Turn, tell
from skill.dialog.settings import GameName, Settings

_CHIPS_A_RUNG, _SLIPS_A_RUNG = 2, 2


def check_seats(settings: Settings) -> None:
    if settings.players + settings.villa_bots > MOST_SEATS:
        raise RefusalError(say("villa-is-full", most=MOST_SEATS))


def start(session: Session, settings: Settings, identity: int) -> Turn:
    table = replace(new_table(session, settings), identity=identity)
    return _open(replace(session, settings=settings), table)


def new_table(session: Session, settings: Settings) -> VillaTable:
    villa, seats = settings.villa, settings.players + settings.villa_bots
    is_open = settings.players > 1 and not villa.has_secret_looks
    rng = session.chance("villa", session.games)
    game = grusel.new_game(
        villa.variant, seats, villa.sliders, villa.devils, villa.chips(seats), rng, is_open
    )
    minds = tuple(Mind(seat, settings.level) for seat in range(settings.players, seats))
    return VillaTable(settings, game, minds)


def start_ladder(session: Session, alone: Settings, identity: int, rung: int = 1) -> Turn:
    """For one person. The settings for real games stay as they are."""
    rng = session.chance("villa", session.games)
    game = grusel.new_game(Variant.INTRO, 1, *LADDER[rung - 1], _CHIPS_A_RUNG, rng)
    return _open(session, VillaTable(alone, game, rung=rung, identity=identity))


def play_on(session: Session, table: VillaTable, *made: moves.Move) -> Turn:
    """Makes people's moves, then those of the game and of computer players."""
    rng, waiting = session.chance("move"), list(made)
    parts: list[Part] = []
    events: list[Event] = []
    was_tipping = table.game.table.phase is Phase.TIP  # then the call has been made
    while move := waiting.pop(0) if waiting else _unattended_move(table, rng):
        game, new = grusel.apply(table.game, move)
        minds = tuple(observe(mind, new, rng) for mind in table.minds)
        table = replace(table, game=game, minds=minds, chosen=(), lifted=None)
        parts += narrate(table, new, session.device.is_private)
        events += new
        was_tipping = was_tipping and game.table.phase is Phase.TIP
    if table.game.table.phase is Phase.TIP and not was_tipping:
        session, call = _call_for_tips(session, table)
        parts += call
    counts = [event for event in events if isinstance(event, moves.Counted)]
    verdict: Verdict | None = (
        ("right" if counts[0].found == counts[0].devils else "wrong") if counts else None
    )
    if table.rung:
        table = replace(table, slips=table.slips + (verdict == "wrong"))
        turn = _climb(replace(session, villa=table), table)
        return replace(turn, parts=(*parts, *turn.parts), verdict=verdict)
    session = replace(session, villa=table)
    if table.is_lesson or not table.game.is_over:
        return Turn(session, tuple(parts), verdict)
    won = table.game.table.winners
    results = (
        Record(key, table.player(seat).name, villa_games=1, villa_wins=int(seat in won))
        for seat, key in enumerate(table.settings.keys)
    )
    return Turn(session.earning(*results), tuple(parts), verdict, tuple(map(table.player, won)))


def best_rung(session: Session, table: VillaTable) -> int:
    return max(session.best_rung, record_of(session, table.settings.keys[0]).villa_rungs)


def _open(session: Session, table: VillaTable) -> Turn:
    said, briefed = briefing.introduction(table, session.briefed)
    session = replace(session, villa=table).with_new_game(GameName.GRUSEL, briefed)
    return tell(session, *said, *briefing.wall(table))


def _unattended_move(table: VillaTable, rng: Random) -> moves.Move | None:
    game: Game = table.game
    if game.table.phase is Phase.MOVE and not table.settings.villa.players_move:
        return rng.choice(grusel.devil_moves(game.table.ring))
    return bot_move(game, table.minds, rng)


def _call_for_tips(session: Session, table: VillaTable) -> tuple[Session, list[Part]]:
    """Several people choose in secret and show at once, so that nobody follows another."""
    if len(table.game.yet_to_tip) == 1 or session.device.is_private:
        is_main = table.game.table.variant is Variant.MAIN
        return session, [say("chant")] if is_main else []
    told = "thumbs" if "thumbs" in session.briefed else "explain-thumbs"
    return replace(session, briefed=session.briefed | {"thumbs"}), [
        say(told),
        Pause(1.5),
        say("chant"),
    ]


def _climb(session: Session, table: VillaTable) -> Turn:
    is_climbed = table.game.is_over
    if not is_climbed and table.slips < _SLIPS_A_RUNG:
        return tell(session)
    reached = table.rung if is_climbed else table.rung - 1
    is_best = reached > best_rung(session, table)
    session = session.earning(
        Record(table.settings.keys[0], table.player(0).name, villa_rungs=reached)
    )
    if is_climbed and table.rung < len(LADDER):
        turn = start_ladder(session, table.settings, table.identity, table.rung + 1)
        return replace(turn, parts=(say("rung-best" if is_best else "rung-climbed"), *turn.parts))
    session = replace(session, villa=replace(table, has_fallen=not is_climbed))
    if is_climbed:
        return Turn(session, (Sound.WIN, say("ladder-top")), winners=table.everyone)
    return Turn(
        session, (say("ladder-fall", count=reached, best=best_rung(session, table)),), winners=()
    )
