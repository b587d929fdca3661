"""The card game at the table."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from engine.blitz.items import Figure, Item, Venue
from engine.blitz.referee import solve
from engine.blitz.rules import Order, Rule, fitting_rules, has_shouting, in_order, most_cards
from engine.blitz.terms import Action, Tongue
from skill.core.commands import Intent
from skill.core.heard import Call, Change, Heard, Named, Setting
from skill.core.reply import LanguageName, Message, Spelt, all_of, say
from skill.core.session import Session
from skill.core.settings import NONE, TEAM, Settings
from skill.core.state import Mode
from skill.games.blitz.explanation import speakers
from skill.games.blitz.results import standings
from skill.games.blitz.state import BlitzState
from skill.games.controls import (
    DIGITS,
    SWITCH,
    Button,
    Controls,
    Group,
    SettingField,
    Side,
    Way,
    choice_of,
)
from skill.language.item_words import foreign_word, home_named, other_languages
from skill.language.locale import Locale

_HOME_KEYS, _FOREIGN_KEYS = "qwertyuiop", "asdfghjkl;"
_PLAIN, _RIVALS = Change(Setting.RULE, NONE), Change(Setting.SIDES, "rivals")
_TRICKS = tuple(Change(Setting.RULE_ONLY, rule) for rule in (Rule.FROG, Rule.TOWEL))


class BlitzControls(Controls):
    is_timed = has_survival = True
    art = "creature-ghost"
    ways = (
        Way("classic", "crown", (_PLAIN, _RIVALS)),
        Way("tricky", "devil", (Change(Setting.ROOM, Venue.BATHROOM), *_TRICKS, _RIVALS)),
        Way("together", "heart", (_PLAIN, Change(Setting.SIDES, TEAM))),
    )

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        yield from ways(session.current, locale, seat)
        slip = _state(session).game.slip
        can_undo = bool(slip and slip.seat == seat and not slip.is_final)
        tools = [
            Button("pass", say("ui-pass"), Heard(Intent.PASS, seat=seat), "x"),
            Button("hint", say("ui-hint"), Heard(Intent.HINT, seat=seat), "c"),
            Button("undo", say("ui-undo"), Heard(Intent.UNDO, seat=seat), "v", is_open=can_undo),
        ]
        yield Group("pass", say("ui-or"), tools[:2] if session.is_lesson else tools)

    def own_move(
        self, session: Session, seat: int, heard: Heard, offered: Collection[Intent]
    ) -> Heard | None:
        is_giving_up = heard.intent is Intent.NOBODY_KNOWS
        return super().own_move(
            session, seat, Heard(Intent.PASS) if is_giving_up else heard, offered
        )

    def bots(self, settings: Settings) -> range:
        return range(1) if settings.is_team else super().bots(settings)

    def settled(self, before: Session, after: Session) -> Item | None:
        was, now = _state(before).game, _state(after).game
        is_settled = now.position > was.position
        return solve(was.deck[was.position], was.rules).item if is_settled else None

    def sides(self, session: Session) -> list[Side]:
        game = _state(session).game
        cards = sum(tally.cards for tally in game.tallies)
        team = Side(say("ui-the-team"), cards, game.is_over and not game.ghost_has_won, "heart")
        ghost = Side(say("ui-the-ghost"), game.jackpot, game.ghost_has_won, self.art)
        return [team, ghost] * game.is_team

    def situation(self, session: Session, seat: int | None) -> list[Message]:
        state = _state(session)
        first = state.game.awaited if state.game.order is Order.RACE else None
        if first is None or first == seat or not state.is_person(first):
            return []
        is_easy = state.settings.keys[first] in session.household.easy
        return [say("ui-first-try", player=state.player(first))] * is_easy

    def opening(self, settings: Settings) -> list[Message]:
        rules = settings.rules_in_order
        return [say("ui-in-play", rules=all_of(rules))] if rules else []

    def stand_in(self, session: Session, seat: int) -> Heard:
        return Heard(Intent.PASS, seat=seat)

    def fields(self, settings: Settings, locale: Locale) -> Iterator[SettingField]:
        yield choice_of(Setting.CARDS, settings.cards, range(1, most_cards(settings.venue) + 1))
        yield choice_of(Setting.ROOM, settings.venue, Venue)
        yield choice_of(Setting.ORDER, settings.order, Order)
        if settings.could_steal:
            steals = partial(Change, Setting.STEALING)
            yield SettingField(
                "stealing", say("ui-stealing"), settings.has_stealing, SWITCH, steals
            )
        yield choice_of(Setting.SIDES, TEAM if settings.is_team else "rivals", ("rivals", TEAM))
        for rule in in_order(fitting_rules(settings.venue)):
            label, is_on = say("choice-other", value=rule), rule in settings.rules
            yield SettingField(f"rule-{rule}", label, is_on, SWITCH, partial(_switched, rule))
        if settings.foreign_in_play:
            yield choice_of(Setting.FOREIGN, settings.foreign, other_languages(locale))

    def status(self, session: Session) -> list[Message]:
        game = _state(session).game
        if session.is_lesson or _state(session).mode is Mode.SURVIVAL:
            return []
        jackpot = [say("jackpot", cards=game.jackpot)] * bool(game.jackpot and not game.is_solo)
        left = say("cards-left", cards=game.cards_left)
        return standings(_state(session)) if game.is_team else [left, *jackpot]


def _state(session: Session) -> BlitzState:
    state = session.of(BlitzState)
    assert state
    return state


def _switched(rule: Rule, is_on: bool) -> Change:
    return Change(Setting.RULE_ON if is_on else Setting.RULE_OFF, rule)


@lru_cache(maxsize=512)  # every seat of every table needs them for each verdict
def ways(settings: Settings, locale: Locale, seat: int) -> tuple[Group, ...]:
    return tuple(_ways(settings, locale, seat))


def _ways(settings: Settings, locale: Locale, seat: int) -> Iterator[Group]:
    def answer(named: Named, action: Action) -> Heard:
        return Heard(Intent.ANSWER, (Call((named,), action),), seat=seat)

    def shouts(name: str, title: Message, words: list[Named], keys: str) -> Group:
        buttons = [
            Button(
                f"{name}-{one.item}",
                say("ui-shout", word=Spelt(one.word, one.language)),
                answer(one, Action.SHOUT),
                key,
                caption=say("choice-other", value=Spelt(one.word, one.language)),
            )
            for one, key in zip(words, keys, strict=False)
        ]
        return Group(name, title, buttons, is_way=True)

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
    yield Group("grab", say("ui-grab"), grabs, is_way=True)
    if has_shouting(settings.rules):
        at_home = shouts("shout", say("ui-shouting"), home, _HOME_KEYS)
        yield at_home._replace(called_by=speakers(settings))
    if language := settings.foreign_in_play:
        tongues = frozenset({Tongue.FOREIGN})
        words = [
            Named(one.item, foreign_word(locale, language, one.item), language, tongues)
            for one in home
        ]
        yield shouts(
            "foreign", say("ui-shout-in", language=LanguageName(language)), words, _FOREIGN_KEYS
        )


CONTROLS = BlitzControls()
