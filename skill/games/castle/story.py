"""What is told at dusk and at dawn, and what the house ghost has to say in between."""

from engine.blitz.referee import solve
from engine.castle.nights import NIGHTS, Twist
from engine.castle.watch import SNUFFED, Watch
from skill.core.achievements import record_of
from skill.core.heard import Setting
from skill.core.nouns import Creature
from skill.core.pace import Length
from skill.core.records import Record
from skill.core.reply import Message, Part, Sound, Tune, ghost_says, say
from skill.core.session import Session
from skill.core.stars import MOST_STARS, pages_of, stars_of
from skill.core.telling import night_named, summary
from skill.games.blitz import briefing
from skill.games.castle import twists
from skill.games.castle.state import CastleState

_LAST = len(NIGHTS)
_NIGHTS_OF_THE_JAR = (3, 9)  # in which he keeps the missed cards


def records_of(session: Session, state: CastleState) -> list[Record]:
    return [record_of(session, key) for key in state.keys]


def falls_at(records: list[Record], night: int) -> int:
    return max(sum(record.falls[night - 1 : night]) for record in records)


def heading(watch: Watch) -> list[Part]:
    return [Sound(watch.night.place.value), night_named(watch.number)]


def dusk(session: Session, state: CastleState) -> list[Part]:
    """The story is told once. After that, the ghost knows whom he has before him."""
    watch, records, length = state.watch, records_of(session, state), session.pace.length
    stars, falls = _stars_at(records, watch.number), falls_at(records, watch.number)
    said: list[Part] = []
    if length is Length.FULL or (length is Length.NORMAL and not (stars or falls)):
        said = [say(f"dusk-{watch.number}"), ghost_says(f"boo-{watch.number}")]
    elif length is Length.NORMAL:
        said = [ghost_says("boo-replay", count=stars) if stars else ghost_says("boo-retry")]
    said += [say("spare-candle")] * bool(falls and not stars)
    said += [summary(state.settings)[Setting.PLAYERS]] * (
        state.has_company and not state.settings.names
    )
    rooms = {f"room-{room}" for room in state.settings.venue.rooms}
    is_fresh = rooms <= session.conversation.mentioned and all(one.answers for one in records)
    knows_the_items = is_fresh and length is not Length.FULL and not (falls and not stars)
    return [*heading(watch), *said, *briefed(session, state, knows_the_items)]


def briefed(session: Session, state: CastleState, knows_the_items: bool = False) -> list[Part]:
    """All that the open riddle needs."""
    watch, rule = state.watch, twists.explanation(session, state)
    if watch.is_villa:
        return [*rule, *twists.line_up(watch)]
    is_known = session.pace.length is Length.BRIEF and all(
        f"room-{room}" in session.briefed for room in state.settings.venue.rooms
    )
    basics = [say("basics")] * ("basics" not in session.briefed)
    if watch.number == 1:
        is_simple = all(card.is_direct for card in watch.deck[: watch.position + 1])
        basics = [say("basics-direct" if is_simple else "basics")]
    items = [] if is_known or knows_the_items else briefing.items(state.settings)
    return [*items, *basics, *rule, *twists.held(session, state)]


def between(session: Session, state: CastleState) -> list[Part]:
    """Before a new riddle: a trick that begins, or twice a night a word from the ghost."""
    watch = state.watch
    if watch.twist is not watch.twist_at(watch.position - 1):
        trick = ghost_says(f"boo-trick-{watch.twist}")
        return [Sound.THUNDER, trick, *twists.explanation(session, state)]
    directs = [card.is_direct for card in watch.deck[: watch.position + 1]]
    if watch.number == 1 and directs.count(False) == 1 and not directs[-1]:
        return [say("gets-trickier"), say("basics")]
    if session.pace.length is Length.BRIEF:
        return []
    if watch.position == watch.length - 1:
        return [say("nearly-dawn")]
    if watch.position == watch.length // 3:
        return [Sound(watch.night.place.value), _memory(records_of(session, state), watch.number)]
    if watch.position == 2 * watch.length // 3:
        mood = "boo-nervous" if watch.streak == watch.position else "boo-confident"
        return [Sound(watch.night.place.value), ghost_says(mood)]
    return []


