"""Gruselrunde's events as parts of a reply. A computer player's turn takes one sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.grusel import moves
from engine.grusel.rules import Variant
from engine.grusel.state import Phase
from engine.moves import Event
from skill.core.reply import Listing, Message, Opponent, Part, Sound, Streak, all_of, each_of, say
from skill.games.grusel import looks
from skill.games.grusel.briefing import about, situation, standings
from skill.games.grusel.pacing import Pacing
from skill.games.grusel.state import GruselState

_Event = TypeVar("_Event", bound=Event)


class Narration:
    """Of the events of one move."""

    def __init__(
        self, before: GruselState, after: GruselState, events: Sequence[Event], pacing: Pacing
    ) -> None:
        self._state, self._events, self._pacing = after, events, pacing
        self._was, self._now = before.game.public, after.game.public
        self._pusher = after.player(self._was.active)

    def parts(self) -> list[Part]:
        told = [part for event in self._events for part in self._told(event)]
        return [*told, *self._chant(), *self._what_comes_next()]

    def _told(self, event: Event) -> Sequence[Part]:
        is_person = self._pusher.bot is None
        match event:
            case moves.Hidden():
                return [say("roof-on"), *self._aim()]
            case moves.DevilMoved(_, source, target) if is_person and not self._pacing.is_learnt:
                is_chosen = self._state.settings.villa.players_move
                return [say("devil-moved", creature=source, target=target)] * is_chosen
            case moves.Pushed():
                bets = self._pacing.rule("bets") if self._now.variant is Variant.MAIN else []
                return [*(self._push(event) if is_person else self._bot_push()), *bets]
            case moves.Claimed(_, count):
                claim = (
                    [about("claims", self._pusher, count=count)]
                    if is_person
                    else situation(self._state)
                )
                return [*claim, *self._pacing.rule("doubts")]
            case moves.Tipped(believers, doubters) if self._now.variant is Variant.EXPERT:
                return [*self._tips("tips-right", believers), *self._doubts(doubters)]
            case moves.Tipped(believers, doubters):
                return [*self._tips("tips-right", believers), *self._tips("tips-wrong", doubters)]
            case moves.Looked() if is_person or self._now.variant is Variant.EXPERT:
                return looks.told(self._state, self._shared_with_pusher(event), self._pacing)
            case moves.Counted():
                result = self._count(event) if is_person else self._bot_count(event)
                return [*result, *self._bets()]
            case moves.Boxed(_, chips):
                return [self._shed() if chips else self._stock("stays-on")]
            case moves.Checked(True):
                return [_good_for([self._was.active], say("claim-true"))]
            case moves.Checked():
                (votes,) = self._events_of(moves.Tipped)
                return [_good_for(votes.doubters, self._stock("fibbed"))]
            case moves.Gave(giver) if giver == self._was.active:
                return self._gifts() if event is self._events_of(moves.Gave)[0] else []
            case moves.Finished(winners) if not self._state.is_lesson:
                sound = Sound.WIN if any(map(self._state.is_person, winners)) else Sound.LIFE_LOST
                won = say("villa-winners", players=self._names(winners))
                return [sound, say("villa-end"), won, *standings(self._state)]
        return []

    def _aim(self) -> list[Part]:
        if self._state.is_lesson:
            return []
        variant, pacing = self._now.variant, self._pacing
        prize = [] if variant is Variant.EXPERT else pacing.rule(f"{variant}-prize")
        devils = pacing.once("villa-devils", say("explain-devils"))
        return [*devils, *prize, say(f"goal-{variant}", count=self._now.goal)]

    def _push(self, push: moves.Pushed) -> list[Part]:
        """It is said back, unless the look begins with the same one number."""
        pacing, seen = self._pacing, self._events_of(moves.Looked)
        is_aloud = any(looks.is_aloud(self._state, look, pacing) for look in seen)
        sliders = (each_of if pacing.is_learnt and not is_aloud else all_of)(push.sliders)
        is_next = is_aloud or (not seen and len(self._state.people) == 1)
        said_back = [] if is_next and len(push.sliders) == 1 else [say("pushed", sliders=sliders)]
        return [*said_back, Sound.CREAK, *[say("suspense")] * (is_aloud and not pacing.is_learnt)]

    def _shared_with_pusher(self, look: moves.Looked) -> moves.Looked:
        """They have seen what the doubters see, and so need not cover their ears."""
        if look.audience and look.audience & self._state.people and not self._pacing.is_private:
            return replace(look, audience=look.audience | {self._was.active})
        return look

    def _bot_push(self) -> list[Part]:
        bot = self._pusher.bot or 0
        character = self._pacing.once(f"character-{bot}", say(f"character-{bot}"))
        return [Opponent(bot), *character, *situation(self._state)]

    def _count(self, count: moves.Counted) -> list[Part]:
        if count.found < count.devils:
            return [Sound.WRONG, say("found-some", count=count.found, devils=count.devils)]
        rising = self._now.chips[self._was.active] // self._now.variant.prize
        return [Streak(rising), say("found-all", count=count.found), self._prize("rewarded")]

    def _bot_count(self, count: moves.Counted) -> list[Part]:
        (look,) = self._events_of(moves.Looked)
        sliders = [slider for slider, _ in look.places]
        if look.audience is not None:
            return [say("bot-finds", player=self._pusher, count=count.found)]
        if count.found < count.devils:
            return [say("bot-misses", player=self._pusher), *looks.places(self._state, sliders)]
        return [self._prize("bot-rewarded"), *looks.places(self._state, sliders)]

    def _prize(self, message_id: str) -> Part:
        seat = self._was.active
        if self._now.variant is Variant.MAIN:
            count = self._now.variant.prize
        else:
            message_id, count = f"{message_id}-nth", self._now.chips[seat]
        return _good_for([seat], say(message_id, players=self._names([seat]), count=count))

    def _bets(self) -> list[Part]:
        """Who won theirs. That says enough about who bet what."""
        if self._now.variant is not Variant.MAIN:
            return []
        rewarded = (seat for one in self._events_of(moves.Rewarded) for seat in one.seats)
        seats = [seat for seat in rewarded if seat != self._was.active]
        won = _good_for(seats, say("bet-won", players=self._names(seats)))
        said: list[Part] = [won] if seats else []
        if self._pusher.bot is None:
            return said
        return [Sound.RIGHT if self._state.people.intersection(seats) else Sound.WRONG, *said]

    def _tips(self, side: str, seats: frozenset[int]) -> list[Part]:
        """Only at a table, where they are tapped in silence."""
        players = all_of(map(self._state.player, sorted(seats)))
        return [say(side, players=players)] if seats and self._pacing.is_private else []

    def _doubts(self, doubters: frozenset[int]) -> list[Part]:
        """People at one loudspeaker have heard each other."""
        everyone = map(self._state.player, sorted(doubters))
        is_private = self._pacing.is_private
        news = [one for one in everyone if one.bot is not None or (is_private and not one.is_you)]
        return [say("doubted", players=all_of(news), count=len(news))] if news else []

    def _gifts(self) -> list[Part]:
        gifts = (
            say("gift", count=one.chips, player=self._state.player(one.receiver))
            for one in self._events_of(moves.Gave)
        )
        return [say("gifts", entries=all_of(gifts)), self._shed()]

    def _shed(self) -> Message:
        return _good_for([self._was.active], self._stock("is-down-to"))

    def _stock(self, message_id: str) -> Message:
        return about(message_id, self._pusher, count=self._now.chips[self._was.active])

    def _chant(self) -> list[Part]:
        """It gives several people the time to make up their minds, before any of them speaks."""
        waiting = self._state.people.intersection(self._state.game.yet_to_tip)
        if not (waiting and self._events_of(moves.Pushed)) or self._pacing.is_brief:
            return []
        is_needed = len(waiting) > 1 and self._pusher.bot is None and not self._pacing.is_private
        return self._pacing.once("villa-chant", say("chant")) or [say("chant")] * is_needed

    def _what_comes_next(self) -> list[Part]:
        was, now, state = self._was, self._now, self._state
        if now.rounds > was.rounds:
            self._pacing.finish_round()
        if now.phase is Phase.OVER or state.is_lesson:
            return []
        said: list[Part] = []
        if now.variant is Variant.INTRO and max(was.chips) < now.goal == max(now.chips):
            is_open = any(
                now.chips[one] + 1 == now.goal for one in now.present if one >= now.active
            )
            said.append(say("last-round" if is_open else "round-is-played-out"))
        if now.variant is Variant.MAIN and now.rounds > was.rounds and not self._pacing.is_brief:
            said += standings(state)
        if state.is_person(now.active) and now.phase is Phase.CLAIM:
            said += self._pacing.rule("claims")
        is_moving = now.phase is Phase.MOVE and state.settings.villa.players_move
        if state.is_person(now.active) and is_moving:
            # After the first round, the question itself no longer offers that.
            way_out = [say("or-leave-it")] if now.rounds and not self._pacing.is_private else []
            said += self._pacing.once("villa-moves", say("explain-moves"), *way_out)
        return said

    def _events_of(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self._events if isinstance(event, kind)]

    def _names(self, seats: Iterable[int]) -> Listing:
        return all_of(say("for-player", player=self._state.player(seat)) for seat in seats)


def _good_for(seats: Iterable[int], message: Message) -> Message:
    return replace(message, gainers=tuple(sorted(seats)))
