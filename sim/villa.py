"""Plays Gruselrunde by typing, with a look at the hiding places."""

from engine.grusel.state import Phase
from sim.talk import Talk
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.games.grusel.state import GruselState

READY = ("next", "ready")


def villa(settings="", **options):
    return Talk(f"memory game {settings}", *READY, **options)


def state_of(talk):
    return talk.session.of(GruselState)


def public_of(talk):
    return state_of(talk).game.public


def push_finding(talk, found):
    game = state_of(talk).game
    right = sorted(game.right_sliders)
    wrong = [slider for slider in game.public.sliders if slider not in right]
    return tuple((right[:found] + wrong)[: len(right)])


def sliders(talk, found):
    """A push that finds this many."""
    return " and ".join(map(str, push_finding(talk, found)))


def plain_move(talk, found=5, believes=True):
    """In any language. It tells the truth, and leaves the rest to the game."""
    game = state_of(talk).game
    return talk.hear(
        {
            Phase.STUDY: Heard(Intent.CONTINUE),
            Phase.PUSH: Heard(Intent.PUSH, numbers=push_finding(talk, found)),
            Phase.CLAIM: Heard(Intent.CLAIM, numbers=(game.found,)),
            Phase.TIP: Heard(Intent.ALL_RIGHT if believes else Intent.ALL_WRONG),
        }.get(game.public.phase, Heard(Intent.YOU_CHOOSE))
    )


def join(talk):
    return talk.hear(Heard(Intent.JOIN, seat=state_of(talk).settings.players))


def set_away(talk, seat, is_away=True):
    return talk.hear(Heard(Intent.LEAVE if is_away else Intent.JOIN, seat=seat))
