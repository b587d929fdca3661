"""When a device speaks for the game, and how loud that is at each phone.

A phone cancels its own echo, but not that of another device. So while the game speaks, a player
must be clearly louder at their phone than the game has been there.
"""

from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skill.speech.phones.neighbours import ratio
from skill.speech.phones.track import KEPT, Track, frames_in

_EARLY, _LINGERS = frames_in(0.15), frames_in(0.35)  # for the network, the speaker and the room
_STILL_SOUNDS, _FADES = frames_in(0.1), 1.5  # frames, and decibels for each one after those
_STRETCH, _ARRIVES_WITHIN = frames_in(0.7), frames_in(0.4)
_FEWEST_STRETCHES, _REMEMBERED = 2, 15
_USUAL = 40  # a percentile below the middle, since players shout into some of the stretches


@dataclass
class Speech:
    device: str
    start: int
    stop: int


class GameVoice:
    def __init__(self) -> None:
        self.speeches: deque[Speech] = deque(maxlen=200)

    def note(self, device: str, now: int, frames: int) -> None:
        """The device speaks for that long from now on. With none, it has fallen silent."""
        last = next((one for one in reversed(self.speeches) if one.device == device), None)
        if last and last.stop + _LINGERS > now:
            last.stop = now + frames if frames else min(last.stop, now)
        elif frames:
            self.speeches.append(Speech(device, now, now + frames))
        while self.speeches and self.speeches[0].stop < now - KEPT:
            self.speeches.popleft()

    def during(self, start: int, stop: int) -> list[Speech]:
        return [
            one
            for one in self.speeches
            if one.start - _EARLY < stop and start < one.stop + _LINGERS
        ]


class Ceiling:
    """The game's voice at one phone: the usual peak of a stretch of it, for each device."""

    def __init__(self, voice: GameVoice, track: Track, now: int) -> None:
        self._voice, self._track = voice, track
        self._peaks = defaultdict[str, deque[float]](lambda: deque(maxlen=_REMEMBERED))
        self._measured_to = defaultdict[str, int](lambda: now)

    def measure(self, now: int) -> None:
        for speech in self._voice.speeches:
            start = max(speech.start, self._measured_to[speech.device], now - KEPT)
            while (stop := start + _STRETCH) <= min(speech.stop, now - _ARRIVES_WITHIN):
                peak = self._track.powers(start, stop).sum(axis=1).max()
                self._peaks[speech.device].append(float(peak))
                start = self._measured_to[speech.device] = stop

    def over(self, start: int, stop: int, fades: bool = True) -> NDArray[np.float64]:
        """For each frame. It is endless until the voice has been measured.

        It fades as a room's echo does, but a slow loudspeaker may still be at full strength then.
        """
        numbers, found = np.arange(start, stop), np.zeros(stop - start)
        for speech in self._voice.during(start, stop):
            peaks = self._peaks[speech.device]
            peak = np.percentile(peaks, _USUAL) if len(peaks) >= _FEWEST_STRETCHES else np.inf
            within = (numbers >= speech.start - _EARLY) & (numbers < speech.stop + _LINGERS)
            late = np.maximum(numbers[within] - speech.stop - _STILL_SOUNDS, 0) * fades
            found[within] = np.maximum(found[within], peak * ratio(-_FADES) ** late)
        return found
