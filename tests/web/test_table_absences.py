"""People wander off and come back at any moment of any game."""

import re
from random import Random

import pytest

from sim.phone import Phone, seated

GAMES = [
    {"cards": 6},
    {"cards": 6, "order": "turns", "bots": 1},
    *({"game": "grusel", "variant": one, "chips": 3} for one in ("intro", "main", "expert")),
    {"game": "castle"},
    {"game": "lightning"},
]


def play_anything(phone, rng):
    if "go-on" in (one["id"] for one in phone.look()["offers"]):
        phone.act("command", "go-on")
    if rng.random() < 0.03:
        phone.act("command", "move-on")
    controls = (one for group in phone.screen["groups"] for one in group["controls"])
    moves = [
        one["id"]
        for one in controls
        if one["kind"] == "move" and not one["isIdle"] and one["id"] not in ("push", "undo", "hint")
    ]
    if moves:
        phone.act("move", rng.choice(moves))


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("settings", GAMES, ids=str)
def test_the_game_ends_and_whoever_is_back_is_in_it(hall, settings, players):
    rng = Random(f"{settings}{players}")
    phones = seated(hall, *["Ann", "Bo", "Cy"][:players], **settings)
    stage, gone_until = Phone.stage(hall, phones[0].code), dict.fromkeys(phones, 0)
    gone_until[phones[-1]] = 20
    phones[0].press("start")
    for step in range(1500):
        here = [one for one in phones if gone_until[one] <= step]
        for phone in here:
            phone.look()
        hall.clock.advance(3)
        if not stage.look()["isPlaying"]:
            break
        for phone in here:
            is_out = "play-along" in str(phone.look()["offers"])
            assert not is_out or settings == {"game": "lightning"}  # where a minute can be skipped
            play_anything(phone, rng)
            if rng.random() < 0.1:
                gone_until[phone] = step + rng.randint(4, 12)
    assert stage.screen["podium"]
    assert re.search("any more|Bye for now|go on without", stage.said()), "somebody was away"
