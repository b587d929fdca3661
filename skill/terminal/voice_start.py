"""Opens what the voice mode needs, and makes do without what is not there."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from skill.core.heard import Heard
from skill.core.reply import Message, say
from skill.language.locale import Locale
from skill.speech.audio.devices import DeviceError, Microphone, Speaker
from skill.speech.hearing.engines import AUTO, load_best, usable_engines
from skill.speech.hearing.recogniser import EngineError
from skill.speech.models.machine import better_hearing
from skill.speech.speaking.narrator import Narrator
from skill.speech.speaking.speech import Speech
from skill.speech.speaking.voices import PIPER
from skill.speech.voice_learning import Voices
from skill.system import folders, tty
from skill.terminal.ears import Habits
from skill.terminal.home import Home
from skill.terminal.printing import Console
from skill.terminal.text_game import play_text
from skill.terminal.voice_game import VoiceGame


@dataclass(frozen=True)
class Choices:
    data_dir: Path
    engine: str
    voice: str
    headphones: bool
    push_to_talk: bool


def open_narrator(voice: str, data_dir: Path, locale: Locale, console: Console) -> Narrator:
    speech = Speech(
        voice, data_dir, lambda error: console.warn(say("voice-failed", cause=error.message))
    )
    if voice == PIPER and not speech.voice.id_for(locale):
        console.warn(say("voice-failed", cause=say("piper-missing")))
    return Narrator(Speaker(), speech, locale)


def play_by_voice(
    home: Home, locale: Locale, first: Heard | None, console: Console, choices: Choices
) -> None:
    """Raises `EngineError` if the recogniser that was asked for by name cannot be had."""
    game = _play(home, locale, first, console, choices, None)
    while game and game.is_outdated:
        console.locale = locale = home.locale(locale)
        # The recogniser that was named may not know the new language.
        game = _play(home, locale, None, console, replace(choices, engine=AUTO), game)


def _play(
    home: Home,
    locale: Locale,
    first: Heard | None,
    console: Console,
    choices: Choices,
    earlier: VoiceGame | None,
) -> VoiceGame | None:
    habits = Habits(choices.headphones, choices.push_to_talk)
    game = VoiceGame(home, locale, console, habits, Voices(choices.data_dir, locale))
    load, trouble, engines = None, [], []
    with ExitStack() as stack:
        with suppress(DeviceError):
            game.narrator = open_narrator(choices.voice, choices.data_dir, locale, console)
        stack.callback(game.close)
        try:
            engines = usable_engines(choices.engine, locale, choices.data_dir)
            game.microphone = Microphone(game.deliver)
            load = partial(load_best, engines, locale, choices.data_dir, game.tell_of_stand_in)
        except DeviceError as error:
            trouble = [say(f"no-microphone-{error.cause}")]
        except EngineError as error:
            if choices.engine != AUTO:
                raise
            trouble = [say("no-engine", cause=error.message)]
        console.is_spoken = True
        if game.narrator is None:
            console.must_print()
            console.warn(trouble[0] if trouble else say("speaker-lost"))
            if trouble and not earlier:
                play_text(home, locale, first, console)
                return None
        if tty.is_terminal():
            stack.enter_context(tty.single_keys())
        game.play(first, load, trouble or _tips(choices, locale, engines[0]), earlier)
    return game


def _tips(choices: Choices, locale: Locale, engine: str) -> list[Message]:
    tips = [say("push-to-talk")] if choices.push_to_talk else []
    if not folders.speech_cache(choices.data_dir).exists():  # the first run
        tips += [say("keys-tip")] if tty.is_terminal() else []
        tips += better_hearing(engine, locale, choices.data_dir) if choices.engine == AUTO else []
    return tips
