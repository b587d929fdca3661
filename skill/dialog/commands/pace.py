"""Changes how the game speaks. Each change holds at once, and leaves the game as it is."""

from dataclasses import replace
from typing import Any

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.pace import LONGEST_LIMIT, RATES, SHORTEST_LIMIT, VOLUMES, Length, Pace, Sounds
from skill.core.reply import Message, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import USUAL_GAME
from skill.dialog.handlers import aside
from skill.games import game_named

_SWITCHES: dict[Intent, tuple[str, Any]] = {
    Intent.BRIEF: ("length", Length.BRIEF),
    Intent.NORMAL_LENGTH: ("length", Length.NORMAL),
    Intent.SOUNDS_ON: ("sounds", Sounds.ON),
    Intent.SOUNDS_OFF: ("sounds", Sounds.OFF),
    Intent.SOUNDS_ONLY: ("sounds", Sounds.ONLY),
    Intent.NO_TIME_LIMIT: ("time_limit", None),
    Intent.RELAXED: ("is_relaxed", True),
    Intent.BRISK: ("is_relaxed", False),
    Intent.MATERIALS: ("by_touch", True),
    Intent.COLOURS: ("by_touch", False),
    Intent.ECHO_ON: ("echoes", True),
    Intent.ECHO_OFF: ("echoes", False),
}
_SPEEDS = (Intent.FASTER, Intent.SLOWER, Intent.NORMAL_SPEED, Intent.FASTEST, Intent.SLOWEST)
_VOLUME_STEPS = {Intent.LOUDER: 1, Intent.QUIETER: -1}
INTENTS = frozenset({*_SWITCHES, *_SPEEDS, *_VOLUME_STEPS, Intent.LONGER, Intent.TIME_LIMIT})
_USUAL_LIMIT = 10


@aside(*INTENTS)
def change(session: Session, heard: Heard, now: float) -> Turn:
    pace, intent = session.pace, heard.intent
    if intent in _SPEEDS:
        return _change_rate(session, intent)
    if intent in _VOLUME_STEPS:
        return _change_volume(session, _VOLUME_STEPS[intent])
    if intent is Intent.TIME_LIMIT:
        return _set_limit(session, next(iter(heard.numbers), _USUAL_LIMIT))
    if intent is Intent.LONGER:
        length = Length.NORMAL if pace.length is Length.BRIEF else Length.FULL
        return tell(
            session.with_household(pace=replace(pace, length=length)), say(f"length-{length}")
        )
    field, value = _SWITCHES[intent]
    pace = replace(pace, **{field: value})
    if intent is Intent.RELAXED:
        pace = replace(pace, time_limit=None)
    told = f"length-{value}" if field == "length" else f"pace-{intent}".replace("_", "-")
    if intent is Intent.RELAXED and session.device.hangs_up:
        told = "pace-thinking-sound"
    session = session.with_household(pace=pace)
    items = (
        game_named(USUAL_GAME).tell(session, Heard(Intent.ITEMS)) if field == "by_touch" else None
    )
    return tell(session, say(told), *(items or ()))


def in_effect(pace: Pace) -> list[Message]:
    """What differs from the usual."""
    said = [say("pace-rate", percent=pace.rate)] if pace.rate != Pace().rate else []
    said += [say(f"length-{pace.length}")] if pace.length is not Length.NORMAL else []
    said += [say(f"pace-sounds-{pace.sounds}")] if pace.sounds is not Sounds.ON else []
    return said + ([say("pace-time-limit", seconds=pace.time_limit)] if pace.time_limit else [])


def _change_rate(session: Session, intent: Intent) -> Turn:
    if session.device.fastest_rate is None:
        return tell(session, say("pace-no-voice"))
    rates = [rate for rate in RATES if rate <= session.device.fastest_rate]
    now = min(session.pace.rate, rates[-1])
    rate = {
        Intent.FASTER: next((rate for rate in rates if rate > now), now),
        Intent.SLOWER: next((rate for rate in reversed(rates) if rate < now), now),
        Intent.FASTEST: rates[-1],
        Intent.SLOWEST: rates[0],
    }.get(intent, Pace().rate)
    limits = {rates[0]: [say("pace-slowest")], rates[-1]: [say("pace-fastest")]}
    session = session.with_household(pace=replace(session.pace, rate=rate))
    return tell(session, say("pace-rate", percent=rate), *limits.get(rate, ()))


def _change_volume(session: Session, step: int) -> Turn:
    if session.device.fastest_rate is None:
        return tell(session, say("volume-no-voice"))
    further = (one for one in VOLUMES[::step] if step * (one - session.pace.volume) > 0)
    if (volume := next(further, None)) is None:
        return tell(session, say("volume-loudest" if step > 0 else "volume-quietest"))
    session = session.with_household(pace=replace(session.pace, volume=volume))
    return tell(session, say("volume-up" if step > 0 else "volume-down"))


def _set_limit(session: Session, seconds: int) -> Turn:
    if not session.device.has_clock:
        return tell(session, say("pace-no-clock"))
    if not SHORTEST_LIMIT <= seconds <= LONGEST_LIMIT:
        return tell(session, say("bad-time-limit", fewest=SHORTEST_LIMIT, most=LONGEST_LIMIT))
    pace = replace(session.pace, time_limit=seconds, is_relaxed=False)
    return tell(session.with_household(pace=pace), say("pace-time-limit", seconds=seconds))
