"""Who sits at a table, under which name, and who runs it."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from skill.core.commands import Intent
from skill.core.nouns import MOST_PLAYERS
from skill.core.reply import RefusalError, say
from skill.core.settings import BOT_SEATS
from skill.language.folding import JOINERS, key_of
from skill.language.locale import Locale
from skill.understanding.exact import understand
from skill.understanding.names import LONGEST_NAME
from skill.understanding.vocabulary import Vocabulary
from skill.web.table.state import Seat, Table


def joined(table: Table, seat: Seat) -> Table:
    if len(table.seats) == MOST_PLAYERS:
        raise RefusalError(say("ui-table-full", most=MOST_PLAYERS))
    table = table.with_seats((*table.seats, seat))
    return table if table.host or table.deputy else replace(table, deputy=seat.owner)


def check_is_free(table: Table, name: str, owner: str) -> None:
    if key_of(name) in (key_of(seat.name) for seat in table.seats if seat.owner != owner):
        raise RefusalError(say("name-twice", name=name))


def without(table: Table, owner: str) -> Table:
    """A host who leaves an empty table behind still has it."""
    gone = (seat for seat in table.seats if seat.owner == owner and owner in table.owners)
    table = replace(table, left=(*table.left, *gone)[-MOST_PLAYERS:])
    table = table.with_seats(tuple(seat for seat in table.seats if seat.owner != owner))
    host = "" if owner == table.host and table.seats else table.host
    deputy = "" if owner == table.deputy else table.deputy
    if not host and not deputy and table.seats:
        deputy = table.seats[0].owner
    return replace(table, host=host, deputy=deputy, briefed=table.briefed - {owner})


def deputy_of(table: Table, is_here: Callable[[str], bool], is_away: Callable[[str], bool]) -> str:
    """After a restart nobody is either, and so nothing changes."""
    if is_here(table.host):
        return ""
    if not is_away(table.deputy or table.host):
        return table.deputy
    return next((seat.owner for seat in table.seats if is_here(seat.owner)), table.deputy)


@lru_cache(1024)
def meaning_of(name: str, locale: Locale) -> Intent | None:
    """What the game would take the name for, if it were said aloud. A call sign is only a name."""
    heard = understand(name, Vocabulary(locale))
    is_call_sign = heard.intent is Intent.NAME and heard.seats[0] < BOT_SEATS
    is_a_word = heard.sure and not heard.unknown and heard.intent is not Intent.UNKNOWN
    return heard.intent if is_a_word and not is_call_sign else None


def checked_name(typed: object, locale: Locale) -> str:
    """Nobody has to call a name here, so Otto and Wolf can play, though their names are words."""
    letters = (one for one in typed if not _is_unseen(one)) if isinstance(typed, str) else ()
    name = unicodedata.normalize("NFC", " ".join("".join(letters).split()))
    if len(name) > LONGEST_NAME:
        raise RefusalError(say("ui-name-long", most=LONGEST_NAME))
    if not any(letter.isalpha() for letter in key_of(name)):
        raise RefusalError(say("ui-name-empty"))
    if not all(letter.isprintable() or letter in JOINERS for letter in name):
        raise RefusalError(say("ui-name-odd"))
    if meaning_of(name, locale) in (Intent.ANSWER, Intent.NAME):  # an item, a computer player
        raise RefusalError(say("ui-name-in-play", name=name))
    return name


def _is_unseen(letter: str) -> bool:
    """Such marks come along when a name is pasted."""
    return unicodedata.category(letter) == "Cf" and letter not in JOINERS
