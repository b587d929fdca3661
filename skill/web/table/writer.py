"""Puts the pieces of a screen into words, in the form in which a page takes them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from skill.core.nouns import Figure, Item
from skill.core.reply import Argument, Message, Part, Reply, say
from skill.games.controls import Area, Button, Fact, Group, Spot
from skill.language.catalogue import catalogue_of
from skill.language.wording import Wording
from skill.web.table.beats import spans_of
from skill.web.table.lobby import Field
from skill.web.table.news import Announcement
from skill.web.table.state import Table

Json = dict[str, Any]


class Writer:
    def __init__(self, table: Table) -> None:
        self._locale = table.locale
        session = table.session
        silence = Reply(
            (),
            variation=session.conversation.seed + session.conversation.replies,
            pace=session.pace,
        )
        self.wording = Wording.of(replace(silence, hand="taps"), table.locale)
        self.spoken = Wording.of(replace(silence, hand="speaks"), table.locale)

    def text(self, value: Argument) -> str:
        message = value if isinstance(value, Message) else say("choice-other", value=value)
        return self.wording.line(message).text

    def sentences(self, parts: Iterable[Part]) -> str:
        return self.wording.text(parts)

    def announcement(self, one: Announcement) -> Json:
        return {
            "id": one.id,
            "spans": spans_of(Wording.of(one.reply, self._locale), one.reply.parts),
            "role": one.role,
            "verdict": one.reply.verdict,
            "rate": one.reply.pace.rate / 100,
            "isOwn": one.audience is not None,
        }

    def figure(self, figure: Figure, label: Argument) -> Json:
        return {"item": figure.item, "colour": figure.colour, "label": self.text(label)}

    def fact(self, fact: Fact) -> Json:
        lines, folded = list(map(self.text, fact.lines)), _only(isFolded=fact.is_folded)
        return {"id": fact.id, "title": self.text(fact.title), "lines": lines, **folded}

    def area(self, area: Area) -> Json:
        spots = list(map(self._spot, area.spots))
        return {"id": area.id, "title": self.text(area.title), "spots": spots}

    def group(self, group: Group, is_idle: bool) -> Json:
        controls = [self._button(button, is_idle) for button in group.buttons]
        title = self.text(group.title)
        marks = _only(isWay=group.is_way, calledBy=list(map(as_it_is, group.called_by)))
        return {"id": group.id, "title": title, "controls": controls, **marks}

    def commands(self, group: str, *names: str) -> Json:
        controls = list(map(self.command, names))
        return {"id": group, "title": self.text(say(f"ui-section-{group}")), "controls": controls}

    def command(self, what: str, /, **arguments: Argument) -> Json:
        """One that cannot be undone has a question, which the page asks first."""
        is_final = what in ("end", "leave", "erase", "agree")
        return {
            "id": what,
            "kind": "command",
            "spans": self.wording.line(say(f"ui-{what}", **arguments)).spans,
            **_only(confirm=is_final and self.text(say(f"ui-ask-{what}", **arguments))),
        }

    def field(self, field: Field) -> Json:
        control = {
            "id": field.id,
            "spans": self.wording.line(field.label).spans,
            "value": field.value,
            **_only(confirm=field.confirm and self.text(field.confirm)),
        }
        if field.about and field.about.id in catalogue_of(self._locale).sources:
            control["about"] = self.text(field.about)
        if field.value is None or isinstance(field.value, bool):
            return {**control, "kind": "remove" if field.value is None else "switch"}
        options = [[value, self.text(label)] for value, label in field.options.items()]
        return {**control, "kind": "select", "options": options}

    def setting(self, field: Field) -> str:
        """For those who cannot change it."""
        chosen = field.options.get(field.value, "")
        if isinstance(field.value, bool):
            chosen = say("ui-yes" if field.value else "ui-no")
        return f"{self.text(field.label)} – {self.text(chosen)}"  # noqa: RUF001

    def _button(self, button: Button, is_idle: bool) -> Json:
        return {
            "id": button.id,
            "kind": "move" if button.heard else "pick",
            "spans": self.wording.line(button.label).spans,
            "key": button.key,
            "isIdle": is_idle if button.is_open is None else not button.is_open,
            "figure": button.figure and self.figure(button.figure, button.figure.colour),
            **_only(
                caption=button.caption and self.wording.line(button.caption).spans,
                meaning=button.meaning and self.text(button.meaning),
                picks=button.picks,
                path=button.path,
                signs=button.signs,
                isShut=button.is_open is False,
                isPicked=button.is_picked,
            ),
        }

    def _spot(self, spot: Spot) -> Json:
        return {
            "id": spot.id,
            "label": self.text(spot.label),
            "art": spot.art,
            "number": spot.number,
            "guest": spot.guest and {"art": spot.guest[0], "label": self.text(spot.guest[1])},
            "mark": spot.mark and self.text(spot.mark),
        }


def as_it_is(item: Item) -> Json:
    return {"item": item, "colour": item.colour}


def _only(**fields: object) -> Json:
    """Those that are set."""
    return {name: value for name, value in fields.items() if value}
