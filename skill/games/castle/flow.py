"""Begins a night, and carries it on after each answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from engine.blitz.items import Item
from engine.blitz.referee import Fault, solve
from engine.castle import riddles
from engine.castle.nights import NIGHTS, Twist
from engine.castle.watch import Result, Watch, candles_for, missed, solved
from skill.core.achievements import record_of
from skill.core.pace import Length, Sounds
from skill.core.records import Record, attempt
from skill.core.reply import Message, Part, RefusalError, Sound, Streak, one_of, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import CASTLE, Settings
from skill.core.stars import by_night, is_open_to, next_night
from skill.core.state import Wish
from skill.games.blitz.explanation import correction
from skill.games.castle import story, twists
from skill.games.castle.state import CastleState, Slip

MOST_UNDOS = 3
_Answer = TypeVar("_Answer", bound=str)


def start(session: Session, wish: Wish, identity: int) -> Turn:
    """Guests come along to the night that the family has reached."""
    keys = wish.settings.keys
    own = [key for key in keys if key not in session.household.guests] or keys
    records = [record_of(session, key) for key in own]
    number = wish.number or next_night(records)
    if not any(is_open_to(record_of(session, key), number) for key in keys):
        raise RefusalError(say("night-locked", night=next_night(records)))
    night, rng = NIGHTS[number - 1], session.chance("night", session.household.games)
    settings = replace(
        Settings(wish.settings.home, wish.settings.foreign).seating(wish.settings.people),
        venue=night.place.venue,
        named_rules=riddles.rules_of(number),
    )
    candles = candles_for(night, len(keys), story.falls_at(records, number))
    watch = riddles.begun(number, candles, session.household.grade_of(keys[0]), rng)
    state = CastleState(settings, watch, identity=identity)
    rooms = {f"room-{room}" for room in settings.venue.rooms if watch.deck}
    briefed = session.briefed | rooms | ({"basics"} if watch.deck and number > 1 else set())
    opened = session.with_household(settings=wish.settings).with_new_game(CASTLE, briefed)
    opened = opened.with_conversation(mentioned=opened.conversation.mentioned | rooms)
    return tell(opened.holding(state), *story.dusk(session, state))


def got_it(session: Session, state: CastleState) -> Turn:
    before, (watch, result) = state.watch, solved(state.watch)
    said: list[Part] = [Streak(watch.streak) if watch.streak > 1 else Sound.RIGHT]
    names_the_caller = before.twist is Twist.CALLS and twists.is_by_ear(session)
    if names_the_caller:
        said.append(twists.from_slider(before, "seen", before.slider))
    if result is Result.RESCUED:
        said.append(say("rescued"))
    elif session.pace.sounds is not Sounds.ONLY and not names_the_caller:
        is_brief = session.pace.length is Length.BRIEF
        said.append(say("right-briefly") if is_brief else story.praise(before, watch.streak))
    session = session.earning(*_counted(state, before, is_right=True))
    if before.deck and not (state.has_company or state.undos):
        session = session.earning(Record(state.keys[0], best_streak=watch.streak))
    turn = _next_riddle(session, replace(state, slip=None), watch)
    return replace(turn.after(*said), verdict="right")


def got_it_wrong(
    session: Session,
    state: CastleState,
    heard: Message | None = None,
    fault: Fault | None = None,
    named: str = "",
) -> Turn:
    """Without `heard` it is a pass, which gives up a second try. `named` is an item or creature."""
    before, is_brief = state.watch, session.pace.length is Length.BRIEF
    tried = before if heard else replace(before, is_second_try=True)
    watch, result = missed(tried, state.grade(session), state.has_company)
    session = session.earning(*_counted(state, before, is_right=False))
    state = replace(state, slip=Slip(before, state.turn) if heard and before.deck else None)
    said: list[Part] = [Sound.WRONG, heard] if heard else []
    if result in (Result.TRY_AGAIN, Result.OPENED):
        state = replace(state, watch=watch, refused=named)
        again = [say("try-again"), clue(state)] if result is Result.TRY_AGAIN else []
        # At a table, some only read, and the sound is all that says no.
        is_read = heard and not again and session.device.is_private
        said += [say("wrong", player=state.player)] * bool(is_read)
        return Turn(session.holding(state), (*said, *again), "wrong" if heard else None)
    if before.is_villa:
        said.append(twists.from_slider(before, "clue-place", before.slider))
    else:
        said += correction(solve(before.card, state.settings.rules), fault, state.settings)
    if result is Result.SNUFFED:
        gloat = story.gloating(replace(state, watch=watch), was_believed=named == before.claim)
        said += [Sound.PUFF, *[gloat] * (not is_brief and not watch.is_over)]
        said += [say("candles-left", count=watch.candles_left)] * (not watch.is_over)
        said += [Sound.LAST_LIFE] * (watch.candles_left == 1 and not watch.is_over)
    elif state.has_company:
        said.append(say("candle-spared"))
    if before.twist is Twist.SWAP and not watch.is_over:  # or one slip would bring the next
        said += [say("lightning-shows"), *twists.line_up(before)]
    turn = _next_riddle(session, state, watch)
    return replace(turn.after(*said), verdict="wrong" if heard else None)


def clue(state: CastleState) -> Message:
    """One of two. It is the same however often it is asked for."""
    if state.watch.is_villa:
        sliders = one_of(clued_sliders(state))
        return say("clue-choice", creature=state.watch.sought[-1], sliders=sliders)
    return say("clue-items", items=one_of(say("the-item", item=one) for one in clued_items(state)))


def clued_sliders(state: CastleState) -> list[int]:
    watch = state.watch
    return sorted(
        watch.hiding.index(one) + 1 for one in _pair(state, watch.sought[-1], watch.hiding)
    )


def clued_items(state: CastleState) -> list[Item]:
    answer = solve(state.watch.card, state.settings.rules).item
    return sorted(_pair(state, answer, answer.room.items))


def _pair(state: CastleState, right: _Answer, among: Sequence[_Answer]) -> tuple[_Answer, _Answer]:
    refused = state.refused if state.watch.is_second_try else None
    rivals = [one for one in among if one not in (right, refused)]
    return right, rivals[state.watch.position % len(rivals)]


def undo(session: Session, state: CastleState) -> Turn:
    if (slip := state.slip) is None:
        return tell(session, say("look-is-final" if state.watch.is_villa else "nothing-to-undo"))
    if state.undos == MOST_UNDOS:
        return tell(session, say("castle-undos-used", count=MOST_UNDOS))
    watch, was_told = slip.watch, state.watch.position > slip.watch.position
    back = replace(state, watch=watch, turn=slip.turn, slip=None, undos=state.undos + 1)
    session = session.earning(*_counted(back, watch, is_right=False, sign=-1))
    if state.is_over and not state.watch.stars:
        fall = by_night(watch.number, -1)
        session = session.earning(*(Record(key, falls=fall) for key in state.keys))
    if was_told:
        watch = riddles.replaced(watch, state.settings.rules, session.chance("undo"))
        back = replace(back, watch=watch)
    said = say("undone-new-card" if was_told else "undone")
    return tell(session.holding(back), said, *twists.held(session, back))


def _counted(state: CastleState, watch: Watch, is_right: bool, sign: int = 1) -> list[Record]:
    """A first, unaided try at a card."""
    if watch.is_villa or watch.is_second_try or watch.is_open or watch.hints:
        return []
    kind = solve(watch.card, state.settings.rules).kind
    return [attempt(state.settings.keys[state.turn], kind, is_right, sign)]


def _next_riddle(session: Session, state: CastleState, settled: Watch) -> Turn:
    before, grade = state.watch, state.grade(session, state.next_turn)
    rng = session.chance(f"riddle {settled.position} {state.undos}", session.household.games)
    watch = riddles.dealt_on(settled, state.settings.rules, grade, rng)
    told = None if before.is_villa else before.card
    state = replace(state, watch=watch, turn=state.next_turn, told=told)
    if watch.is_over:
        return _ended(session, state)
    news = twists.news(session, state, has_arrived=len(watch.hiding) > len(before.hiding))
    is_astray = before.is_second_try and before.twist is Twist.ECHO
    news = twists.held(session, state) if is_astray else news
    if watch.deck and not watch.card.is_direct:
        session = session.with_household(briefed=session.briefed | {"basics"})
    return tell(session.holding(state), *story.between(session, state), *news)


def _ended(session: Session, state: CastleState) -> Turn:
    stars, number = state.watch.stars, state.number
    earned = (
        Record(key, stars=by_night(number, stars))
        if stars
        else Record(key, falls=by_night(number, 1))
        for key in state.keys
    )
    after = session.earning(*earned).holding(state)
    winners = tuple(map(state.settings.player, state.seats)) if stars else ()
    return Turn(after, tuple(story.dawn(session, state, after)), winners=winners)
