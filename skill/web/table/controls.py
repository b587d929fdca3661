"""A seat's buttons, and what a tap on one of them says."""

from dataclasses import replace

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import RefusalError, say
from skill.games.controls import READY, Button, Group
from skill.web.table.state import Table

_NEXT_STEP = Button("next-step", say("ui-next-step"), Heard(Intent.NEXT), is_open=True)
NO = Button("no", say("ui-no"), Heard(Intent.NO), "n", is_open=True, signs=("cross",))


def yes_or_no(meant: Heard) -> Group:
    yes = Button("yes", say("ui-yes"), meant, is_open=True, signs=("tick",))
    return Group("doubt", say("ui-your-move"), [yes, NO])


def groups_for(table: Table, seat: int) -> list[Group]:
    if not table.session.is_playing:
        return []
    if seat in table.late:
        return [Group("study", say("ui-your-move"), [READY])]
    controls = table.controls
    if not controls.is_timed and seat not in table.awaited:
        return []
    groups = list(controls.buttons(table.session, seat, table.locale))
    if table.session.is_lesson and not table.is_studying:
        groups.append(Group("lesson", say("ui-lesson"), [_NEXT_STEP]))
    return groups


def heard_from(table: Table, seat: int, button_id: object, picked: object) -> Heard | None:
    """None if the seat has no such button now."""
    buttons = [button for group in groups_for(table, seat) for button in group.buttons]
    tapped = next(
        (one for one in buttons if one.id == button_id and one.is_open is not False), None
    )
    if tapped is None or tapped.heard is None or not tapped.picks:
        return tapped.heard if tapped else None
    picked = picked if isinstance(picked, list) else []
    numbers = tuple(one.number for one in buttons if one.heard is None and one.id in picked)
    if len(numbers) != tapped.picks:
        raise RefusalError(say("ui-pick", count=tapped.picks))
    return replace(tapped.heard, numbers=numbers)
