"""Who sits at a table, under which name, and who runs it."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from skill.core.commands import Intent
from skill.core.nouns import MOST_PLAYERS, Item
from skill.core.records import player_key
from skill.core.reply import RefusalError, say
from skill.core.settings import BOT_SEATS, USUAL_GAME
from skill.games import controls_of
from skill.language.folding import JOINERS, key_of
from skill.language.item_words import home_word
from skill.language.locale import Locale
from skill.understanding.exact import understand
from skill.understanding.names import LONGEST_NAME
from skill.understanding.vocabulary import Vocabulary
from skill.web.table.state import Seat, Table

_MOST_STAGES = 4


def joined(table: Table, seat: Seat) -> Table:
    if len(table.seats) == MOST_PLAYERS:
        raise RefusalError(say("ui-table-full", most=MOST_PLAYERS))
    looks = {table.look_of(one.owner) for one in table.seats}
    seat = replace(seat, look=min(set(range(MOST_PLAYERS)) - looks))
    stages = tuple(one for one in table.stages if one != seat.owner)
    table = replace(table.with_seats((*table.seats, seat)), stages=stages)
    if len(table.seats) > controls_of(table.game).most_players:
        table = replace(table, game=USUAL_GAME)
    return table if table.host or table.deputy else replace(table, deputy=seat.owner)


def with_stage(table: Table, owner: str) -> Table:
    """The oldest one gives way. A host who becomes one lets a player run the table."""
    stages = (*table.stages, owner)[-_MOST_STAGES:]
    return table if table.seat(owner) or owner in table.stages else replace(table, stages=stages)


def check_is_free(table: Table, name: str, owner: str) -> None:
    if player_key(name) in (player_key(seat.name) for seat in table.seats if seat.owner != owner):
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
    """After a restart nobody is either, and so nothing changes. Who plays easy comes last."""
    if is_here(table.host) and not table.is_handed_over:
        return ""
    if (table.deputy or not table.is_handed_over) and not is_away(table.deputy or table.host):
        return table.deputy
    seats = sorted(table.seats, key=table.plays_easy)
    return next((seat.owner for seat in seats if is_here(seat.owner)), table.deputy)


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
    is_an_item = player_key(name) in (player_key(home_word(locale, item)) for item in Item)
    if is_an_item or meaning_of(name, locale) is Intent.NAME:  # or a computer player
        raise RefusalError(say("ui-name-in-play", name=name))
    return name


def _is_unseen(letter: str) -> bool:
    """Such marks come along when a name is pasted."""
    return unicodedata.category(letter) == "Cf" and letter not in JOINERS
