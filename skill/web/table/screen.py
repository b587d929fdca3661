"""What one device is sent: only what its player may know, already in words.

All but `news`, `verdict` and the timing is drawn from the stored table, so it is the same after a
reload, a restart or somebody's arrival.
"""

from collections.abc import Iterator
from functools import partial

from skill.core.nouns import MOST_PLAYERS
from skill.core.reply import Player, each_of, say
from skill.web.table import lobby
from skill.web.table.card_screen import CardScreen
from skill.web.table.game_screen import GameScreen
from skill.web.table.lobby_screen import LobbyScreen
from skill.web.table.news import as_told_to
from skill.web.table.state import Beat, Told
from skill.web.table.viewer import Viewer
from skill.web.table.writer import Json


class Screen(Viewer):
    def as_json(self, heard_up_to: int | None) -> Json:
        """A page that has heard nothing yet gets the latest turn."""
        table, owner, card = self._table, self._owner, CardScreen(self._moment, self._owner)
        return {
            "version": self._moment.version,
            "game": self._session.household.games,
            "prompt": table.asked,
            "step": 0 if self._seat is None else table.moved.count(self._seat),
            "name": self._name,
            "isPlaying": self._is_playing,
            "isSeated": self._name is not None,
            "isHost": self._is_host,
            "isSpeaker": owner == table.host,
            "isStandIn": owner == table.deputy and table.host in {"", *self._moment.away},
            "isAlone": [table.host] == [seat.owner for seat in table.seats],
            "isAwaited": self._seat in table.awaited,
            "news": list(self._news(heard_up_to)),
            "heard": max((one.id for one in self._moment.news), default=0),
            "told": list(map(self._told, table.told)),
            "card": card.card(),
            "verdict": card.verdict(),
            "players": list(self._players()),
            **(GameScreen if self._is_playing else LobbyScreen)(self._moment, owner).as_json(),
        }

    def _told(self, one: Told) -> Json:
        words = one.spoken if one.spoken and self._owner in self._moment.speaking else one
        is_own = one.seat is not None and one.seat == self._seat
        beats = {"beats": list(map(_beat, words.beats))} if words.beats else {}
        marks = {"verdict": one.verdict, "isOwn": is_own, "asked": one.asked}
        return {"spans": words.spans, **marks, **beats}

    def _news(self, heard_up_to: int | None) -> Iterator[Json]:
        first = self._moment.latest if heard_up_to is None else heard_up_to + 1
        for one in self._moment.news:
            is_dropped = one.is_passing and heard_up_to is None
            is_hidden = one.role == "walls" and not self._is_studying
            if one.id >= first and one.is_for(self._owner) and not (is_dropped or is_hidden):
                own = as_told_to(self._owner, one, self._table, self._moment.speaking)
                yield self._once((own.id, own.reply.hand), partial(self._write.announcement, own))

    def _players(self) -> Iterator[Json]:
        table, scores = self._table, self._view.scores if self._is_playing else ()
        owners = dict(enumerate(table.owners))
        for player, score in scores:
            owner = owners.get(player.seat) if player.bot is None else None
            name = player.name or (owner and table.name_of(owner))
            name = name or self._write.wording.name(player)
            yield self._player(name, owner, score, player.seat, player.bot)
        for seat in table.seats:
            if seat.owner not in table.owners or not scores:
                yield self._player(seat.name, seat.owner, None, table.playing_seat(seat.owner))
        for bot in range(0 if self._is_playing or not table.seats else lobby.bots_in(table)):
            yield self._player(self._write.wording.name(Player(0, bot=bot)), None, None, None, bot)

    def _player(
        self,
        name: str,
        owner: str | None,
        score: int | None,
        seat: int | None,
        bot: int | None = None,
    ) -> Json:
        """The looks of the computer players come after the people's."""
        key = (name, owner, seat, owner == self._owner)
        look = self._table.look_of(owner or "") if bot is None else MOST_PLAYERS + bot
        return {**self._once(key, partial(self._described, name, owner, score, seat)), "look": look}

    def _described(self, name: str, owner: str | None, score: int | None, seat: int | None) -> Json:
        table, is_awaited = self._table, owner is not None and seat in self._table.awaited
        has_left = owner is not None and (seat in table.gone or table.seat_of(owner) is None)
        notes = {
            "you": owner == self._owner,
            "host": not self._is_playing and owner == (table.deputy or table.host),
            "computer": owner is None,
            "away": owner in self._moment.away or has_left,
            "watching": self._is_playing and seat is None,
            "to-move": is_awaited and not table.prompt.is_race,
        }
        marks = [note for note, applies in notes.items() if applies]
        told = self._write.text(each_of(say(f"ui-{mark}") for mark in marks)) if marks else ""
        return {"name": name, "score": score, "note": told, "marks": marks, "isAwaited": is_awaited}


def _beat(beat: Beat) -> Json:
    return {name: value for name, value in beat._asdict().items() if value}
