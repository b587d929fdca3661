"""What Gruselrunde is asking, of whom, and what one seat alone may know."""

from engine.grusel.game import devil_moves
from engine.grusel.rules import Variant
from engine.grusel.state import Phase
from skill.core.commands import Intent
from skill.core.prompt import VILLA_NOUNS, Expects, Listening, Prompt
from skill.core.reply import Argument, Message, all_of, each_of, one_of, say
from skill.core.session import Session
from skill.games.grusel.briefing import devil_options, sought
from skill.games.grusel.clues import clue_for
from skill.games.grusel.looks import places
from skill.games.grusel.pacing import is_learnt
from skill.games.grusel.state import GruselState

_ABOUT_THE_VILLA = {Intent.LEFT_WALL, Intent.RIGHT_WALL, Intent.WHERE_IS, Intent.RING}
_LEFT_TO_US = {Intent.YOU_CHOOSE, Intent.PASS}
_TIPS = {
    Intent.RIGHT,
    Intent.WRONG,
    Intent.ALL_RIGHT,
    Intent.ALL_WRONG,
    Intent.TIP,
    Intent.TIP_ONLY,
}
_ASKED_IN: dict[Phase, tuple[Expects, set[Intent]]] = {
    Phase.STUDY: (Expects.READY, {Intent.CONTINUE}),
    Phase.MOVE: (
        Expects.DEVIL,
        {Intent.MOVE_DEVIL, Intent.CREATURE, Intent.DEVIL_OPTIONS, *_LEFT_TO_US},
    ),
    Phase.PUSH: (Expects.PUSH, {Intent.PUSH, Intent.NUMBER, *_LEFT_TO_US}),
    Phase.TIP: (Expects.TIP, _TIPS),
    Phase.CLAIM: (
        Expects.CLAIM,
        {Intent.CLAIM, Intent.NUMBER, Intent.CLAIM_NONE, Intent.CLAIM_ALL},
    ),
    Phase.SHARE: (Expects.SHARE, {Intent.SHARE, Intent.EVENLY, Intent.YOU_CHOOSE}),
}


def listening_in(phase: Phase, sliders: int, devils: int) -> Listening:
    expects, intents = _ASKED_IN[phase]
    listed = frozenset(intents | _ABOUT_THE_VILLA)
    return Listening(expects, listed, VILLA_NOUNS, sliders=sliders, devils=devils)


def prompt(session: Session, state: GruselState, seat: int | None) -> Prompt:
    public, settings = state.game.public, state.settings
    people, is_studying = state.people, public.phase is Phase.STUDY
    listens = listening_in(public.phase, len(public.sliders), public.devils)._replace(
        venue=settings.venue,
        seats=len(public.seats),
        names=settings.names,
        bot_seats=range(settings.players, len(public.seats)),
    )
    return Prompt(
        (session.household.games, public.rounds, public.phase, public.active, state.tried),
        _question(session, state),
        tuple(help_now(state)),
        listens,
        None if is_studying else state.player(state.awaited),
        people if is_studying else people.intersection(state.game.yet_to_tip or [public.active]),
        private=() if seat is None else _private(session, state, seat),
    )


def _private(session: Session, state: GruselState, seat: int) -> tuple[Message, ...]:
    """Its clue, the look behind a claim or a share, and its own tip."""
    game, public = state.game, state.game.public
    if seat == public.active and (clue := clue_for(session, state)):
        return clue.told if clue.is_secret else ()
    has_looked = seat == public.active or (public.phase is Phase.SHARE and seat in game.doubters)
    if has_looked and public.pushed and public.variant is Variant.EXPERT:
        return *places(state, public.pushed), say("true-count", count=game.found)
    sides = (("tips-right", game.believers), ("tips-wrong", game.doubters))
    own = all_of([state.player(seat)])
    return tuple(say(side, players=own) for side, seats in sides if seat in seats)


def _question(session: Session, state: GruselState) -> tuple[Message, ...]:
    public, is_short = state.game.public, is_learnt(session, state)
    if public.phase is Phase.STUDY:
        return (say(f"ask-{state.wall}-wall"),)
    called = () if state.is_alone else (say("to-player", player=state.player(state.awaited)),)
    if public.phase is Phase.PUSH:
        return *called, *_push_question(session, state, is_short)
    if public.phase is Phase.MOVE:
        if state.lifted:
            return *called, devil_options(state, state.lifted), say("ask-target")
        if is_short or state.aimed:
            return *called, say("ask-which-devil", creatures=one_of(state.devils_to_choose))
        return *called, say("are-sought", creatures=sought(public.ring.sought)), say("ask-devil")
    if public.phase is Phase.TIP:
        waiting = state.game.yet_to_tip
        if len(waiting) > 1:
            return (say("ask-tips", players=each_of(map(state.player, waiting))),)
        return *called, say("ask-tip")
    if public.phase is Phase.CLAIM:
        return *called, say("ask-claim-briefly" if is_short else "ask-claim")
    doubters = all_of(map(state.player, sorted(state.game.doubters)))
    return *called, say("ask-share", count=state.game.chips_to_share, players=doubters)


def _push_question(session: Session, state: GruselState, is_short: bool) -> list[Message]:
    public, clue = state.game.public, clue_for(session, state)
    # A screen takes the whole push at once, so there the settled sliders are picked as well.
    settled = clue.settled if clue and not session.device.is_private else ()
    told = clue.told if clue and not clue.is_secret else ()
    task = told or (say("find", creatures=sought(public.ring.sought)),)
    left = public.devils - len({*settled, *state.chosen})
    if state.chosen:
        return [*task, say("ask-more-sliders", chosen=all_of(state.chosen), count=left)]
    return [*task] if is_short and not told else [*task, say("ask-sliders", count=left)]


def help_now(state: GruselState) -> list[Message]:
    """About the question at hand. Its examples never depend on a secret."""
    public = state.game.public
    arguments: dict[str, Argument] = {}
    topic = str(public.phase)
    if public.phase is Phase.PUSH:
        arguments = {"count": public.devils, "most": len(public.sliders)}
    elif public.phase is Phase.MOVE:
        example = devil_moves(public.ring)[0]
        arguments = {"creature": example.source, "target": example.target}
    elif public.phase is Phase.TIP:
        topic = "vote" if public.variant is Variant.EXPERT else topic
        if len(state.game.yet_to_tip) > 1:
            return [say(f"help-{topic}"), say("help-tips", player=state.player(state.awaited))]
    elif public.phase is Phase.CLAIM:
        arguments = {"most": public.devils}
    elif public.phase is Phase.SHARE:
        arguments = {
            "count": state.game.chips_to_share,
            "player": state.player(min(state.game.doubters)),
        }
    return [say(f"help-{topic}", **arguments)]
