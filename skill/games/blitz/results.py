"""How a card game stands, and how it ended."""

from collections.abc import Sequence

from engine.blitz.state import Game
from skill.core.nouns import Creature
from skill.core.pace import Length
from skill.core.records import Daily
from skill.core.reply import Message, Part, Sound, all_of, each_of, say
from skill.core.session import Session
from skill.core.state import Mode
from skill.core.telling import daily_run
from skill.games.blitz import scoring
from skill.games.blitz.state import BlitzState

_SECONDS_WORTH_TELLING = 10


def standings(state: BlitzState) -> list[Message]:
    game = state.game
    if game.is_team:
        return _team(game)
    if game.is_over:
        return _solo_result(state) if game.is_solo else _result(state)
    left = say("cards-left", cards=game.cards_left)
    if game.is_solo:
        so_far = say("right-of", right=game.tallies[0].right, cards=game.position)
        return [so_far, left, *_reactions(state)] if game.position else [left]
    jackpot = [say("jackpot", cards=game.jackpot)] if game.jackpot else []
    return [_scores(state, _ranked(game)), *jackpot, left]


def ending(session: Session, state: BlitzState) -> list[Part]:
    """`session` still holds the records from before this game's bests."""
    is_brief = session.pace.length is Length.BRIEF
    sound = Creature.GHOST if state.game.ghost_has_won else Sound.WIN
    told = standings(state)[:1] if is_brief else [say("the-end"), *standings(state)]
    return [sound, *told, *_achievements(session, state)]


def _achievements(session: Session, state: BlitzState) -> list[Message]:
    if state.mode is Mode.LADDER:
        if not scoring.has_climbed(state):
            return [say("card-rung-stays", count=scoring.RIGHT_TO_CLIMB)]
        return [say("card-ladder-top" if state.stage == scoring.TOP_RUNG else "card-rung-climbed")]
    if state.settings.players > 1 or not scoring.counts_for_records(state):
        return []
    before = scoring.record_before(session, state.settings.keys[0])
    if state.mode is Mode.DAILY:
        after = before.daily.then(Daily(state.stage, 0, 1))
        return [say("daily-again") if after is before.daily else daily_run(after)]
    is_best = 0 < before.best_streak < state.game.tallies[0].best_streak
    return [say("new-best-streak")] if is_best else []


def _team(game: Game) -> list[Message]:
    if game.is_over:
        won = say("team-wins", cards=game.jackpot, most=game.ghost_needs)
        return [say("ghost-wins") if game.ghost_has_won else won]
    ghost = say("ghost-has", cards=game.jackpot, most=game.ghost_needs)
    return [ghost, say("cards-left", cards=game.cards_left)]


def _solo_result(state: BlitzState) -> list[Message]:
    (tally,), cards = state.game.tallies, len(state.game.deck)
    said = [say("right-of", right=tally.right, cards=cards)]
    if tally.right:
        said.append(say("best-streak", count=tally.best_streak))
    if state.seconds >= _SECONDS_WORTH_TELLING:
        minutes, seconds = divmod(state.seconds, 60)
        spans = (("minutes", minutes), ("seconds", seconds))
        said.append(say("time", time=all_of(say(unit, count=n) for unit, n in spans if n)))
    said += _reactions(state)
    grade = "perfect" if tally.right == cards else "good" if 2 * tally.right >= cards else "poor"
    return [*said, say(f"result-{grade}")]


def _result(state: BlitzState) -> list[Message]:
    game = state.game
    winners = all_of(map(state.player, game.leaders))
    told = "winner" if len(game.leaders) == 1 else "winners"
    others = [seat for seat in _ranked(game) if seat not in game.leaders]
    cards = game.tallies[game.leaders[0]].cards
    said = [say(told, players=winners, cards=cards)]
    if state.settings.players == 1 and 0 in game.leaders:
        said = [say("you-win" if len(game.leaders) == 1 else "you-tie", cards=cards)]
    return [*said, *([_scores(state, others)] if others else []), *_reactions(state)]


def _reactions(state: BlitzState) -> list[Message]:
    timed = state.reactions
    if timed.fastest is None or not timed.count:
        return []
    fastest = round(timed.fastest.milliseconds / 1000, 1)
    if state.settings.players > 1:
        return [say("fastest", player=state.player(timed.fastest.seat), seconds=fastest)]
    average = round(timed.total_milliseconds / timed.count / 1000, 1)
    return [say("reaction", seconds=average)]


def _ranked(game: Game) -> list[int]:
    return sorted(game.seats, key=lambda seat: -game.tallies[seat].cards)


def _scores(state: BlitzState, seats: Sequence[int]) -> Message:
    entries = (
        say("score-entry", player=state.player(seat), count=state.game.tallies[seat].cards)
        for seat in seats
    )
    return say("scores", entries=each_of(entries))
