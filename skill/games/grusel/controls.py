"""Gruselrunde at the table."""

from collections import Counter
from collections.abc import Iterator

from engine.grusel import moves
from engine.grusel.game import legal_moves
from engine.grusel.rules import MOST_CHIPS, MOST_DEVILS, Variant
from engine.grusel.state import Phase
from engine.grusel.villa import FEWEST_SLIDERS, MOST_SLIDERS, feature_of
from skill.core.heard import Change, Heard, Intent, Setting
from skill.core.reply import Message, all_of, say
from skill.core.session import Session
from skill.core.settings import Settings
from skill.games.controls import (
    DIGITS,
    SWITCH,
    Button,
    Controls,
    Fact,
    Group,
    SettingField,
    choice_of,
)
from skill.games.grusel import briefing
from skill.games.grusel.state import GruselState, state_in
from skill.language.locale import Locale


class GruselControls(Controls):
    after_start = (Heard(Intent.RIGHT_WALL),)  # each learns both walls at their own pace

    def buttons(self, session: Session, seat: int, locale: Locale) -> Iterator[Group]:
        return _groups(state_in(session), seat)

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
        yield choice_of(Setting.VARIANT, villa.variant, Variant)
        yield choice_of(Setting.SLIDERS, villa.sliders, range(FEWEST_SLIDERS, MOST_SLIDERS + 1))
        yield choice_of(Setting.DEVILS, villa.devils, range(1, MOST_DEVILS + 1))
        yield choice_of(Setting.CHIPS, villa.chips(seats), range(1, MOST_CHIPS + 1))
        yield choice_of(Setting.LOOKS, looks, ("secret", "open"))
        yield SettingField("moves", say("ui-moves"), villa.players_move, SWITCH, _who_moves)

    def status(self, session: Session) -> list[Message]:
        public = state_in(session).game.public
        return [say(f"goal-{public.variant}", count=public.goal)]

    def facts(self, session: Session) -> list[Fact]:
        state = state_in(session)
        if state.game.public.phase is not Phase.STUDY:
            return [Fact("ring", say("ui-ring"), briefing.ring(state), is_folded=True)]
        return [
            Fact(wall, say(f"wall-{wall}"), told) for wall, told in briefing.walls(state).items()
        ]


def _who_moves(are_players: bool) -> Change:
    return Change(Setting.MOVES, "players" if are_players else "game")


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
            )
            for n, key in zip(public.sliders, DIGITS, strict=False)
        ]
        yield Group("sliders", say("ui-pick", count=public.devils), sliders)
        yield Group(
            "push",
            title,
            [
                Button("push", say("ui-push"), Heard(Intent.PUSH), "p", picks=public.devils),
                leave_it,
            ],
        )
        return
    own = (one for one in legal_moves(state.game) if getattr(one, "seat", seat) == seat)
    buttons = [_button(state, move) for move in own]
    yield Group(
        str(public.phase), title, [leave_it, *buttons] if public.phase is Phase.MOVE else buttons
    )


def _button(state: GruselState, move: moves.Move) -> Button:
    match move:
        case moves.MoveDevil(source, target):
            heard = Heard(Intent.MOVE_DEVIL, creatures=(source, target))
            return Button(
                f"move-{source}-{target}", say("devil-moved", creature=source, target=target), heard
            )
        case moves.Tip(seat, says_right):
            name, key = ("right", "1") if says_right else ("wrong", "2")
            return Button(
                name, say(f"ui-{name}"), Heard(Intent.TIP, tips=((seat, says_right),)), key
            )
        case moves.Claim(count):
            return Button(
                f"claim-{count}",
                say("ui-claim", count=count),
                Heard(Intent.CLAIM, numbers=(count,)),
                str(count),
            )
        case moves.Share(receivers):
            gifts = Counter(receivers)
            each = (say("ui-gift", count=n, player=state.player(seat)) for seat, n in gifts.items())
            heard = Heard(Intent.SHARE, numbers=tuple(gifts.values()), seats=tuple(gifts))
            return Button(
                "share-" + "".join(map(str, receivers)),
                say("choice-other", value=all_of(each)),
                heard,
            )
    return Button("ready", say("ui-ready"), Heard(Intent.CONTINUE), "1")


CONTROLS = GruselControls()
