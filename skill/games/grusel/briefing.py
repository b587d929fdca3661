"""What Gruselrunde tells about itself: settings, walls, rules, questions and help."""

from engine.grusel.villa import Creature, Wall, feature_of
from skill.core.reply import Listing, Message, Part, Pause, all_of, each_of, one_of, say
from skill.core.settings import Settings
from skill.games.grusel.state import GruselState

_TIME_TO_LEARN = Pause(0.7)


def sought(creatures: tuple[Creature, ...]) -> Listing:
    return all_of(say("sought-creature", creature=creature) for creature in creatures)


def introduction(
    state: GruselState, briefed: frozenset[str]
) -> tuple[list[Message], frozenset[str]]:
    public = state.game.public
    if state.rung:
        topics = {"ladder": say("explain-ladder")}
        said = [say("rung", rung=state.rung, sliders=len(public.sliders), devils=public.devils)]
    else:
        topics = {
            "villa": say("explain-villa"),
            f"villa-{public.variant}": _variant(state.settings),
        }
        said = [say(f"goal-{public.variant}", count=public.goal)]
        if not state.is_alone:
            said.append(say("set-players", count=len(public.seats), players=all_of(state.everyone)))
        elif state.minds:
            said.append(say("against", players=all_of(state.everyone[1:])))
    return [*(one for topic, one in topics.items() if topic not in briefed), *said], briefed.union(
        topics
    )


def wall(state: GruselState) -> list[Part]:
    """Its hiding places. Only the study phase may call this."""
    hiding = state.game.hiding
    said: list[Part] = [state.wall, say(f"wall-{state.wall}")]
    for slider in state.wall.sliders(len(hiding)):
        said += [_place(state, slider), hiding[slider - 1], _TIME_TO_LEARN]
    return said


def walls(state: GruselState) -> dict[Wall, list[Message]]:
    """Both, to be read. Only the study phase may call this."""
    count = len(state.game.hiding)
    return {wall: [_place(state, slider) for slider in wall.sliders(count)] for wall in Wall}


def _place(state: GruselState, slider: int) -> Message:
    creature = state.game.hiding[slider - 1]
    return say("hiding-place", slider=slider, feature=feature_of(slider), creature=creature)


def devil_options(state: GruselState, source: Creature) -> Message:
    targets = state.game.public.ring.reachable_from(source)
    if not targets:
        return say("devil-stuck", creature=source)
    return say(
        "devil-options",
        creature=source,
        targets=one_of(say("to-creature", creature=one) for one in targets),
    )


def ring(state: GruselState) -> list[Message]:
    public = state.game.public.ring
    return [
        say("ring", creatures=each_of(public.creatures)),
        say("are-sought", creatures=sought(public.sought)),
    ]


def features(state: GruselState) -> list[Message]:
    pairs = (
        say("slider-feature", slider=n, feature=feature_of(n)) for n in state.game.public.sliders
    )
    return [say("scores", entries=each_of(pairs))]


def rules(settings: Settings) -> list[Message]:
    villa = settings.villa
    goal = say(f"goal-{villa.variant}", count=villa.chips(settings.players + settings.grusel_bots))
    return [say("explain-villa"), say("explain-ring"), _variant(settings), goal]


def standings(state: GruselState) -> list[Message]:
    public = state.game.public
    if state.rung:
        return [say("rung", rung=state.rung, sliders=len(public.sliders), devils=public.devils)]
    entries = (
        say("score-entry", player=state.player(seat), count=public.chips[seat])
        for seat in public.seats
    )
    return [say("chip-scores", entries=each_of(entries))]


def _variant(settings: Settings) -> Message:
    return say(f"explain-{settings.villa.variant}")
