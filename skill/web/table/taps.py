"""What a page sends when a button is pressed. A stale or repeated one does nothing."""

import math
import re
from collections.abc import Mapping

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.games.controls import READY
from skill.web.table import actions, attendance, identity, refereeing
from skill.web.table.controls import NO, heard_from
from skill.web.table.play import Play
from skill.web.table.state import Table

Tap = Mapping[str, object]


_FOR_ONE = {"learn": Intent.LEARN, "survival": Intent.SURVIVAL}
_ANSWERS = ("grab-", "shout-", "foreign-")
_ANYTIME = {
    "leave": actions.leave,
    "play-along": actions.play_along,
    "repeat": actions.repeat,
    "erase": identity.erase,
    "agree": identity.agree,
    "hand-over": actions.show_stage,
}
_ANYONES = ("rename", "survival", "challenge", "rest", *_ANYTIME)


def is_allowed(table: Table, owner: str, tap: Tap) -> bool:
    """Whoever plays alone may also end their game."""
    kind, control = tap.get("kind"), tap.get("id")
    is_own = (
        control in _ANYONES
        or (control in ("end", "skip") and table.owners == (owner,))
        or (control == "go-on" and table.seat(owner) is not None)
    )
    return kind == "move" or (kind == "command" and is_own) or table.is_run_by(owner)


def take(play: Play, owner: str, tap: Tap, arrived: float) -> None:
    kind, control, table = tap.get("kind"), str(tap.get("id")), play.table
    is_fresh = tap.get("prompt") == table.asked
    if kind == "move":
        _move(play, owner, tap, is_fresh, arrived)
    elif kind != "command":
        actions.choose(play, control, tap.get("value"))
    elif control == "rename":
        identity.rename(play, owner, tap.get("value"))
    elif control in _ANYTIME:
        _ANYTIME[control](play, owner)
    elif control == "end":
        if tap.get("game") == table.session.household.games:  # it goes on meanwhile
            actions.end(play)
    elif not is_fresh:
        return
    elif control == "rest":
        actions.rest(play, owner, tap.get("value") is True)
    elif control == "skip":
        refereeing.count_down(play)
    elif control == "go-on":
        attendance.go_on_without(play, owner)
    elif control == "start":
        actions.start(play)
    elif control in _FOR_ONE:
        actions.start_alone(play, owner, Heard(_FOR_ONE[control]))
    elif control == "challenge":
        typed = re.findall(r"-?\d+", str(tap.get("value")))
        actions.start_challenge(play, owner, list(map(int, typed)))
    elif control == "move-on" and table.session.is_playing:
        attendance.stop_waiting(play)


def _move(play: Play, owner: str, tap: Tap, is_fresh: bool, arrived: float) -> None:
    table, seat = play.table, play.table.playing_seat(owner)
    if seat is None:
        return
    if seat in table.late:
        if tap.get("id") == READY.id:
            actions.catch_up(play, seat)
        return
    control, seconds = tap.get("id"), _seconds(tap.get("seconds"))
    if tap.get("prompt") == table.asked - 1 and str(control).startswith(_ANSWERS):
        refereeing.too_late(play, seat)
    if not is_fresh or tap.get("step") != table.moved.count(seat):
        return
    if control == NO.id and seat in play.doubts:
        actions.start_afresh(play, seat)
    elif control == "yes" and seat in play.doubts:
        actions.move(play, owner, play.doubts[seat].move, seconds, arrived)
    elif heard := heard_from(table, seat, control, tap.get("picked")):
        play.speaking -= {owner}
        actions.move(play, owner, heard, seconds, arrived)


def _seconds(claimed: object) -> float:
    """Whatever is no time counts as the slowest that is possible."""
    return claimed if isinstance(claimed, int | float) and claimed >= 0 else math.inf
