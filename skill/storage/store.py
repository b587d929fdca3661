"""The storage protocol: one text for each key, with conditional writes."""

from typing import Literal, NamedTuple, Protocol

Trouble = Literal["failed", "damaged", "newer"]


class StoreError(Exception):
    """Nothing was changed, unless it was only the answer to a write that got lost."""

    def __init__(self, trouble: Trouble = "failed") -> None:
        super().__init__(trouble)
        self.trouble = trouble

    def about(self, path: object) -> str:
        """For whoever runs a command."""
        if self.trouble == "failed":
            return f"{path} cannot be read. It is left as it is."
        state = "is damaged" if self.trouble == "damaged" else "is from a newer version"
        return f"{path} {state}. It is left as it is. Move it away to save again."


class ConflictError(Exception):
    """Somebody else has written since the revision that was named."""


class Saved(NamedTuple):
    text: str
    revision: int


class Store(Protocol):
    """Each method raises `StoreError` if the store cannot be used."""

    def load(self, key: str) -> Saved | None: ...

    def save(self, key: str, text: str, revision: int) -> None:
        """Writes the revision after this one, which is 0 for a new key, or else `ConflictError`."""

    def erase(self, key: str, revision: int | None = None) -> None:
        """If a revision is named, only that one, or else `ConflictError`."""

    def origin(self) -> str:
        """It changes when the whole store is moved away or replaced."""

    def purge(self) -> None:
        """Leaves no older copy of any text."""
