"""Changing settings, and starting, resuming and switching games."""

from dataclasses import replace

from skill.dialog.blitz import briefing, play
from skill.dialog.grusel import briefing as villa_briefing
from skill.dialog.grusel import flow
from skill.dialog.grusel.settings import VILLA_SETTINGS
from skill.dialog.heard import Heard, Intent, Setting, UnknownSetting
from skill.dialog.reply import ForeignLanguages, Message, RefusalError, say
from skill.dialog.session import Restart, Session, Turn, tell
from skill.dialog.settings import CARD_SETTINGS, RULE_SETTINGS, GameName, Settings, changed

_AGAIN = (Intent.PLAY_AGAIN, Intent.START_OVER)
_GAME_OF = {
    Intent.PLAY_CARDS: GameName.BLITZ,
    Intent.PLAY_VILLA: GameName.GRUSEL,
    Intent.PRACTICE: GameName.GRUSEL,
}
INTENTS = frozenset({Intent.PLAY, Intent.SET, *_AGAIN, *_GAME_OF})


def set_up(session: Session, heard: Heard, asked: Restart | None, now: float) -> Turn:
    """Acts on one of `INTENTS`. While a restart is being asked, more settings add to it."""
    if heard.unknown:
        return tell(session, *_unknown_setting(heard.unknown))
    before = asked.settings if asked else session.settings
    game = _game_meant(session, heard, asked)
    try:
        settings = changed(before, heard.changes)
        if game is GameName.GRUSEL and heard.intent is not Intent.PRACTICE:
            flow.check_seats(settings)
    except RefusalError as error:
        return tell(replace(session, question=asked), error.message)

    said = _acknowledge(before, settings, heard, game)
    was_ladder = bool(game is GameName.GRUSEL and session.villa and session.villa.rung)
    is_ladder = heard.intent is Intent.PRACTICE or (
        was_ladder and heard.intent in _AGAIN and not said
    )
    wish = Restart(settings, game, is_ladder)
    unfinished = session.unfinished(game)
    if heard.intent is Intent.SET and not (unfinished and game is session.active):
        return tell(replace(session, settings=settings, wanted=game), *said)
    if not unfinished or (asked == wish and heard.intent is not Intent.SET):
        turn = start(session, wish, now)
        return replace(turn, parts=(*_idle_foreign(settings, heard), *turn.parts))
    is_same = is_ladder == was_ladder and (
        is_ladder or settings.for_game(game) == unfinished.settings.for_game(game)
    )
    if is_same and heard.intent not in _AGAIN:
        return resume(replace(session, settings=settings), game, said)
    return tell(replace(session, active=game, question=wish), *said)


def start(session: Session, wish: Restart, now: float) -> Turn:
    waits = _left_waiting(session, wish.game)
    if wish.is_ladder:
        turn = flow.start_ladder(session)
    elif wish.game is GameName.GRUSEL:
        turn = flow.start(session, wish.settings)
    else:
        turn = play.start(session, wish.settings, now)
    return replace(turn, parts=(*waits, *turn.parts))


def resume(session: Session, game: GameName, said: list[Message]) -> Turn:
    if game is session.active:
        return tell(session, *said)
    return tell(replace(session, active=game), *_left_waiting(session, game), say("carry-on"))


def settings_told(session: Session) -> list[Message]:
    settings = session.current
    if session.game_in_mind is GameName.GRUSEL:
        return [*villa_briefing.summary(settings).values(), say("help-villa-settings")]
    return [*briefing.settings_in_effect(settings), say("help-settings")]


def _game_meant(session: Session, heard: Heard, asked: Restart | None) -> GameName:
    named = {change.setting for change in heard.changes}
    if heard.intent in _GAME_OF:
        return _GAME_OF[heard.intent]
    if named & VILLA_SETTINGS:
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


def _left_waiting(session: Session, game: GameName) -> list[Message]:
    return (
        [say(f"{session.active}-waits")]
        if session.is_playing and game is not session.active
        else []
    )


def _acknowledge(before: Settings, after: Settings, heard: Heard, game: GameName) -> list[Message]:
    """What was asked for, and whatever else had to change with it."""
    named = {_topic(change.setting) for change in heard.changes}
    old, new = (briefing.summary(one) | villa_briefing.summary(one) for one in (before, after))
    concerns = (
        VILLA_SETTINGS - {Setting.LOOKS, Setting.MOVES}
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
        *(said or [say("help-villa-settings" if topics & VILLA_SETTINGS else "help-settings")]),
    ]


def _topic(setting: Setting) -> Setting:
    return Setting.RULE if setting in RULE_SETTINGS else setting
