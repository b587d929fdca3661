"""Starts a card game: a plain one, a rung of the ladder, practice, or the daily deck."""

from dataclasses import replace
from random import Random

from engine.blitz import game as blitz
from engine.blitz.cards import Card
from engine.blitz.deck import deal, deal_weighted
from engine.blitz.items import Venue
from engine.blitz.referee import solve
from engine.blitz.rules import Order, Rule, fitting_rules
from engine.blitz.terms import Kind
from skill.core.achievements import record_of
from skill.core.pace import Length
from skill.core.reply import Message, all_of, say
from skill.core.session import Restart, Session, Turn
from skill.core.settings import BLITZ, Settings
from skill.core.state import Mode
from skill.games.blitz import briefing, flow, scoring
from skill.games.blitz.state import BlitzState, day_of, easy_seats

# No day has the languages rule, which is not the same for everyone.
_DAYS = (
    (Venue.BATHROOM, None),
    (Venue.CELLAR, None),
    (Venue.BATHROOM, Rule.FROG),
    (Venue.CELLAR, Rule.BOOK),
    (Venue.BATHROOM, Rule.TOWEL),
)
_RULES_FOR = {
    Kind.SHOUT: {Rule.FROG},
    Kind.TOWEL: {Rule.TOWEL},
    Kind.JUMP: {Rule.JUMP},
    Kind.FOREIGN: {Rule.FROG, Rule.LANGUAGES},
}
_SHORT_GAME, _DAILY_CARDS = 10, 15
_WEIGHT_OF_NO_MISSES = 0.02


def settings_for(wish: Restart, session: Session, now: float) -> Settings:
    """The other modes are for one person, and leave the settings of real games as they are."""
    if wish.mode is Mode.GAME:
        return wish.settings
    mode, settings = wish.mode, wish.alone
    venue, cards = Venue.BATHROOM, _SHORT_GAME
    if mode is Mode.DAILY:
        (venue, rule), cards = _DAYS[day_of(now) % len(_DAYS)], _DAILY_CARDS
        rules = frozenset([rule] if rule else [])
    elif mode is Mode.LADDER:
        rules = frozenset(scoring.LADDER[: _rung(session, settings) - 1])
    else:
        missed = _miss_rates(session, settings)
        rules = frozenset(rule for kind in missed for rule in _RULES_FOR.get(kind, ()))
        venue = venue if rules else wish.settings.venue
    venue = venue if rules <= fitting_rules(venue) else Venue.BOTH
    return replace(settings, venue=venue, named_rules=rules, named_cards=cards)


def start(session: Session, wish: Restart, identity: int, now: float) -> Turn:
    mode = wish.mode
    settings, rng = settings_for(wish, session, now), session.chance("deck", session.games)
    is_untimed = (
        settings.order is Order.RACE and settings.card_bots and not session.device.has_clock
    )
    played = replace(settings, order=Order.TURNS) if is_untimed else settings
    game = blitz.new_game(
        played.venue, played.rules, played.order, played.card_seats, played.cards, rng
    )
    stage, heading = 0, [say("bots-take-turns")] if is_untimed else list[Message]()
    if mode is Mode.DAILY:
        stage, heading = day_of(now), [say("daily")]
        game = replace(game, deck=deal(played.venue, played.cards, Random(f"daily {stage}")))
    elif mode is Mode.LADDER:
        stage = _rung(session, settings)
        heading = [say("card-rung", rung=stage, top=scoring.TOP_RUNG, count=scoring.RIGHT_TO_CLIMB)]
    elif mode is Mode.PRACTICE:
        missed = _miss_rates(session, settings)
        heading = [say("practising", kinds=all_of(missed)) if missed else say("no-misses")]

        def weight_of(card: Card) -> float:
            return missed.get(solve(card, played.rules).kind, _WEIGHT_OF_NO_MISSES)

        game = replace(game, deck=deal_weighted(played.venue, played.cards, weight_of, rng))
    game = replace(game, is_team=played.is_team, easy=easy_seats(session.easy, played, mode))
    state = BlitzState(
        settings, blitz.eased(game, rng), now, mode=mode, stage=stage, identity=identity
    )
    is_brief = session.pace.length is Length.BRIEF
    said, briefed = briefing.introduction(
        replace(state, settings=played), session.briefed, is_brief
    )
    session = replace(session, settings=wish.settings).with_new_game(BLITZ, briefed)
    return flow.play_on(session, state, now).after(*heading, *said)


def _rung(session: Session, settings: Settings) -> int:
    return min(scoring.TOP_RUNG, record_of(session, settings.keys[0]).rungs + 1)


def _miss_rates(session: Session, settings: Settings) -> dict[Kind, float]:
    return record_of(session, settings.keys[0]).miss_rates
