"""The card game's events and standings, as messages."""

from collections.abc import Sequence

from engine.blitz.game import Erred, Finished, Passed, Unclaimed, Undone, Won
from engine.blitz.referee import Fault
from engine.blitz.state import Game
from engine.moves import Event
from skill.dialog.blitz.explanation import correction
from skill.dialog.reply import Message, Part, Sound, all_of, each_of, say
from skill.dialog.session import BlitzTable

_CARDS_TO_SETTLE_IN = 2
_STREAK_WORTH_TELLING = 5
_SECONDS_WORTH_TELLING = 10


def narrate(
    table: BlitzTable, events: Sequence[Event], heard: Message | None, is_first_game: bool
) -> list[Part]:
    """`table` is as the events left it, and `heard` says back the attempt that caused them."""
    game, settings = table.game, table.settings
    parts: list[Part] = []
    fault = None
    for event in events:
        match event:
            case Won():
                parts += _won(table, event, is_first_game)
            case Erred(seat=seat):
                fault = event.fault
                parts += [Sound.WRONG, *([heard] if heard else [])]
                if fault is Fault.BOTH:
                    parts.append(say("never-both"))
                if not game.is_solo:
                    told = "wrong-and-pays" if event.paid else "wrong"
                    parts.append(say(told, player=settings.player(seat)))
            case Passed(seat=seat) if not game.is_solo:
                parts.append(say("passes", player=settings.player(seat)))
            case Unclaimed(solution=solution):
                parts += correction(solution, fault, settings)
                if not game.is_solo and not game.is_over:
                    parts.append(say("jackpot", cards=game.jackpot))
            case Undone(replaced_card=replaced):
                parts.append(say("undone-new-card" if replaced else "undone"))
            case Finished():
                parts += [Sound.WIN, say("the-end"), *standings(table)]
    if game.cards_left == 1 and any(isinstance(event, Won | Unclaimed) for event in events):
        parts.append(say("last-card"))
    return parts


def standings(table: BlitzTable) -> list[Message]:
    game = table.game
    if game.is_over:
        return _solo_result(table) if game.is_solo else _result(table)
    left = say("cards-left", cards=game.cards_left)
    if game.is_solo:
        so_far = say("right-of", right=game.tallies[0].right, cards=game.position)
        return [so_far, left, *_reactions(table)] if game.position else [left]
    jackpot = [say("jackpot", cards=game.jackpot)] if game.jackpot else []
    return [_scores(table, _ranked(game)), *jackpot, left]


def _won(table: BlitzTable, won: Won, is_first_game: bool) -> list[Part]:
    game, player = table.game, table.settings.player(won.seat)
    streak = game.tallies[won.seat].streak
    if won.jackpot and not game.is_solo:
        return [Sound.JACKPOT, say("wins-jackpot", player=player, cards=won.jackpot + 1)]
    if game.awaited is None:
        return [Sound.RIGHT, say("right-in-race", player=player)]
    if is_first_game and game.position <= _CARDS_TO_SETTLE_IN:
        return [Sound.RIGHT, say("right-at-first", item=won.solution.item)]
    if game.is_solo and streak % _STREAK_WORTH_TELLING == 0:
        return [Sound.RIGHT, say("streak", count=streak)]
    return [Sound.RIGHT, say("right")]


def _solo_result(table: BlitzTable) -> list[Message]:
    (tally,), cards = table.game.tallies, len(table.game.deck)
    said = [say("right-of", right=tally.right, cards=cards)]
    if tally.right:
        said.append(say("best-streak", count=tally.best_streak))
    if table.seconds >= _SECONDS_WORTH_TELLING:
        minutes, seconds = divmod(table.seconds, 60)
        spans = (("minutes", minutes), ("seconds", seconds))
        said.append(say("time", time=all_of(say(unit, count=n) for unit, n in spans if n)))
    said += _reactions(table)
    grade = "perfect" if tally.right == cards else "good" if 2 * tally.right >= cards else "poor"
    return [*said, say(f"result-{grade}")]


def _result(table: BlitzTable) -> list[Message]:
    game = table.game
    winners = all_of(map(table.settings.player, game.leaders))
    told = "winner" if len(game.leaders) == 1 else "winners"
    others = [seat for seat in _ranked(game) if seat not in game.leaders]
    said = [say(told, players=winners, cards=game.tallies[game.leaders[0]].cards)]
    return [*said, *([_scores(table, others)] if others else []), *_reactions(table)]


def _reactions(table: BlitzTable) -> list[Message]:
    timed = table.reactions
    if timed.fastest is None or not timed.count:
        return []
    fastest = round(timed.fastest.milliseconds / 1000, 1)
    if not table.game.is_solo:
        return [say("fastest", player=table.settings.player(timed.fastest.seat), seconds=fastest)]
    average = round(timed.total_milliseconds / timed.count / 1000, 1)
    return [say("reaction", seconds=average)]


def _ranked(game: Game) -> list[int]:
    return sorted(game.seats, key=lambda seat: -game.tallies[seat].cards)


def _scores(table: BlitzTable, seats: Sequence[int]) -> Message:
    entries = (
        say("score-entry", player=table.settings.player(seat), count=table.game.tallies[seat].cards)
        for seat in seats
    )
    return say("scores", entries=each_of(entries))
