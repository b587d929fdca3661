"""Which words count while the game is still speaking."""

from skill.core.commands import Intent, Scope
from skill.core.prompt import Expects, Prompt
from skill.speech.hearing.meaning import Meaning, is_a_sentence

_SAID_ALONG = (Intent.CREATURE, Intent.NUMBER, Intent.PUSH)


def may_interrupt(said: Meaning, prompt: Prompt, is_asked: bool, is_asked_now: bool) -> bool:
    """`is_asked` says that the open question has been heard, and `is_asked_now` in this reply.

    Players say a card or a hiding place along with the game, and shout late at the last card.
    """
    heard = said.heard.once_confirmed
    if is_a_sentence(said.text) and heard.intent.scope is not Scope.IF_LISTED:
        return False  # people talk while the game does, and so does a television
    is_the_card = heard.figures and prompt.expects is Expects.ANSWER
    if heard.intent is Intent.UNKNOWN or heard.is_faint or is_the_card:
        return False
    if heard.intent in (Intent.YES, Intent.NO):
        return is_asked_now
    if heard.intent in _SAID_ALONG and prompt.expects in (Expects.READY, Expects.ANSWER):
        return False
    return is_asked or heard.intent.scope is not Scope.IF_LISTED
