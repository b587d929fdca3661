"""What a card game adds to its players' records.

Counts are earned at once, and taken back whole by an undo. Bests cannot be taken back, so they are
earned when no undo can follow; earning them twice does no harm.
A game's `marks` has a word for each attempt: the seat, the kind of card, "+" or "-", and any
milliseconds.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.blitz.rules import Rule
from engine.blitz.terms import Kind
from skill.core.achievements import record_of
from skill.core.records import Daily, Record
from skill.core.session import Session
from skill.core.settings import BLITZ
from skill.core.state import Mode

if TYPE_CHECKING:
    from skill.games.blitz.state import BlitzState

RIGHT_TO_CLIMB = 8
CARDS_FOR_THE_RULE = 3  # more than may be missed, so that nobody climbs without it
# Each rung of the ladder keeps the rules of those below, and adds one.
LADDER = (Rule.FROG, Rule.TOWEL, Rule.LANGUAGES, Rule.BOOK, Rule.JUMP)
TOP_RUNG = len(LADDER) + 1
_MARK = re.compile(r"([0-7])([0-5])([-+])(\d{0,9}) ")
_KINDS = list(Kind)


def counts_for_records(state: "BlitzState") -> bool:
    return state.mode is not Mode.LESSON and not state.game.undos


def mark(seat: int, kind: Kind, is_right: bool, milliseconds: int | None) -> str:
    timing = "" if milliseconds is None else milliseconds
    return f"{seat}{_KINDS.index(kind)}{'+' if is_right else '-'}{timing} "


def counts_in(marks: str, state: "BlitzState", sign: int = 1) -> Iterator[Record]:
    """Of some of the game's marks, and of its result if it has one."""
    for seat, kind, verdict, timing in _MARK.findall(marks):
        tries = tuple(sign * (index == int(kind)) for index in range(len(_KINDS)))
        yield replace(
            _blank(state, int(seat)),
            tries=tries,
            misses=tries if verdict == "-" else (0,) * len(tries),
            timed=sign * bool(timing),
            milliseconds=sign * int(timing or 0),
        )
    game = state.game
    for seat in range(state.settings.players if game.is_over else 0):
        is_won = seat in game.leaders and (game.is_team or not game.is_solo)
        yield replace(_blank(state, seat), games=sign, wins=sign * is_won)


def bests_of(state: "BlitzState") -> Iterator[Record]:
    if not counts_for_records(state) or not state.marks:
        return
    game, marks = state.game, _MARK.findall(state.marks)
    for seat in range(state.settings.players):
        # An answer over the narration took no time, and so would be a best for ever.
        times = [int(one[3]) for one in marks if int(one[0]) == seat and int(one[3] or 0)]
        is_daily = state.mode is Mode.DAILY and game.is_over
        yield replace(
            _blank(state, seat),
            fastest=min(times, default=None),
            best_streak=game.tallies[seat].best_streak,
            rungs=state.stage if has_climbed(state) else 0,
            daily=Daily(state.stage, unaided(state), 1) if is_daily else Daily(),
            survival=unaided(state) if state.mode is Mode.SURVIVAL else 0,
        )


def record_before(session: Session, key: str) -> Record:
    """Without the bests of the card game in play."""
    return record_of(session.without(BLITZ), key)


def unaided(state: "BlitzState") -> int:
    return state.game.tallies[0].right - state.game.tallies[0].hinted


def has_climbed(state: "BlitzState") -> bool:
    is_clean = state.mode is Mode.LADDER and state.is_over and not state.game.undos
    return is_clean and unaided(state) >= RIGHT_TO_CLIMB


def _blank(state: "BlitzState", seat: int) -> Record:
    return Record(state.settings.keys[seat], state.settings.player(seat).name)
