"""Changing settings and starting games."""

from dataclasses import replace

from skill.dialog.blitz import briefing, play
from skill.dialog.heard import Heard, Intent, Setting, UnknownSetting
from skill.dialog.reply import ForeignLanguages, Message, RefusalError, say
from skill.dialog.session import Restart, Session, Turn, tell
from skill.dialog.settings import RULE_SETTINGS, Settings, changed

INTENTS = frozenset({Intent.PLAY, Intent.SET, Intent.PLAY_AGAIN, Intent.START_OVER})


def set_up(session: Session, heard: Heard, asked: Restart | None, now: float) -> Turn:
    """Acts on one of `INTENTS`. While a restart is being asked, more settings add to it."""
    if heard.unknown:
        return tell(session, *_unknown_setting(heard.unknown))
    before = asked.settings if asked else session.current
    try:
        settings = changed(before, heard.changes)
    except RefusalError as error:
        return tell(replace(session, question=asked), error.message)

    said = _acknowledge(before, settings, heard)
    if not session.running:
        if heard.intent is Intent.SET:
            return tell(replace(session, settings=settings), *said)
        turn = play.start(session, settings, now)
        return replace(turn, parts=(*_idle_foreign(settings, heard), *turn.parts))
    is_again = heard.intent in (Intent.PLAY_AGAIN, Intent.START_OVER)
    if asked and heard.intent is not Intent.SET and settings == asked.settings:
        return play.start(session, settings, now)
    if settings == session.current and not is_again:
        return tell(session, *said)
    return tell(replace(session, question=Restart(settings)), *said)


def _acknowledge(before: Settings, after: Settings, heard: Heard) -> list[Message]:
    """What was asked for, and whatever else had to change with it."""
    named = {_topic(change.setting) for change in heard.changes}
    old, new = briefing.summary(before), briefing.summary(after)
    said = [new[setting] for setting in new if setting in named]
    said += (
        new[setting] for setting in new if setting not in named and new[setting] != old[setting]
    )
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
    return [cause, *(said or [say("help-settings")])]


def _topic(setting: Setting) -> Setting:
    return Setting.RULE if setting in RULE_SETTINGS else setting
