"""Changing settings, and choosing which game to start or to come back to."""

from dataclasses import replace

from skill.core.grusel_settings import GRUSEL_SETTINGS
from skill.core.heard import Heard, Intent, Setting, UnknownSetting
from skill.core.reply import ForeignLanguages, Message, RefusalError, say
from skill.core.session import GameState, Restart, Session, Turn, Who, tell
from skill.core.settings import (
    CARD_SETTINGS,
    FAMILY_LANGUAGE,
    RULE_SETTINGS,
    GameName,
    Settings,
    changed,
)
from skill.dialog import lessons, shelf, starting
from skill.games.blitz import briefing, dealing
from skill.games.blitz.state import BlitzState, Mode
from skill.games.grusel import briefing as grusel_briefing

_AGAIN = (Intent.PLAY_AGAIN, Intent.START_OVER)
_MODE_OF = {
    Intent.CARD_PRACTICE: Mode.PRACTICE,
    Intent.CARD_LADDER: Mode.LADDER,
    Intent.DAILY: Mode.DAILY,
}
_GAME_OF = {
    Intent.PLAY_VILLA: GameName.GRUSEL,
    Intent.VILLA_LADDER: GameName.GRUSEL,
    **dict.fromkeys([Intent.PLAY_CARDS, *_MODE_OF], GameName.BLITZ),
}
_AFTER_CARDS = {Intent.PRACTICE: Intent.CARD_PRACTICE, Intent.LADDER: Intent.CARD_LADDER}
INTENTS = frozenset({Intent.PLAY, Intent.SET, *_AGAIN, *_GAME_OF, *_AFTER_CARDS})


def choose(session: Session, heard: Heard, asked: Restart | None, now: float) -> Turn:
    """Acts on one of `INTENTS`. While a restart is being asked, more settings add to it."""
    if heard.unknown:
        return tell(session, *_unknown_setting(heard.unknown))
    if heard.intent in _AFTER_CARDS:
        is_cards = session.blitz and session.game_in_mind is GameName.BLITZ
        heard = Heard(_AFTER_CARDS[heard.intent] if is_cards else Intent.VILLA_LADDER)
    before = asked.settings if asked else session.settings
    game = _game_meant(session, heard, asked)
    try:
        settings = changed(before, heard.changes)
        said = _acknowledge(before, settings, heard, game)
        wish = _wish(session, heard, Restart(settings, game), is_unchanged=not said)
        _check(session, wish, heard)
    except RefusalError as error:
        return tell(replace(session, question=asked), error.message)

    is_in_play = game is session.active and session.is_playing
    if heard.intent is Intent.SET and not is_in_play:
        return tell(replace(session, settings=settings, wanted=game), *said)
    if asked == wish and heard.intent is not Intent.SET:
        return start_instead(session, wish, now).after(*_idle_foreign(settings, heard))
    if not wish.is_ordinary and settings.players > 1 and wish.player is None:
        return tell(replace(session, question=Who(wish)))
    return _grant(session, wish, heard, said, now)


def grant_to(session: Session, wish: Restart, heard: Heard, now: float) -> Turn:
    """A game for one, to the player who was named."""
    seat = heard.seat or 0
    if seat >= wish.settings.players:
        refusal = say("not-playing", player=wish.settings.player(seat))
        return tell(replace(session, question=Who(wish)), refusal)
    return _grant(session, replace(wish, player=wish.settings.keys[seat]), heard, [], now)


def start(session: Session, wish: Restart, now: float) -> Turn:
    return lessons.before_game(session, wish, now) or starting.start(session, wish, now)


def start_instead(session: Session, wish: Restart, now: float) -> Turn:
    """For players who were asked about the game in play."""
    return start(shelf.give_up(session, wish.game), wish, now)


def _grant(session: Session, wish: Restart, heard: Heard, said: list[Message], now: float) -> Turn:
    """Starts the game, or goes back to the unfinished one in its place, or asks which."""
    is_again, idle = heard.intent in _AGAIN, _idle_foreign(wish.settings, heard)
    is_named = heard.intent in (Intent.PLAY_CARDS, Intent.PLAY_VILLA) and not heard.changes
    rival = _rival(session, wish, heard, is_named)
    is_offered = session.is_offered and wish.game is session.active
    if rival is None:
        return (start_instead if is_offered and is_again else start)(session, wish, now).after(
            *idle
        )
    is_running = rival is session.state and session.is_playing
    is_same = not is_again and _is_same(rival, wish, now)
    goes_on = (is_named and not is_running) or (is_same and not wish.is_ordinary)
    # After the offer to go on, to ask for such a game is to ask for a new one.
    if is_offered and rival is session.state and not goes_on:
        return start_instead(session, wish, now).after(*idle)
    if is_same or goes_on:
        session = replace(session, settings=wish.settings)
        return tell(session, *said) if is_running else starting.resume(session, rival, now)
    is_unnamed = not is_running and rival not in session.shelf
    session, told = starting.come_back(session, rival, now)
    told += [say(f"{shelf.kind_of(rival)}-unfinished")] if is_unnamed else []
    return tell(replace(session, question=wish), *said, *told)


