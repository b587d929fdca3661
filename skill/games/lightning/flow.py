"""Runs the minutes: next to nothing is said between cards, and all the more at the end."""

from dataclasses import replace

from engine.blitz import lightning
from engine.blitz.lightning import PARS, Minute, Surface
from engine.blitz.referee import solve
from engine.levels import Grade
from skill.core import challenges
from skill.core.achievements import against_par, record_of
from skill.core.heard import Heard, Setting
from skill.core.pace import Length, Sounds
from skill.core.records import Best, Record, attempt
from skill.core.reply import (
    Message,
    Part,
    Pulse,
    RefusalError,
    Sound,
    Streak,
    Verdict,
    all_of,
    each_of,
    say,
)
from skill.core.session import Session, Turn, tell
from skill.core.settings import LIGHTNING, Settings
from skill.core.state import Wish
from skill.core.telling import summary
from skill.games.blitz import briefing
from skill.games.blitz.answers import answer_of, calls_in_play
from skill.games.lightning.state import LightningState

_SLOWEST_PULSE, _PULSE_RISES_BY = 1, 5  # beats a second
_SECONDS_WORTH_TELLING = 20  # where no pulse is heard


def start(session: Session, wish: Wish, identity: int) -> Turn:
    rng, people = session.chance("minute", session.household.games), wish.settings.people
    number = wish.number or challenges.a_minute_in(wish.settings.venue, rng)
    venue = challenges.challenge(number).venue
    settings = Settings(wish.settings.home, wish.settings.foreign, venue=venue).seating(people)
    state = LightningState(settings, number, bool(wish.number), identity=identity)
    topics = {f"room-{venue}": briefing.items(settings)[0], "basics": say("basics")}
    if settings.players > 1:
        topics["lightning-in-turn"] = say("lightning-in-turn")
    is_counted = state.surface_in(session) is Surface.COUNTED
    topics[f"lightning-{'counted' if is_counted else 'timed'}"] = rules(session, state)
    is_new = not all(record_of(session, key).answers for key in settings.keys)
    is_full = session.pace.length is Length.FULL or (
        is_new and session.pace.length is Length.NORMAL
    )
    said = [one for topic, one in topics.items() if is_full or topic not in session.briefed]
    signs = [summary(settings)[Setting.PLAYERS]] * (settings.players > 1 and not settings.names)
    name = challenges.told("challenge", number) if wish.number else say("lightning")
    room = [say("set-room", venue=venue)] * (
        topics[f"room-{venue}"] not in said and bool(wish.number)
    )
    session = session.with_household(settings=wish.settings)
    session = session.with_new_game(LIGHTNING, session.briefed.union(topics))
    return tell(session.holding(state), Sound.THUNDER, name, *room, *signs, *said)


def rules(session: Session, state: LightningState) -> Message:
    if state.surface_in(session) is Surface.COUNTED:
        return say("lightning-counted", cards=lightning.CARDS)
    return say("lightning-timed", seconds=lightning.SECONDS, count=lightning.SECONDS_A_MISS)


def left(session: Session, state: LightningState) -> float:
    """Seconds or cards."""
    allowed = lightning.allowance(state.surface_in(session), state.grade(session))
    return max(0, allowed - state.minute.spent)


