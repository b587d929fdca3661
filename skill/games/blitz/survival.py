"""A survival run between its cards: what joins, how long there is, and how it stands."""

from dataclasses import replace

from engine.blitz import survival
from engine.blitz.items import Room
from engine.blitz.rules import Rule
from skill.core.reply import Message, Part, Sound, say
from skill.core.session import Session, Turn, tell
from skill.core.telling import foreign_words
from skill.games.blitz import briefing
from skill.games.blitz.state import BlitzState


def heading(session: Session, state: BlitzState) -> list[Message]:
    said = [say("survival-again" if state.stage else "survival", count=survival.LIVES)]
    said += [say("survival-gentle")] * state.is_gentle
    said += [say("survival-to-beat", count=state.stage)] * bool(state.stage)
    return said + [say("survival-clock")] * (not state.stage and bool(seconds(session, state)))


def dealt_on(session: Session, state: BlitzState) -> tuple[BlitzState, Turn]:
    """After any move. Whoever has been well past a rule hears only its name."""
    before = state.game
    rng = session.chance(f"survival {before.position} {before.undos}", session.household.games)
    game = survival.dealt_on(before, _cards_a_step(state), rng)
    if survival.step_of(game) == survival.step_of(before):
        return replace(state, game=game), tell(session)
    settings = replace(state.settings, venue=game.venue, named_rules=game.rules)
    rule, cellar = survival.STEPS[survival.step_of(game)].rule, f"room-{Room.CELLAR}"
    told = briefing.topics(settings)
    topics = briefing.explanation_of(rule, settings) if rule else {cellar: told[cellar]}
    said: list[Part] = [Sound.NEW_RULE]
    said.append(say("rule-joins", rule=rule) if rule else say("survival-cellar"))
    if state.stage < survival.run_of(game) + _cards_a_step(state) or not rule:
        said += [*topics.values(), *(foreign_words(settings) if rule is Rule.LANGUAGES else ())]
    state = replace(state, untold=state.untold.difference(topics))
    session = session.with_household(briefed=session.briefed.union(topics))
    return replace(state, game=game, settings=settings, told_rules=before.rules), tell(
        session, *said
    )


def seconds(session: Session, state: BlitzState) -> float | None:
    if not session.device.has_clock or session.pace.is_relaxed:
        return None
    first = session.pace.time_limit or survival.FIRST_SECONDS
    return survival.seconds_for(state.game, _cards_a_step(state), first)


def lives(state: BlitzState) -> Message:
    return say("lives-left", count=state.game.lives_left or 0)


def standings(state: BlitzState) -> list[Message]:
    run = survival.run_of(state.game)
    if state.is_over:
        return [say("survival-result", count=run)]
    to_beat = [say("survival-to-beat", count=state.stage)] * (0 < state.stage >= run)
    return [say("survival-so-far", count=run), lives(state), *to_beat]


def _cards_a_step(state: BlitzState) -> int:
    return survival.GENTLE_CARDS_A_STEP if state.is_gentle else survival.CARDS_A_STEP
