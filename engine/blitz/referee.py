"""The right answer to a card, with its reason, and what is wrong with any other."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.blitz.cards import Card
from engine.blitz.items import Item
from engine.blitz.rules import Rule, has_shouting
from engine.blitz.terms import Action, Kind, Tongue


class Reason(StrEnum):
    OWN_COLOUR = "own-colour"
    EXCLUSION = "exclusion"
    TOWEL = "towel"
    JUMP = "jump"


class Step(NamedTuple):
    """A reason, and the item to which it leads."""

    reason: Reason
    item: Item


class Solution(NamedTuple):
    steps: tuple[Step, ...]
    speaker: Item | None  # the book or the frog, where one of them calls for a shout
    tongue: Tongue

    @property
    def item(self) -> Item:
        return self.steps[-1].item

    @property
    def action(self) -> Action:
        return Action.SHOUT if self.speaker else Action.GRAB

    @property
    def kind(self) -> Kind:
        reason = self.steps[-1].reason
        if self.tongue is Tongue.FOREIGN:
            return Kind.FOREIGN
        if reason in (Reason.TOWEL, Reason.JUMP):
            return Kind(reason.value)
        if self.speaker:
            return Kind.SHOUT
        return Kind.DIRECT if reason is Reason.OWN_COLOUR else Kind.EXCLUSION


@dataclass(frozen=True)
class Answer:
    """What a player did: `tongues` holds the languages in which their word names the item."""

    item: Item
    action: Action
    tongues: frozenset[Tongue] = frozenset({Tongue.HOME})
    did_both: bool = False  # a grab and a separate shout


class Fault(StrEnum):
    BOTH = "both"
    ITEM = "item"
    ACTION = "action"
    LANGUAGE = "language"


def basic_answer(card: Card) -> Item:
    """The item shown in its own colour, or else the one that the card does not hint at."""
    for figure in card.figures:
        if figure.is_own_colour:
            return figure.item
    (missing,) = (item for item in card.room.items if not card.hints_at(item))
    return missing


def solve(card: Card, rules: frozenset[Rule]) -> Solution:
    step = _towel_step(card, rules) or _basic_step(card)
    steps: tuple[Step, ...] = (step,)
    if Rule.JUMP in rules and card.colour_of(step.item) is step.item.colour:
        steps += (Step(Reason.JUMP, card.room.other.owner_of(step.item.colour)),)
    speaker = _speaker(card, rules)
    return Solution(steps, speaker, _tongue(card, rules, speaker))


def fault_of(answer: Answer, solution: Solution) -> Fault | None:
    if answer.did_both:
        return Fault.BOTH
    if answer.item is not solution.item:
        return Fault.ITEM
    if answer.action is not solution.action:
        return Fault.ACTION
    if solution.action is Action.SHOUT and solution.tongue not in answer.tongues:
        return Fault.LANGUAGE
    return None


def action_meant(verb: Action | None, rules: frozenset[Rule]) -> Action:
    """A bare name is a shout. Ruling: while no rule calls for shouts, every answer is a grab."""
    return (verb or Action.SHOUT) if has_shouting(rules) else Action.GRAB


def _basic_step(card: Card) -> Step:
    return Step(Reason.OWN_COLOUR if card.is_direct else Reason.EXCLUSION, basic_answer(card))


def _towel_step(card: Card, rules: frozenset[Rule]) -> Step | None:
    """Ruling: the towel beats an item in its own colour."""
    colour = card.colour_of(Item.TOWEL)
    if Rule.TOWEL not in rules or colour is None:
        return None
    return Step(Reason.TOWEL, card.room.owner_of(colour))


def _speaker(card: Card, rules: frozenset[Rule]) -> Item | None:
    if Rule.BOOK in rules and card.shows(Item.BOOK):
        return Item.BOOK
    if rules & {Rule.FROG, Rule.LANGUAGES} and card.shows(Item.FROG):
        return Item.FROG
    return None


def _tongue(card: Card, rules: frozenset[Rule], speaker: Item | None) -> Tongue:
    """Ruling: the book never asks for the foreign language."""
    is_foreign = Rule.LANGUAGES in rules and speaker is Item.FROG and card.is_direct
    return Tongue.FOREIGN if is_foreign else Tongue.HOME
