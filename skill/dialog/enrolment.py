"""Asks for the words that a device records to learn a voice, or a family's own language."""

from dataclasses import replace

from skill.core.heard import Heard, Intent
from skill.core.nouns import Item
from skill.core.prompt import Prompt
from skill.core.reply import ForeignWord, LanguageName, Message, Sound, say
from skill.core.session import Enrolment, Session, Turn, tell
from skill.core.settings import FAMILY_LANGUAGE
from skill.dialog.people import seat_meant
from skill.games import game_named

INTENTS = frozenset({Intent.LEARN_VOICE, Intent.LEARN_LANGUAGE})
_COMMANDS = ("yes", "no", "play", "repeat", "stop")
_TAKES = 3


def begin(session: Session, heard: Heard) -> Turn:
    if not session.device.records_voices:
        return tell(session, say("voice-not-here"))
    if heard.intent is Intent.LEARN_LANGUAGE:
        prompts = [f"own:{item}" for item in Item for _ in range(_TAKES)]
        start = say("language-start", language=LanguageName(FAMILY_LANGUAGE))
        return tell(replace(session, enrolment=Enrolment(None, tuple(prompts))), start)
    settings = session.current
    key = settings.keys[seat_meant(settings, heard)]
    words, own = game_named(session.game_in_mind).voice_words(settings)
    fewer = [*_COMMANDS, *own]
    # In rounds, since a word said three times running is said the same way.
    enrolment = Enrolment(key, (*words, *fewer, *words, *fewer, *words))
    start = say("voice-start", count=len(enrolment.prompts))
    return tell(replace(session, enrolment=enrolment), start)


def phrase(prompt: str) -> Message:
    """What is to be said, in words that the game understands."""
    kind, _, what = prompt.partition(":")
    if kind == "grab":
        return say("voice-grab", item=Item(what))
    if kind == "own":
        return say("choice-other", value=ForeignWord(Item(what), FAMILY_LANGUAGE))
    if kind in ("item", "slider"):
        return say("choice-other", value=Item(what) if kind == "item" else int(what))
    return say(f"voice-{kind}")


def amend(session: Session, prompt: Prompt) -> Prompt:
    if (enrolment := session.enrolment) is None:
        return prompt
    listens = prompt.listens._replace(is_recording=True)
    return Prompt(enrolment, (_question(enrolment),), (say("help-voice"),), listens)


def _question(enrolment: Enrolment) -> Message:
    prompts, done = enrolment.prompts, enrolment.done
    if done and prompts[done] == prompts[done - 1]:
        return say("voice-once-more")
    return say("voice-ask", words=phrase(prompts[done]))


def respond(session: Session, enrolment: Enrolment, heard: Heard) -> Turn | None:
    if heard.intent is Intent.CANCEL:
        return tell(replace(session, enrolment=None), say("voice-cancelled"))
    if heard.intent is not Intent.TAKE:
        return None
    if enrolment.done + 1 < len(enrolment.prompts):
        return tell(replace(session, enrolment=replace(enrolment, done=enrolment.done + 1)))
    session = replace(session, enrolment=None)
    if enrolment.key is not None:
        return tell(session, Sound.WIN, say("voice-done"))
    settings = replace(session.settings, foreign=FAMILY_LANGUAGE)
    said = [say("set-foreign", language=LanguageName(FAMILY_LANGUAGE))]
    said += [] if settings.foreign_in_play else [say("foreign-needs-rule")]
    return tell(replace(session, settings=settings, knows_family_language=True), Sound.WIN, *said)
