"""The tutorial: each step explains one thing, and checks it with a tiny game."""

from collections.abc import Sequence
from dataclasses import replace

from engine.blitz.cards import Card, cards_of
from engine.blitz.referee import solve
from engine.blitz.rules import has_shouting
from engine.blitz.state import Game, Tally
from engine.grusel.state import Phase
from engine.levels import Level
from skill.core.grusel_settings import GruselSettings
from skill.core.heard import Heard, Intent
from skill.core.nouns import Kind, Order, Room, Rule, Variant, Venue
from skill.core.reply import Message, Part, Sound, say
from skill.core.session import Lesson, Restart, Session, Turn, tell
from skill.core.settings import GameName, Settings
from skill.dialog import starting
from skill.games.blitz import briefing, dealing
from skill.games.blitz.explanation import about_card
from skill.games.blitz.hints import ruled_out
from skill.games.blitz.state import BlitzState, Mode
from skill.games.grusel import briefing as grusel_briefing
from skill.games.grusel import flow

INTENTS = frozenset({Intent.LEARN, Intent.LEARN_CARDS, Intent.LEARN_VILLA})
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
_VILLA_STEPS = {
    "villa-one": GruselSettings(Variant.INTRO, 4, 1, 1),
    "villa-two": GruselSettings(Variant.INTRO, 5, 2, 1),
    "villa-main": GruselSettings(Variant.MAIN, 4, 1),
    "villa-expert": GruselSettings(Variant.EXPERT, 4, 2, asks_to_move=True),
}
_MISSES_BEFORE_A_WAY_OUT = 2


def begin(session: Session, heard: Heard) -> Turn:
    """Acts on one of `INTENTS`."""
    session = leave(session)
    settings = session.current
    named = {str(change.value) for change in heard.changes}
    is_villa = heard.intent is Intent.LEARN_VILLA or (
        heard.intent is Intent.LEARN and not named and session.game_in_mind is GameName.GRUSEL
    )
    if is_villa:
        steps = ["villa-one", "villa-two", *_variant_steps(settings.villa.variant)]
    elif rules := frozenset(rule for rule in Rule if named & {rule, "all"}):
        steps = _rule_steps(rules)
    else:
        steps = [*_BASICS, *_rule_steps(settings.rules)]
    return _enter(session, steps, None).after(say("lesson-start"))


def before_game(session: Session, wish: Restart, now: float) -> Turn | None:
    """Whoever has taken the tutorial is taught each rule when it is first switched on."""
    if wish.game is GameName.GRUSEL:
        learnt, steps = (
            "villa-one",
            [] if wish.is_ladder else _variant_steps(wish.settings.villa.variant),
        )
    else:
        rules = dealing.settings_for(wish, session, now).rules
        learnt, steps = _BASICS[0], _rule_steps(rules)
    steps = [step for step in steps if _topic(step) not in session.briefed]
    if not steps or _topic(learnt) not in session.briefed:
        return None
    return _enter(session, steps, wish).after(say("lesson-new-rule"))


def follow(turn: Turn, now: float) -> Turn:
    """After a turn of a lesson's game: coaches, tries another card, or takes the next step."""
    session, lesson = turn.session, turn.session.lesson
    if lesson is None or session.is_parked or turn.ended or session.state is None:
        return turn
    if session.active is GameName.GRUSEL and session.villa:
        public = session.villa.game.public
        has_seen_it_all = public.variant is not Variant.INTRO and public.rounds
        if has_seen_it_all or session.villa.is_over:
            return turn.then(skip(session, now))
        if public.phase in lesson.coached or public.phase is Phase.STUDY:
            return turn
        coached = replace(lesson, coached=lesson.coached | {public.phase.value})
        return turn.then(
            tell(replace(session, lesson=coached), *grusel_briefing.help_now(session.villa))
        )
    if not session.state.is_over:
        return turn
    if turn.verdict == "right":
        return turn.then(skip(session, now))
    lesson = replace(lesson, misses=lesson.misses + 1)
    told = "lesson-way-out" if lesson.misses == _MISSES_BEFORE_A_WAY_OUT else "lesson-another"
    session, said = _deal(replace(session, lesson=lesson), lesson)
    return turn.then(tell(session, say(told), *said))


def skip(session: Session, now: float) -> Turn:
    lesson = session.lesson
    assert lesson
    if rest := lesson.steps[1:]:
        return _open(session, replace(lesson, steps=rest, misses=0))
    return finish(session, now).after(*(() if lesson.then else (Sound.WIN, say("lesson-done"))))


def finish(session: Session, now: float) -> Turn:
    """On to the game that the lesson was for, or back to where the player was."""
    lesson, session = session.lesson, leave(session)
    if lesson and lesson.then:
        return starting.start(session, lesson.then, now).after(say("lesson-now-play"))
    if session.is_playing and session.state:
        return starting.resume(session, session.state, now)
    was_villa = lesson and lesson.steps[0] in _VILLA_STEPS
    wanted = GameName.GRUSEL if was_villa else GameName.BLITZ
    return tell(
        replace(session, wanted=wanted, question=Restart(session.settings, wanted, is_offer=True))
    )


