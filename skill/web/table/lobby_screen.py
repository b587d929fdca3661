"""What a device is sent between games."""

from collections.abc import Iterator

from skill.core.nouns import Order
from skill.core.records import Record
from skill.core.reply import Message, Player, say
from skill.core.settings import BLITZ, CASTLE
from skill.core.stars import pages_of
from skill.dialog.commands.progress import record_told
from skill.games import controls_of, game_named, table_games
from skill.games.controls import Fact
from skill.web.table import lobby
from skill.web.table.identity import claimant, claimed_name
from skill.web.table.viewer import Viewer
from skill.web.table.writer import Json

_LOPSIDED = 4  # times the cards of the last player


class LobbyScreen(Viewer):
    def as_json(self) -> Json:
        table, write, name = self._table, self._write, self._name
        seat, guest = table.seat(self._owner), claimant(table, self._owner)
        known, key = self._moment.known, seat and seat.key
        record = next((one for one in known.records if one.key == key), None) if known else None
        is_stored = known and any(one.key == key for one in known.members)
        own = [write.command(one, name=name) for one in ("erase", "leave")[not is_stored :] if name]
        claimed = seat and seat.claims and table.keeps_records and claimed_name(known, seat)
        lesson = "learn" if self._is_host else "own-lesson"  # which disturbs nobody else
        offers = {lesson: game_named(table.game).course, "survival": table.controls.has_survival}
        host = table.name_of(table.deputy or table.host)
        settings = [] if self._is_host else self._once("settings", self._settings)
        waiting = say("ui-starts", player=Player(0, host)) if host else say("ui-waiting")
        return {
            "question": "",
            "status": "" if self._is_host else write.text(waiting),
            "advice": write.sentences(self._advice() * self._is_host),
            "facts": [*settings, *self._diary(record)],
            "picker": self._once("picker", self._picker),
            "plan": self._once("plan", self._plan),
            "podium": [
                {"name": one.name, "score": one.score, "place": one.place, "hasWon": one.has_won}
                | ({"art": one.art, "stars": one.stars} if one.art else {})
                for one in table.podium
            ],
            "records": write.sentences(record_told(record) if record else ()),
            "groups": list(self._groups()) if self._is_host else [],
            "offers": [write.command(one) for one in offers if offers[one] and name],
            "own": own,
            "guest": write.text(say("ui-guest", name=claimed)) if claimed else "",
            "namesake": write.text(say("ui-vouch", name=guest.name)) if guest else "",
            "vouch": [write.command("agree", name=guest.name)] if guest else [],
        }

    def _advice(self) -> list[Message]:
        """After a race in which somebody had no chance, until the host has evened it out."""
        table, scores = self._table, {one.name: one.score for one in self._table.podium}
        own = [scores[seat.name] for seat in table.seats if seat.name in scores]
        is_race = table.game == BLITZ and self._session.settings.order is Order.RACE
        is_evened = any(seat.head_start or table.plays_easy(seat) for seat in table.seats)
        is_lopsided = bool(own) and max(own) >= _LOPSIDED * max(min(own), 1)
        return [say("ui-even-it-out")] * (is_race and is_lopsided and not is_evened)

    def _picker(self) -> Json:
        table, write = self._table, self._write
        games = [
            {"id": one, "label": write.text(say(f"ui-{one}")), "art": controls_of(one).art}
            | {"isOn": one == table.game}
            for one in table_games()
            if lobby.has_room(table, one)
        ]
        ways = [
            {"id": one.id, "label": write.text(say(f"ui-way-{one.id}")), "art": one.art}
            | {"isOn": lobby.is_chosen(table, one)}
            for one in table.controls.ways
        ]
        return {"game": games, "way": ways}

    def _sections(self) -> dict[str, list[lobby.Field]]:
        return self._once("sections", lambda: lobby.sections(self._table, self._moment.known))

    def _settings(self) -> list[Json]:
        fields = self._sections()["game"]
        title, lines = self._write.text(say("ui-section-game")), map(self._write.setting, fields)
        return [{"id": "settings", "title": title, "lines": list(lines), "isFolded": True}]

    def _diary(self, record: Record | None) -> list[Json]:
        pages = [say(f"diary-{page + 1}") for page in range(pages_of(record) if record else 0)]
        diary = Fact("diary", say("ui-diary"), pages, is_folded=True)
        return [self._write.fact(diary)] if pages else []

    def _plan(self) -> str:
        table, settings = self._table, self._session.settings
        named = say("ui-next-up", game=say(f"ui-{table.game}"))
        nights = [lobby.next_night_at(table, self._moment.known)] if table.game == CASTLE else []
        return self._write.sentences([named, *nights, *table.controls.opening(settings)])

    def _groups(self) -> Iterator[Json]:
        could_hand_over = self._name is None and not self._table.is_handed_over
        yield self._write.commands("begin", "start", *["hand-over"] * could_hand_over)
        for name, fields in self._sections().items():
            if fields:
                title = self._write.text(say(f"ui-section-{name}"))
                controls = list(map(self._write.field, fields))
                yield {"id": f"set-{name}", "title": title, "controls": controls}
