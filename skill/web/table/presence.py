"""Whose device is waiting for a table's news, and who has gone quiet."""

from dataclasses import dataclass

SECONDS_UNTIL_AWAY = 8.0


@dataclass(eq=False)
class Poll:
    owner: str
    version: int | None  # the one that its page already has


class Presence:
    def __init__(self, since: float) -> None:
        self._since = since
        self._seen: dict[str, float] = {}
        self._polls: dict[str, Poll] = {}

    def begin(self, poll: Poll) -> bool:
        """Whether it takes the place of another page's: a seat waits on one page at a time."""
        is_second = poll.owner in self._polls
        self._polls[poll.owner] = poll
        return is_second

    def is_displaced(self, poll: Poll) -> bool:
        return self._polls.get(poll.owner) is not poll

    def end(self, poll: Poll, now: float) -> None:
        del self._polls[poll.owner]
        self.see(poll.owner, now)

    def see(self, owner: str, now: float) -> None:
        self._seen[owner] = now

    def is_away(self, owner: str, now: float) -> bool:
        seen = self._seen.get(owner, self._since)
        return owner not in self._polls and now - seen > SECONDS_UNTIL_AWAY

    def is_here(self, owner: str, now: float) -> bool:
        """Just after a restart, a device is neither here nor away."""
        return owner in self._polls or (owner in self._seen and not self.is_away(owner, now))

    def is_waiting(self, owner: str, version: int) -> bool:
        """Then the next version reaches it in one trip."""
        return owner in self._polls and self._polls[owner].version == version
