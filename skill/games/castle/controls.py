"""The castle at the table."""

from collections.abc import Collection, Iterator, Sequence

from engine.blitz.items import Item
from engine.blitz.referee import solve
from engine.castle.nights import Twist
from engine.grusel.villa import Creature, feature_of
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.games.blitz.controls import ways
from skill.games.castle import flow, play, story
from skill.games.castle.state import CastleState, state_in
from skill.games.controls import DIGITS, Area, Button, Controls, Group, Side, Spot
from skill.language.locale import Locale


class CastleControls(Controls):
    is_timed = True
    art, life = "keep", "feature-candle"

    def settled(self, before: Session, after: Session) -> Item | None:
        state = state_in(before)
        is_settled = state.watch.deck and state_in(after).watch.position > state.watch.position
        return solve(state.watch.card, state.settings.rules).item if is_settled else None

    def sought(self, session: Session) -> Sequence[Creature]:
        watch = state_in(session).watch
        return watch.sought[-1:] if watch.twist is not Twist.CALLS else ()

    def sides(self, session: Session) -> list[Side]:
        watch = state_in(session).watch
        snuffed, has_fallen = watch.candles - watch.candles_left, not watch.candles_left
        return [
            Side(say("ui-the-team"), watch.right, bool(watch.stars), "feature-candle", watch.stars),
            Side(say("ui-the-baron"), snuffed, has_fallen, "baron"),
        ]

    def board(self, session: Session, is_studying: bool) -> list[Area]:
        features = {n + 1: feature_of(n + 1) for n in range(len(state_in(session).watch.hiding))}
        spots = [
            Spot(f"push-{n}", say("choice-other", value=one), f"feature-{one}", n)
            for n, one in features.items()
        ]
        return [Area("hall", say("ui-sliders"), spots)] if spots else []

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        state = state_in(session)
        watch, slip = state.watch, state.slip
        tools = [
            Button("pass", say("ui-pass"), Heard(Intent.PASS, seat=seat), "x"),
            Button("hint", say("ui-hint"), Heard(Intent.HINT, seat=seat), "c"),
        ]
        if watch.is_villa:
            sliders = [
                Button(
                    f"push-{n}", say("choice-other", value=n), Heard(Intent.PUSH, numbers=(n,)), key
                )
                for n, key in zip(range(1, len(watch.hiding) + 1), DIGITS, strict=False)
            ]
            yield _narrowed(state, Group("sliders", say("ui-pick", count=1), sliders))
        else:
            yield from (_narrowed(state, way) for way in ways(state.settings, locale, seat))
            can_undo = bool(slip and slip.turn == seat and state.undos < flow.MOST_UNDOS)
            tools.append(Button("undo", say("ui-undo"), Heard(Intent.UNDO), "v", is_open=can_undo))
        yield Group("pass", say("ui-or"), tools)

    def stand_in(self, session: Session, seat: int) -> Heard:
        return Heard(Intent.PASS, seat=seat)

    def status(self, session: Session) -> list[Message]:
        return [story.result(state_in(session).watch)]

    def bots(self, settings: Settings) -> range:
        return range(1)

    def own_move(
        self, session: Session, seat: int, heard: Heard, offered: Collection[Intent]
    ) -> Heard | None:
        watch = state_in(session).watch
        spoken = play.PUSHES if watch.is_villa else {Intent.RIGHT} if watch.claim else set()
        return super().own_move(session, seat, heard, {*offered, *spoken})


def _narrowed(state: CastleState, group: Group) -> Group:
    """A second try has only the two answers of its clue."""
    if not state.watch.is_second_try or state.watch.is_open:
        return group
    clued = flow.clued_sliders(state) if state.watch.is_villa else flow.clued_items(state)
    endings = tuple(f"-{one}" for one in clued)
    buttons = [
        one if one.id.endswith(endings) else one._replace(is_open=False) for one in group.buttons
    ]
    return group._replace(buttons=buttons)


CONTROLS = CastleControls()
