"""What a device is sent during a game, beside the card."""

from collections.abc import Iterator
from functools import cached_property, partial

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects
from skill.core.reply import Message, Part, all_of, say
from skill.dialog import topics
from skill.dialog.prompting import prompt_for
from skill.games.controls import Fact
from skill.language.wording import Span
from skill.web.table.beats import glimpses, spans_of
from skill.web.table.controls import groups_for, yes_or_no
from skill.web.table.state import Glimpse, Told
from skill.web.table.viewer import Viewer
from skill.web.table.writer import Json, as_it_is

_DOINGS = (Expects.PUSH, Expects.TIP, Expects.CLAIM, Expects.DEVIL, Expects.SHARE)


class GameScreen(Viewer):
    def as_json(self) -> Json:
        session, controls, write = self._session, self._table.controls, self._write
        is_watching = self._name is not None and self._seat is None
        can_join = (
            is_watching and session.state and session.state.is_ordinary and not session.is_lesson
        )
        is_explaining = self._moment.is_briefing and self._is_opening
        secret, seen = self._secret()
        wording = write.spoken if self._owner in self._moment.speaking else write.wording
        return {
            "countdown": self._moment.countdown,
            "jackpot": self._view.jackpot if len(self._view.scores) > 1 else 0,
            "sought": [str(one) for one in controls.sought(session)] * (not self._is_studying),
            "claim": controls.claim(session),
            "life": controls.life,
            "art": controls.art,
            "question": wording.text(self._question()),
            "waiting": write.sentences(self._waiting()),
            "secret": secret,
            "seen": seen,
            "isClue": self._has_to_push and bool(self._private),  # and no look at the last push
            "lastLook": self._last_look,
            "clues": glimpses(self._table.prompt.question),
            "items": list(map(as_it_is, session.current.venue.items if is_explaining else ())),
            "status": write.sentences(controls.status(session)),
            "reminder": write.sentences(controls.opening(session.current) * self._is_opening),
            "lives": self._view.lives,
            "isLesson": session.is_lesson,
            "isStudying": self._is_studying,
            "isLate": self._seat in self._table.late,
            "board": list(map(write.area, controls.board(session, self._is_studying))),
            "facts": self._once("facts", self._facts),
            "groups": list(self._groups()),
            "offers": [*[write.command("play-along")] * bool(can_join), *self._ways_on()],
            "own": [write.command("leave")] if self._name else [],
        }

    @property
    def _is_opening(self) -> bool:
        state = self._session.state
        is_fresh = self._is_studying or bool(state and not state.has_begun)
        return is_fresh and not self._session.is_lesson

    @property
    def _has_to_push(self) -> bool:
        return self._seat in self._table.awaited and self._table.prompt.expects is Expects.PUSH

    @cached_property
    def _private(self) -> tuple[Message, ...]:
        return prompt_for(self._session, self._seat).private

    def _ways_on(self) -> Iterator[Json]:
        moment, table = self._moment, self._table
        may_skip = self._is_host or table.owners == (self._owner,)
        if moment.is_briefing and self._is_opening and may_skip:
            yield self._write.command("skip")
        elif self._owner in moment.may_go_on and not moment.is_briefing:
            yield self._write.command("go-on", players=table.named(table.awaited))

    def _facts(self) -> list[Json]:
        told = topics.told(self._session, Heard(Intent.RULES))
        rules = Fact("rules", say("ui-rules"), told, is_folded=True)
        return list(map(self._write.fact, (*self._table.controls.facts(self._session), rules)))

    def _question(self) -> list[Part]:
        table = self._table
        if self._seat in table.late:
            return [say("ui-catch-up")]
        if self._seat is not None and self._seat in self._moment.doubts:
            return list(self._moment.doubts[self._seat].question)
        if self._view.card or self._seat in table.ready:
            return []
        situation = table.controls.situation(self._session, self._seat)
        if self._seat in table.awaited or table.prompt.expects not in _DOINGS or not table.awaited:
            return [*situation, *table.prompt.question]
        return [*situation, self._doing()]

    def _doing(self) -> Message:
        """What those are doing who have to move."""
        table = self._table
        players = table.named(table.awaited)
        sought, expects = table.controls.sought(self._session), table.prompt.expects
        if len(table.awaited) > 1 or expects is Expects.TIP:
            return say("ui-waiting-for", players=players)
        if sought and expects is Expects.PUSH:
            creatures = all_of(say("ui-sought", creature=one) for one in sought)
            return say("ui-doing-seeking", players=players, creatures=creatures)
        return say(f"ui-doing-{expects}", players=players)

    def _waiting(self) -> list[Message]:
        """Who is awaited, unless the question says so, or it is simply everybody."""
        table, seat, everyone = self._table, self._seat, self._session.current.everyone
        is_named = not self._view.card and not table.is_studying
        if is_named or not table.awaited or seat in table.late or self._session.is_lesson:
            return []
        is_open_race = table.prompt.is_race and not (table.moved and len(table.awaited) == 1)
        if seat in table.awaited or (seat is None and is_open_race):
            is_my_turn = self._view.card and not is_open_race and len(everyone) > 1
            return [say("ui-your-turn")] if is_my_turn else []
        if self._view.card and len(table.awaited) == 1 and not table.prompt.is_race:
            turn = say("turn-of", player=everyone[min(table.awaited)])
            return table.controls.situation(self._session, seat) or [turn]
        return [say("ui-waiting-for", players=table.named(table.awaited))]

    def _secret(self) -> tuple[tuple[Span, ...], tuple[Glimpse, ...]]:
        if self._seat is None or self._view.card:
            return (), ()
        wording, private = self._write.wording, self._private
        if private or (kept := self._kept) is None:
            return spans_of(wording, private), glimpses(private)
        is_old = self._is_old(kept)
        if is_old and self._has_to_push:
            return (), ()  # by now it is a matter of memory
        preface = spans_of(wording, [say("ui-seen-before")] * is_old)
        return (*preface, *kept.spans), self._last_look

    @property
    def _kept(self) -> Told | None:
        return next((one for one in self._table.secrets if one.seat == self._seat), None)

    def _is_old(self, secret: Told) -> bool:
        return self._table.asked > secret.asked + 1

    @cached_property
    def _last_look(self) -> tuple[Glimpse, ...]:
        """It is shown with the turn that it ends, even where a clue has taken its words' place."""
        kept = self._kept
        beats = kept.beats if kept and not self._is_old(kept) else ()
        return tuple(one for beat in beats for one in beat.seen)

    def _groups(self) -> Iterator[Json]:
        moment, table, seat = self._moment, self._table, self._seat
        is_early = moment.card is not None and moment.card_age is None
        is_idle = is_early or seat not in (table.awaited - moment.tapped) | table.late
        for group in groups_for(table, seat) if seat is not None else ():
            key = (is_idle, *((button.id, button.is_open) for button in group.buttons))
            yield self._once(key, partial(self._write.group, group, is_idle))
        if seat is not None and seat in moment.doubts:
            yield self._write.group(yes_or_no(moment.doubts[seat].move), False)
        if self._is_host or table.owners == (self._owner,):
            names = ("move-on", "end") if self._is_host else ("end",)
            yield {**self._write.commands("host", *names), "isFolded": True}
