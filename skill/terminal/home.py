"""The conversation on this machine: each turn is saved before anything is said."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.household import Member
from skill.core.pace import Device
from skill.core.people import everyone_in, known_as
from skill.core.records import EVERYONE, player_key
from skill.core.reply import Message, Reply, say
from skill.core.session import Session
from skill.core.settings import Person, Settings
from skill.dialog.commands.enrolment import Enrolment
from skill.dialog.conversation import greet, respond
from skill.dialog.greeting import in_language
from skill.language.locale import Locale, all_languages
from skill.storage.keeper import Keeper, not_forgotten
from skill.storage.sqlite import LOCAL_KEY, SqliteStore
from skill.storage.store import StoreError, Trouble
from skill.system import folders


class Tables(Protocol):
    """The shared tables in the data folder, where a player may sit as well."""

    path: Path

    def key_of(self, name: str) -> str | None: ...

    def forget(self, person: Person) -> None: ...


class Home:
    def __init__(
        self, data_dir: Path, fresh: Session, warn: Callable[[Message], None], tables: Tables
    ) -> None:
        self._data_dir, self._warn, self._tables = data_dir, warn, tables
        self._store = SqliteStore(folders.saves(data_dir))
        self._fresh, self._keeper = fresh, self._keeper_for(fresh)
        self._stored = self._keeper.open()
        self.session = self._on_this_machine(self._stored)

    def use(self, device: Device) -> None:
        self.session = self._on_this_machine(self.session.with_conversation(device=device))

    def greet(self, first: Heard | None) -> Reply:
        return self._keep(self._stored, *greet(self.session, time.time(), first))

    def respond(self, heard: Heard | Timeout) -> Reply:
        if isinstance(heard, Heard) and heard.language in all_languages():
            self.speak(Locale(heard.language))
        before = self._on_this_machine(self._keeper.refresh(self.session))
        if (
            isinstance(heard, Heard)
            and heard.intent in (Intent.FORGET, Intent.YES_FORGET)
            and heard.about
        ):
            before = self._with_guest(before, heard.about)
        after, reply = respond(before, heard, time.time())
        if isinstance(heard, Heard) and heard.language in all_languages():
            after = after.with_household(language=Locale(heard.language).tag)
        return self._keep(before, after, reply)

    def close(self) -> None:
        self._store.close()

    def locale(self, so_far: Locale) -> Locale:
        """The players may have asked for another language."""
        home = self.session.settings.home
        return so_far if so_far.language == home else Locale(home)

    def _keeper_for(self, fresh: Session) -> Keeper:
        return Keeper(self._store, LOCAL_KEY, fresh, _advice(self._store.path.name))

    def speak(self, locale: Locale) -> None:
        usual = Settings(locale.language, locale.default_foreign)
        self._keeper = self._keeper_for(self._fresh.with_household(settings=usual))
        self.session, self._stored = (
            in_language(one, usual) for one in (self.session, self._stored)
        )

    def _on_this_machine(self, session: Session) -> Session:
        has_words = folders.voice_file(self._data_dir, None, session.settings.home).is_file()
        offset = time.localtime().tm_gmtoff
        device = replace(session.device, knows_family_language=has_words, utc_offset=offset)
        return session.with_conversation(device=device)

    def _with_guest(self, session: Session, name: str) -> Session:
        """Somebody of whom there is only a voice, or a seat at a table, can be forgotten too."""
        if known_as(session, name):
            return session
        key = player_key(name)
        is_only_a_voice = self._voice_files(key) and key not in everyone_in(session)
        if (found := key if is_only_a_voice else self._tables.key_of(name)) is None:
            return session
        return session.with_household(members=(*session.household.members, Member(found, name)))

    def _keep(self, before: Session, after: Session, reply: Reply) -> Reply:
        # The saves go last, so that whoever is only half forgotten can still be named.
        if reply.erased and (failure := self._erase_files(before, reply.erased)):
            trouble, file = failure
            self.session, reply = not_forgotten(before, trouble, _advice(file)[trouble])
            return reply
        for old, new in reply.merged:
            for path in folders.voice_files(self._data_dir, old):
                with suppress(OSError):  # it is then found under its old key, and still helps
                    path.rename(folders.inherited_voice(path, new))
        enrolment = self.session.find(Enrolment)
        self.session, reply = self._keeper.keep(before, after, reply)
        if (error := self._keeper.error) and not before.sync.is_failing:
            self._warn(_advice(str(self._store.path))[error.trouble])
        if self._keeper.was_cleared and enrolment and not self.session.find(Enrolment):
            with suppress(OSError):  # its last word may have been saved just now
                folders.voice_file(self._data_dir, enrolment.key, after.settings.home).unlink()
        # So that the voice mode reads the learnt voices anew.
        return (
            replace(reply, erased=reply.erased or EVERYONE) if self._keeper.was_cleared else reply
        )

    def _erase_files(self, before: Session, key: str) -> tuple[Trouble, str] | None:
        """Returns what is wrong with which file, if it cannot."""
        try:
            for path in self._voice_files(key):
                path.unlink(missing_ok=True)
            self._tables.forget(Person(key, everyone_in(before).get(key, key)))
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
