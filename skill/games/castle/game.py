"""The haunted castle, as the dialogue sees it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.blitz.referee import solve
from engine.castle.nights import NIGHTS, Twist
from skill.core.commands import CARD_MOVES, Intent
from skill.core.heard import Heard, Setting
from skill.core.prompt import VILLA_NOUNS, Expects, Listening, Prompt, View, listening_for
from skill.core.reply import Message, Part, Reply, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import Settings
from skill.core.stars import is_open_to, stars_of
from skill.core.state import Wish
from skill.core.telling import night_named, summary
from skill.games.blitz import briefing
from skill.games.blitz.explanation import about_card, full_reason
from skill.games.blitz.packing import PACKERS
from skill.games.castle import flow, play, story, twists
from skill.games.castle.state import CastleState, state_in
from skill.games.protocol import Game


class Castle(Game):
    state_type = CastleState
    packers = PACKERS

    def start(self, session: Session, wish: Wish, identity: int, now: float) -> Turn:
        return flow.start(session, wish, identity)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        if heard.intent is Intent.UNDO:
            return flow.undo(session, state_in(session))
        return play.respond(session, state_in(session), heard)

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        state = state_in(session)
        watch, awaited, how = state.watch, state.awaited, _how_to_answer(state)
        rule = _in_words(twists.explanation(session, state))
        items = [] if watch.is_villa else [*briefing.items(state.settings), say("basics")]
        items += [say("slider-is")] * watch.is_villa
        return Prompt(
            (state.identity, watch.position, watch.is_second_try, awaited, state.undos),
            twists.question(session, state),
            (*items, *rule, *how[: watch.is_villa], say("help-castle")),
            _listening(state),
            state.settings.player(min(awaited)) if len(awaited) == 1 else None,
            awaited,
            is_race=len(awaited) > 1,
            nudge=tuple(how),
        )

    def tell(self, session: Session, topic: Heard) -> list[Message] | None:
        state, running = session.of(CastleState), session.running(CastleState)
        match topic.intent:
            case Intent.SCORE if state:
                candles = say("candles-left", count=state.watch.candles_left)
                return [story.result(state.watch), *[candles] * (not state.is_over)]
            case Intent.WHY if state:
                return _why(state)
            case Intent.RULES:
                own = _in_words(twists.explanation(session, running)) if running else []
                basics = [say("basics")] if running and running.watch.deck else []
                basics += [say("slider-is")] * bool(running and running.watch.is_villa)
                return [*basics, *own, say("explain-castle"), say("stars-how")]
            case Intent.ITEMS if running and running.watch.is_villa:
                return _how_to_answer(running)
            case Intent.ITEMS if running and running.watch.twist is Twist.NOISES:
                noises = twists.NOISES.items()
                legend = (say("noise-of", item=item, noise=noise) for item, noise in noises)
                return [*briefing.items(running.settings), *legend, say("twist-noises")]
            case Intent.SETTINGS:
                return [summary(session.current)[Setting.PLAYERS]]
        return None

    def view(self, session: Session) -> View:
        state = state_in(session)
        watch, question = state.watch, session.question
        is_open = session.running(CastleState) and (not question or question.shows_the_card)
        return View(
            watch.card.figures if is_open and watch.deck else (),
            tuple((state.settings.player(seat), watch.right) for seat in state.seats),
            sought=watch.sought[-1:] if is_open else (),
            lives=watch.candles_left,
            night=watch.number,
            is_veiled=watch.twist in (Twist.NOISES, Twist.ECHO),
        )

    def relevant(self, settings: Settings) -> Settings:
        return Settings(settings.home, settings.foreign).seating(settings.people)

    def again(self, session: Session, wish: Wish) -> Wish:
        """A lost night once more, or else the next one that somebody has yet to pass."""
        state = state_in(session)
        if state.present != set(wish.settings.keys):
            return wish
        if not state.watch.stars:
            return wish._replace(number=state.number)
        records = story.records_of(session, state)
        later = (
            night
            for night in range(state.number + 1, len(NIGHTS) + 1)
            if any(is_open_to(one, night) for one in records)
            and not all(stars_of(one)[night - 1] for one in records)
        )
        return wish._replace(number=next(later, 0))

    def seat_newcomer(self, session: Session, settings: Settings, now: float) -> Turn:
        return tell(session.holding(replace(state_in(session), settings=settings, slip=None)))

    def set_away(self, session: Session, seat: int, is_away: bool, now: float) -> Turn:
        state = state_in(session).with_away(seat, is_away)
        return tell(session.holding(state), *twists.held(session, state))

    def on_return(self, session: Session) -> list[Part]:
        state = state_in(session)
        return [*story.heading(state.watch), *story.briefed(session, state)]

    def guesses(self, session: Session) -> Iterator[Heard]:
        sliders = range(1, len(state_in(session).watch.hiding) + 1)
        return (Heard(Intent.PUSH, numbers=(slider,)) for slider in sliders)

    def rehearsed(self, settings: Settings) -> Iterator[Reply]:
        for night in range(1, len(NIGHTS) + 1):
            heading = night_named(night)
            yield Reply((heading, *(say(f"{one}-{night}") for one in ("dusk", "boo", "dawn"))))


def _listening(state: CastleState) -> Listening:
    watch, settings = state.watch, state.settings
    if not watch.is_villa:
        verdicts = {Intent.RIGHT, Intent.WRONG} if watch.claim else set()
        return listening_for(settings, CARD_MOVES | verdicts, Expects.ANSWER)
    listed = play.PUSHES | play.GIVES_UP | play.LOOKS
    listed |= {Intent.CREATURE} if watch.twist is Twist.CALLS else set()
    listens = listening_for(settings, listed, Expects.PUSH)
    return listens._replace(nouns=VILLA_NOUNS, sliders=len(watch.hiding), devils=1)


def _how_to_answer(state: CastleState) -> list[Message]:
    if state.watch.is_villa:
        return [say("help-slider", most=len(state.watch.hiding))]
    twist = state.watch.twist
    own = [say(f"twist-{twist}")] * (twist in (Twist.FIB, Twist.ECHO))
    return own or briefing.how_to_answer(state.settings)


def _why(state: CastleState) -> list[Message]:
    """Of the stars that are lacking, and of the last card."""
    watch = state.watch
    if not (watch.stars and watch.slips):
        return _why_that_answer(state)
    stars = story.why_no_more_stars(watch)
    return [stars] if watch.streak or watch.is_villa else [*_why_that_answer(state), stars]


def _why_that_answer(state: CastleState) -> list[Message]:
    if state.watch.is_second_try or state.watch.is_open:
        return [say("why-not-yet")]
    if state.told is None:
        return _how_to_answer(state) if state.watch.is_villa else [say("why-nothing")]
    solution = solve(state.told, state.settings.rules)
    return [about_card("card-was", state.told), *full_reason(solution, state.settings)]


def _in_words(parts: list[Part]) -> list[Message]:
    """Without the names whose noises would have followed."""
    return [one for one in parts if isinstance(one, Message) and one.id != "noise-follows"]


GAME = Castle()
