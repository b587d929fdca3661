"""How often one address or seat may do something."""

from collections import deque
from threading import Lock

from skill.web.table.clock import Clock

_MOST_KEYS = 4096


class RateLimit:
    def __init__(self, most: int, seconds: float, clock: Clock) -> None:
        self.most, self.seconds, self._clock = most, seconds, clock
        self._times: dict[str, deque[float]] = {}
        self._lock = Lock()

    def is_reached(self, key: str) -> bool:
        with self._lock:
            times = self._times.get(key, ())
            return len(times) == self.most and self._clock.now() - min(times) < self.seconds

    def count(self, key: str) -> None:
        with self._lock:
            times = self._times[key] = self._times.pop(key, deque(maxlen=self.most))
            times.append(self._clock.now())
            if len(self._times) > _MOST_KEYS:
                del self._times[next(iter(self._times))]
