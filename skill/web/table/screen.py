"""What one device is sent: only what its player may know, already in words."""

from collections.abc import Iterator
from typing import Any

from skill.core.heard import Heard, Intent
from skill.core.nouns import Figure
from skill.core.reply import Argument, Message, Player, say
from skill.core.telling import figure_of
from skill.dialog import topics
from skill.dialog.conversation import announce
from skill.dialog.prompting import prompt_for, view
from skill.games.controls import Fact
from skill.language.wording import Line, Wording
from skill.web.table import lobby
from skill.web.table.controls import groups_for
from skill.web.table.news import Announcement
from skill.web.table.play import Moment

Json = dict[str, Any]


class Screen:
    def __init__(self, moment: Moment, owner: str) -> None:
        self._moment, self._table, self._session = moment, moment.table, moment.table.session
        self._is_host, self._own_seat = owner == moment.table.host, moment.table.seat_of(owner)
        self._seat = moment.table.playing_seat(owner)
        self._view, self._awaited = view(self._session), moment.table.awaited
        self._prompt = prompt_for(self._session, self._seat)
        self._wording = Wording.of(announce(self._session), self._table.locale)

    def as_json(self, heard_up_to: int | None) -> Json:
        """A page that has heard nothing yet gets the latest turn."""
        moment, session = self._moment, self._session
        first = moment.latest if heard_up_to is None else heard_up_to + 1
        news = [one for one in moment.news if one.id >= first and one.is_for(self._seat)]
        is_asked = session.is_playing and not self._view.card
        return {
            "version": moment.version,
            "isPlaying": session.is_playing,
            "isSeated": self._own_seat is not None,
            "isHost": self._is_host,
            "news": [self._announcement(one) for one in news],
            "card": self._card(),
            "question": self._wording.text(self._prompt.question if is_asked else ()),
            "players": list(self._players()),
            "status": self._status(),
            "facts": list(self._facts()),
            "groups": list(self._game_groups() if session.is_playing else self._lobby_groups()),
        }

    def _text(self, value: Argument) -> str:
        return self._wording.text(
            [value if isinstance(value, Message) else say("choice-other", value=value)]
        )

    def _announcement(self, one: Announcement) -> Json:
        lines = Wording.of(one.reply, self._table.locale).lines(one.reply.parts)
        spans = [span for line in lines if isinstance(line, Line) for span in _spans(line, " ")]
        return {
            "id": one.id,
            "spans": spans,
            "role": one.role,
            "verdict": one.reply.verdict,
            "rate": one.reply.pace.rate / 100,
        }

    def _card(self) -> Json | None:
        """Its words and pictures are held back until it begins."""
        moment, card = self._moment, self._view.card
        if moment.card is None or not card:
            return None
        if moment.card_age is None:
            return {"id": moment.card.id}
        return {
            **self._announcement(moment.card),
            "age": moment.card_age,
            "hiddenFor": moment.card.seconds if self._table.is_ears_only else 0,
            "figures": [self._figure(one, figure_of(one)) for one in card],
        }

    def _figure(self, figure: Figure, label: Argument) -> Json:
        return {"item": figure.item, "colour": figure.colour, "label": self._text(label)}

    def _players(self) -> Iterator[Json]:
        table, is_playing = self._table, self._session.is_playing
        scores: list[tuple[Player, int | None]] = list(self._view.scores if is_playing else ())
        playing = self._session.current.players if is_playing else 0
        scores += (
            (Player(at, seat.name), None) for at, seat in enumerate(table.seats) if at >= playing
        )
        for player, score in scores:
            is_person = player.bot is None
            is_awaited = is_person and player.seat in self._awaited
            notes = {
                "ui-you": is_person and player.seat == self._own_seat,
                "ui-away": is_person and player.seat in self._moment.away,
                "ui-watching": is_playing and score is None,
                "ui-to-move": is_awaited and not self._prompt.is_race,
            }
            told = ", ".join(self._text(say(note)) for note, applies in notes.items() if applies)
            yield {
                "name": self._wording.name(player),
                "score": score,
                "note": told,
                "isAwaited": is_awaited,
            }

    def _status(self) -> str:
        if self._session.is_playing:
            return self._wording.text(self._table.controls.status(self._session))
        return "" if self._is_host else self._text(say("ui-waiting"))

    def _facts(self) -> Iterator[Json]:
        session = self._session
        if not session.is_playing:
            return
        rules = Fact(
            "rules", say("ui-rules"), topics.told(session, Heard(Intent.RULES)), is_folded=True
        )
        for fact in (*self._table.controls.facts(session), rules):
            lines = list(map(self._text, fact.lines))
            folded = {"isFolded": True} if fact.is_folded else {}
            yield {"id": fact.id, "title": self._text(fact.title), "lines": lines, **folded}

    def _game_groups(self) -> Iterator[Json]:
        moment, seat = self._moment, self._seat
        is_early = moment.card is not None and moment.card_age is None
        is_idle = is_early or seat not in self._awaited - moment.tapped
        for group in groups_for(self._table, seat) if seat is not None else ():
            controls = [
                {
                    "id": button.id,
                    "kind": "move" if button.heard else "pick",
                    "spans": _spans(self._wording.line(button.label)),
                    "key": button.key,
                    "isIdle": is_idle,
                    "figure": button.figure and self._figure(button.figure, button.figure.colour),
                }
                for button in group.buttons
            ]
            yield {"id": group.id, "title": self._text(group.title), "controls": controls}
        if self._is_host:
            yield {**self._commands("host", "move-on", "end"), "isFolded": True}

    def _lobby_groups(self) -> Iterator[Json]:
        if not self._is_host:
            return
        yield self._commands("begin", "start")
        for name, fields in lobby.sections(self._table).items():
            if fields:
                title = self._text(say(f"ui-section-{name}"))
                yield {
                    "id": f"set-{name}",
                    "title": title,
                    "controls": list(map(self._field, fields)),
                }

    def _commands(self, group: str, *names: str) -> Json:
        lines = {name: self._wording.line(say(f"ui-{name}")) for name in names}
        controls = [
            {"id": name, "kind": "command", "spans": _spans(line)} for name, line in lines.items()
        ]
        return {"id": group, "title": self._text(say(f"ui-section-{group}")), "controls": controls}

    def _field(self, field: lobby.Field) -> Json:
        control = {
            "id": field.id,
            "spans": _spans(self._wording.line(field.label)),
            "value": field.value,
        }
        if field.value is None or isinstance(field.value, bool):
            return {**control, "kind": "remove" if field.value is None else "switch"}
        options = [[value, self._text(label)] for value, label in field.options.items()]
        return {**control, "kind": "select", "options": options}


def _spans(line: Line, end: str = "") -> list[list[str]]:
    spans = [[span.text, span.language] for span in line.spans]
    spans[-1][0] += end
    return spans
