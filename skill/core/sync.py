"""What the keeper remembers of a conversation and its store. The dialogue only carries it along."""

from typing import NamedTuple

from skill.core.household import Member
from skill.core.records import Record


class Batch(NamedTuple):
    """What one write added. It may have arrived, though no answer came."""

    receipt: str
    records: tuple[Record, ...] = ()
    joined: tuple[Member, ...] = ()


class Unsaved(NamedTuple):
    """What has changed since the last write that is known to have arrived."""

    batches: tuple[Batch, ...] = ()
    settings: frozenset[str] = frozenset()  # the names of fields
    pace: frozenset[str] = frozenset()
    household: frozenset[str] = frozenset()
    levels: frozenset[str] = frozenset()  # the keys of players
    names: frozenset[str] = frozenset()
    games: frozenset[str] = frozenset()  # played on, or given up
    has_led: bool = False  # it has played, so the next opening starts from where it stands

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple(record for batch in self.batches for record in batch.records)


class Sync(NamedTuple):
    writer: str = ""  # this conversation, among all that use the store
    unsaved: Unsaved = Unsaved()
    origin: str = ""  # the store's, when it was last read
    is_failing: bool = False  # and the players have been told
    receipts: tuple[str, ...] = ()  # in the store: the last write of each recent conversation
