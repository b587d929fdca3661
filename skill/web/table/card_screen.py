"""What a device is sent of the open card, and of how the last one ended."""

from collections.abc import Iterator

from skill.core.nouns import Figure, Item
from skill.core.reply import Message, say
from skill.core.telling import figure_of
from skill.web.table.beats import mentioned
from skill.web.table.verdict import Try, Verdict
from skill.web.table.viewer import Viewer
from skill.web.table.writer import Json, as_it_is


class CardScreen(Viewer):
    def card(self) -> Json | None:
        """Its words and pictures are held back until it begins."""
        moment, card, prompt = self._moment, self._view.card, self._table.prompt
        if moment.card is None or not card:
            return None
        if moment.card_age is None:
            return {"id": moment.card.id}
        return {
            **self._write.announcement(moment.card),
            "age": moment.card_age,
            "hiddenFor": moment.card.seconds if self._table.is_ears_only else 0,
            "toldAfter": moment.told_after,
            "isResting": moment.is_resting,
            "spokenFor": moment.card.seconds,
            "limit": prompt.due_in if prompt.is_ticking else None,
            "outOf": self._table.controls.whole_clock(self._session),
            **self._once("caption", self._caption),
            "figures": [
                self._write.figure(one, figure_of(one)) for one in card if not self._view.is_veiled
            ],
        }

    def verdict(self) -> Json | None:
        """Of the last card until the next begins, and then of this seat's own try."""
        moment, write = self._moment, self._write
        last = moment.verdict if moment.card_age is None else None
        tries, owners = (last.tries, last.owners) if last else (moment.tries, self._table.owners)
        is_shown = self._owner in owners and (last or self._view.card)
        own = tries.get(owners.index(self._owner)) if is_shown else None
        shown: Json = {}
        if own:
            is_near = last and own.result == "wrong" and own.item is last.item
            label = say("right-item" if is_near else f"ui-try-{own.result}")
            shown["own"] = {**own._asdict(), "label": write.text(label)}
        if last:
            shown |= self._once(
                "verdict",
                lambda: {
                    "figures": [{"item": one.item, "colour": one.colour} for one in last.card],
                    "answer": write.figure(Figure(last.item, last.item.colour), last.item),
                    "winner": last.winner,
                },
            )
        if last and self._is_playing and self._table.controls.whole_clock(self._session):
            shown["brief"] = write.sentences(_brief(last, own))
        return shown or None

    def _caption(self) -> Json:
        """What the question says beyond its picture. A card that may not be shown is all words."""
        pictured = ("to-player", *["card"] * (not self._view.is_veiled))
        question = (one for one in self._table.prompt.question if isinstance(one, Message))
        said = [one for one in question if one.id not in pictured]
        claims = (found for one in said if one.is_ghostly for found in mentioned(one))
        return {
            "caption": self._write.sentences(said),
            "claimed": [as_it_is(one) for one in claims if isinstance(one, Item)],
        }


def _brief(verdict: Verdict, own: Try | None) -> Iterator[Message]:
    """For a screen reader, where the room has only a sound and a picture between cards."""
    if own:
        yield say(f"ui-try-{own.result}")
    elif verdict.winner is None:
        yield say("lightning-no", item=verdict.item)
    else:
        yield say("right-briefly")
    if verdict.seconds_left:
        yield say("seconds-left", seconds=verdict.seconds_left)
