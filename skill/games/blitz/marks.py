"""A game's attempts in one string: for each the seat, the kind of card, + or -, and any time."""

import re
from typing import NamedTuple

from engine.blitz.terms import Kind

_MARK = re.compile(r"([0-7])([0-5])([-+])(\d{0,9}) ")
_KINDS = list(Kind)


class Mark(NamedTuple):
    seat: int
    kind: Kind
    is_right: bool
    milliseconds: int | None

    def __str__(self) -> str:
        timing = "" if self.milliseconds is None else self.milliseconds
        return f"{self.seat}{_KINDS.index(self.kind)}{'+' if self.is_right else '-'}{timing} "


def marks_in(text: str) -> list[Mark]:
    return [
        Mark(int(seat), _KINDS[int(kind)], verdict == "+", int(timing) if timing else None)
        for seat, kind, verdict, timing in _MARK.findall(text)
    ]
