"""Gruselrunde's events as parts of a reply. Each secret is kept or whispered here."""

from collections.abc import Sequence

from engine.grusel import moves
from engine.grusel.rules import Variant
from engine.moves import Event
from skill.core.reply import Message, Part, Pause, Sound, all_of, say
from skill.games.grusel.briefing import sought, standings
from skill.games.grusel.state import GruselState

_TIME_TO_COVER_EARS, _TIME_TO_TAKE_IN = Pause(2.5), Pause(0.6)


def narrate(state: GruselState, events: Sequence[Event], is_private: bool) -> list[Part]:
    """`state` is as the events left it."""
    return [part for event in events for part in _told(state, event, is_private)]


def _told(state: GruselState, event: Event, is_private: bool) -> Sequence[Part]:
    who = state.player
    match event:
        case moves.Hidden():
            return [say("roof-on")]
        case moves.DevilMoved(seat, source, target) if state.settings.villa.players_move:
            return (
                [say("devil-moved", creature=source, target=target)]
                if state.is_person(seat)
                else []
            )
        case moves.Pushed(seat, sliders, creatures):
            if state.is_person(seat):
                return [say("pushed", sliders=all_of(sliders)), Sound.CREAK]
            return [
                say(
                    "bot-pushed",
                    player=who(seat),
                    creatures=sought(creatures),
                    sliders=all_of(sliders),
                )
            ]
        case moves.Tipped(believers, doubters):
            return _tips(state, believers, doubters, is_private)
        case moves.Looked():
            return _look(state, event, is_private)
        case moves.Counted(found, devils):
            if found == devils:
                return [Sound.RIGHT, say("found-all", count=found)]
            return [Sound.WRONG, say("found-some", count=found, devils=devils)]
        case moves.Rewarded(seats, chips) if not state.rung:
            return [
                say(
                    "rewarded",
                    players=all_of(say("for-player", player=who(seat)) for seat in seats),
                    count=chips,
                )
            ]
        case moves.Claimed(seat, count):
            return [
                say("claimed", count=count)
                if state.is_person(seat)
                else say("bot-claimed", player=who(seat), count=count)
            ]
        case moves.Boxed(seat, chips):
            return [say("boxed", count=chips), _left(state, seat)]
        case moves.Checked(was_true):
            return [say("claim-true" if was_true else "claim-false")]
        case moves.Gave(giver, receiver, chips):
            return [say("gave", player=who(giver), receiver=who(receiver), count=chips)]
        case moves.Finished(winners) if not (state.rung or state.is_lesson):
            names = all_of(say("for-player", player=who(seat)) for seat in winners)
            return [
                Sound.WIN,
                say("villa-end"),
                say("villa-winners", players=names),
                *standings(state),
            ]
    return []


def _left(state: GruselState, seat: int) -> Message:
    return say("chips-left", player=state.player(seat), count=state.game.public.chips[seat])


def _tips(
    state: GruselState, believers: frozenset[int], doubters: frozenset[int], is_private: bool
) -> list[Message]:
    """People have just said their own tips. They are said back if several came in one breath."""
    tippers = believers | doubters
    if len(tippers) == 1 and state.is_person(min(tippers)) and not is_private:
        return []
    if len(tippers) > 1 and not (believers and doubters):
        return [say("tips-all-right" if believers else "tips-all-wrong")]
    sides = (("tips-right", believers), ("tips-wrong", doubters))
    return [
        say(side, players=all_of(map(state.player, sorted(seats))))
        for side, seats in sides
        if seats
    ]


def _look(state: GruselState, look: moves.Looked, is_private: bool) -> Sequence[Part]:
    people = frozenset(range(state.settings.players))
    hearers = people if look.audience is None else look.audience & people
    if not hearers:
        return []
    places = [say("seen", slider=slider, creature=creature) for slider, creature in look.places]
    if state.game.public.variant is Variant.EXPERT:
        places.append(say("true-count", count=look.found))
    if hearers == people:
        return places
    # A creature's sound would carry through covered ears, so a whisper has none.
    others = all_of(map(state.player, sorted(people - hearers)))
    whispers = [Message(one.id, one.arguments, hearers) for one in places]
    if is_private:
        return whispers
    cover = say("cover-ears", players=others)
    return [
        cover,
        _TIME_TO_COVER_EARS,
        *whispers,
        _TIME_TO_TAKE_IN,
        Sound.CALL_BACK,
        say("ears-open"),
    ]
