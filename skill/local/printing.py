"""Prints replies, as plain text or as the JSON lines of the public interface."""

import json
from typing import Any

from skill.dialog.reply import Player, Reply
from skill.dialog.session import Session
from skill.dialog.view import view
from skill.language.locale import Locale
from skill.language.wording import Wording, plain_text

LONE_PLAYER = "you"


def print_text(session: Session, reply: Reply, locale: Locale) -> None:
    print(plain_text(reply, locale), flush=True)


def print_json(session: Session, reply: Reply, locale: Locale) -> None:
    print(json.dumps(reply_fields(session, reply, locale)), flush=True)


def reply_fields(session: Session, reply: Reply, locale: Locale) -> dict[str, Any]:
    seen = view(session)

    def name(player: Player) -> str:
        is_alone = len(seen.scores) == 1 and player.name is None
        return LONE_PLAYER if is_alone else Wording(locale).name(player)

    card = None if reply.ended else seen.card
    return {
        "say": plain_text(reply, locale),
        "expects": None if reply.ended else seen.expects,
        "player": name(seen.player) if seen.player and not reply.ended else None,
        "verdict": reply.verdict,
        "card": card and [{"item": one.item, "colour": one.colour} for one in card.figures],
        "shown": {},
        "ring": [],
        "sought": [],
        "scores": {name(player): held for player, held in seen.scores},
        "jackpot": seen.jackpot,
        "winners": reply.winners and [name(player) for player in reply.winners],
        "ended": reply.ended,
    }
