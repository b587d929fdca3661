"""A screen shows the present question, whatever has happened to the page or the server."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from engine.grusel import game as engine
from engine.grusel import moves as events
from engine.grusel.villa import Creature
from sim.phone import Phone, seated

PLACE = re.compile(rf"(\d+), (?:by the \w+: )?(?:the )?({'|'.join(Creature)})")
GAMES = [
    {"cards": 4},
    {"cards": 4, "order": "turns", "bots": 1},
    {"cards": 4, "sides": "team", "rule_frog": True},
    {"game": "grusel", "variant": "intro", "chips": 2},
    {"game": "grusel", "variant": "main", "chips": 4},
    {"game": "grusel", "variant": "expert", "chips": 4},
    {"game": "grusel", "variant": "expert", "chips": 4, "bots": 1},
]


def in_the_villa(hall, *names, **settings):
    """With the roof on. Also gives the sliders that the first player should push."""
    phones = seated(hall, *names, game="grusel", **settings)
    phones[0].press("start")
    spots = (spot for wall in phones[0].look()["board"] for spot in wall["spots"])
    hiding = {spot["guest"]["art"]: spot["id"] for spot in spots}
    for phone in phones:
        phone.press("ready")
    ring = phones[0].look()["board"][0]["spots"]
    right = [hiding[spot["art"]] for spot in ring if spot["mark"]]
    return phones, right, [one for one in hiding.values() if one not in right][: len(right)]


def lasting(phone, is_whole=True):
    """Its screen after a reload, without what passes, and with or without who else is there."""
    screen = phone.call("GET", f"/{phone.code}").json()
    phone.received.append(str(screen))
    screen["card"] = (screen["card"] or {}).get("figures")
    company = [
        "players",
        "isAlone",
        *["groups", "picker", "facts", "plan"] * (not screen["isPlaying"]),
    ]
    passing = ["version", "epoch", "news", "heard", "verdict", *([] if is_whole else company)]
    return {name: value for name, value in screen.items() if name not in passing}


def looks_granted(monkeypatch):
    """A list that gets each look which the rules allow, and none that the skill makes up."""
    looks = []

    def noted(*values, **named):
        looks.append(events.Looked(*values, **named))
        return looks[-1]

    monkeypatch.setattr(engine, "moves", SimpleNamespace(**vars(events) | {"Looked": noted}))
    return looks


def random_tap(phone, rng):
    controls = [one for group in phone.look()["groups"] for one in group["controls"]]
    moves = [one for one in controls if one["kind"] == "move" and not one["isIdle"]]
    if not moves:
        return None
    move, picks = rng.choice(moves), [one["id"] for one in controls if one["kind"] == "pick"]
    return phone.press(move["id"], picked=rng.sample(picks, move.get("picks", 0)))


@pytest.mark.parametrize("seed", range(2 * len(GAMES)))
def test_no_reload_restart_arrival_or_repeat_changes_a_screen_or_spills_a_secret(
    hall, monkeypatch, seed
):
    rng, looks = Random(seed), looks_granted(monkeypatch)
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    names = ["Ann", "Bo", "Cy"][: 3 if seed < len(GAMES) else rng.choice([1, 2])]
    room = Phone(hall)
    players = [Phone(hall, room.code, name) for name in names]
    room.set(rate=300, length="brief", **GAMES[seed % len(GAMES)])
    phones, sent = [room, *players], [(room, room.press("start"))]

    def settle():
        hall.clock.advance(0.5)
        room.until(lambda one: not one["card"] or "figures" in one["card"], hall.clock, phones[1:])
        if room.screen["card"]:
            room.open_card(hall.clock)

    for _ in range(14):
        if not room.look()["isPlaying"]:
            looks.clear()
            for guest in phones[len(players) + 1 :]:
                guest.press("leave")
                phones.remove(guest)
            sent.append((room, room.press("start")))
        settle()
        was_studying = room.screen.get("isStudying")
        for phone in rng.sample(players, len(players)):
            if tap := random_tap(phone, rng):
                sent.append((phone, tap))
                break
        for phone in phones if was_studying else ():
            phone.received.clear()
        settle()
        upset = rng.choice(["restart", "repeat", "repeat", "arrival"][: 3 + (len(phones) < 6)])
        before = [lasting(phone, upset != "arrival") for phone in phones]
        if upset == "restart":
            hall.restart()
            settle()
        elif upset == "repeat":
            for phone, tap in (sent[-1], rng.choice(sent)):
                assert phone.send(tap).ok
        else:
            phones.append(Phone(hall, room.code, f"Guest {'BCDEFG'[len(phones)]}"))
        assert [lasting(phone, upset != "arrival") for phone in phones[: len(before)]] == before

        for phone in () if room.look().get("isStudying") else phones:
            seat = players.index(phone) if phone in players else None
            own = (one for one in looks if one.audience is None or seat in one.audience)
            allowed = {(str(slider), str(who)) for one in own for slider, who in one.places}
            assert set(PLACE.findall("".join(phone.received))) <= allowed
            assert '"guest":{' not in "".join(phone.received)
    assert len(sent) > 4


def test_a_lone_players_look_is_not_for_the_room_or_a_watcher(hall):
    room = Phone(hall)
    ann = Phone(hall, room.code, "Ann")
    room.set(game="grusel", variant="expert")
    room.press("start")
    ann.press("ready")
    watcher = Phone(hall, room.code, "Dan")
    ann.press("choose")
    assert len(PLACE.findall(ann.secret)) == 3
    assert [PLACE.findall(str(one.look())) for one in (room, watcher)] == [[], []]


@pytest.mark.parametrize(
    ("variant", "asked", "meanings"),
    [
        (
            "main",
            r"Ann pushed \d+, \d+ and \d+, to find the",
            ["All were found", "One or more missed"],
        ),
        ("expert", "Ann pushed .* Ann claims to have found 2", ["I believe it", "That's a fib"]),
    ],
)
def test_a_voter_is_told_what_the_vote_is_about(hall, variant, asked, meanings):
    (ann, bo), right, _ = in_the_villa(hall, "Ann", "Bo", variant=variant)
    ann.press("push", picked=right)
    if variant == "expert":
        ann.press("claim-2")
    hall.restart()
    screen = bo.look()
    assert re.match(asked, screen["question"])
    assert [one["meaning"] for one in screen["groups"][0]["controls"]] == meanings
    pushed = [one["id"] for wall in screen["board"][1:] for one in wall["spots"] if one["mark"]]
    assert sorted(pushed) == sorted(right)


def test_a_look_stays_until_its_players_next_move(hall):
    (ann, bo), _, wrong = in_the_villa(hall, "Ann", "Bo", variant="main")
    ann.press("push", picked=wrong)
    bo.press("right")
    bo.press("choose")
    assert (len(PLACE.findall(ann.secret)), PLACE.findall(bo.secret)) == (3, [])
    assert ann.secret.startswith("From an earlier turn:")
    ann.press("wrong")
    assert ann.secret == ""


def test_whoever_is_awaited_is_named(hall):
    ann, bo, cy = phones = seated(hall, "Ann", "Bo", "Cy", game="grusel")
    ann.press("start")
    ann.press("ready")
    assert ann.look()["waiting"] == "Waiting for Bo and Cy."
    ann.press("end")
    ann.set(
        game="blitz", order="turns", **{f"easy_{hall.registry.find(ann.code).table.host[:8]}": True}
    )
    ann.press("start")
    ann.open_card(hall.clock, phones)
    ann.press(ann.answer(is_right=False))
    hall.clock.advance(1)
    assert [one.look()["waiting"] for one in (ann, bo, cy)] == [
        "Your turn!",
        *["It's Ann's turn."] * 2,
    ]


def test_a_latecomers_first_game_is_explained_and_names_its_rules(hall):
    (ann,) = seated(hall, "Ann", rule_languages=True, rule_towel=True)
    told = []
    for newcomer in (None, None, "Bo"):
        if newcomer:
            Phone(hall, ann.code, newcomer)
        ann.press("start")
        told.append("In the bathroom:" in ann.told)
        reminder = ann.look()["reminder"]
        ann.press("end")
    assert told == [True, False, True]
    assert reminder == "In play: the frog rule, the languages rule and the towel rule."


def test_the_podium_stays_until_the_next_game(hall):
    ann, bo = phones = seated(hall, "Ann", "Bo", cards=1)
    ann.press("start")
    ann.open_card(hall.clock, phones)
    bo.press(bo.answer())
    hall.clock.advance(1)
    ann.set(cards=5)
    bo.press("leave")
    hall.restart()
    assert ann.look()["podium"] == [
        {"name": "Bo", "score": 1, "place": 1, "hasWon": True},
        {"name": "Ann", "score": 0, "place": 2, "hasWon": False},
    ]
    assert "Bo wins" in ann.told
    ann.press("start")
    assert "podium" not in ann.look()


def test_an_ended_game_shows_its_standings_and_in_the_expert_game_fewest_lead(hall):
    (ann, bo), right, _ = in_the_villa(hall, "Ann", "Bo", variant="expert", chips=9)
    ann.press("push", picked=right)
    ann.press("claim-3")
    bo.press("right")
    ann.press("end")
    podium = [
        tuple(one[name] for name in ("name", "score", "hasWon")) for one in bo.look()["podium"]
    ]
    assert podium == [("Ann", 6, False), ("Bo", 9, False)]


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"bots": 2, "sides": "team"}, ["Ann"]),
        ({"game": "grusel", "variant": "main"}, ["Ann", "Goblin"]),
    ],
)
def test_the_lobby_shows_who_will_play(hall, settings, names):
    (ann,) = seated(hall, "Ann", **settings)
    fields = {one["id"]: one for group in ann.look()["groups"] for one in group["controls"]}
    assert (list(ann.scores), fields.get("bots", {"value": 0})["value"]) == (names, len(names) - 1)
    ann.press("start")
    assert list(ann.scores) == names


def test_the_verdict_on_a_push_is_not_the_last_bettors_own(hall):
    (ann, bo), _, wrong = in_the_villa(hall, "Ann", "Bo", variant="main")
    ann.press("push", picked=wrong)
    bo.press(bo.look()["groups"][0]["controls"][1]["id"])
    assert [(one["verdict"], one["isOwn"]) for one in bo.look()["told"]] == [("wrong", False)]


def test_a_game_for_one_does_not_make_the_others_new_again(hall):
    ann, _ = seated(hall, "Ann", "Bo")
    for control in ("start", "end", "survival", "end", "start"):
        ann.press(control)
    assert "In the bathroom:" not in ann.told


def test_an_old_look_is_gone_when_its_player_has_to_push_again(hall):
    (ann, bo), _, wrong = in_the_villa(hall, "Ann", "Bo", variant="intro")
    ann.press("push", picked=wrong)
    assert PLACE.findall(ann.secret)
    bo.press("choose")
    assert (ann.secret, ann.screen["isAwaited"]) == ("", True)
