"""Reads the store before each turn, and saves the turn before its reply is given."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from skill.core.people import everyone_in
from skill.core.records import EVERYONE, combined
from skill.core.reply import Message, Reply, say
from skill.core.session import Session
from skill.core.sync import Batch, Sync, Unsaved
from skill.dialog import forgetting, shelf
from skill.dialog.conversation import announce
from skill.dialog.greeting import in_language
from skill.storage import merging
from skill.storage.codec import DamagedStateError, NewerStateError, dump_session, load_session
from skill.storage.store import ConflictError, Saved, Store, StoreError, Trouble

SECONDS_A_TURN = 3.0  # after which no further call to the store begins
_MOST_RECEIPTS, _MOST_BATCHES = 16, 4


class Keeper:
    def __init__(
        self,
        store: Store | None,
        key: str,
        fresh: Session,
        advice: Mapping[Trouble, Message] | None = None,
    ) -> None:
        """`fresh` is where a newcomer starts. Without a store, the session alone remembers."""
        self._store, self._key, self._fresh, self._advice = store, key, fresh, advice or {}
        self._known: tuple[Saved | None, Session] | None = None  # as last read or written
        self._seconds_spent, self._origin, self._has_gone = 0.0, "", False
        self.error: StoreError | None = None  # of this turn
        self.was_cleared = False  # this turn found that its players were forgotten elsewhere

    def open(self) -> Session:
        """What was stored, ready for a new conversation."""
        stored = self._begin_turn()
        session, own = stored or self._fresh, self._fresh.conversation
        session = session.with_conversation(seed=own.seed, device=own.device, misses=0)
        return session.with_household(is_unread=self.error is not None)._replace(
            sync=Sync(origin=self._origin)
        )

    def refresh(self, session: Session) -> Session:
        """With whatever other devices have stored or forgotten since its last turn."""
        if stored := self._begin_turn():
            return self._caught_up(session, stored)
        if self._known:
            return session
        records = session.household.records or session.sync.unsaved.records
        return session.with_household(records=records, is_unread=self.error is not None)

    def keep(self, before: Session, after: Session, reply: Reply) -> tuple[Session, Reply]:
        """Says so in the reply, the first time that it cannot. A failed forgetting is undone."""
        deadline = time.monotonic() + SECONDS_A_TURN - self._seconds_spent
        if self.was_cleared and not reply.erased:
            after = before  # what was heard was meant for a game that has gone
        after = merging.noting_changes(before, after.with_household(saved_at=round(time.time())))
        for old, new in reply.merged:
            after = merging.with_unsaved_moved(after, old, new)
        if reply.erased:
            # The stored games are changed where they are. The copies here may be older.
            unsaved = after.sync.unsaved._replace(games=before.sync.unsaved.games)
            after = merging.with_unsaved(after, unsaved)
            try:
                after, reply = self._forget(after, reply, deadline)
            except StoreError as error:
                self.error = error
                return not_forgotten(before, error.trouble, *self._help(error.trouble))
        if self._store is None:
            after = after._replace(sync=Sync())
        else:
            after = self._write(self._store, after, deadline)
        said = [say("save-gone")] * self._has_gone
        if self.error and not after.sync.is_failing:
            trouble = self.error.trouble
            is_unread = trouble == "failed" and after.household.is_unread
            is_unread = is_unread and not after.household.members
            said += [say("save-unread" if is_unread else f"save-{trouble}"), *self._help(trouble)]
        elif after.sync.is_failing and not self.error:
            waiting = list(after.household.shelf) if after.is_playing else []
            said += [say("save-back"), *shelf.reminders(after, waiting)]
        if self.was_cleared and not reply.erased and not reply.ended:
            reply = announce(after, say("forgotten-elsewhere"))
        after = after._replace(sync=after.sync._replace(is_failing=self.error is not None))
        return after, replace(reply, parts=(*said, *reply.parts))

    def _help(self, trouble: Trouble) -> list[Message]:
        return [self._advice[trouble]] if trouble in self._advice else []

    def _begin_turn(self) -> Session | None:
        self.error, self.was_cleared, began = None, False, time.monotonic()
        self._has_gone = False
        try:
            return self._read(self._store)[1] if self._store else None
        except StoreError as error:
            self.error = error
            return None
        finally:
            self._seconds_spent = time.monotonic() - began

    def _caught_up(self, session: Session, stored: Session) -> Session:
        if session.sync.origin not in ("", self._origin) and session.household.members:
            self._has_gone = is_empty = stored is self._fresh
            session = merging.all_unsaved(session, is_empty)
        session = merging.without_what_arrived(self._with_origin(session), stored)
        session, stored = merging.following(session, stored), merging.following(stored, session)
        left = merging.without_the_forgotten(session, stored, self._fresh)
        if left is not session and _in_play(left) != _in_play(session):
            self.was_cleared = True
        return merging.caught_up(left, stored)

    def _with_origin(self, session: Session) -> Session:
        return session._replace(sync=session.sync._replace(origin=self._origin))

    def _write(self, store: Store, mine: Session, deadline: float) -> Session:
        if self.error:  # what could not be read is not written over
            return mine
        try:
            for revision, stored in self._attempts(store, deadline):
                mine = self._caught_up(mine, stored)
                session = merging.merged(mine, merging.following(stored, mine))
                token = os.urandom(3).hex()
                joined = merging.newcomers(stored.household.members, token, session, mine)
                is_old = session == stored if revision else self._is_blank(session)
                if is_old and all(member.key == EVERYONE for member in joined):
                    return merging.with_unsaved(mine.with_conversation(earned=()), Unsaved())
                writer = mine.sync.writer or os.urandom(3).hex()
                mine = _sending(mine, writer, Batch(writer + token, joined=joined))
                others = [one for one in stored.sync.receipts if not one.startswith(writer)]
                receipts = (*others, writer + token)[-_MOST_RECEIPTS:]
                session = session.with_household(members=(*session.household.members, *joined))
                session = session._replace(sync=Sync(receipts=receipts))
                with suppress(ConflictError):
                    self._save(store, session, revision)
                    return merging.caught_up(
                        self._with_origin(merging.with_unsaved(mine, Unsaved())), session
                    )
        except StoreError as error:
            self.error = error
        return mine

    def _forget(self, after: Session, reply: Reply, deadline: float) -> tuple[Session, Reply]:
        """With the last player, the household's settings go too."""
        key, store = reply.erased or EVERYONE, self._store
        after = merging.with_nothing_unsaved_of(after, key)
        own = after.with_household(members=(), records=after.sync.unsaved.records)
        is_last = not everyone_in(own) and not after.device.knows_family_language
        if time.monotonic() > deadline:
            raise StoreError
        if store and key == EVERYONE:
            store.erase(self._key)
        elif store:
            is_last = self._forget_player(store, key, is_last, deadline)
        if key == EVERYONE or is_last:
            after = forgetting.blank(after, self._fresh.settings)
            reply = replace(announce(after, *reply.parts), erased=key)
            self._known = None, self._fresh
        self.error = None
        try:
            if store:
                store.purge()
        except StoreError:
            reply = replace(reply, parts=(say("forget-lingers"),))
        return after, reply

    def _forget_player(self, store: Store, key: str, may_be_last: bool, deadline: float) -> bool:
        """Returns whether nobody is left."""
        if self.error:
            self._read(store)
        for revision, stored in self._attempts(store, deadline):
            left = merging.settled(forgetting.without_player(stored, key))
            is_last = may_be_last and not everyone_in(left)
            with suppress(ConflictError):
                if revision and is_last:
                    store.erase(self._key, revision)
                elif left != stored:
                    self._save(store, left, revision)
                return is_last
        raise StoreError

    def _attempts(self, store: Store, deadline: float) -> Iterator[tuple[int, Session]]:
        """What is stored, with its revision: as last read, and then anew after each conflict."""
        saved, stored = self._known or self._read(store)
        while time.monotonic() < deadline:
            yield saved.revision if saved else 0, stored
            if time.monotonic() < deadline:
                saved, stored = self._read(store)
        raise StoreError

    def _is_blank(self, session: Session) -> bool:
        """Whoever has only said hello, or has just been forgotten, leaves no trace."""
        is_usual = (session.settings, session.pace) == (self._fresh.settings, self._fresh.pace)
        is_usual = is_usual and session.household.language in (None, self._fresh.household.language)
        return is_usual and not (session.briefed or session.doing)

    def _save(self, store: Store, session: Session, revision: int) -> None:
        text = dump_session(session)
        store.save(self._key, text, revision)
        self._known, self._origin = (Saved(text, revision + 1), session), store.origin()

    def _read(self, store: Store) -> tuple[Saved | None, Session]:
        self._origin, saved = store.origin(), store.load(self._key)
        if self._known is None or self._known[0] != saved:
            self._known = saved, self._decoded(saved.text) if saved else self._fresh
        return self._known

    def _decoded(self, text: str) -> Session:
        try:
            session = in_language(load_session(text), self._fresh.settings)
        except DamagedStateError as error:
            raise StoreError("newer" if isinstance(error, NewerStateError) else "damaged") from None
        return merging.with_members(session)


def not_forgotten(before: Session, trouble: Trouble, *advice: Message) -> tuple[Session, Reply]:
    session = before.unasked()
    cause = say("forget-failed" if trouble == "failed" else "forget-unreadable")
    return session, announce(session, cause, *advice)


def _sending(session: Session, writer: str, batch: Batch) -> Session:
    earned, unsaved = session.conversation.earned, session.sync.unsaved
    batches = (*unsaved.batches, batch._replace(records=earned))
    if len(batches) > _MOST_BATCHES:  # the oldest has had several reads in which to show up
        oldest, second, *rest = batches
        batches = (second._replace(records=combined(oldest.records, second.records)), *rest)
    sync = session.sync._replace(writer=writer, unsaved=unsaved._replace(batches=batches))
    return merging.settled(session)._replace(sync=sync)


def _in_play(session: Session) -> object:
    return session.state, session.current.keys, session.doing
