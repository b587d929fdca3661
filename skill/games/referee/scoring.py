"""Entries on the score sheet, and what is said about them."""

from dataclasses import replace
from typing import NamedTuple

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message, Part, RefusalError, Sound, all_of, each_of, say
from skill.games.referee import rulings
from skill.games.referee.sheet import MOST_CARDS, Sheet
from skill.games.referee.state import BoxState


class Entered(NamedTuple):
    state: BoxState
    said: list[Part]


def enter(state: BoxState, heard: Heard, seats: list[int]) -> Entered:
    """Acts on one of `SCORING`. The first number counts, as in "five, not four"."""
    sheet, count = state.sheet, next(iter(heard.numbers), None)
    if count is not None and not (heard.intent is not Intent.RECOUNT) <= count <= MOST_CARDS:
        raise RefusalError(say("box-bad-number", most=MOST_CARDS))
    if heard.intent is Intent.RECOUNT and not seats:
        return _written(state, sheet._replace(jackpot=count or 0), [], jackpot=True)
    if not seats:
        raise RefusalError(say("box-name-someone", player=state.settings.player(0)))
    seats = list(dict.fromkeys(seats))
    match heard.intent:
        case Intent.AWARD if count in (None, 1) and len(seats) == 1:
            return won(state, seats[0])
        case Intent.AWARD:
            for seat in seats:
                sheet = sheet.given(seat, count or 1)
            return (
                _written(state, sheet, seats) if count else _settled(_written(state, sheet, seats))
            )
        case Intent.PENALTY:
            return paid(state, seats)
        case Intent.DEDUCT:
            return _written(
                state, sheet.holding(seats[0], sheet.cards[seats[0]] - (count or 1)), seats
            )
        case Intent.RECOUNT:
            return _written(state, sheet.holding(seats[0], count or 0), seats)
    return _reassigned(state, seats)


def won(state: BoxState, seat: int) -> Entered:
    pot, player = state.sheet.jackpot, state.settings.player(seat)
    state, said = _settled(_written(state, state.sheet.won_by(seat), [seat]))
    if pot:
        *answer, total = said
        said = [*answer, say("box-wins-jackpot", player=player, cards=pot + 1)]
        said += [total] * (state.sheet.cards[seat] > pot + 1)
    return Entered(state, [Sound.JACKPOT if pot else Sound.RIGHT, *said])


def paid(state: BoxState, seats: list[int]) -> Entered:
    sheet, said = state.sheet, list[Part]([Sound.WRONG])
    for seat in seats:
        player, held = state.settings.player(seat), sheet.cards[seat]
        sheet = sheet.paid_by(seat)
        said.append(
            say("box-pays", player=player, count=held - 1)
            if held
            else say("box-cannot-pay", player=player)
        )
    pot = [_jackpot(sheet)] if sheet.jackpot != state.sheet.jackpot else []
    return Entered(replace(state, sheet=sheet), [*said, *pot])


def unclaimed(state: BoxState) -> Entered:
    """Where no score is kept, there is no jackpot either."""
    if not state.sheet.cards:
        return _settled(Entered(state, []))
    return _settled(_written(state, state.sheet.unclaimed(), [], jackpot=True))


def undone(state: BoxState) -> Entered:
    """A name that came with the entry goes with it, since it may have been misheard."""
    if not state.steps:
        return Entered(state, [say("box-nothing-to-undo")])
    *steps, (sheet, card) = state.steps
    seats = len(sheet.cards)
    settings = state.settings.seating(state.settings.people[:seats])
    changed = [seat for seat, held in enumerate(sheet.cards) if held != state.sheet.cards[seat]]
    card = state.card or card
    back = replace(state, settings=settings, sheet=sheet, steps=tuple(steps), card=card)
    back, said = _written(back, sheet, changed, jackpot=sheet.jackpot != state.sheet.jackpot)
    return Entered(replace(back, has_ended=False), [say("box-undone"), *said])


def is_lasting(part: Part) -> bool:
    """Whether it is still worth saying when another entry follows at once."""
    return not (isinstance(part, Message) and part.id == "box-jackpot")


def standings(state: BoxState) -> list[Message]:
    if not state.has_begun:
        return [say("no-score")]
    entries = _entries(state)
    said = [say("scores", entries=each_of(entries))] if entries else []
    if state.has_ended and said:
        return said
    said += [_jackpot(state.sheet)] * bool(state.sheet.jackpot)
    return [*said, *([say("cards-left", cards=len(state.pile))] if state.pile else [])]


def result(state: BoxState) -> list[Part]:
    if not (leaders := state.sheet.leaders):
        return [say("box-no-winner")]
    players, cards = all_of(map(state.settings.player, leaders)), max(state.sheet.cards)
    winner = say("winner" if len(leaders) == 1 else "winners", players=players, cards=cards)
    rest = _entries(state)[len(leaders) :]
    return [Sound.WIN, winner, *([say("scores", entries=each_of(rest))] if rest else [])]


def _entries(state: BoxState) -> list[Message]:
    ranked = sorted(zip(state.everyone, state.sheet.cards, strict=True), key=lambda one: -one[1])
    return [say("score-entry", player=player, count=held) for player, held in ranked]


def _reassigned(state: BoxState, seats: list[int]) -> Entered:
    """In "Ben, not Ann" and "not Ann, Ben" alike, the card goes to the one who lacks it."""
    if penalty := state.sheet.last_penalty:
        seat = next((one for one in seats if one != penalty.seat), penalty.seat)
        state, back = _written(state, state.sheet.refunded(penalty), [penalty.seat] * penalty.cards)
        state, said = paid(state, [seat])
        return Entered(state, [*back, *said])
    if not (win := state.sheet.last_win):
        return won(state, seats[0])
    seat = next((one for one in seats if one != win.seat), win.seat)
    return _written(state, state.sheet.handed_to(seat, win), list(dict.fromkeys((seat, win.seat))))


def _written(state: BoxState, sheet: Sheet, seats: list[int], jackpot: bool = False) -> Entered:
    player = state.settings.player
    said: list[Part] = [say("box-has", player=player(one), count=sheet.cards[one]) for one in seats]
    return Entered(replace(state, sheet=sheet), [*said, *[_jackpot(sheet)] * jackpot])


def _settled(entered: Entered) -> Entered:
    """The open card is gone, and its answer is told if it has not been."""
    state, answer = rulings.revealed(entered.state)
    return Entered(replace(state, card=None), [*answer, *entered.said])


def _jackpot(sheet: Sheet) -> Message:
    return say("box-jackpot", cards=sheet.jackpot)
