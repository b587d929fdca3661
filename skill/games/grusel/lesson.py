"""Gruselrunde's tutorial: tiny games, with a word of help in each new phase."""

from dataclasses import replace

from engine.grusel.rules import Variant
from engine.grusel.state import Phase
from engine.levels import Level
from skill.core.grusel_settings import GruselSettings
from skill.core.heard import Heard
from skill.core.reply import say
from skill.core.session import Session, Turn, tell
from skill.core.settings import Settings
from skill.core.state import Wish
from skill.games.grusel import briefing, flow
from skill.games.grusel.asking import help_now
from skill.games.grusel.state import state_in
from skill.games.protocol import Step

_STEPS = {
    "villa-one": GruselSettings(Variant.INTRO, 4, 1, 1),
    "villa-two": GruselSettings(Variant.INTRO, 5, 2, 1),
    "villa-main": GruselSettings(Variant.MAIN, 4, 1),
    "villa-expert": GruselSettings(Variant.EXPERT, 4, 2, asks_to_move=True),
}


class GruselCourse:
    first_step = "villa-one"

    def steps(self, session: Session, heard: Heard) -> list[str]:
        return ["villa-one", "villa-two", *_variant_steps(session.current.villa.variant)]

    def steps_before(self, session: Session, wish: Wish, now: float) -> list[str]:
        return [] if not wish.is_ordinary else _variant_steps(wish.settings.villa.variant)

    def open(self, session: Session, step: Step, settings: Settings) -> Turn:
        settings = replace(session.settings.alone(), villa=_STEPS[step.name], level=Level.EASY)
        seeded = session.with_household(games=-session.conversation.replies)
        state = replace(flow.new_state(seeded, settings), is_lesson=True)
        topic = f"villa-{settings.villa.variant}"
        said = {
            "villa-one": [say("explain-villa")],
            "villa-two": [say("lesson-villa-two"), say("explain-ring")],
        }.get(step.name) or [say(f"explain-{settings.villa.variant}")]
        briefed = session.briefed | {"villa", topic} - {"villa-intro"}
        briefed |= {"villa-devils"} if step.name == "villa-two" else set()
        session = session.holding(state).with_household(briefed=briefed)
        return tell(session, *said, *briefing.wall(state))

    def follow(self, turn: Turn, step: Step, settings: Settings) -> tuple[Turn, Step] | None:
        state = state_in(turn.session)
        public = state.game.public
        has_seen_it_all = public.variant is not Variant.INTRO and public.rounds
        if has_seen_it_all or state.is_over:
            return None
        if public.phase in step.coached or public.phase is Phase.STUDY:
            return turn, step
        coached = step._replace(coached=step.coached | {public.phase.value})
        return turn.then(tell(turn.session, *help_now(state))), coached


def _variant_steps(variant: Variant) -> list[str]:
    return [] if variant is Variant.INTRO else [f"villa-{variant}"]
