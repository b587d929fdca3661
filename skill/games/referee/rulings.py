"""What a card asks for and why, in few words, since that is said forty times an evening."""

from dataclasses import replace

from engine.blitz.cards import Card
from engine.blitz.items import Figure
from engine.blitz.referee import solve
from engine.blitz.terms import Action, Tongue
from skill.core.heard import Call, Heard
from skill.core.reply import ForeignWord, LanguageName, Message, RefusalError, say
from skill.core.settings import Settings
from skill.games.blitz.explanation import about_card
from skill.games.referee.cards import described_card
from skill.games.referee.state import BoxState


def ruling(card: Card, settings: Settings) -> list[Message]:
    solution = solve(card, settings.rules)
    item, source = solution.item, solution.steps[0].item
    reason = say(f"box-{solution.steps[-1].reason}", item=item, colour=item.colour, source=source)
    if solution.tongue is Tongue.FOREIGN:
        language, word = LanguageName(settings.foreign), ForeignWord(item, settings.foreign)
        return [reason, say("box-shout-foreign", language=language, word=word)]
    if solution.speaker:
        return [reason, say("box-shout", speaker=solution.speaker)]
    return [reason, *[say("box-grab")] * settings.has_shouting]


def revealed(state: BoxState) -> tuple[BoxState, list[Message]]:
    if state.card is None or not state.is_secret:
        return state, []
    return replace(state, told=state.card), ruling(state.card, state.settings)


def described(state: BoxState, heard: Heard) -> tuple[BoxState, list[Message]]:
    """For a card or half of one. Words that were not heard in one clear piece are said back."""
    settings, half, (first, *others) = state.settings, state.half, heard.calls
    state = replace(state, half=None)
    if not others and half is None and first.colour:
        return replace(state, half=Figure(first.options[0].item, first.colour)), []
    calls = heard.calls if others or half is None else (_call_of(half, first), first)
    venue = None if _is_from_elsewhere(calls, settings) else settings.venue
    try:
        card = described_card(replace(heard, calls=calls, sure=True), venue)
    except RefusalError as refusal:
        return state, [refusal.message]
    if card.room not in settings.venue.rooms:
        return state, [say("box-other-room", item=card.first.item, venue=settings.venue)]
    is_clear = heard.sure and others and all(len(call.options) == 1 for call in calls)
    said = [*([] if is_clear else [about_card("box-heard", card)]), *ruling(card, settings)]
    if not state.is_dealing:
        return replace(state, card=card, told=card), said
    is_open = state.card and state.card.face == card.face
    return replace(state, told=state.card) if is_open else state, said


def room_of_their_box(state: BoxState, heard: Heard) -> str | None:
    """The first card tells which box a family owns, if it is not the one that is set."""
    if state.told or state.has_begun or state.is_dealing or not heard.sure or heard.figures != 2:
        return None
    try:
        room = described_card(heard, None).room
    except RefusalError:
        return None
    return room.value if _is_from_elsewhere(heard.calls, state.settings) else None


def is_right(call: Call, card: Card, settings: Settings) -> bool:
    """Whether it was a grab or a shout counts only where the words say which."""
    solution = solve(card, settings.rules)
    meant = [one for one in call.options if settings.venue.meaning_of(one.item) is solution.item]
    if not meant or call.verb is None or not settings.has_shouting:
        return bool(meant)
    is_worded = call.verb is Action.GRAB or any(solution.tongue in one.tongues for one in meant)
    return call.verb is solution.action and is_worded


def _is_from_elsewhere(calls: tuple[Call, ...], settings: Settings) -> bool:
    """Whether any item is of a room that is not in play, where a ghost is no ghostess."""
    venue = settings.venue
    return any(venue.meaning_of(call.options[0].item) not in venue.items for call in calls)


def _call_of(figure: Figure, like: Call) -> Call:
    return Call((replace(like.options[0], item=figure.item),), colour=figure.colour)
