"""One device at one moment, from which each part of its screen is made."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from skill.dialog.prompting import view
from skill.web.table.play import Moment
from skill.web.table.writer import Writer

_Piece = TypeVar("_Piece")


class Viewer:
    def __init__(self, moment: Moment, owner: str) -> None:
        table = moment.table
        self._moment, self._table, self._session, self._owner = moment, table, table.session, owner
        self._is_host, self._name = table.is_run_by(owner), table.name_of(owner)
        self._seat = table.playing_seat(owner)
        self._is_playing = self._once("playing", lambda: table.session.is_playing)
        self._is_studying = table.is_studying or self._seat in table.late
        self._view, self._write = self._once("tools", lambda: (view(table.session), Writer(table)))

    def _once(self, key: Hashable, work_out: Callable[[], _Piece]) -> _Piece:
        """For what is the same on every device. Eight of them wait for each verdict."""
        if key not in (shared := self._moment.shared):
            shared[key] = work_out()
        return cast(_Piece, shared[key])
