"""Asks for the words that a device records to learn a voice, or a family's own language."""

from dataclasses import dataclass, replace

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.nouns import Item
from skill.core.prompt import Prompt, listening_for
from skill.core.reply import ForeignWord, LanguageName, Message, Sound, say
from skill.core.session import Activity, Session, Turn, tell
from skill.core.settings import FAMILY_LANGUAGE
from skill.dialog.handlers import HANDLERS, command
from skill.dialog.playing import outside_lessons
from skill.dialog.whom import seat_meant
from skill.games import game_named

_COMMANDS = ("yes", "no", "play", "repeat", "stop")
_TAKES = 3
_WAYS_OUT = (Intent.MENU, Intent.FORGET, Intent.FORGET_ALL)


@dataclass(frozen=True)
class Enrolment(Activity):
    prompts: tuple[str, ...]
    key: str | None = None  # None for the family's language
    done: int = 0
    is_stored = False  # since the words so far are not

    def __post_init__(self) -> None:
        if not 0 <= self.done < len(self.prompts):
            raise ValueError("there is no such prompt")

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key,) if self.key else ()

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        """It lists what would lead away, so that no stray word loses the words so far."""
        question = say("voice-ask", words=phrase(self.prompts[self.done]))
        if self.done and self.prompts[self.done] == self.prompts[self.done - 1]:
            question = say("voice-once-more")
        held = (one for one, its in HANDLERS.items() if not its.is_aside and one not in _WAYS_OUT)
        listens = listening_for(session.settings, frozenset({Intent.TAKE, Intent.CANCEL, *held}))
        return Prompt(self, (question,), (say("help-voice"),), listens)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        if heard.intent is Intent.CANCEL:
            return tell(session.popped(), say("voice-cancelled"))
        if heard.intent is not Intent.TAKE:
            return (
                tell(session, say("missed"), say("help-voice"))
                if heard.intent in HANDLERS
                else None
            )
        if self.done + 1 < len(self.prompts):
            return tell(session.swapped(replace(self, done=self.done + 1)))
        if self.key is not None:
            return tell(session.popped(), Sound.WIN, say("voice-done"))
        settings = replace(session.settings, foreign=FAMILY_LANGUAGE)
        said = [say("set-foreign", language=LanguageName(FAMILY_LANGUAGE))]
        said += [] if settings.foreign_in_play else [say("foreign-needs-rule")]
        device = replace(session.device, knows_family_language=True)
        session = (
            session.popped().with_household(settings=settings).with_conversation(device=device)
        )
        return tell(session, Sound.WIN, *said)


@command(Intent.LEARN_VOICE, Intent.LEARN_LANGUAGE)
def begin(session: Session, heard: Heard, now: float) -> Turn:
    session = outside_lessons(session)
    if not session.device.records_voices:
        return tell(session, say("voice-not-here"))
    if heard.intent is Intent.LEARN_LANGUAGE:
        prompts = tuple(f"own:{item}" for item in Item for _ in range(_TAKES))
        start = say("language-start", language=LanguageName(FAMILY_LANGUAGE))
        return tell(session.pushed(Enrolment(prompts)), start)
    settings = session.current
    key = settings.keys[seat_meant(settings, heard)]
    words, own = game_named(session.game_in_mind).voice_words(settings)
    fewer = [*_COMMANDS, *own]
    # In rounds, since a word said three times running is said the same way.
    enrolment = Enrolment((*words, *fewer, *words, *fewer, *words), key)
    return tell(session.pushed(enrolment), say("voice-start", count=len(enrolment.prompts)))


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
