"""The card game at the table."""

from collections.abc import Iterator
from functools import partial

from engine.blitz.items import Figure, Venue
from engine.blitz.rules import Order, Rule, fitting_rules, has_shouting, in_order, most_cards
from engine.blitz.terms import Action, Tongue
from skill.core.heard import Call, Change, Heard, Intent, Named, Setting
from skill.core.reply import LanguageName, Message, Spelt, say
from skill.core.session import Session
from skill.core.settings import TEAM, Settings
from skill.games.blitz.results import standings
from skill.games.blitz.state import BlitzState
from skill.games.controls import DIGITS, SWITCH, Button, Controls, Group, SettingField, choice_of
from skill.language.item_words import foreign_word, home_named, other_languages
from skill.language.locale import Locale

_HOME_KEYS, _FOREIGN_KEYS = "qwertyuiop", "asdfghjkl;"


class BlitzControls(Controls):
    is_timed = True

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        return _card_groups(session.current, locale, seat)

    def stand_in(self, session: Session, seat: int) -> Heard:
        return Heard(Intent.PASS, seat=seat)

    def fields(self, settings: Settings, locale: Locale) -> Iterator[SettingField]:
        yield choice_of(Setting.CARDS, settings.cards, range(1, most_cards(settings.venue) + 1))
        yield choice_of(Setting.ROOM, settings.venue, Venue)
        yield choice_of(Setting.ORDER, settings.order, Order)
        yield choice_of(Setting.SIDES, TEAM if settings.is_team else "rivals", ("rivals", TEAM))
        for rule in in_order(fitting_rules(settings.venue)):
            label, is_on = say("choice-other", value=rule), rule in settings.rules
            yield SettingField(f"rule-{rule}", label, is_on, SWITCH, partial(_switched, rule))
        if settings.foreign_in_play:
            yield choice_of(Setting.FOREIGN, settings.foreign, other_languages(locale))

    def status(self, session: Session) -> list[Message]:
        state = session.of(BlitzState)
        assert state
        told = standings(state)
        return told if state.game.is_team or state.game.is_solo else told[1:]


def _switched(rule: Rule, is_on: bool) -> Change:
    return Change(Setting.RULE_ON if is_on else Setting.RULE_OFF, rule)


def _card_groups(settings: Settings, locale: Locale, seat: int) -> Iterator[Group]:
    def answer(named: Named, action: Action) -> Heard:
        return Heard(Intent.ANSWER, (Call((named,), action),), seat=seat)

    def shouts(name: str, title: Message, words: list[Named], keys: str) -> Group:
        buttons = [
            Button(
                f"{name}-{one.item}",
                say("ui-shout", word=Spelt(one.word, one.language)),
                answer(one, Action.SHOUT),
                key,
            )
            for one, key in zip(words, keys, strict=False)
        ]
        return Group(name, title, buttons)

    home = [home_named(locale, item) for item in settings.venue.items]
    grabs = [
        Button(
            f"grab-{one.item}",
            say("choice-other", value=one.item),
            answer(one, Action.GRAB),
            key,
            Figure(one.item, one.item.colour),
        )
        for one, key in zip(home, DIGITS, strict=False)
    ]
    yield Group("grab", say("ui-grab"), grabs)
    if has_shouting(settings.rules):
        yield shouts(
            "shout", say("ui-shout-in", language=LanguageName(settings.home)), home, _HOME_KEYS
        )
    if language := settings.foreign_in_play:
        tongues = frozenset({Tongue.FOREIGN})
        words = [
            Named(one.item, foreign_word(locale, language, one.item), language, tongues)
            for one in home
        ]
        yield shouts(
            "foreign", say("ui-shout-in", language=LanguageName(language)), words, _FOREIGN_KEYS
        )
    yield Group(
        "pass", say("ui-or"), [Button("pass", say("ui-pass"), Heard(Intent.PASS, seat=seat), "x")]
    )


CONTROLS = BlitzControls()
