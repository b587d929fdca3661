"""Who has a line on the score sheet. Players get one as they are named."""

from dataclasses import replace

from skill.core.heard import Heard
from skill.core.nouns import MOST_PLAYERS
from skill.core.pace import Device
from skill.core.records import call_sign_seat, player_key
from skill.core.reply import Message, Player, RefusalError, all_of, say
from skill.core.settings import BOT_SEATS, Settings
from skill.games.referee.sheet import Sheet
from skill.games.referee.state import BoxState
from skill.language.locale import Locale
from skill.language.wording import Wording


def blank_sheet(settings: Settings) -> Sheet:
    """A lone player without a name is nobody yet."""
    return Sheet().for_seats(settings.players if settings.names or settings.players > 1 else 0)


def seats_of(state: BoxState, heard: Heard, device: Device) -> tuple[BoxState, list[int]]:
    """Of all who are named, whether or not they had one."""
    if heard.names and device.hangs_up:
        raise RefusalError(say("box-call-signs", player=Player(0)))
    settings, seats = state.settings, list[int]()
    for seat in heard.seats:
        if seat >= BOT_SEATS:
            raise RefusalError(say("not-playing", player=settings.player(seat)))
        # Beside real names, a call sign is one more name.
        if (seat >= settings.players) if settings.names else heard.names:
            state, seat = _seated(state, _call_sign(seat, settings))
        elif not settings.names and seat >= len(state.sheet.cards):
            state = _with(state, replace(state.settings, players=max(seat + 1, 2)))
        seats.append(seat)
    for name in heard.names:
        sign = call_sign_seat(name)
        state, seat = _seated(state, name if sign is None else _call_sign(sign, settings))
        seats.append(seat)
    return state, seats


def introduced(state: BoxState, names: tuple[str, ...]) -> BoxState:
    """Nobody who holds a card loses their line. New names take the place of call signs."""
    settings = state.settings
    if not state.has_begun:
        return afresh(state, replace(settings, players=len(names), names=names))
    seated = list(_names(state))
    signs = [_call_sign(seat, settings) for seat in range(MOST_PLAYERS)]
    for name in names:
        if player_key(name) not in map(player_key, seated):
            free = (at for at, one in enumerate(seated) if one in signs and one not in names)
            at = next(free, len(seated))
            seated[at : at + 1] = [name]
    return _with(state, replace(settings, players=len(seated), names=tuple(seated)))


def counted(state: BoxState, settings: Settings) -> BoxState:
    """With these settings, whose number of players may be another."""
    old = state.settings
    if (settings.players, settings.names) == (old.players, old.names):
        return replace(state, settings=settings)
    if not state.has_begun:
        return afresh(state, settings)
    if old.names or settings.players < old.players:
        raise RefusalError(say("box-players-stay"))
    return _with(state, settings).with_seats_kept()


def afresh(state: BoxState, settings: Settings) -> BoxState:
    return replace(state, settings=settings, sheet=blank_sheet(settings), steps=())


def welcome(before: BoxState, after: BoxState) -> list[Message]:
    known = before.settings.names if before.sheet.cards else ()
    new = [one for one in after.everyone if one.name and one.name not in (*known, *_names(before))]
    return [say("hello-players", players=all_of(new))] if new else []


def _seated(state: BoxState, name: str) -> tuple[BoxState, int]:
    if not state.settings.names and not state.has_begun:  # the call signs were never used
        return afresh(state, replace(state.settings, players=1, names=(name,))), 0
    names = _names(state)
    if player_key(name) not in (keys := list(map(player_key, names))):
        settings = replace(state.settings, players=len(names) + 1, names=(*names, name))
        return _with(state, settings), len(names)
    return state, keys.index(player_key(name))


def _with(state: BoxState, settings: Settings) -> BoxState:
    return replace(state, settings=settings, sheet=state.sheet.for_seats(settings.players))


def _names(state: BoxState) -> tuple[str, ...]:
    return tuple(one.name or _call_sign(one.seat, state.settings) for one in state.everyone)


def _call_sign(seat: int, settings: Settings) -> str:
    return Wording(Locale(settings.home)).name(Player(seat))
