"""How a card ended, which is shown until the next one begins. It is not stored."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from skill.core.heard import Heard
from skill.core.nouns import Figure, Item
from skill.dialog.prompting import view
from skill.web.table.ledger import Outcome
from skill.web.table.state import Table

_MARKS = (30, 10)  # seconds


class Try(NamedTuple):
    result: Literal["right", "wrong", "late", "passed"]
    item: Item | None = None


class Verdict(NamedTuple):
    card: tuple[Figure, ...]
    item: Item
    winner: int | None
    tries: Mapping[int, Try]  # by seat
    owners: tuple[str, ...]  # of those seats, which the last card outlives
    seconds_left: int | None  # of a clock that runs through all cards, once it passes a mark


def item_in(heard: Heard) -> Item | None:
    return heard.calls[0].options[0].item if heard.calls else None


def verdict_on(
    before: Table, after: Table, outcomes: Sequence[Outcome], tries: Mapping[int, Try]
) -> Verdict | None:
    is_over = after.session.just_ended and not before.session.is_lesson
    is_one_game = before.session.is_playing and (after.session.is_playing or is_over)
    item = before.controls.settled(before.session, after.session) if is_one_game else None
    if item is None:
        return None
    was, now = view(before.session), view(after.session)
    people = (one.seat for one in outcomes if one.reply.verdict == "right" and one.seat is not None)
    scores = zip(was.scores, now.scores, strict=False)
    bots = (player.seat for (player, old), (_, new) in scores if new > old)
    winner = next(people, next(bots, None))
    return Verdict(was.card, item, winner, tries, before.owners, _seconds_left(before, after))


def _seconds_left(before: Table, after: Table) -> int | None:
    was, now = before.prompt.due_in or 0, after.prompt.due_in or 0
    return math.ceil(now) if any(0 < now <= mark < was for mark in _MARKS) else None
