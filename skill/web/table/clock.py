"""Where a table's time comes from, and what wakes it when something is due."""

import time
from collections.abc import Callable
from threading import Condition, Event, Thread


class Clock:
    def now(self) -> float:
        """In seconds, and never running backwards."""
        return time.monotonic()

    def date(self) -> float:
        """In seconds since 1970."""
        return time.time()

    def wait(self, changed: Condition, seconds: float) -> None:
        changed.wait(seconds)

    def repeat(self, job: Callable[[], float | None], woken: Event) -> None:
        """The job returns the seconds until it is due again, or None when it is done for good."""

        def run() -> None:
            while (seconds := job()) is not None:
                woken.wait(seconds)
                woken.clear()

        Thread(target=run, daemon=True).start()


REAL_TIME = Clock()
