"""A turn in the castle: what was heard, as an answer to the open riddle or as why it is none."""

from dataclasses import dataclass, replace

from engine.blitz.referee import Fault, fault_of, solve
from engine.levels import Grade
from skill.core.commands import AGREES, DECLINES, Intent
from skill.core.heard import Call, Heard
from skill.core.prompt import Prompt
from skill.core.reply import RefusalError, say
from skill.core.session import Question, Session, Turn, tell
from skill.games.blitz.answers import answer_of, calls_in_play, forgot_to_grab, said_back
from skill.games.blitz.explanation import talking
from skill.games.blitz.hints import hints_for
from skill.games.castle import flow, twists
from skill.games.castle.state import CastleState
from skill.games.protocol import taken_back
from skill.language.item_words import grab_of
from skill.language.locale import Locale

PUSHES = frozenset({Intent.PUSH, Intent.NUMBER})
GIVES_UP = frozenset({Intent.PASS, Intent.NOBODY_KNOWS})
LOOKS = frozenset({Intent.LEFT_WALL, Intent.RIGHT_WALL, Intent.WHERE_IS})


@dataclass(frozen=True)
class Unsure(Question):
    """Was this the item, or the slider?"""

    shows_the_card = True
    calls: tuple[Call, ...] = ()
    slider: int = 0
    is_agreement: bool = False  # with the ghost, so that the item itself was never said

    @property
    def move(self) -> Heard:
        if self.calls:
            return Heard(Intent.ANSWER, self.calls)
        return Heard(Intent.PUSH, numbers=(self.slider,))

    def ask(self, session: Session, behind: Prompt) -> Prompt:
        question = say("ask-push", sliders=self.slider)
        if self.is_agreement:
            question = say("ask-is-he-right")
        elif self.calls and session.state:
            question = say("ask-did-you-say", deeds=said_back(self.calls, session.state.settings))
        return behind._replace(question=(question,), help=(say("help-yes-no"),), nudge=())

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        if heard.intent in AGREES and (state := session.running(CastleState)):
            return respond(session.popped(), state, self.move)
        return taken_back(session, heard)


def respond(session: Session, state: CastleState, heard: Heard) -> Turn | None:
    intent, watch = heard.intent, state.watch
    if intent is Intent.REPEAT or (intent in LOOKS and watch.is_villa):
        if watch.is_villa and not state.has_begun:
            return tell(session, *twists.line_up(watch))
        return tell(
            session, *([say("roof-is-on")] if intent in LOOKS else twists.news(session, state))
        )
    if intent is Intent.HINT:
        return _hint(session, state)
    if intent is Intent.NAME:
        return tell(session)
    if intent is Intent.NEXT:  # at first, it skips the story
        return tell(session, *[say("how-to-pass")] * (state.has_begun and not watch.is_villa))
    if intent in GIVES_UP:
        _check_seat(state, heard)
        is_final = intent is Intent.NOBODY_KNOWS and state.has_company
        state = replace(state, watch=replace(watch, is_open=True)) if is_final else state
        return flow.got_it_wrong(session, state)
    if watch.is_villa and intent is Intent.CREATURE:
        return tell(session, say("name-its-slider"))
    if watch.is_villa:
        return _push(session, state, heard) if intent in PUSHES and heard.numbers else None
    if watch.claim and intent in DECLINES:
        return tell(session, say("then-which"))
    if watch.claim and intent in AGREES:  # the first "okay" may be about the explanation
        agreed = grab_of(watch.claim, Locale(state.settings.home))
        is_sure = heard.sure and (state.has_begun or intent is not Intent.YES)
        return _answer(session, state, replace(agreed, seat=heard.seat, sure=is_sure), True)
    return _answer(session, state, heard) if heard.intent is Intent.ANSWER else None


def _check_seat(state: CastleState, heard: Heard) -> None:
    if heard.seat is None or heard.seat in state.awaited or not state.has_company:
        return
    player = state.settings.player(heard.seat)
    if heard.seat not in state.seats:
        raise RefusalError(say("not-playing", player=player))
    raise RefusalError(say("second-try" if state.watch.is_open else "not-your-turn", player=player))


def _hint(session: Session, state: CastleState) -> Turn:
    """It saves the candle, but not the third star."""
    watch = state.watch
    steps = [[flow.clue(state)]] if watch.is_villa else hints_for(watch.card, state.settings)
    hint = steps[min(watch.hints, len(steps) - 1)]
    price = [say("hint-costs-a-star")] * (not watch.slips and not watch.hints)
    state = replace(state, watch=replace(watch, hints=watch.hints + 1))
    return tell(session.holding(state), *price, *twists.held(session, state), *hint)


def _answer(session: Session, state: CastleState, heard: Heard, is_agreement: bool = False) -> Turn:
    settings, watch = state.settings, state.watch
    calls, solution = (
        calls_in_play(heard.calls, settings, watch.card),
        solve(watch.card, settings.rules),
    )
    answer = answer_of(calls, settings)
    _check_seat(state, heard)
    fault = fault_of(answer, solution)
    is_lenient = state.grade(session) is Grade.EASY and fault in (Fault.ACTION, Fault.LANGUAGE)
    if fault is None or is_lenient:
        return replace(flow.got_it(session, state), reaction=heard.reaction)
    if heard.is_faint:
        raise RefusalError(say("missed"))
    if not heard.sure or any(len(call.options) > 1 for call in calls):
        first = tuple(replace(call, options=call.options[:1]) for call in calls)
        return tell(session.pushed(Unsure(first, is_agreement=is_agreement)))
    if not state.was_reminded and forgot_to_grab(calls, answer, solution):
        reminder = say("grab-reminder", item=solution.item, speakers=talking(settings))
        return tell(session.holding(replace(state, was_reminded=True)), reminder)
    said = say("heard", deeds=said_back(calls, settings))
    turn = flow.got_it_wrong(session, state, said, fault, answer.item)
    return replace(turn, reaction=heard.reaction)


def _push(session: Session, state: CastleState, heard: Heard) -> Turn:
    watch, (slider, *others) = state.watch, heard.numbers
    _check_seat(state, heard)
    if others:
        raise RefusalError(say("too-many-sliders", count=1))
    if not 1 <= slider <= len(watch.hiding):
        raise RefusalError(say("no-such-slider", most=len(watch.hiding)))
    if slider == watch.slider:
        return flow.got_it(session, state)
    if not heard.sure:
        return tell(session.pushed(Unsure(slider=slider)))
    seen = twists.from_slider(watch, "seen", slider)
    return flow.got_it_wrong(session, state, seen, named=watch.hiding[slider - 1])
