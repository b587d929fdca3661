"""What the host can set between games."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.levels import Level
from skill.core.heard import Setting
from skill.core.household import Household
from skill.core.pace import RATES, Length
from skill.core.records import Record
from skill.core.reply import Argument, Message, RefusalError, say
from skill.core.settings import CASTLE, GameName, Settings, changed
from skill.core.stars import NIGHTS, is_open_to, next_night
from skill.core.telling import night_named
from skill.games import controls_of, table_games
from skill.games.controls import SWITCH, SettingField, Way, choice_of
from skill.web.table import seating
from skill.web.table.state import Seat, Table

_HEAD_STARTS = (0, 250, 500, 1000, 2000, 3000)


@dataclass(frozen=True)
class Field:
    id: str
    label: Message
    value: Any  # a switch has True or False, and a button None
    options: Mapping[Any, Argument]
    apply: Callable[[Any], Table]
    confirm: Message | None = None  # asked first

    @property
    def about(self) -> Message | None:
        """The line that explains it."""
        topic = self.id.partition("-")[0] if self.id.startswith(("start-", "easy-")) else self.id
        return None if self.value is None else say(f"ui-{topic}-about")


def sections(table: Table, known: Household | None) -> dict[str, list[Field]]:
    games = {game: say(f"ui-{game}") for game in table_games() if has_room(table, game)}
    game = Field(
        "game", say("ui-game"), table.game, games, lambda value: replace(table, game=value)
    )
    fields = [game, *_night_field(table, known), *_game_fields(table), _records_field(table)]
    seats = range(len(table.seats))
    return {
        "easy": [_easy_field(table, at) for at in seats],
        "game": sorted(fields, key=lambda one: one.options is SWITCH),
        "speech": list(_speech_fields(table)),
        "seats": [field for at in seats for field in _seat_fields(table, at)],
    }


def has_room(table: Table, game: GameName) -> bool:
    return len(table.seats) <= controls_of(game).most_players


def is_chosen(table: Table, way: Way) -> bool:
    def values(settings: Settings) -> list[object]:
        return [one.value for one in table.controls.fields(settings, table.locale)]

    with suppress(RefusalError):
        return values(changed(table.session.settings, way.changes)) == values(
            table.session.settings
        )
    return False


def bots_in(table: Table) -> int:
    """How many computer players the next game will have."""
    settings = table.session.settings
    possible = controls_of(table.game).bots(settings)
    return min(max(settings.bots, possible[0]), possible[-1])


def next_night_at(table: Table, known: Household | None) -> Message:
    return night_named(table.night or (next_night(_records_at(table, known)) if table.seats else 1))


def with_value(table: Table, known: Household | None, field_id: object, value: object) -> Table:
    """Raises `RefusalError` if the game cannot be so. What the page never offered is ignored."""
    fields = (one for ones in (*sections(table, known).values(), [_way(table)]) for one in ones)
    for field in fields if not table.session.is_playing else ():
        for option in field.options if field.id == field_id else ():
            if str(option).lower() == str(value).lower():
                return field.apply(option)
    return table


def _way(table: Table) -> Field:
    ways = {one.id: one.changes for one in controls_of(table.game).ways}

    def apply(way: str) -> Table:
        settings = changed(table.session.settings, ways[way])
        return replace(table, session=table.session.with_household(settings=settings))

    return Field("way", say("ui-ways"), None, dict.fromkeys(ways, ""), apply)


def _night_field(table: Table, known: Household | None) -> Iterator[Field]:
    records = _records_at(table, known) if table.game == CASTLE else []
    nights = [n for n in range(1, NIGHTS + 1) if any(is_open_to(one, n) for one in records)]
    if len(nights) > 1:
        options = {0: say("ui-next-night"), **{n: night_named(n) for n in nights}}
        yield Field(
            "night", say("ui-night"), table.night, options, lambda n: replace(table, night=n)
        )


def _records_at(table: Table, known: Household | None) -> list[Record]:
    records = {one.key: one for one in (known.records if known else ())}
    return [records.get(seat.key) or Record(seat.key) for seat in table.seats]


def _game_fields(table: Table) -> Iterator[Field]:
    settings, controls = table.session.settings, controls_of(table.game)

    def applied(one: SettingField) -> Field:
        def apply(value: Any) -> Table:
            chosen = changed(settings, [one.change(value)])
            return replace(table, session=table.session.with_household(settings=chosen))

        return Field(one.id, one.label, one.value, one.options, apply)

    def ears_only(is_on: bool) -> Table:
        return replace(table, is_ears_only=is_on)

    yield from map(applied, controls.fields(settings, table.locale))
    if controls.is_timed:
        yield Field("ears", say("ui-ears-only"), table.is_ears_only, SWITCH, ears_only)
    if len(possible := controls.bots(settings)) > 1:
        yield applied(choice_of(Setting.BOTS, bots_in(table), possible))
    if bots_in(table):
        yield applied(choice_of(Setting.LEVEL, settings.level, Level))


def _records_field(table: Table) -> Field:
    def switched(is_on: bool) -> Table:
        return replace(table, keeps_records=is_on)

    return Field("records", say("ui-keep-records"), table.keeps_records, SWITCH, switched)


def _speech_fields(table: Table) -> Iterator[Field]:
    pace = table.session.pace

    def paced(name: str, value: Any) -> Table:
        return replace(
            table, session=table.session.with_household(pace=replace(pace, **{name: value}))
        )

    rates = {rate: say("ui-percent", percent=rate) for rate in RATES}
    lengths = {length: say(f"ui-{length}") for length in Length}
    yield Field("rate", say("ui-rate"), pace.rate, rates, partial(paced, "rate"))
    yield Field("length", say("ui-length"), pace.length, lengths, partial(paced, "length"))
    yield Field("touch", say("ui-materials"), pace.by_touch, SWITCH, partial(paced, "by_touch"))


def _easy_field(table: Table, at: int) -> Field:
    seat, session = table.seats[at], table.session

    def eased(is_on: bool) -> Table:
        others = session.household.easy.intersection(session.settings.keys) - {seat.key}
        easy = others | {seat.key} if is_on else others
        return replace(table, session=session.with_household(easy=easy))

    label = say("ui-easy", player=session.settings.player(at))
    return Field(_id("easy", seat), label, table.plays_easy(seat), SWITCH, eased)


def _seat_fields(table: Table, at: int) -> Iterator[Field]:
    seat, player = table.seats[at], table.session.settings.player(at)

    def ahead(milliseconds: int) -> Table:
        return table.with_seat(replace(seat, head_start=milliseconds))

    def in_charge(_: None) -> Table:
        return replace(table, deputy=seat.owner)

    def removed(_: None) -> Table:
        """A host who is away loses the seat, but not the table."""
        return replace(seating.without(table, seat.owner), host=table.host)

    starts = {ms: say("ui-seconds", seconds=ms / 1000) for ms in _HEAD_STARTS}
    if controls_of(table.game).is_timed:
        label = say("ui-head-start", player=player)
        yield Field(_id("start", seat), label, seat.head_start, starts, ahead)
    if seat.owner != (table.deputy or table.host):
        if table.is_handed_over:
            label = say("ui-pass-on", player=player)
            yield Field(_id("lead", seat), label, None, {None: ""}, in_charge)
        label, confirm = say("ui-remove", player=player), say("ui-ask-remove", player=player)
        yield Field(_id("remove", seat), label, None, {None: ""}, removed, confirm)


def _id(field: str, seat: Seat) -> str:
    """By owner, so that a change that was meant for one player never lands on the next."""
    return f"{field}-{seat.owner[:8]}"