def _rival(session: Session, wish: Restart, heard: Heard, is_named: bool) -> GameState | None:
    rivals = shelf.rivals(session, wish)
    if heard.intent is Intent.SET:
        return session.state
    if is_named and len(rivals) > 1 and rivals[0] is session.state:
        return rivals[1]  # the game's name goes round its saves
    if is_named and not rivals and wish.game is not session.active:
        return session.unfinished(wish.game)
    return next(iter(rivals), None)


def _is_same(state: GameState, wish: Restart, now: float) -> bool:
    if wish.is_ordinary:
        is_alike = wish.settings.for_game(wish.game) == state.settings.for_game(wish.game)
        return is_alike and shelf.is_ordinary(state)
    if isinstance(state, BlitzState) and state.mode is Mode.DAILY:
        return state.stage == dealing.day_of(now)
    return True


def _wish(session: Session, heard: Heard, plain: Restart, is_unchanged: bool) -> Restart:
    """ "Play again" stays on a ladder, or in practice, and with the same player."""
    last = session.villa if plain.game is GameName.GRUSEL else session.blitz
    is_again = heard.intent in _AGAIN and is_unchanged and not session.is_parked
    if not is_again or last is None or shelf.is_ordinary(last):
        mode = _MODE_OF.get(heard.intent, Mode.GAME)
        return replace(plain, is_ladder=heard.intent is Intent.VILLA_LADDER, mode=mode)
    player = next((key for key in last.settings.keys if key in plain.settings.keys), None)
    if not isinstance(last, BlitzState):
        return replace(plain, is_ladder=True, player=player)
    is_done_for_today = last.mode is Mode.DAILY and last.is_over
    return plain if is_done_for_today else replace(plain, mode=last.mode, player=player)


def _check(session: Session, wish: Restart, heard: Heard) -> None:
    is_named = any(change.value == FAMILY_LANGUAGE for change in heard.changes)
    if is_named and not session.knows_family_language:
        raise RefusalError(say("family-language-unknown"))
    if wish.is_ordinary:
        starting.check_seats(wish.game, wish.settings)


def settings_told(session: Session) -> list[Message]:
    settings = session.current
    if session.game_in_mind is GameName.GRUSEL:
        return [*grusel_briefing.summary(settings).values(), say("help-grusel-settings")]
    return [*briefing.settings_in_effect(settings), say("help-blitz-settings")]


def _game_meant(session: Session, heard: Heard, asked: Restart | None) -> GameName:
    named = {change.setting for change in heard.changes}
    if heard.intent in _GAME_OF:
        return _GAME_OF[heard.intent]
    if named & GRUSEL_SETTINGS:
        return GameName.GRUSEL
    if named & CARD_SETTINGS:
        return GameName.BLITZ
    if asked:
        return asked.game
    if heard.intent is Intent.SET and not session.is_playing and session.wanted is GameName.GRUSEL:
        return session.wanted
    is_about_this_game = heard.intent in _AGAIN or (
        heard.intent is Intent.SET and session.is_playing
    )
    return session.game_in_mind if is_about_this_game else session.wanted


def _acknowledge(before: Settings, after: Settings, heard: Heard, game: GameName) -> list[Message]:
    """What was asked for, and whatever else had to change with it."""
    named = {_topic(change.setting) for change in heard.changes}
    old, new = (briefing.summary(one) | grusel_briefing.summary(one) for one in (before, after))
    concerns = (
        GRUSEL_SETTINGS - {Setting.LOOKS, Setting.MOVES}
        if game is GameName.GRUSEL
        else CARD_SETTINGS
    )
    said = [new[setting] for setting in new if setting in named]
    said += (new[one] for one in new if one in concerns - named and new[one] != old[one])
    return said + _idle_foreign(after, heard)


def _idle_foreign(settings: Settings, heard: Heard) -> list[Message]:
    is_named = any(change.setting is Setting.FOREIGN for change in heard.changes)
    return [say("foreign-needs-rule")] if is_named and not settings.foreign_in_play else []


def _unknown_setting(unknown: UnknownSetting) -> list[Message]:
    topics = {_topic(setting) for setting in unknown.settings}
    said = briefing.choices(topics)
    if Setting.FOREIGN in topics:
        said.insert(0, say("choices-foreign", choices=ForeignLanguages()))
    cause = say("unknown-setting", text=unknown.text) if unknown.text else say("missed-setting")
    return [
        cause,
        *(
            said
            or [say("help-grusel-settings" if topics & GRUSEL_SETTINGS else "help-blitz-settings")]
        ),
    ]


def _topic(setting: Setting) -> Setting:
    return Setting.RULE if setting in RULE_SETTINGS else setting