def answer(session: Session, state: LightningState, heard: Heard, now: float) -> Turn:
    """Without an item it is a pass, which costs as much as a wrong one."""
    settings, card, grade = state.settings, state.card(session), state.grade(session)
    surface, solution = state.surface_in(session), solve(card, frozenset())
    if lightning.is_too_late(state.minute.at(now), surface, grade):
        return next_minute(session, state)
    if heard.seat not in (None, state.seat) and settings.players > 1:
        raise RefusalError(say("not-your-turn", player=settings.player(heard.seat)))
    calls = calls_in_play(heard.calls, settings, card)
    is_right = bool(calls) and answer_of(calls, settings).item is solution.item
    if calls and not is_right and (heard.is_faint or not heard.sure):  # no time to ask
        raise RefusalError(say("missed"))
    minute = lightning.answered(state.minute, is_right, surface, grade, now)
    state = replace(state, minute=minute, surface=surface)
    session = session.earning(attempt(settings.keys[state.seat], solution.kind, is_right))
    said: list[Part] = [Streak(1 + minute.right // 2) if is_right else Sound.WRONG]
    is_silent = session.device.fastest_rate is None or session.pace.sounds is Sounds.OFF
    if is_silent:
        said.append(say("right-briefly") if is_right else say("lightning-no", item=solution.item))
    if lightning.is_up(minute, surface, grade):
        turn = next_minute(session, state)
    else:
        turn = tell(session.holding(state), *_urging(session, state, is_silent))
    verdict: Verdict | None = "right" if is_right else "wrong" if calls else None
    return replace(turn.after(*said), verdict=verdict, reaction=heard.reaction)


def undo(session: Session, state: LightningState) -> Turn:
    if state.is_over or state.minute.refund is None:
        return tell(session, say("nothing-to-undo"))
    kind = solve(state.card(session, back=1), frozenset()).kind
    session = session.earning(attempt(state.settings.keys[state.seat], kind, False, sign=-1))
    return tell(
        session.holding(replace(state, minute=lightning.undone(state.minute))), say("undone")
    )


def next_minute(session: Session, state: LightningState) -> Turn:
    """Ends the one that is running."""
    settings, minute, surface = state.settings, state.minute, state.surface_in(session)
    key, best = settings.keys[state.seat], Best(f"{LIGHTNING} {surface}", minute.right)
    before = record_of(session, key).best_at(best.name)
    said: list[Part] = [Sound.THUNDER, say("lightning-over")]
    said += [say("to-player", player=settings.player(state.seat))] * (settings.players > 1)
    said.append(say("lightning-score", count=minute.right))
    if not minute.was_paused:
        said.append(against_par(minute.right, PARS[surface], before))
        session = session.earning(Record(key, bests=(best,)))
    has_its_cards = (
        state.is_asked_for or session.household.grade_of(settings.keys[0]) is not Grade.EASY
    )
    state = handed_on(state)
    if not state.is_over:
        ready = [say("lightning-clock-waits")] * (surface is not Surface.COUNTED)
        called = say("turn-of", player=settings.player(state.seat))
        # A table counts down first, and the question that has their name comes late.
        up_next = called if session.device.is_private else say("lightning-next")
        return tell(session.holding(state), *said, up_next, *ready)
    code = [challenges.told("challenge-over", state.challenge)] * has_its_cards
    return ended(session, state, *code).after(*said)


def handed_on(state: LightningState) -> LightningState:
    """To the next player who is there."""
    scores = (*state.scores, state.minute.right)
    while len(scores) in state.gone:
        scores += (0,)
    return replace(state, scores=scores, minute=Minute())


def ended(session: Session, state: LightningState, *last: Message) -> Turn:
    seats, most = range(state.settings.players), max(state.scores)
    leaders = [seat for seat in seats if 0 < state.scores[seat] == most]
    has_rivals = len(seats) > 1
    results = (
        Record(state.settings.keys[seat], games=1, wins=int(has_rivals and seat in leaders))
        for seat in seats
    )
    winners = tuple(map(state.settings.player, leaders))
    said: list[Part] = [Sound.WIN, *standings(session, state)] if has_rivals else []
    return Turn(session.earning(*results).holding(state), (*said, *last), winners=winners)


def standings(session: Session, state: LightningState) -> list[Message]:
    settings = state.settings
    ranked = sorted(enumerate(state.scores), key=lambda one: -one[1])
    leaders = [settings.player(seat) for seat, score in ranked if 0 < score == ranked[0][1]]
    entries = [say("score-entry", player=settings.player(seat), count=n) for seat, n in ranked]
    if not state.is_over:
        unit = "cards" if state.surface_in(session) is Surface.COUNTED else "seconds"
        own = [say("lightning-score", count=state.minute.right)]
        own.append(say(f"{unit}-left", **{unit: round(left(session, state))}))
        return own + [say("scores", entries=each_of(entries))] * bool(entries)
    if settings.players == 1:
        return [say("lightning-score", count=state.scores[0])]
    if not leaders:
        return [say("nobody-wins")]
    won = say(
        "winner" if len(leaders) == 1 else "winners", players=all_of(leaders), cards=ranked[0][1]
    )
    others = entries[len(leaders) :]
    return [won, *[say("scores", entries=each_of(others))] * bool(others)]


def _urging(session: Session, state: LightningState, is_silent: bool) -> list[Part]:
    now, surface = left(session, state), state.surface_in(session)
    if surface is Surface.COUNTED:
        return [say("last-card")] * (now == 1)
    if is_silent:
        return [say("seconds-left", seconds=round(now))] * (now <= _SECONDS_WORTH_TELLING)
    share = state.minute.spent / lightning.allowance(surface, state.grade(session))
    return [Pulse(_SLOWEST_PULSE + round(_PULSE_RISES_BY * share))]
