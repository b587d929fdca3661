"""What a table keeps of each turn, so that its screens are the same after a restart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skill.core.nouns import Wall
from skill.core.reply import Message, Part, Player, Reply, say
from skill.dialog.playing import outside_lessons
from skill.dialog.prompting import view
from skill.dialog.shelf import give_up
from skill.games import controls_of
from skill.games.protocol import taught
from skill.language.wording import Span, Wording
from skill.web.table.beats import beats_of, cut_at_the_ending, looks_in, spans_of
from skill.web.table.state import Standing, Table, Told, Words

FORGOTTEN = say("forgotten-elsewhere")
_MOST_TOLD = 4


class Outcome(NamedTuple):
    reply: Reply
    seat: int | None = None  # who moved


def is_asked_anew(before: Table, after: Table) -> bool:
    return before.prompt.key != after.prompt.key


def noted(before: Table, table: Table, outcomes: Sequence[Outcome]) -> Table:
    """All that was said of one question stays together, so a loser still sees their verdict."""
    if outcomes:
        table = _with_words(table, outcomes, has_beats=_has_a_board(table, before))
    if before.session.is_playing and not table.session.is_playing:
        winners = next((one.reply.winners for one in outcomes if one.reply.winners), ())
        table = cleared(table, winners, has_podium=not before.session.is_lesson)
        table = replace(table, told=table.told[-1:])  # the result, and not the last card's hints
    if is_asked_anew(before, table):
        table = replace(table, asked=table.asked + 1, moved=())
    return table


def cleared(table: Table, winners: Sequence[Player] = (), has_podium: bool = True) -> Table:
    """Takes the game off the table, finished or not."""
    podium = _podium(table, winners) if has_podium and not table.session.is_lesson else ()
    session = outside_lessons(table.session)
    # Whoever has had a lesson would be taught each new rule alone, while the others wait.
    briefed = frozenset(topic for topic in session.briefed if not topic.startswith(taught("")))
    session = give_up(session.unasked(), session.state).with_household(briefed=briefed)
    none = frozenset[int]()
    table = replace(table, session=session, ready=none, late=none, secrets=())
    return replace(table, podium=podium or table.podium).with_seats(table.seats)


def of_the_forgotten(table: Table) -> tuple[Span, ...]:
    return spans_of(Wording(table.locale), [FORGOTTEN])


def _has_a_board(table: Table, before: Table) -> bool:
    session = table.session if table.session.is_playing else before.session
    return session.is_playing and not view(session).card


def _with_words(table: Table, outcomes: Sequence[Outcome], has_beats: bool) -> Table:
    """Of a game's last turn, the beats are the move and the text is the result."""
    told = [one for one in table.told if one.asked == table.asked]
    whispered: dict[int, list[Part]] = {}
    is_the_end = has_beats and not table.session.is_playing
    for reply, seat in outcomes:
        wording, public = Wording.of(reply, table.locale), []
        for part in reply.parts:
            if isinstance(part, Wall):
                break  # the walls are drawn from the game, for as long as they may be seen
            if isinstance(part, Message) and part.audience is not None:
                for hearer in part.audience:
                    whispered.setdefault(hearer, []).append(part)
            else:
                public.append(part)
        move, text = cut_at_the_ending(public) if is_the_end else (public, public)
        tapped, spoken = (
            Words(spans_of(one, text), beats_of(one, move) if has_beats else ())
            for one in (wording, Wording.of(replace(reply, hand="speaks"), table.locale))
        )
        if tapped.spans:
            other = None if spoken == tapped else spoken
            told.append(Told(tapped.spans, table.asked, seat, reply.verdict, tapped.beats, other))
    kept = (one for one in table.secrets if one.seat not in whispered)
    fresh = (
        Told(spans_of(wording, parts), table.asked, seat, beats=beats_of(wording, looks_in(parts)))
        for seat, parts in whispered.items()
    )
    secrets = (*kept, *fresh)
    return replace(table, told=tuple(told[-_MOST_TOLD:]), secrets=secrets)


def _podium(table: Table, winners: Sequence[Player]) -> tuple[Standing, ...]:
    session, wording = table.session, Wording(table.locale)
    if session.state and (sides := controls_of(session.active).sides(session)):
        ranked = enumerate(sorted(sides, key=lambda one: not one.has_won), 1)
        return tuple(
            Standing(wording.text([one.name]), one.score, place, one.has_won, one.art, one.stars)
            for place, one in ranked
        )
    scores, first = view(session).scores, {player.seat for player in winners}
    sign = 1 if scores and controls_of(session.active).is_lowest_best(session) else -1
    ranks = [(player.seat not in first, sign * score) for player, score in scores]
    standings = (
        Standing(wording.name(player), score, 1 + sum(one < rank for one in ranks), not rank[0])
        for (player, score), rank in zip(scores, ranks, strict=True)
    )
    return tuple(sorted(standings, key=lambda one: one.place))
