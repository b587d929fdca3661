"""What the host can set between games."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.blitz.rules import fitting_rules, in_order, most_cards
from engine.levels import Level
from skill.core.heard import Change, Setting
from skill.core.nouns import (
    FEWEST_SLIDERS,
    MOST_CHIPS,
    MOST_DEVILS,
    MOST_SEATS,
    MOST_SLIDERS,
    Order,
    Variant,
    Venue,
)
from skill.core.pace import RATES, Length
from skill.core.records import player_key
from skill.core.reply import Argument, Choice, LanguageName, Message, say
from skill.core.settings import TEAM, GameName, changed
from skill.language.item_words import other_languages
from skill.web.table.state import Seat, Table

_HEAD_STARTS = (0, 250, 500, 1000, 2000, 3000)
_SWITCH = {False: "", True: ""}


@dataclass(frozen=True)
class Field:
    id: str
    label: Message
    value: Any  # a switch has True or False, and a button None
    options: Mapping[Any, Argument]
    apply: Callable[[Any], Table]


def sections(table: Table) -> dict[str, list[Field]]:
    games = {game: say(f"ui-{game}") for game in GameName}
    game = Field(
        "game", say("ui-game"), table.game, games, lambda value: replace(table, game=value)
    )
    own = _card_fields if table.game is GameName.BLITZ else _villa_fields
    return {
        "game": [game, *own(table), *_bot_fields(table)],
        "speech": list(_speech_fields(table)),
        "seats": [field for at in range(len(table.seats)) for field in _seat_fields(table, at)],
    }


def with_value(table: Table, field_id: object, value: object) -> Table:
    """Raises `RefusalError` if the game cannot be so. What the page never offered is ignored."""
    fields = (field for fields in sections(table).values() for field in fields)
    for field in fields if not table.session.is_playing else ():
        for option in field.options if field.id == field_id else ():
            if str(option).lower() == str(value).lower():
                return field.apply(option)
    return table


def _changed(table: Table, setting: Setting, value: int | str) -> Table:
    settings = changed(table.session.settings, [Change(setting, value)])
    return replace(table, session=replace(table.session, settings=settings))


def _setting(
    table: Table, setting: Setting, value: int | str, values: Iterable[int | str]
) -> Field:
    def label(one: int | str) -> Argument:
        if setting is Setting.FOREIGN:
            return LanguageName(str(one))
        return one if isinstance(one, int) else Choice(setting, one)

    options = {one: label(one) for one in values}
    return Field(setting, say(f"ui-{setting}"), value, options, partial(_changed, table, setting))


def _card_fields(table: Table) -> Iterator[Field]:
    settings = table.session.settings
    yield _setting(table, Setting.CARDS, settings.cards, range(1, most_cards(settings.venue) + 1))
    yield _setting(table, Setting.ROOM, settings.venue, Venue)
    yield _setting(table, Setting.ORDER, settings.order, Order)
    yield _setting(table, Setting.SIDES, TEAM if settings.is_team else "rivals", ("rivals", TEAM))
    for rule in in_order(fitting_rules(settings.venue)):

        def switch(is_on: bool, rule: str = rule) -> Table:
            return _changed(table, Setting.RULE_ON if is_on else Setting.RULE_OFF, rule)

        yield Field(
            f"rule-{rule}", say("choice-other", value=rule), rule in settings.rules, _SWITCH, switch
        )
    if settings.foreign_in_play:
        yield _setting(table, Setting.FOREIGN, settings.foreign, other_languages(table.locale))
    yield Field(
        "ears",
        say("ui-ears-only"),
        table.is_ears_only,
        _SWITCH,
        lambda is_on: replace(table, is_ears_only=is_on),
    )


def _villa_fields(table: Table) -> Iterator[Field]:
    settings = table.session.settings
    villa, seats = settings.villa, settings.players + settings.grusel_bots
    yield _setting(table, Setting.VARIANT, villa.variant, Variant)
    yield _setting(table, Setting.SLIDERS, villa.sliders, range(FEWEST_SLIDERS, MOST_SLIDERS + 1))
    yield _setting(table, Setting.DEVILS, villa.devils, range(1, MOST_DEVILS + 1))
    yield _setting(table, Setting.CHIPS, villa.chips(seats), range(1, MOST_CHIPS + 1))
    yield _setting(
        table, Setting.LOOKS, "secret" if villa.has_secret_looks else "open", ("secret", "open")
    )
    yield Field(
        "moves",
        say("ui-moves"),
        villa.players_move,
        _SWITCH,
        lambda is_on: _changed(table, Setting.MOVES, "players" if is_on else "game"),
    )


def _bot_fields(table: Table) -> Iterator[Field]:
    settings = table.session.settings
    yield _setting(table, Setting.BOTS, settings.bots, range(MOST_SEATS))
    yield _setting(table, Setting.LEVEL, settings.level, Level)


def _speech_fields(table: Table) -> Iterator[Field]:
    pace = table.session.pace

    def paced(name: str, value: Any) -> Table:
        return replace(table, session=replace(table.session, pace=replace(pace, **{name: value})))

    rates = {rate: say("ui-percent", percent=rate) for rate in RATES}
    lengths = {length: say(f"ui-{length}") for length in Length}
    yield Field("rate", say("ui-rate"), pace.rate, rates, partial(paced, "rate"))
    yield Field("length", say("ui-length"), pace.length, lengths, partial(paced, "length"))
    yield Field("touch", say("ui-materials"), pace.by_touch, _SWITCH, partial(paced, "by_touch"))


def _seat_fields(table: Table, at: int) -> Iterator[Field]:
    seat, session = table.seats[at], table.session
    key, player = player_key(seat.name), session.settings.player(at)

    def reseated(*new: Seat) -> Table:
        return table.with_seats((*table.seats[:at], *new, *table.seats[at + 1 :]))

    def eased(is_on: bool) -> Table:
        easy = session.easy.intersection(session.settings.keys) - {key}
        return replace(table, session=replace(session, easy=easy | {key} if is_on else easy))

    # By owner, so that a change that was meant for one player never lands on the next.
    name = seat.owner[:8]
    starts = {ms: say("ui-seconds", seconds=ms / 1000) for ms in _HEAD_STARTS}
    yield Field(
        f"start-{name}",
        say("ui-head-start", player=player),
        seat.head_start,
        starts,
        lambda ms: reseated(replace(seat, head_start=ms)),
    )
    yield Field(f"easy-{name}", say("ui-easy", player=player), key in session.easy, _SWITCH, eased)
    yield Field(
        f"remove-{name}", say("ui-remove", player=player), None, {None: ""}, lambda _: reseated()
    )
