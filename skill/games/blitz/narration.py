"""The card game's events as parts of a reply, at the length that the players chose."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.blitz.game import Erred, Passed, Unclaimed, Undone, Won
from engine.blitz.referee import Fault, Solution
from engine.blitz.survival import run_of
from engine.moves import Event
from skill.core.pace import Length, Pace, Sounds
from skill.core.reply import Message, Opponent, Part, Sound, Streak, all_of, say
from skill.core.state import Mode
from skill.games.blitz.explanation import correction, full_reason, manner
from skill.games.blitz.results import standings
from skill.games.blitz.state import BlitzState
from skill.games.blitz.survival import lives

_CARDS_TO_SETTLE_IN = 2
_STREAK_WORTH_TELLING = _CARDS_BETWEEN_SCORES = 5


class Narration(NamedTuple):
    state: BlitzState  # as the events left it
    pace: Pace
    is_first_game: bool
    before: BlitzState

    @property
    def nearly(self) -> frozenset[int]:
        """Earlier on this card, these had the right item in the wrong way."""
        return self.before.nearly

    @property
    def _is_brief(self) -> bool:
        return self.pace.length is Length.BRIEF

    def narrate(self, events: Sequence[Event], heard: Message | None) -> list[Part]:
        """`heard` says back the attempt that caused the events."""
        state, fault = self.state, None
        parts: list[Part] = []
        for event in events:
            match event:
                case Won(seat=seat) if state.is_person(seat):
                    parts += [*self._won(event), *self._nearly(event.solution, seat)]
                case Won():
                    parts += self._bot_won(event)
                case Erred(seat=seat) if state.is_person(seat):
                    fault = event.fault
                    sound = Sound.WRONG if state.game.lives is None else Sound.LIFE_LOST
                    parts += [sound, *([heard] if heard else []), *self._erred(event)]
                case Erred():
                    parts += [*([heard] if heard else []), say("bot-wrong")]
                case Passed(seat=seat) if state.settings.players > 1 and state.is_person(seat):
                    parts.append(say("passes", player=state.player(seat)))
                case Unclaimed(solution=solution):
                    parts += [Sound.LIFE_LOST] * (state.game.lives is not None and not fault)
                    parts += [*self._answer(solution, fault), *self._unclaimed()]
                case Undone(replaced_card=replaced):
                    parts.append(say("undone-new-card" if replaced else "undone"))
        if any(isinstance(event, Won | Unclaimed) for event in events):
            parts += self._between_cards()
        return parts

    def _won(self, won: Won) -> list[Part]:
        game, settings = self.state.game, self.state.settings
        player, streak = self.state.player(won.seat), game.tallies[won.seat].streak
        is_jackpot = won.jackpot and not game.is_solo
        is_race = settings.players > 1 and self.before.game.awaited is None
        sound = Sound.JACKPOT if is_jackpot else Streak(streak) if streak > 1 else Sound.RIGHT
        if won.is_taxed:
            return [sound, say("right-but-taxed", player=player)]
        if self._is_brief or self.pace.sounds is Sounds.ONLY:
            # The one word is a name, where there is one to say; the question has the next one's.
            is_wordless = self.pace.sounds is Sounds.ONLY or (
                self.pace.sounds is Sounds.ON and settings.players > 1
            )
            if is_race:
                return [sound, say("takes-it", player=player)]
            return [sound] if is_wordless else [sound, say("right-briefly")]
        if is_jackpot:
            who = say("for-player", player=player)
            said = say("wins-jackpot", player=who, cards=won.jackpot + 1)
        elif is_race:
            said = say("right-in-race", player=player)
        elif self.state.mode is Mode.LESSON or (
            self.is_first_game and game.position <= _CARDS_TO_SETTLE_IN
        ):
            said = say("right-at-first", item=won.solution.item)
        elif milestone := self._milestone():
            said = milestone
        elif settings.players == 1 and streak and streak % _STREAK_WORTH_TELLING == 0:
            said = say("streak", count=streak)
        else:
            said = say("right")
        is_full = self.pace.length is Length.FULL
        return [sound, said, *(full_reason(won.solution, settings) if is_full else ())]

    def _milestone(self) -> Message | None:
        state = self.state
        if state.mode is not Mode.SURVIVAL or not state.stage:
            return None
        told = {0: "survival-level", 1: "survival-ahead"}.get(run_of(state.game) - state.stage)
        return say(told) if told and state.game.tallies[0].streak else None

    def _bot_won(self, won: Won) -> list[Part]:
        player = self.state.player(won.seat)
        if won.jackpot:
            said = say("bot-takes-jackpot", player=player, cards=won.jackpot + 1)
        else:
            said = say("takes-it" if self._is_brief else "bot-wins", player=player)
        taken: list[Part] = [Opponent(player.bot or 0), said]
        answer: list[Part] = [*self._answer(won.solution, None)]
        return [*answer, *taken] if self.state.game.piles else [*taken, *answer]

    def _nearly(self, solution: Solution, winner: int | None = None) -> list[Message]:
        """Told only once the card is settled, since it gives the item away."""
        seats = sorted(self.nearly - {winner})
        if not seats:
            return []
        names = all_of(map(self.state.player, seats))
        who = [say("to-player", player=names)] * (self.state.settings.players > 1)
        return [*who, say("right-item"), manner(solution, self.state.settings)]

    def _erred(self, erred: Erred) -> list[Message]:
        said = [say("never-both")] if erred.fault is Fault.BOTH else []
        if erred.may_retry:
            who = say("to-player", player=self.state.player(erred.seat))
            return [*said, *[who] * (self.state.settings.players > 1), say("try-again")]
        if self.state.settings.players > 1:
            told = "wrong-and-pays" if erred.paid else "wrong"
            return [*said, say(told, player=self.state.player(erred.seat))]
        if self.state.bots:
            return [*said, say("you-pay" if erred.paid else "bot-wrong")]
        return said

    def _answer(self, solution: Solution, fault: Fault | None) -> list[Message]:
        if self.nearly and fault in (None, Fault.ITEM):
            return [say("was", item=solution.item), *self._nearly(solution)]
        if self._is_brief and fault in (None, Fault.ITEM):
            return [say("was", item=solution.item)]
        return correction(solution, fault, self.state.settings)

    def _unclaimed(self) -> list[Message]:
        game = self.state.game
        if game.lives_left:
            return [lives(self.state)]
        if game.is_team and not game.is_over:
            return [say("ghost-has", cards=game.jackpot, most=game.ghost_needs)]
        is_told = not (game.is_solo or game.is_over or self._is_brief)
        return [say("jackpot", cards=game.jackpot)] if is_told else []

    def _between_cards(self) -> list[Part]:
        game = self.state.game
        if game.lives is not None:
            return [Sound.LAST_LIFE] * (game.lives_left == 1)
        if self._is_brief or game.is_over:
            return []
        if game.cards_left == 1:
            return [say("last-card")]
        if game.position % _CARDS_BETWEEN_SCORES:
            return []
        # Nothing else tells how the computer players' own piles are going.
        scores = standings(self.state)
        return [*(scores if self.pace.length is Length.FULL else scores[: bool(game.piles)])]
