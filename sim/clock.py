"""A table's clock that moves only when a test says so."""

from threading import Condition, get_ident

_STEP = 0.25


class ManualClock:
    def __init__(self):
        self._now, self._jobs = 0.0, []
        self._waiting, self._began_to_wait = set(), Condition()

    def now(self):
        return self._now

    def date(self):
        return 1_800_000_000 + self._now

    def wait(self, changed, seconds):
        with self._began_to_wait:
            self._waiting.add(get_ident())
            self._began_to_wait.notify_all()
        changed.wait(seconds)

    def let_wait(self, count):
        """Goes on when so many requests have begun to wait."""
        with self._began_to_wait:
            assert self._began_to_wait.wait_for(lambda: len(self._waiting) >= count, timeout=60)
        self.advance()

    def repeat(self, job, woken):
        self._jobs.append(job)

    def advance(self, seconds=0.0):
        """Each table does what falls due on the way."""
        end = self._now + seconds
        while True:
            for job in self._jobs:
                while job() == 0:
                    pass
            if self._now >= end:
                return
            self._now = min(end, self._now + max(_STEP, seconds / 100))
