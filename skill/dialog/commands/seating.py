"""Names, joining and leaving: a running game at once, and the games after it."""

from dataclasses import replace

from skill.core.achievements import record_of
from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.records import LONE, player_key
from skill.core.reply import Message, RefusalError, all_of, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import BOT_SEATS, Settings
from skill.core.state import GameState
from skill.dialog.commands import choosing, people
from skill.dialog.handlers import command
from skill.dialog.playing import goodbye
from skill.games import game_named


@command(Intent.JOIN, Intent.LEAVE)
def change(session: Session, heard: Heard, now: float) -> Turn:
    running = _running(session)
    if (bots := _bots_after(session.current, heard)) is not None:
        wish = Heard(Intent.SET, changes=(Change(Setting.BOTS, bots),))
        return choosing.choose(session, wish, now)
    if heard.intent is Intent.LEAVE:
        return _leave(session, running, heard, now)
    return _join(session, running, heard, now)


@command(Intent.NAMES)
def take_names(session: Session, heard: Heard, now: float) -> Turn:
    """In a running game, call signs take their names at once, and any more join in."""
    names = heard.names
    if session.device.hangs_up or not names:
        how = say("names-are-call-signs" if session.device.hangs_up else "help-names")
        return tell(session, *_who_plays(session), how)
    # The nameless player may have been anybody, so their records stay where they are.
    had_records = session.settings.keys == (LONE,) and record_of(session, LONE).games > 0
    session = session.with_household(
        settings=replace(session.settings, players=len(names), names=names)
    )
    hello = [say("hello-players", players=all_of(session.settings.everyone))]
    hello += [say("records-by-name")] * had_records
    running = _running(session)
    if running is None or not _can_take(running, session.settings):
        later = [say("names-later")] * (session.is_playing and session.current.names != names)
        return tell(session, *hello, *later)
    seated = replace(running.settings, names=names[: running.settings.players])
    keys = zip(running.settings.keys, seated.keys, strict=True)
    session = session.with_household(
        easy=session.household.easy.union(new for old, new in keys if old in session.household.easy)
    )
    turn = tell(session.earning(*running.bests()).holding(running.with_names(seated)), *hello)
    for count in range(seated.players + 1, len(names) + 1):
        larger, game = replace(seated, players=count, names=names[:count]), game_named(running.name)
        game.check_seats(larger)
        turn = turn.then(game.seat_newcomer(turn.session, larger, now))
    return turn


def _who_plays(session: Session) -> list[Message]:
    settings, running = session.current, _running(session)
    here = [one for one in settings.everyone if not (running and one.seat in running.away)]
    if len(here) > 1:
        return [say("set-players", count=len(here), players=all_of(here))]
    return [say("hello-players", players=all_of(here))] * bool(settings.names)


def _bots_after(settings: Settings, heard: Heard) -> int | None:
    """None if it is a person who comes or goes. Computer players have their seats in order."""
    if (seat := heard.seat) is None:
        return None
    if heard.intent is Intent.JOIN:  # a lower seat is the call sign of somebody new
        return max(settings.bots, seat - BOT_SEATS + 1) if seat >= BOT_SEATS else None
    is_a_rival = settings.player(seat, settings.bots).bot is not None
    return settings.bots - 1 if is_a_rival and settings.bots else None


def _can_take(running: GameState, wanted: Settings) -> bool:
    """Whether every seat can keep its player."""
    settings = running.settings
    is_kept = not settings.names or settings.keys == wanted.keys[: settings.players]
    return is_kept and settings.players <= wanted.players and not running.away


def _running(session: Session) -> GameState | None:
    """A lesson or a game for one keeps its player, so a change waits for the next game."""
    state = session.state if session.is_playing and not session.is_lesson else None
    return state if state and state.is_ordinary else None


def _join(session: Session, running: GameState | None, heard: Heard, now: float) -> Turn:
    settings, away = (running.settings, running.away) if running else (session.settings, set())
    seat = _seat_of(settings, heard, is_as_running=running is not None or not session.is_playing)
    if seat is None and not heard.names and len(away) == 1:
        (seat,) = away
    if running and seat is not None and seat in away:
        session = _seating_next(session, settings, running.away - {seat})
        back = game_named(running.name).set_away(session, seat, False, now)
        return back.after(say("is-back", player=settings.player(seat)))
    if seat is not None:
        return tell(session, say("already-playing", player=settings.player(seat)))
    larger = _with_one_more(settings, heard)
    said = [say("joins", player=larger.player(settings.players))]
    if heard.names and not settings.names:
        said = [say("joins-as", name=heard.names[0], player=larger.player(settings.players))]
    if settings.players == 1 and not settings.names:
        said.append(say("first-call-sign", player=larger.player(0)))
    if running is None:
        later = [say("names-later")] * session.is_playing
        return tell(session.with_household(settings=larger), *said, *later)
    game = game_named(running.name)
    game.check_seats(larger)
    return game.seat_newcomer(_seating_next(session, larger, running.away), larger, now).after(
        *said
    )


def _leave(session: Session, running: GameState | None, heard: Heard, now: float) -> Turn:
    settings = running.settings if running else session.current
    away = running.away if running else frozenset()
    if heard.seat is None and settings.players - len(away) > 1:
        raise RefusalError(say("who-leaves", player=settings.player(0)))
    seat = people.seat_meant(settings, heard) if heard.seat is not None else None
    if seat in away:
        raise RefusalError(say("not-playing", player=settings.player(seat)))
    if seat is None or settings.players - len(away) == 1:
        return goodbye(session)
    said = say("leaves", player=settings.player(seat))
    session = _seating_next(session, settings, away | {seat})
    if running is None:
        signs = [say("call-signs-move-up")] * (not settings.names and seat < settings.players - 1)
        return tell(session, said, *signs)
    return game_named(running.name).set_away(session, seat, True, now).after(said)


def _seat_of(settings: Settings, heard: Heard, is_as_running: bool) -> int | None:
    """Of one who has a seat already."""
    if heard.names:
        key = player_key(heard.names[0])
        return settings.keys.index(key) if key in settings.keys else None
    is_seated = heard.seat is not None and heard.seat < settings.players
    has_sign = bool(settings.names) or settings.players > 1
    return heard.seat if is_seated and has_sign and is_as_running else None


def _with_one_more(settings: Settings, heard: Heard) -> Settings:
    """Where the players go by call signs, so does the newcomer."""
    if not settings.names:
        return replace(settings, players=settings.players + 1)
    if not heard.names:
        raise RefusalError(say("who-joins"))
    return replace(settings, players=settings.players + 1, names=(*settings.names, heard.names[0]))


def _seating_next(session: Session, now_seated: Settings, away: frozenset[int]) -> Session:
    names = tuple(name for seat, name in enumerate(now_seated.names) if seat not in away)
    players = now_seated.players - len(away)
    return session.with_household(settings=replace(session.settings, players=players, names=names))