def gloating(state: CastleState, was_believed: bool) -> Message:
    """Over the candle that has just gone out."""
    watch, rules = state.watch, state.settings.rules
    if was_believed:
        return ghost_says("boo-fooled")
    lost = zip(watch.deck, watch.marks, strict=False)
    items = [solve(card, rules).item for card, mark in lost if mark == SNUFFED]
    repeats = [at for at in range(1, len(items)) if items[at] is items[at - 1]]
    if repeats == [len(items) - 1]:  # only the first time that it is twice running
        return ghost_says("boo-same-item", item=items[-1])
    return ghost_says("boo-gloats")


def why_no_more_stars(watch: Watch) -> Message:
    return say("stars-why", count=watch.slips, most=watch.slips_for_two_stars)


def dawn(session: Session, state: CastleState, after: Session) -> list[Part]:
    """`session` has the records from before this night, and `after` those with it."""
    watch, records = state.watch, records_of(session, state)
    if not watch.stars:
        is_stuck = falls_at(records, watch.number) == 1 and not state.has_company
        way_out = [say("castle-try-easy")] * is_stuck
        return [Creature.GHOST, ghost_says("boo-wins"), result(watch), *way_out]
    best, length = _stars_at(records, watch.number), session.pace.length
    said: list[Part] = [Sound.WIN]
    if length is Length.FULL or (length is Length.NORMAL and not best):
        said.append(say(f"dawn-{watch.number}"))
        said += [Tune(6), ghost_says("boo-end"), Sound.PUFF] * (watch.number == _LAST)
    elif length is Length.NORMAL:
        said.append(ghost_says("boo-loses"))
    said += [*[Sound.STAR] * watch.stars, result(watch)]
    if best and best != watch.stars:
        said.append(say("stars-record") if best < watch.stars else say("stars-best", count=best))
    elif watch.stars < MOST_STARS and watch.right == watch.length:  # which sounds flawless
        said.append(why_no_more_stars(watch))
    elif watch.stars < MOST_STARS and watch.number == 1:
        said.append(say("stars-how"))
    pages = (max(map(pages_of, records_of(one, state))) for one in (session, after))
    return said + [say("diary-opens")] * (len(set(pages)) > 1)


def result(watch: Watch) -> Message:
    if watch.stars:
        return say("night-won", right=watch.right, cards=watch.length, count=watch.stars)
    if watch.is_over:
        return say("night-lost", count=watch.length - watch.position)
    return say("night-so-far", night=watch.number, count=watch.length - watch.position)


def praise(before: Watch, streak: int) -> Message:
    if streak and streak % 5 == 0:
        return ghost_says("boo-grumbles", count=streak)
    is_caught = (
        before.twist is Twist.FIB and before.claim is not solve(before.card, frozenset()).item
    )
    return ghost_says("boo-caught") if is_caught else say("right")


def _stars_at(records: list[Record], night: int) -> int:
    return min(stars_of(record)[night - 1] for record in records)


def _memory(records: list[Record], night: int) -> Message:
    """A defeat is always rubbed in. His other memories take turns."""
    last = _stars_at(records, night - 1) if night > 1 else 0
    if last and falls_at(records, night - 1):
        return ghost_says("boo-remembers-fall")
    stars = min(sum(stars_of(record)) for record in records)
    misses = sum(sum(record.misses) for record in records)
    memories = {
        "boo-remembers-stars": stars if stars > 1 else 0,
        "boo-remembers-three": last == MOST_STARS,
        "boo-remembers-one": last == 1,
        "boo-remembers-misses": misses
        if misses > 1 and last and night in _NIGHTS_OF_THE_JAR
        else 0,
    }
    true = [ghost_says(name, count=count) for name, count in memories.items() if count]
    return true[night % len(true)] if true else ghost_says("boo-new")
