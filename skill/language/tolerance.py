"""Understands people as they talk: the manual's sentences first, then anything that means them."""

from typing import NamedTuple

from skill.core.heard import Heard, Intent
from skill.core.prompt import Expects, Prompt
from skill.language.understanding import understand
from skill.language.vocabulary import Vocabulary


class Asked(NamedTuple):
    """As much of the open question as bears on what words mean."""

    expects: Expects = Expects.MENU
    seats: int = 1
    sliders: int = 0


AT_THE_MENU = Asked()


def asked_by(prompt: Prompt) -> Asked:
    return Asked(prompt.expects, prompt.listens.seats, prompt.listens.sliders)


def understand_loosely(text: str, vocabulary: Vocabulary, asked: Asked) -> Heard:
    """For what a person said freely. Talk that is not meant for the game is `UNKNOWN`."""
    exact = understand(text, vocabulary)
    if not _is_worth_another_look(exact, text, asked.expects):
        return exact
    from skill.language.loose.reading import read  # only now, so that a cold start stays quick

    return read(text, vocabulary, asked, exact)


def _is_worth_another_look(exact: Heard, text: str, expects: Expects) -> bool:
    if exact.intent is Intent.UNKNOWN or exact.unknown or not exact.sure:
        return True
    if expects is Expects.READY:  # "let's go" is no wish for the other game
        return exact.intent is Intent.PLAY and not exact.changes and not exact.game
    if expects is Expects.CLAIM:  # "both" are no rooms
        return exact.intent is Intent.SET
    # "No, the frog" does not switch a rule off.
    return expects is Expects.ANSWER and exact.intent is Intent.SET and "," in text
