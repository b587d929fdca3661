"""Gruselrunde at the table."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.grusel import moves
from engine.grusel.game import legal_moves
from engine.grusel.rules import MOST_CHIPS, MOST_DEVILS, MOST_SEATS, Variant
from engine.grusel.state import Phase
from engine.grusel.villa import FEWEST_SLIDERS, MOST_SLIDERS, Creature, Wall, feature_of
from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.reply import Message, Part, Reply, all_of, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.games.controls import (
    DIGITS,
    READY,
    SWITCH,
    Area,
    Button,
    Controls,
    Fact,
    Group,
    SettingField,
    Spot,
    Way,
    choice_of,
)
from skill.games.grusel import briefing, clues
from skill.games.grusel.state import GruselState, state_in
from skill.language.locale import Locale

_PUSH = Button("push", say("ui-push"), Heard(Intent.PUSH), "p", signs=("way-grab",))
_EVENLY = Button("evenly", say("ui-evenly"), Heard(Intent.EVENLY))
_BELIEVES = {
    **dict.fromkeys((Intent.RIGHT, Intent.YES, Intent.ALL_RIGHT), True),
    **dict.fromkeys((Intent.WRONG, Intent.NO, Intent.ALL_WRONG), False),
}
_MOVES_OF_THE_ACTIVE = {
    Phase.PUSH: (Intent.PUSH, Intent.NUMBER, Intent.CLAIM, Intent.PASS, Intent.UNDO, Intent.HINT),
    Phase.MOVE: (Intent.CREATURE, Intent.PASS, Intent.UNDO),
    Phase.CLAIM: (Intent.NUMBER, Intent.CLAIM_NONE, Intent.CLAIM_ALL, Intent.ALL_RIGHT),
    Phase.SHARE: (Intent.NAME, Intent.YOU_CHOOSE),
}


class GruselControls(Controls):
    after_start = (Heard(Intent.RIGHT_WALL),)  # each learns both walls at their own pace
    art, most_players = "creature-vampire", MOST_SEATS
    ways = tuple(
        Way(variant, art, (Change(Setting.VARIANT, variant),))
        for variant, art in zip(Variant, ("feature-lantern", "tick", "devil"), strict=True)
    )

    def sought(self, session: Session) -> Sequence[Creature]:
        public = state_in(session).game.public
        return public.ring.sought if public.phase in (Phase.PUSH, Phase.CLAIM, Phase.TIP) else ()

    def claim(self, session: Session) -> tuple[int, tuple[str, ...]] | None:
        public = state_in(session).game.public
        is_open = public.phase is Phase.TIP and public.variant is Variant.EXPERT
        return (public.active, _ticks(public.claim)) if is_open else None

    def without_picks(self, session: Session) -> Session:
        return session.holding(replace(state_in(session), chosen=(), lifted=None, aimed=None))

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        state = state_in(session)
        yield from _groups(state, seat)
        if state.game.public.phase is Phase.PUSH and clues.has_a_try_left(session, state):
            hint = Button("hint", say("ui-hint"), Heard(Intent.HINT), "c")
            yield Group("hint", say("ui-or"), [hint])

    def stand_in(self, session: Session, seat: int) -> Heard:
        """It guesses, believes, and tells the truth."""
        game = state_in(session).game
        return {
            Phase.STUDY: Heard(Intent.CONTINUE),
            Phase.TIP: Heard(Intent.TIP, tips=((seat, True),)),
            Phase.CLAIM: Heard(Intent.CLAIM, numbers=(game.found,)),
        }.get(game.public.phase, Heard(Intent.YOU_CHOOSE))

    def fields(self, settings: Settings, locale: Locale) -> Iterator[SettingField]:
        villa, seats = settings.villa, settings.players + settings.grusel_bots
        looks = "secret" if villa.has_secret_looks else "open"
        named = {one: say(f"ui-way-{one}") for one in Variant}  # as in the lobby
        yield choice_of(Setting.VARIANT, villa.variant, Variant)._replace(options=named)
        yield choice_of(Setting.SLIDERS, villa.sliders, range(FEWEST_SLIDERS, MOST_SLIDERS + 1))
        yield choice_of(Setting.DEVILS, villa.devils, range(1, MOST_DEVILS + 1))
        yield choice_of(Setting.CHIPS, villa.chips(seats), range(1, MOST_CHIPS + 1))
        yield choice_of(Setting.LOOKS, looks, ("secret", "open"))
        yield SettingField("moves", say("ui-moves"), villa.players_move, SWITCH, _who_moves)

    def status(self, session: Session) -> list[Message]:
        public = state_in(session).game.public
        return [] if session.is_lesson else [say(f"ui-goal-{public.variant}", count=public.goal)]

    def bots(self, settings: Settings) -> range:
        fewest = max(0, settings.villa.variant.fewest_seats - settings.players)
        return super().bots(settings)[fewest:]

    def opening(self, settings: Settings) -> list[Message]:
        return [say(f"ui-rule-{settings.villa.variant}")]

    def is_lowest_best(self, session: Session) -> bool:
        return state_in(session).game.public.variant is Variant.EXPERT

    def own_move(
        self, session: Session, seat: int, heard: Heard, offered: Collection[Intent]
    ) -> Heard | None:
        phase = state_in(session).game.public.phase
        if phase is not Phase.TIP or heard.intent is Intent.NEXT:
            spoken = _MOVES_OF_THE_ACTIVE.get(phase, ()) if offered else ()
            own = super().own_move(session, seat, heard, {*offered, *spoken})
            return own and replace(own, seat=heard.seat if phase is Phase.SHARE else seat)
        believes = dict(heard.tips).get(seat, _BELIEVES.get(heard.intent))
        return None if believes is None else Heard(Intent.TIP, tips=((seat, believes),))

    def situation(self, session: Session, seat: int | None) -> list[Message]:
        state = state_in(session)
        public = state.game.public
        if public.phase not in (Phase.TIP, Phase.CLAIM):
            return []
        if public.phase is Phase.TIP and seat == public.active:
            return []
        player = replace(state.player(public.active), is_you=False)
        sought = all_of(say("ui-sought", creature=one) for one in public.ring.sought)
        pushed = all_of(public.pushed)
        if public.phase is Phase.CLAIM:
            return [say("ui-seeking", creatures=sought)]
        said = [say("ui-pushed-for", player=player, sliders=pushed, creatures=sought)]
        if public.variant is Variant.EXPERT:
            said.append(say("ui-claims", player=player, count=public.claim))
        return said

    def to_study(self, session: Session) -> list[Part]:
        state = state_in(session)
        return [part for wall in Wall for part in briefing.wall(replace(state, wall=wall))]

    def after_joining(self, session: Session, reply: Reply) -> tuple[Session, Reply]:
        state = replace(state_in(session), wall=Wall.RIGHT, owed_walls=frozenset())
        return session.holding(state), replace(reply, parts=reply.parts[:1])

    def board(self, session: Session, is_studying: bool) -> Iterator[Area]:
        state = state_in(session)
        public = state.game.public
        if not is_studying:
            ring = [
                Spot(
                    one,
                    say("choice-other", value=one),
                    f"creature-{one}",
                    mark=say("ui-devil") if one in public.ring.sought else None,
                )
                for one in public.ring.creatures
            ]
            yield Area("ring", say("ui-ring"), ring)
        for wall in Wall:
            sliders = [_slider(state, n, is_studying) for n in wall.sliders(len(public.sliders))]
            yield Area(wall, say(f"ui-wall-{wall}"), sliders)

    def facts(self, session: Session) -> list[Fact]:
        state = state_in(session)
        if state.game.public.phase is not Phase.STUDY:
            return [Fact("ring", say("ui-ring"), briefing.ring(state), is_folded=True)]
        return [
            Fact(wall, say(f"wall-{wall}"), told) for wall, told in briefing.walls(state).items()
        ]


def _slider(state: GruselState, number: int, is_open: bool) -> Spot:
    feature, creature = feature_of(number), state.game.hiding[number - 1]
    return Spot(
        f"slider-{number}",
        say("choice-other", value=feature),
        f"feature-{feature}",
        number,
        (f"creature-{creature}", say("choice-other", value=creature)) if is_open else None,
        say("ui-pushed") if number in state.game.public.pushed else None,
    )


def _who_moves(are_players: bool) -> Change:
    return Change(Setting.MOVES, "players" if are_players else "game")


def _ticks(found: int) -> tuple[str, ...]:
    return ("tick",) * found or ("cross",)


def _groups(state: GruselState, seat: int) -> Iterator[Group]:
    public, title = state.game.public, say("ui-your-move")
    leave_it = Button("choose", say("ui-you-choose"), Heard(Intent.YOU_CHOOSE))
    if public.phase is Phase.PUSH:
        sliders = [
            Button(
                f"slider-{n}",
                say("slider-feature", slider=n, feature=feature_of(n)),
                key=key,
                number=n,
                is_picked=n in state.chosen,
            )
            for n, key in zip(public.sliders, DIGITS, strict=False)
        ]
        yield Group("sliders", say("ui-pick", count=public.devils), sliders)
        yield Group("push", title, [_PUSH._replace(picks=public.devils), leave_it])
        return
    own = (one for one in legal_moves(state.game) if getattr(one, "seat", seat) == seat)
    buttons = [_button(state, move) for move in own]
    first = {Phase.MOVE: [leave_it], Phase.SHARE: [_EVENLY]}.get(public.phase, [])
    yield Group(str(public.phase), title, [*first, *buttons])


def _button(state: GruselState, move: moves.Move) -> Button:
    match move:
        case moves.MoveDevil(source, target):
            heard = Heard(Intent.MOVE_DEVIL, creatures=(source, target))
            label = say("devil-moved", creature=source, target=target)
            return Button(f"move-{source}-{target}", label, heard, path=(source, target))
        case moves.Tip(seat, says_right):
            name, key, thumb = ("right", "1", "up") if says_right else ("wrong", "2", "down")
            heard = Heard(Intent.TIP, tips=((seat, says_right),))
            meaning = say(f"ui-{name}-means-{state.game.public.variant}")
            signs = (f"thumb-{thumb}",)
            return Button(name, say(f"ui-{name}"), heard, key, meaning=meaning, signs=signs)
        case moves.Claim(count):
            return Button(
                f"claim-{count}",
                say("ui-claim", count=count),
                Heard(Intent.CLAIM, numbers=(count,)),
                str(count),
                caption=say("choice-other", value=count),
                signs=_ticks(count),
            )
        case moves.Share(receivers):
            gifts = Counter(receivers)
            each = (say("ui-gift", count=n, player=state.player(seat)) for seat, n in gifts.items())
            heard = Heard(Intent.SHARE, numbers=tuple(gifts.values()), seats=tuple(gifts))
            return Button(
                "share-" + "".join(map(str, receivers)),
                say("choice-other", value=all_of(each)),
                heard,
                signs=receivers,
            )
    return READY


CONTROLS = GruselControls()
