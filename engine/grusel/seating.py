"""Players who come and go while a game runs."""

from dataclasses import replace

from engine.grusel.game import apply, even_share, settle_tips
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase
from engine.grusel.turns import Outcome, changed, end_turn, pass_on


def with_seat(game: Game, new: int) -> Game:
    """Later seats move up by one. Ruling: a newcomer starts level with whoever is last."""
    public = game.public

    def moved(seats: frozenset[int]) -> frozenset[int]:
        return frozenset(seat + (seat >= new) for seat in seats)

    last = max if public.variant is Variant.EXPERT else min
    chips = last(public.chips[seat] for seat in public.present)
    is_late = public.phase is not Phase.STUDY
    game = replace(
        game,
        believers=moved(game.believers),
        doubters=moved(game.doubters),
        erred=moved(game.erred) | ({new} if is_late else set()),
    )
    return changed(
        game,
        chips=(*public.chips[:new], chips, *public.chips[new:]),
        active=public.active + (public.active >= new),
        away=moved(public.away),
    )


def as_if_never_seated(game: Game, seat: int, people: int) -> Game:
    """Ruling: a turn that involved them is void, and the next person who is there has one."""

    def moved(seats: frozenset[int]) -> frozenset[int]:
        return frozenset(other - (other > seat) for other in seats - {seat})

    public = game.public
    away = moved(public.away)
    away = frozenset() if away >= set(range(people - 1)) else away
    here = [other for other in range(people - 1) if other not in away]
    active = public.active - (public.active > seat)
    is_void = public.active == seat or public.phase in (Phase.TIP, Phase.SHARE)
    if is_void and public.phase is not Phase.STUDY:
        game = changed(game, phase=Phase.PUSH, pushed=(), claim=0)
    none = frozenset[int]()
    return changed(
        replace(game, believers=none, doubters=none, erred=moved(game.erred)),
        chips=(*public.chips[:seat], *public.chips[seat + 1 :]),
        active=next((other for other in here if other >= active), here[0]),
        away=away,
    )


def back(game: Game, seat: int) -> Game:
    game = changed(game, away=game.public.away - {seat})
    is_early = game.public.phase is Phase.STUDY
    return changed(game, active=game.public.present[0]) if is_early else game


def leave(game: Game, seat: int) -> Outcome:
    """Ruling: a push or claim that awaits tips is played out, and an unclaimed look is void."""
    game = changed(game, away=game.public.away | {seat})
    public = game.public
    if public.phase is Phase.STUDY:
        return changed(game, active=public.present[0]), ()
    if public.phase is Phase.TIP:
        believers, doubters = game.believers - {seat}, game.doubters - {seat}
        return settle_tips(replace(game, believers=believers, doubters=doubters), ())
    if seat != public.active:
        return game, ()
    if public.phase is Phase.SHARE:
        return apply(game, even_share(game))
    return end_turn(game, ()) if public.phase is Phase.CLAIM else pass_on(game, ())
