"""The buttons of a game. Each stands for something that a player could have said."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.blitz.rules import has_shouting
from engine.grusel import moves
from engine.grusel.game import legal_moves
from engine.grusel.state import Phase
from engine.grusel.villa import feature_of
from skill.core.heard import Call, Heard, Intent, Named
from skill.core.nouns import Action, Figure, Tongue
from skill.core.reply import LanguageName, Message, RefusalError, Spelt, all_of, say
from skill.core.settings import Settings
from skill.games.grusel.state import GruselState
from skill.language.item_words import foreign_word, home_named
from skill.language.locale import Locale
from skill.web.table.state import Table

_DIGITS, _HOME_KEYS, _FOREIGN_KEYS = "1234567890", "qwertyuiop", "asdfghjkl;"


@dataclass(frozen=True)
class Button:
    id: str
    label: Message
    heard: Heard | None = None  # without it, the button is one of several to be picked
    key: str | None = None
    figure: Figure | None = None


@dataclass(frozen=True)
class Group:
    id: str
    title: Message
    buttons: list[Button]


def groups_for(table: Table, seat: int) -> list[Group]:
    session = table.session
    if session.running:
        return list(_card_groups(session.current, table.locale, seat))
    if session.running_villa and seat in table.awaited:
        return list(_villa_groups(session.running_villa, seat))
    return []


def heard_from(table: Table, seat: int, button_id: object, picked: object) -> Heard | None:
    """None if the seat has no such button now."""
    buttons = [button for group in groups_for(table, seat) for button in group.buttons]
    heard = next((button.heard for button in buttons if button.id == button_id), None)
    villa = table.session.running_villa
    if heard is None or heard.intent is not Intent.PUSH or villa is None:
        return heard
    public = villa.game.public
    sliders = tuple(
        n for n in public.sliders if isinstance(picked, list) and f"slider-{n}" in picked
    )
    if len(sliders) != public.devils:
        raise RefusalError(say("ui-pick", count=public.devils))
    return replace(heard, numbers=sliders)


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
        for one, key in zip(home, _DIGITS, strict=False)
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


def _villa_groups(villa: GruselState, seat: int) -> Iterator[Group]:
    public, title = villa.game.public, say("ui-your-move")
    leave_it = Button("choose", say("ui-you-choose"), Heard(Intent.YOU_CHOOSE))
    if public.phase is Phase.PUSH:
        sliders = [
            Button(f"slider-{n}", say("slider-feature", slider=n, feature=feature_of(n)), key=key)
            for n, key in zip(public.sliders, _DIGITS, strict=False)
        ]
        yield Group("sliders", say("ui-pick", count=public.devils), sliders)
        yield Group(
            "push", title, [Button("push", say("ui-push"), Heard(Intent.PUSH), "p"), leave_it]
        )
        return
    own = (one for one in legal_moves(villa.game) if getattr(one, "seat", seat) == seat)
    buttons = [_button(villa, move) for move in own]
    yield Group(
        str(public.phase), title, [leave_it, *buttons] if public.phase is Phase.MOVE else buttons
    )


def _button(villa: GruselState, move: moves.Move) -> Button:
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
            each = (say("ui-gift", count=n, player=villa.player(seat)) for seat, n in gifts.items())
            heard = Heard(Intent.SHARE, numbers=tuple(gifts.values()), seats=tuple(gifts))
            return Button(
                "share-" + "".join(map(str, receivers)),
                say("choice-other", value=all_of(each)),
                heard,
            )
    return Button("ready", say("ui-ready"), Heard(Intent.CONTINUE), "1")
