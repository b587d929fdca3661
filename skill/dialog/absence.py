"""Whom a game is waiting for, and the move that is made for someone who is not there."""

from engine.grusel.state import Phase
from skill.core.heard import Heard, Intent
from skill.core.session import Session


def waiting_for(session: Session) -> set[int]:
    """The people who may move now."""
    people = set(range(session.current.players))
    if state := session.running:
        awaited = state.game.awaited
        return people - state.game.out if awaited is None else people & {awaited}
    if villa := session.running_villa:
        if villa.game.public.phase is Phase.STUDY:
            return people
        return people.intersection(villa.game.yet_to_tip or [villa.game.public.active])
    return set()


def stand_in(session: Session, seat: int) -> Heard:
    """It passes, guesses, believes, and tells the truth."""
    villa = session.running_villa
    if villa is None:
        return Heard(Intent.PASS, seat=seat)
    return {
        Phase.STUDY: Heard(Intent.CONTINUE),
        Phase.TIP: Heard(Intent.TIP, tips=((seat, True),)),
        Phase.CLAIM: Heard(Intent.CLAIM, numbers=(villa.game.found,)),
    }.get(villa.game.public.phase, Heard(Intent.YOU_CHOOSE))
