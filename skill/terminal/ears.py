"""When the microphone is listened to: not over the game's own voice, or only after a key."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from skill.speech.hearing.listener import Listener, Utterance
from skill.terminal.voice_events import Captured

_ECHO = 0.12  # seconds until the last of the game's voice has left the speaker
_PUSHED_FOR = 6.0
_KEPT_WHILE_LOADING = 600  # pieces of about 10 ms, since a player may answer before the model is up


@dataclass(frozen=True)
class Habits:
    headphones: bool = False
    push_to_talk: bool = False


class Ears:
    def __init__(self, habits: Habits) -> None:
        self.listener: Listener | None = None  # None until it is loaded, and once it is lost
        self.unheard: deque[Captured] = deque(maxlen=_KEPT_WHILE_LOADING)
        self.pushed = -math.inf  # when a key last opened them
        self._habits = habits

    @property
    def is_mid_word(self) -> bool:
        return self.listener is not None and self.listener.is_hearing

    def hear(self, sound: Captured, spoke_until: float, has_more: bool) -> Iterator[Utterance]:
        listener, habits = self.listener, self._habits
        if listener is None:
            return
        listener.deaf_until = -math.inf if habits.headphones else spoke_until + _ECHO
        if habits.push_to_talk:
            is_open = sound.until < self.pushed + _PUSHED_FOR or (
                listener.is_hearing and self.pushed > 0
            )
            # The short listening sound is no speech, so the player need not wait for it.
            listener.deaf_until = self.pushed if is_open else math.inf
        for utterance in listener.feed(sound.samples, sound.until, bool(self.unheard) or has_more):
            yield utterance
            listener.deaf_until = -math.inf if habits.headphones else math.inf