def leave(session: Session) -> Session:
    lesson = session.lesson
    if lesson is None:
        return session
    return replace(
        session,
        lesson=None,
        question=None,
        blitz=lesson.blitz,
        villa=lesson.villa,
        active=lesson.active,
        is_parked=lesson.was_parked or session.is_parked,
    )


def _topic(step: str) -> str:
    return f"taught-{step}"


def _rule_steps(rules: frozenset[Rule]) -> list[str]:
    steps = [rule.value for rule in _RULE_STEPS if rule in rules]
    return [*steps[:1], _GRAB, *steps[1:]] if has_shouting(rules) else steps


def _variant_steps(variant: Variant) -> list[str]:
    return [] if variant is Variant.INTRO else [f"villa-{variant}"]


def _enter(session: Session, steps: Sequence[str], then: Restart | None) -> Turn:
    lesson = Lesson(
        tuple(steps), session.active, session.blitz, session.villa, session.is_parked, then
    )
    briefed = session.briefed.union(map(_topic, steps))
    return _open(replace(session, briefed=briefed, is_parked=False), lesson)


def _open(session: Session, lesson: Lesson) -> Turn:
    step = lesson.steps[0]
    session = replace(session, lesson=lesson, question=None)
    if step in _VILLA_STEPS:
        return _open_villa(session, step)
    session, prompt = _deal(session, lesson)
    assert session.blitz
    settings, card = session.blitz.settings, session.blitz.game.deck[0]
    topics = briefing.topics(settings)
    said: list[Part] = [say(f"lesson-{step}")] if step in (*_BASICS, _GRAB) else []
    if step == "items":
        said += [*briefing.items(settings), say("lesson-which-is-true")]
        topics.pop("basics")
    elif step == "exclusion":
        example = _pick(session, settings, Kind.EXCLUSION, unlike=card)
        said += [about_card("lesson-example", example), *ruled_out(example)]
        said.append(say("lesson-example-answer", item=solve(example, frozenset()).item))
    elif step in _RULE_STEPS:
        rooms = [
            one for topic, one in topics.items() if "room" in topic and topic not in session.briefed
        ]
        explained = [one for topic, one in topics.items() if topic.startswith("rule-")]
        is_shouting_known = step == Rule.LANGUAGES and _topic(Rule.FROG) in session.briefed
        said += [*rooms, *explained[is_shouting_known:]]
    return tell(replace(session, briefed=session.briefed.union(topics)), *said, *prompt)


def _open_villa(session: Session, step: str) -> Turn:
    settings = replace(session.settings.alone(), villa=_VILLA_STEPS[step], level=Level.EASY)
    seeded = replace(session, games=-session.replies)
    state = replace(flow.new_state(seeded, settings), is_lesson=True)
    topic = f"villa-{settings.villa.variant}"
    said = {
        "villa-one": [say("explain-villa")],
        "villa-two": [say("lesson-villa-two"), say("explain-ring")],
    }.get(step) or [say(f"explain-{settings.villa.variant}")]
    briefed = session.briefed | {"villa", topic} - {"villa-intro"}
    session = replace(session, villa=state, active=GameName.GRUSEL, briefed=briefed)
    return tell(session, *said, *grusel_briefing.wall(state))


def _deal(session: Session, lesson: Lesson) -> tuple[Session, list[Message]]:
    """A one-card game for the step, and the foreign word that it will need."""
    step, base = lesson.steps[0], lesson.then.settings if lesson.then else session.settings
    venue = Venue.CELLAR if base.venue is Venue.CELLAR else Venue.BATHROOM
    kind, rules = Kind.DIRECT if step in _BASICS[:2] else Kind.EXCLUSION, set[Rule]()
    if step in _RULE_STEPS:
        venue, kind = _RULE_STEPS[Rule(step)]
        rules = {Rule(step), *([Rule.FROG] if step == Rule.LANGUAGES else [])}
    elif step == _GRAB and session.blitz:
        venue, kind, rules = session.blitz.settings.venue, Kind.DIRECT, {*session.blitz.game.rules}
    settings = replace(base.alone(), venue=venue, named_rules=frozenset(rules), named_cards=1)
    card = _pick(session, settings, kind)
    game = Game(venue, settings.rules, Order.TURNS, (card,), (Tally(),))
    last = session.blitz
    # "Why" can still explain the last card, unless this step's rules would answer it differently.
    is_same = (
        last and last.told and solve(last.told, last.game.rules) == solve(last.told, game.rules)
    )
    state = BlitzState(
        settings, game, 0, told=last.told if last and is_same else None, mode=Mode.LESSON
    )
    shown = [figure.item for figure in card.figures]
    words = briefing.foreign_words(settings, shown) if kind is Kind.FOREIGN else []
    return replace(session, blitz=state, active=GameName.BLITZ), words


def _pick(session: Session, settings: Settings, kind: Kind, unlike: Card | None = None) -> Card:
    """A card on which the step's rule makes a difference, with a new answer where it can."""
    room = Room.CELLAR if settings.venue is Venue.CELLAR else Room.BATHROOM
    last = unlike or (session.blitz.game.deck[0] if session.blitz else None)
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
