"""What the referee asks, and how it says that it works."""

from skill.core.commands import TO_THE_REFEREE, Intent
from skill.core.prompt import Expects, Prompt, listening_for
from skill.core.reply import LanguageName, Message, all_of, say
from skill.core.settings import Settings
from skill.core.telling import figure_of, rules_in_play
from skill.games.blitz.explanation import about_card
from skill.games.referee.state import BoxState

_BRIEFED = "referee"
_LISTED = TO_THE_REFEREE | {Intent.ANSWER, Intent.NOBODY_KNOWS}
# The shared dialogue would take these for another game, or for the next one.
_LISTED |= {Intent.SET, Intent.PLAY, Intent.EASIER, Intent.HARDER, Intent.WHY}
_LISTED |= {Intent.NAMES, Intent.JOIN, Intent.LEAVE}


def prompt(state: BoxState) -> Prompt:
    player, question = state.settings.player(0), _question(state)
    scoring = (say("box-how-to-score", player=player), say("box-how-to-correct", player=player))
    how = say("box-how-dealing" if state.is_dealing else "box-how-to-ask")
    other_way = say("box-offer-own-cards" if state.is_dealing else "box-offer-dealing")
    listens = listening_for(state.settings, _LISTED, Expects.REFEREE)
    return Prompt(
        (state.name, question.id, state.card, state.dealt, state.sheet),
        (question,),
        (how, *scoring, other_way, say("box-how-to-end")),
        listens._replace(is_card_open=state.card is not None),
        nudge=(scoring[0] if state.card else how,),
    )


def introduction(state: BoxState, briefed: frozenset[str]) -> tuple[list[Message], frozenset[str]]:
    said = [say("box-welcome"), *in_effect(state)]
    if _BRIEFED not in briefed:
        player = state.settings.player(0)
        said += [say("box-how-to-ask"), say("box-how-to-score", player=player)]
    return [*said, say("box-offer-dealing")], briefed | {_BRIEFED}


def in_effect(state: BoxState) -> list[Message]:
    players = [say("box-players", players=all_of(state.everyone))] if state.everyone else []
    return [*room_and_rules(state.settings), *players]


def room_and_rules(settings: Settings) -> list[Message]:
    said = [say("set-room", venue=settings.venue), rules_in_play(settings)]
    foreign = say("set-foreign", language=LanguageName(settings.foreign))
    return [*said, foreign] if settings.foreign_in_play else said


def _question(state: BoxState) -> Message:
    if state.half:
        return say("box-ask-other", first=figure_of(state.half))
    if state.card and state.is_secret:
        return about_card("card", state.card)
    if state.card and state.sheet.cards:
        return say("box-ask-winner")
    if state.is_dealing:
        return say("box-ask-ready")
    return say("box-ask-next" if state.told or state.steps else "box-ask-first")
