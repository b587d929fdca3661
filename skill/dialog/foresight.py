"""What players are likely to say next, so that a voice can have its replies ready."""

from collections.abc import Iterator

from engine.blitz.rules import has_shouting
from engine.grusel.state import Phase
from skill.core.heard import Call, Heard, Intent
from skill.core.nouns import Action, Item
from skill.core.reply import Reply
from skill.core.session import Session
from skill.core.view import Expects, view
from skill.dialog.conversation import respond
from skill.games.grusel.state import GruselState
from skill.language.item_words import home_named, spellings
from skill.language.locale import Locale

# Not "score" or "stop": their numbers are new each turn, and would keep a voice's process alive.
_ANYWHERE = (Intent.UNKNOWN, Intent.HELP)
_AT_A_CARD = (Intent.PASS, Intent.UNDO, Intent.WHY, Intent.YES)
_AT_THE_MENU = (Intent.PLAY, Intent.PLAY_VILLA, Intent.YES, Intent.NO, Intent.RULES)


def grab_of(item: Item, locale: Locale) -> Heard:
    return Heard(Intent.ANSWER, (Call((home_named(locale, item),), Action.GRAB),))


def likely_inputs(session: Session, locale: Locale) -> Iterator[Heard]:
    seen, settings = view(session), session.current
    if session.running_villa and seen.expects is not Expects.MENU:
        yield from _in_grusel(session.running_villa)
        yield from map(Heard, _ANYWHERE)
        return
    if seen.expects is not Expects.ANSWER:
        yield from map(Heard, (*_AT_THE_MENU, *_ANYWHERE))
        return
    calls = [grab_of(item, locale).calls for item in settings.venue.items]
    if has_shouting(settings.rules):
        words = dict.fromkeys(named for _, named in spellings(locale, settings.foreign_in_play))
        calls += ((Call((named,)),) for named in words if named.item in settings.venue.items)
    for seat in [seen.player.seat] if seen.player else range(settings.players):
        yield from (Heard(Intent.ANSWER, one, seat=seat, reaction=1.0) for one in calls)
    yield from map(Heard, (*_AT_A_CARD, *_ANYWHERE))


def _in_grusel(state: GruselState) -> Iterator[Heard]:
    game = state.game
    if game.public.phase is Phase.PUSH:
        right = tuple(game.hiding.index(creature) + 1 for creature in game.public.ring.sought)
        yield from (Heard(Intent.PUSH, numbers=numbers) for numbers in (right, right[::-1]))
    elif game.public.phase is Phase.CLAIM:
        yield from (
            Heard(Intent.CLAIM, numbers=(count,)) for count in range(game.public.devils + 1)
        )
    yield from map(Heard, (Intent.CONTINUE, Intent.YOU_CHOOSE, Intent.ALL_RIGHT, Intent.ALL_WRONG))


def likely_replies(session: Session, locale: Locale, now: float) -> Iterator[Reply]:
    return (respond(session, heard, now)[1] for heard in likely_inputs(session, locale))
