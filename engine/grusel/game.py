"""The three variants of Gruselrunde, move by move."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, cycle, islice
from random import Random

from engine.grusel import moves
from engine.grusel.moves import Claim, Move, MoveDevil, Push, Ready, Share, Tip
from engine.grusel.ring import Ring
from engine.grusel.rules import Variant
from engine.grusel.state import Game, Phase, Public
from engine.grusel.turns import Outcome, changed, end_turn, paid
from engine.grusel.villa import Creature
from engine.moves import Event, GameOverError, OutOfTurnError

_PHASE_OF = {
    Ready: Phase.STUDY,
    MoveDevil: Phase.MOVE,
    Push: Phase.PUSH,
    Tip: Phase.TIP,
    Claim: Phase.CLAIM,
    Share: Phase.SHARE,
}


def new_game(
    variant: Variant,
    seats: int,
    sliders: int,
    devils: int,
    chips: int,
    rng: Random,
    is_open: bool = False,
) -> Game:
    hiding = rng.sample(list(Creature), sliders)
    ring = Ring(tuple(rng.sample(hiding, sliders)), tuple(rng.sample(hiding, devils)))
    stock = chips if variant is Variant.EXPERT else 0
    is_open = is_open and variant is not Variant.EXPERT
    return Game(Public(variant, chips, ring, (stock,) * seats), tuple(hiding), is_open)


def apply(game: Game, move: Move) -> Outcome:
    if game.is_over:
        raise GameOverError
    if game.public.phase is not _PHASE_OF[type(move)]:
        raise moves.WrongPhaseError
    match move:
        case Ready():
            # Ruling: nobody moves a devil before the first push.
            return changed(game, phase=Phase.PUSH), (moves.Hidden(game.hiding),)
        case MoveDevil():
            return _move_devil(game, move)
        case Push():
            return _push(game, move)
        case Tip():
            return _tip(game, move)
        case Claim(count):
            if not 0 <= count <= game.public.devils:
                raise moves.WrongCountError
            claimed = moves.Claimed(game.public.active, count)
            return settle_tips(changed(game, phase=Phase.TIP, claim=count), (claimed,))
        case Share():
            return _share(game, move, ())


def legal_moves(game: Game) -> Sequence[Move]:
    public = game.public
    match public.phase:
        case Phase.STUDY:
            return [Ready()]
        case Phase.MOVE:
            return devil_moves(public.ring)
        case Phase.PUSH:
            return [Push(sliders) for sliders in combinations(public.sliders, public.devils)]
        case Phase.TIP:
            return [
                Tip(seat, says_right) for seat in game.yet_to_tip for says_right in (True, False)
            ]
        case Phase.CLAIM:
            return [Claim(count) for count in range(public.devils + 1)]
        case Phase.SHARE:
            ways = combinations_with_replacement(sorted(game.doubters), game.chips_to_share)
            return [Share(receivers) for receivers in ways]
        case Phase.OVER:
            return []


def devil_moves(ring: Ring) -> list[MoveDevil]:
    return [MoveDevil(one, target) for one in ring.sought for target in ring.reachable_from(one)]


def even_share(game: Game) -> Share:
    return Share(tuple(islice(cycle(sorted(game.doubters)), game.chips_to_share)))


def check_sliders(public: Public, sliders: Sequence[int]) -> None:
    """Raises unless these could be a push, or the beginning of one."""
    if not set(sliders) <= set(public.sliders):
        raise moves.NoSuchSliderError
    if len(set(sliders)) < len(sliders):
        raise moves.SliderTwiceError
    if len(sliders) > public.devils:
        raise moves.WrongCountError


def settle_tips(game: Game, events: tuple[Event, ...]) -> Outcome:
    """Plays the turn out, if no tip is missing."""
    if game.yet_to_tip:
        return game, events
    events += (moves.Tipped(game.believers, game.doubters),)
    game = replace(game, erred=game.erred | (game.doubters if game.is_right else game.believers))
    return _count(game, events) if game.public.variant is Variant.MAIN else _challenge(game, events)


def _move_devil(game: Game, move: MoveDevil) -> Outcome:
    ring = game.public.ring
    if move.source not in ring.sought:
        raise moves.NoDevilThereError
    if move.target not in ring.reachable_from(move.source):
        raise moves.OutOfReachError
    game = changed(game, ring=ring.moved(move.source, move.target), phase=Phase.PUSH)
    return game, (moves.DevilMoved(game.public.active, move.source, move.target),)


def _push(game: Game, push: Push) -> Outcome:
    public = game.public
    check_sliders(public, push.sliders)
    if len(push.sliders) < public.devils:
        raise moves.WrongCountError
    game = changed(game, pushed=push.sliders)
    if game.found < public.devils:
        game = replace(game, erred=game.erred | {public.active})
    pushed = moves.Pushed(public.active, push.sliders, public.ring.sought)
    if public.variant is Variant.MAIN:
        return settle_tips(changed(game, phase=Phase.TIP), (pushed,))
    if public.variant is Variant.EXPERT:
        return changed(game, phase=Phase.CLAIM), (pushed, _look(game, [public.active]))
    return _count(game, (pushed,))


def _tip(game: Game, tip: Tip) -> Outcome:
    if tip.seat not in game.yet_to_tip:
        raise OutOfTurnError
    if tip.says_right:
        game = replace(game, believers=game.believers | {tip.seat})
    else:
        game = replace(game, doubters=game.doubters | {tip.seat})
    return settle_tips(game, ())


def _count(game: Game, events: tuple[Event, ...]) -> Outcome:
    """The look and the chips of the introductory and the main game."""
    public, found_all = game.public, game.found == game.public.devils
    events += (
        _look(game, None if found_all else [public.active]),
        moves.Counted(game.found, public.devils),
    )
    prize = public.variant.prize
    rewards: list[tuple[tuple[int, ...], int]] = [((public.active,), prize)] if found_all else []
    rewards += [(tuple(sorted(game.believers if found_all else game.doubters)), 1)]
    for seats, chips in rewards:
        if seats:
            game = paid(game, dict.fromkeys(seats, chips))
            events += (moves.Rewarded(seats, chips),)
    return end_turn(game, events)


def _challenge(game: Game, events: tuple[Event, ...]) -> Outcome:
    public, active = game.public, game.public.active
    if not game.doubters:
        chips = game.chips_to_share
        game = changed(paid(game, {active: -chips}), box=public.box + chips)
        return end_turn(game, (*events, moves.Boxed(active, chips)))
    events += (_look(game, game.doubters), moves.Checked(game.is_right))
    if not game.is_right:
        # Ruling: each doubter always hands over a chip.
        gifts = [moves.Gave(seat, active, 1) for seat in sorted(game.doubters)]
        game = paid(game, {active: len(gifts), **dict.fromkeys(game.doubters, -1)})
        return end_turn(game, (*events, *gifts))
    if len(game.doubters) > 1 and game.chips_to_share and active not in public.away:
        return changed(game, phase=Phase.SHARE), events
    return _share(game, even_share(game), events)


def _share(game: Game, share: Share, events: tuple[Event, ...]) -> Outcome:
    if not set(share.receivers) <= game.doubters:
        raise moves.NoDoubterError
    if len(share.receivers) != game.chips_to_share:
        raise moves.WrongCountError
    active, gifts = game.public.active, Counter(share.receivers)
    events += tuple(moves.Gave(active, seat, chips) for seat, chips in sorted(gifts.items()))
    return end_turn(paid(game, {**gifts, active: -len(share.receivers)}), events)


def _look(game: Game, seats: Iterable[int] | None) -> moves.Looked:
    places = tuple((slider, game.hiding[slider - 1]) for slider in game.public.pushed)
    audience = None if seats is None or game.is_open else frozenset(seats)
    return moves.Looked(places, game.found, audience=audience)
