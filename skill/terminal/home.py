"""The conversation on this machine: each turn is saved before anything is said."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from skill.core.heard import Heard, Intent, Timeout
from skill.core.members import Member
from skill.core.pace import Device
from skill.core.records import EVERYONE, player_key
from skill.core.reply import Message, Reply, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.dialog.conversation import greet, respond
from skill.dialog.greeting import in_language
from skill.language.locale import Locale, all_languages
from skill.storage.keeper import Keeper, not_forgotten
from skill.storage.sqlite import SqliteStore
from skill.storage.store import StoreError, Trouble
from skill.system import folders

LOCAL_KEY = "local"


class Tables(Protocol):
    """The shared tables in the data folder, where a player may sit as well."""

    path: Path

    def seats(self, key: str) -> bool: ...

    def forget(self, key: str) -> None: ...


class Home:
    def __init__(
        self, data_dir: Path, fresh: Session, warn: Callable[[Message], None], tables: Tables
    ) -> None:
        self._data_dir, self._warn, self._tables = data_dir, warn, tables
        self._store = SqliteStore(folders.saves(data_dir))
        self._fresh, self._keeper = fresh, self._keeper_for(fresh)
        self._stored = self._keeper.open()
        self.session = self._with_family_language(self._stored)

    def use(self, device: Device) -> None:
        self.session = replace(self.session, device=device)

    def greet(self, first: Heard | None) -> Reply:
        return self._keep(self._stored, *greet(self.session, time.time(), first))

    def respond(self, heard: Heard | Timeout) -> Reply:
        if isinstance(heard, Heard) and heard.language in all_languages():
            self._speak(Locale(heard.language))
        before = self._with_family_language(self._keeper.refresh(self.session))
        if isinstance(heard, Heard) and heard.intent is Intent.FORGET and heard.about:
            before = self._with_guest(before, heard.about)
        return self._keep(before, *respond(before, heard, time.time()))

    def close(self) -> None:
        self._store.close()

    def locale(self, so_far: Locale) -> Locale:
        """The players may have asked for another language."""
        home = self.session.settings.home
        return so_far if so_far.language == home else Locale(home)

    def _keeper_for(self, fresh: Session) -> Keeper:
        return Keeper(self._store, LOCAL_KEY, fresh, _advice(self._store.path.name))

    def _speak(self, locale: Locale) -> None:
        usual = Settings(locale.language, locale.default_foreign)
        self._keeper = self._keeper_for(replace(self._fresh, settings=usual))
        self.session, self._stored = (
            in_language(one, usual) for one in (self.session, self._stored)
        )

    def _with_family_language(self, session: Session) -> Session:
        path = folders.voice_file(self._data_dir, None, session.settings.home)
        return replace(session, knows_family_language=path.is_file())

    def _with_guest(self, session: Session, name: str) -> Session:
        """Somebody of whom there is only a voice, or a seat at a table, can be forgotten too."""
        key = player_key(name)
        if any(member.key == key for member in session.members):
            return session
        if not self._voice_files(key) and not self._tables.seats(key):
            return session
        return replace(session, members=(*session.members, Member(key, name)))

    def _keep(self, before: Session, after: Session, reply: Reply) -> Reply:
        # The saves go last, so that whoever is only half forgotten can still be named.
        if reply.erased and (failure := self._erase_files(reply.erased)):
            trouble, file = failure
            self.session, reply = not_forgotten(before, trouble, _advice(file)[trouble])
            return reply
        enrolment = self.session.enrolment
        self.session, reply = self._keeper.keep(before, after, reply)
        if (error := self._keeper.error) and not before.is_unsaved:
            self._warn(_advice(str(self._store.path))[error.trouble])
        if self._keeper.was_cleared and enrolment and not self.session.enrolment:
            with suppress(OSError):  # its last word may have been saved just now
                folders.voice_file(self._data_dir, enrolment.key, after.settings.home).unlink()
        # So that the voice mode reads the learnt voices anew.
        return (
            replace(reply, erased=reply.erased or EVERYONE) if self._keeper.was_cleared else reply
        )

    def _erase_files(self, key: str) -> tuple[Trouble, str] | None:
        """Returns what is wrong with which file, if it cannot."""
        try:
            for path in self._voice_files(key):
                path.unlink(missing_ok=True)
            self._tables.forget(key)
        except OSError as error:
            return "failed", str(error.filename)
        except StoreError as error:
            return error.trouble, self._tables.path.name
        return None

    def _voice_files(self, key: str) -> list[Path]:
        folder = self._data_dir
        return [*folders.voice_files(folder, key), *folders.voice_drafts(folder, key)]


def _advice(file: str) -> dict[Trouble, Message]:
    move = say("save-file", file=file)
    return {"failed": say("save-file-failed", file=file), "damaged": move, "newer": move}
