"""What a conversation knows of its store. Field names are part of the stored format."""

from typing import NamedTuple

from skill.core.records import Record


class Member(NamedTuple):
    """A player whom the store knows, or under `EVERYONE` the household itself.

    Whoever has seen a member that the store no longer has, knows that they were forgotten. So no
    list of the forgotten is needed.
    """

    key: str
    name: str | None = None
    token: str | None = None  # new whenever they join; None until the store has them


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
    levels: frozenset[str] = frozenset()  # the keys of players
    games: frozenset[str] = frozenset()  # played on, or given up
    has_led: bool = False  # it has played, so the next opening starts from where it stands
