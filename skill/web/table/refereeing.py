"""When a card begins, who has won it, and what is played for those who do not move."""

import math
from dataclasses import replace

from skill.core.heard import Timeout
from skill.core.nouns import Item
from skill.core.reply import Player, say
from skill.dialog.conversation import announce
from skill.web.table import ledger
from skill.web.table.ledger import Outcome
from skill.web.table.play import Play
from skill.web.table.race import WINDOW, Race
from skill.web.table.state import Table
from skill.web.table.verdict import Try, item_in

COUNTDOWN = 3.0  # seconds
_FIRST_FIGURE, _A_GLANCE = 0.5, 0.25  # as a share of a card's words; in seconds, where it is seen


def do_what_is_due(play: Play, now: float, quiet_at: float) -> float | None:
    """Returns when to look again, or None if it is all up to the players."""
    table, absent = play.table, play.absent
    if not table.session.is_playing or not play.absences.present(table):
        return math.inf
    if play.race and play.race.rests_since is not None:
        return math.inf
    if play.race and (play.race.taps or (table.prompt.due_in and table.awaited - absent)):
        return _judge(play, play.race, now)
    due = max(quiet_at, play.shown_until) if play.counts_until is None else play.counts_until
    if now < due:
        return due
    if play.is_briefing:
        count_down(play)
        return math.inf
    return _begin_card(play, now, due + WINDOW) if play.news.card and not play.race else None


def count_down(play: Play) -> None:
    """Also cuts the briefing short."""
    if play.is_briefing:
        play.is_briefing, play.counts_until = False, play.clock.now() + COUNTDOWN
        play.publish(play.table)


def too_late(play: Play, seat: int, item: Item | None = None) -> None:
    """For an answer to the card before. It costs nothing, and is told once."""
    if play.verdict and seat not in play.verdict.tries:
        tries = {**play.verdict.tries, seat: Try("late", item)}
        play.verdict = play.verdict._replace(tries=tries)
        play.tell(play.table.owners[seat], say("ui-too-late"))


def could_be_late(play: Play, seat: int, item: Item | None, arrived: float) -> bool:
    """It is the item of the last card, which that seat missed, and the next is still being told."""
    last, race, card = play.verdict, play.race, play.news.card
    if not (last and race and card and play.table.prompt.is_race):
        return False
    return item is last.item and seat not in last.tries and race.age(arrived) < (card.seconds or 0)


def move_on(play: Play) -> None:
    """Makes the moves of all who are awaited. A tap that has been made counts first."""
    asked = play.table.asked
    if play.race and play.race.taps:
        _judge(play, play.race, math.inf, is_by_taps_alone=True)
    if play.table.asked == asked:
        _stand_in(play)


def head_start(play: Play, seat: int) -> float:
    owner = play.table.owners[seat]
    return sum(one.head_start for one in play.table.seats if one.owner == owner) / 1000


def _begin_card(play: Play, now: float, latest: float) -> float:
    """A device that is still asking for the last news would get the card a round trip late."""
    owners = (play.table.owners[seat] for seat in play.table.awaited - play.absent)
    if now >= latest or all(play.presence.is_waiting(one, play.version) for one in owners):
        is_heard, spoken = play.table.is_ears_only, play.news.card and play.news.card.seconds
        told_after = (spoken or 0) * _FIRST_FIGURE if is_heard else _A_GLANCE
        play.race = Race(now, told_after=told_after)
        play.is_restored, play.counts_until = False, None
        session = play.table.controls.as_card_begins(play.table.session, play.clock.date())
        if session is not play.table.session:
            play.table = replace(play.table, session=session)
        play.publish(play.table)
    return latest


def _judge(play: Play, race: Race, now: float, is_by_taps_alone: bool = False) -> float:
    assert play.news.card
    before, outcomes = play.table, []
    spoken, due = play.news.card.seconds or 0, math.inf
    while not ledger.is_asked_anew(before, play.table):
        seat, clock = race.leader, play.table.prompt.due_in
        ranks = [
            *([race.taps[seat].rank] if seat is not None else []),
            *([spoken + clock] if clock else []),
        ]
        if not ranks or (seat is None and is_by_taps_alone):
            break
        rivals = play.table.awaited - play.absent - set(race.taps)
        rank, starts = min(ranks), {rival: head_start(play, rival) for rival in rivals}
        safe = max(race.safe_at(rank, [*starts.values()]), race.held_until(rank, starts))
        if now < safe:
            due = safe
            break
        if seat is not None and race.taps[seat].rank == rank:
            tap = race.taps.pop(seat)
            outcomes += play.moved(seat, replace(tap.heard, reaction=tap.seconds))
        else:
            outcomes.append(play.respond(Timeout()))
    if outcomes:
        is_settled = ledger.is_asked_anew(before, play.table)
        late = race.taps if is_settled else {}
        play.tries |= {seat: Try("late", item_in(tap.heard)) for seat, tap in late.items()}
        play.publish(before, outcomes)
        for seat in late:
            play.tell(before.owners[seat], say("ui-too-late"))
    return due


def _stand_in(play: Play) -> None:
    before, seats, outcomes = play.table, play.table.awaited, []
    if before.is_studying:
        play.table = replace(before, late=before.late | (seats & play.absent))
    for seat in sorted(seats):
        if seat in play.table.awaited and not ledger.is_asked_anew(before, play.table):
            session = play.table.session
            skipped = say("ui-skipped", player=_player(play.table, seat))
            outcomes.append(Outcome(announce(session, skipped)))
            outcomes += play.moved(seat, play.table.controls.stand_in(session, seat))
    if outcomes:
        play.publish(before, outcomes)


def _player(table: Table, seat: int) -> Player:
    name = table.session.current.player(seat).name
    return Player(seat, name or table.name_of(table.owners[seat]))
