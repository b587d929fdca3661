"""Cards and the referee's reasons, as messages."""

from engine.blitz.cards import Card
from engine.blitz.items import Figure, Item
from engine.blitz.referee import Fault, Solution
from engine.blitz.rules import Rule, has_shouting
from engine.blitz.terms import Tongue
from skill.core.reply import ForeignWord, LanguageName, Listing, Message, one_of, say
from skill.core.settings import Settings
from skill.core.telling import figure_of


def true_figure(item: Item) -> Message:
    return figure_of(Figure(item, item.colour))


def about_card(message_id: str, card: Card) -> Message:
    return say(message_id, first=figure_of(card.first), second=figure_of(card.second))


def correction(solution: Solution, fault: Fault | None, settings: Settings) -> list[Message]:
    """The answer with the one reason that the last attempt, if there was one, went against."""
    is_foreign = solution.tongue is Tongue.FOREIGN
    if fault in (Fault.ACTION, Fault.LANGUAGE):
        if fault is Fault.LANGUAGE and not is_foreign:
            home = LanguageName(settings.home)
            return [say("right-item"), say("was-home", item=solution.item, language=home)]
        return [say("right-item"), manner(solution, settings)]
    if is_foreign:
        return [_reason(solution), foreign_word(solution.item, settings)]
    return [_reason(solution), *([say("was-shouted")] if solution.speaker else [])]


def full_reason(solution: Solution, settings: Settings) -> list[Message]:
    way = [manner(solution, settings)] if has_shouting(settings.rules) else []
    return [_reason(solution), *way]


def foreign_word(item: Item, settings: Settings) -> Message:
    language = settings.foreign
    return say("in-language", language=LanguageName(language), word=ForeignWord(item, language))


def speakers(settings: Settings) -> list[Item]:
    """The items that call for a shout."""
    pairs = ((Rule.FROG, Item.FROG), (Rule.BOOK, Item.BOOK))
    return [item for rule, item in pairs if rule in settings.rules]


def talking(settings: Settings) -> Listing:
    return one_of(say("shown", item=item) for item in speakers(settings))


def _reason(solution: Solution) -> Message:
    item, source = solution.item, solution.steps[0].item
    return say(f"was-{solution.steps[-1].reason}", item=item, colour=item.colour, source=source)


def manner(solution: Solution, settings: Settings) -> Message:
    if solution.speaker is None:
        return say("was-grab", item=solution.item, speakers=talking(settings))
    if solution.tongue is Tongue.HOME:
        return say("was-shout", item=solution.item, speaker=solution.speaker)
    word = ForeignWord(solution.item, settings.foreign)
    return say("was-foreign", language=LanguageName(settings.foreign), word=word)
