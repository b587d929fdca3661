"""Times an answer from the end of the card's first reading to its own first sound."""

from collections.abc import Hashable

from skill.core.prompt import Prompt
from skill.core.reply import Reply


class Stopwatch:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._card_ended: float | None = None
        self._buzzed: float | None = None

    def follow(self, prompt: Prompt, reply: Reply) -> None:
        """To repeat a card does not start its time anew."""
        if reply.verdict or prompt.key != self._key:
            self._key, self._card_ended = prompt.key, None

    def fell_silent(self, at: float) -> None:
        if self._card_ended is None:
            self._card_ended = at

    def buzzed(self, at: float | None) -> None:
        """The next answer counts from then. None if nobody has the floor."""
        self._buzzed = (self._buzzed or at) if at is not None else None

    def reaction(self, started: float) -> float:
        """An answer over the narration, or over a card cut short, took no time at all."""
        if self._card_ended is None:
            return 0.0
        return max(0.0, (self._buzzed or started) - self._card_ended)
