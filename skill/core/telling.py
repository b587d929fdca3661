"""Sentences about settings, players and items, which the dialogue and the games both say."""

from collections.abc import Collection, Sequence

from engine.levels import Grade
from skill.core.grusel_settings import GRUSEL_SETTINGS
from skill.core.heard import Named, Setting, UnknownSetting
from skill.core.nouns import Figure, Item, Rule
from skill.core.reply import (
    Choice,
    ForeignLanguages,
    ForeignWord,
    LanguageName,
    Message,
    Spelt,
    all_of,
    say,
)
from skill.core.settings import RULE_SETTINGS, Settings


def summary(settings: Settings) -> dict[Setting, Message]:
    """One short sentence for each setting."""
    villa, seats = settings.villa, settings.players + settings.grusel_bots
    return {
        Setting.CARDS: say("set-cards", cards=settings.cards),
        Setting.ROOM: say("set-room", venue=settings.venue),
        Setting.PLAYERS: _players(settings),
        Setting.BOTS: say("set-bots", count=settings.bots),
        Setting.LEVEL: say("set-level", level=Choice(Setting.LEVEL, settings.level)),
        Setting.SIDES: say("set-team" if settings.is_team else "set-no-team"),
        Setting.ORDER: say(f"set-{settings.order}"),
        Setting.STEALING: say("set-stealing" if settings.has_stealing else "set-no-stealing"),
        Setting.RULE: rules_in_play(settings),
        Setting.FOREIGN: say("set-foreign", language=LanguageName(settings.foreign)),
        Setting.VARIANT: say(f"set-{villa.variant}"),
        Setting.SLIDERS: say("set-sliders", count=villa.sliders),
        Setting.DEVILS: say("set-devils", count=villa.devils),
        Setting.CHIPS: say("set-chips", count=villa.chips(seats)),
        Setting.LOOKS: say("set-secret" if villa.has_secret_looks else "set-open"),
        Setting.MOVES: say("set-players-move" if villa.players_move else "set-game-moves"),
    }


def choices(asked: Collection[Setting]) -> list[Message]:
    """The valid choices of the settings that have a closed list."""
    lists = {
        Setting.ROOM: say("choices-room"),
        Setting.ORDER: say("choices-order"),
        Setting.RULE: say("choices-rule", choices=all_of(Rule)),
    }
    return [message for setting, message in lists.items() if setting in asked]


def level_of(settings: Settings, seat: int, grade: Grade) -> Message:
    if settings.players == 1:
        return say(f"you-play-{grade}")
    return say(f"plays-{grade}", player=settings.player(seat))


def foreign_words(settings: Settings, items: Sequence[Item] = ()) -> list[Message]:
    pairs = (
        say("word-pair", item=item, word=ForeignWord(item, settings.foreign))
        for item in items or settings.venue.items
    )
    return [say("words-in", language=LanguageName(settings.foreign)), *pairs]


def _players(settings: Settings) -> Message:
    if settings.players == 1:
        return say("set-solo")
    return say("set-players", count=settings.players, players=all_of(settings.everyone))


def rules_in_play(settings: Settings) -> Message:
    if not settings.rules:
        return say("set-no-rules")
    if len(settings.rules) > 1 and settings.has_every_rule:
        return say("set-all-rules")
    return say("set-rules", rules=all_of(settings.rules_in_order))


def figure_of(figure: Figure) -> Message:
    return say("figure", item=figure.item, colour=figure.colour)


def spelt(named: Named) -> Spelt:
    return Spelt(named.word, named.language)


def unknown_setting(unknown: UnknownSetting) -> list[Message]:
    topics = {topic_of(setting) for setting in unknown.settings}
    said = choices(topics)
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


def topic_of(setting: Setting) -> Setting:
    return Setting.RULE if setting in RULE_SETTINGS else setting


def night_named(number: int) -> Message:
    return say("night", night=number, title=say(f"night-{number}"))
