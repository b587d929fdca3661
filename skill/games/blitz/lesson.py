"""The card game's tutorial: each step explains one thing, and checks it with one card."""

from dataclasses import replace

from engine.blitz.cards import Card, cards_of
from engine.blitz.items import Room, Venue
from engine.blitz.referee import solve
from engine.blitz.rules import Order, Rule, has_shouting
from engine.blitz.state import Game, Tally
from engine.blitz.terms import Kind
from skill.core.heard import Heard
from skill.core.reply import Message, Part, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import ALL, BLITZ, Settings
from skill.core.state import Mode, Wish
from skill.core.telling import foreign_words
from skill.games.blitz import briefing, dealing
from skill.games.blitz.explanation import about_card
from skill.games.blitz.hints import ruled_out
from skill.games.blitz.state import BlitzState
from skill.games.protocol import Step, taught

_BASICS = ("items", "direct", "exclusion", "alone")
_GRAB = "grab"
# The rules in the order in which they are taught: where each is shown, and by which kind of card.
_RULE_STEPS = {
    Rule.FROG: (Venue.BATHROOM, Kind.SHOUT),
    Rule.BOOK: (Venue.CELLAR, Kind.SHOUT),
    Rule.TOWEL: (Venue.BATHROOM, Kind.TOWEL),
    Rule.LANGUAGES: (Venue.BATHROOM, Kind.FOREIGN),
    Rule.JUMP: (Venue.BOTH, Kind.JUMP),
}
_MISSES_BEFORE_A_WAY_OUT = 2


class BlitzCourse:
    first_step = _BASICS[0]

    def steps(self, session: Session, heard: Heard) -> list[str]:
        named = {str(change.value) for change in heard.changes}
        if rules := frozenset(rule for rule in Rule if named & {rule, ALL}):
            return _rule_steps(rules)
        return [*_BASICS, *_rule_steps(session.current.rules)]

    def steps_before(self, session: Session, wish: Wish, now: float) -> list[str]:
        return _rule_steps(dealing.settings_for(wish, session, now).rules)

    def open(self, session: Session, step: Step, settings: Settings) -> Turn:
        name = step.name
        session, state, words = _deal(session, name, settings)
        settings, card = state.settings, state.game.deck[0]
        topics = briefing.topics(settings)
        said: list[Part] = [say(f"lesson-{name}")] if name in (*_BASICS, _GRAB) else []
        if name == "items":
            said += [*briefing.items(settings), say("lesson-which-is-true")]
            topics.pop("basics")
        elif name == "exclusion":
            example = _pick(session, settings, Kind.EXCLUSION, unlike=card)
            said += [about_card("lesson-example", example), *ruled_out(example)]
            said.append(say("lesson-example-answer", item=solve(example, frozenset()).item))
        elif name in _RULE_STEPS:
            rooms = [
                one
                for topic, one in topics.items()
                if "room" in topic and topic not in session.briefed
            ]
            explained = [one for topic, one in topics.items() if topic.startswith("rule-")]
            is_shouting_known = name == Rule.LANGUAGES and taught(Rule.FROG) in session.briefed
            said += [*rooms, *explained[is_shouting_known:]]
        return tell(session.with_household(briefed=session.briefed.union(topics)), *said, *words)

    def follow(self, turn: Turn, step: Step, settings: Settings) -> tuple[Turn, Step] | None:
        if turn.session.unfinished(BLITZ):
            return turn, step
        if turn.verdict == "right":
            return None
        step = step._replace(misses=step.misses + 1)
        told = "lesson-way-out" if step.misses == _MISSES_BEFORE_A_WAY_OUT else "lesson-another"
        session, _, words = _deal(turn.session, step.name, settings)
        return turn.then(tell(session, say(told), *words)), step


def _rule_steps(rules: frozenset[Rule]) -> list[str]:
    steps = [rule.value for rule in _RULE_STEPS if rule in rules]
    return [*steps[:1], _GRAB, *steps[1:]] if has_shouting(rules) else steps


def _deal(session: Session, step: str, base: Settings) -> tuple[Session, BlitzState, list[Message]]:
    """A one-card game for the step, and the foreign word that it will need."""
    last = session.of(BlitzState)
    venue = Venue.CELLAR if base.venue is Venue.CELLAR else Venue.BATHROOM
    kind, rules = Kind.DIRECT if step in _BASICS[:2] else Kind.EXCLUSION, set[Rule]()
    if step in _RULE_STEPS:
        venue, kind = _RULE_STEPS[Rule(step)]
        rules = {Rule(step), *([Rule.FROG] if step == Rule.LANGUAGES else [])}
    elif step == _GRAB and last:
        venue, kind, rules = last.settings.venue, Kind.DIRECT, {*last.game.rules}
    settings = replace(base.alone(), venue=venue, named_rules=frozenset(rules), named_cards=1)
    card = _pick(session, settings, kind)
    game = Game(venue, settings.rules, Order.TURNS, (card,), (Tally(),))
    # "Why" can still explain the last card, unless this step's rules would answer it differently.
    is_same = (
        last and last.told and solve(last.told, last.game.rules) == solve(last.told, game.rules)
    )
    state = BlitzState(
        settings, game, 0, told=last.told if last and is_same else None, mode=Mode.LESSON
    )
    shown = [figure.item for figure in card.figures]
    words = foreign_words(settings, shown) if kind is Kind.FOREIGN else []
    return session.holding(state), state, words


def _pick(session: Session, settings: Settings, kind: Kind, unlike: Card | None = None) -> Card:
    """A card on which the step's rule makes a difference, with a new answer where it can."""
    room = Room.CELLAR if settings.venue is Venue.CELLAR else Room.BATHROOM
    state = session.of(BlitzState)
    last = unlike or (state.game.deck[0] if state else None)
    cards = [
        card
        for card in cards_of(room)
        if (solution := solve(card, settings.rules)).kind is kind
        and (kind is not Kind.TOWEL or solution.item is not solve(card, frozenset()).item)
        and (last is None or solution.item is not solve(last, frozenset()).item)
    ]
    rng = session.chance("lesson")
    card = rng.choice(cards)
    return card.turned() if rng.random() < 0.5 else card
