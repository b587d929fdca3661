"""The game's sounds without its voice, to go with a screen reader."""

from skill.core.reply import Audible, Reply
from skill.speech.audio.devices import Speaker
from skill.speech.audio.samples import SPEAKING_RATE
from skill.speech.speaking.sounds import sound_of


def play_sounds(speaker: Speaker, reply: Reply) -> None:
    speaker.hush()
    for samples, seconds in (sound_of(part) for part in reply.parts if isinstance(part, Audible)):
        speaker.add(samples, round(seconds * SPEAKING_RATE))
