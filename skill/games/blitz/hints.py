"""The way through a card, a step at a time. Only the last step gives the answer."""

from engine.blitz.cards import Card
from engine.blitz.referee import Reason, Solution, solve
from engine.blitz.rules import has_shouting
from engine.blitz.terms import Tongue
from skill.core.reply import ForeignWord, LanguageName, Message, all_of, say
from skill.core.settings import Settings


def hints_for(card: Card, settings: Settings) -> list[list[Message]]:
    solution = solve(card, settings.rules)
    first, last = solution.steps[0], solution.steps[-1]
    if first.reason is Reason.TOWEL:
        hints = [[say("hint-towel", colour=first.item.colour)]]
    else:
        own = [say("own-colour", item=one.item, colour=one.item.colour) for one in card.figures]
        follow_up = [say("hint-direct")] if card.is_direct else ruled_out(card)
        hints = [[say("hint-own-colours"), *own], follow_up]
    if last.reason is Reason.JUMP:
        hints.append([say("hint-jump", item=first.item, colour=last.item.colour)])
    if has_shouting(settings.rules):
        hints.append([_manner(solution, settings)])
    return [*hints, [_answer(solution, settings)]]


def ruled_out(card: Card) -> list[Message]:
    shapes = all_of(say("the-item", item=figure.item) for figure in card.figures)
    colours = (figure.colour for figure in card.figures)
    owners = (say("hint-owner", colour=one, item=card.room.owner_of(one)) for one in colours)
    return [say("hint-shapes", items=shapes), *owners, say("hint-what-is-left")]


def _manner(solution: Solution, settings: Settings) -> Message:
    if solution.speaker is None:
        return say("hint-grab")
    if solution.tongue is Tongue.FOREIGN:
        return say("hint-foreign", language=LanguageName(settings.foreign))
    return say("hint-shout", speaker=solution.speaker)


def _answer(solution: Solution, settings: Settings) -> Message:
    if solution.tongue is Tongue.FOREIGN:
        return say("ruling-shout", word=ForeignWord(solution.item, settings.foreign))
    if solution.speaker:
        return say("ruling-shout", word=solution.item)
    return say("ruling-grab", item=solution.item)
