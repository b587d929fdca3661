"""What a table does about people who are away, are back, or keep the others waiting."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial

from skill.core.reply import Player, RefusalError, say
from skill.web.table import actions, refereeing, seating
from skill.web.table.play import Play

PATIENCE = 30.0  # seconds from the end of a question


def do_what_is_due(play: Play, now: float, quiet_at: float) -> float:
    """`quiet_at` is when the latest news will have been said. Returns when to look again."""
    _take_the_roll(play, now)
    if (due := refereeing.do_what_is_due(play, now, quiet_at)) is not None:
        return due
    table, absences = play.table, play.absences
    if absences.missing(table) and not play.waits_for_the_absent:
        if table.controls.whole_clock(table.session):  # it would run down, card after card
            absences.excuse(table)
        _go_on(play)
    elif missed := absences.newly_missed(table):
        play.tell(None, say("ui-is-missed", players=table.named(missed)))
    elif absences.keeps_others_waiting(table) and absences.reminded_at != table.asked:
        if now < quiet_at + PATIENCE:
            return quiet_at + PATIENCE
        absences.reminded_at = table.asked
        if table.is_studying:  # which words would disturb
            play.publish(table)
        else:
            play.tell(None, say("ui-waiting-for", players=table.named(table.awaited)))
    return math.inf


def take_back_in(play: Play, owner: str) -> None:
    """If they have been in the running game. They watch if it has no room for them any more."""
    seat, session = play.table.seat(owner), play.table.session
    if seat and session.is_playing and seat.key in session.current.keys:
        with suppress(RefusalError):
            actions.play_along(play, owner)


def go_on_without(play: Play, owner: str) -> None:
    if owner in play.may_go_on:
        stop_waiting(play)


def stop_waiting(play: Play) -> None:
    play.absences.excuse(play.table)
    _go_on(play)


def _go_on(play: Play) -> None:
    """The excused sit out, so that nobody has to watch moves that are made for them."""
    before, absences = play.table, play.absences
    for seat in sorted(before.awaited) if absences.present(before) else ():
        if before.owners[seat] in absences.excused:
            actions.sit_out(play, before.owners[seat])
    if play.table.asked == before.asked and play.table.awaited <= before.awaited:
        refereeing.move_on(play)


def _take_the_roll(play: Play, now: float) -> None:
    table, absences, is_here = play.table, play.absences, partial(play.presence.is_here, now=now)

    def is_away(owner: str) -> bool:
        return not is_here(owner) if owner in absences.away else play.presence.is_away(owner, now)

    deputy = seating.deputy_of(table, is_here, is_away)
    owners = (table.host, *(seat.owner for seat in table.seats))
    away = frozenset(owner for owner in owners if owner and is_away(owner))
    if (away, deputy) == (absences.away, table.deputy):
        return
    excused = absences.excused
    back, missed = absences.follow(away)
    if deputy != table.deputy:
        play.table = replace(table, deputy=deputy)
        if name := table.name_of(deputy or table.host):
            play.tell(None, say("ui-runs-the-table", player=Player(0, name)))
    for owner in sorted(back):
        seat = table.playing_seat(owner)
        if seat is None and owner in excused and table.session.is_playing:
            take_back_in(play, owner)
        elif owner in missed:
            play.tell(None, say("is-back", player=Player(0, table.name_of(owner))))
        if seat in table.late:
            play.tell(owner, *table.controls.to_study(table.session), role="walls")
    play.publish(play.table)
