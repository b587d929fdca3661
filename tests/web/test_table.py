"""The table's server: fairness, secrets, absence and limits."""

import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from pathlib import Path

import pytest
import requests

from engine.grusel.villa import Creature
from sim.clock import ManualClock
from sim.command import run, serving
from sim.phone import Phone, seated, table_server
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.storage.codec import FORMAT_VERSION
from skill.storage.sqlite import SqliteStore
from skill.web.table import registry, routes
from skill.web.table.race import WINDOW, Race
from skill.web.table.refereeing import COUNTDOWN

TAP = Heard(Intent.ANSWER)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def address(tmp_path, clock):
    with table_server(tmp_path, clock) as address:
        yield address


def test_a_lag_of_150_ms_each_way_does_not_lose_a_race():
    card = Race(opened=0)
    card.enter(0, TAP, claimed=1.02, head_start=0, now=1.02)
    assert card.safe_at(1.02, [0]) > 1.30
    card.enter(1, TAP, claimed=1.00, head_start=0, now=1.30)
    assert card.leader == 1


@pytest.mark.parametrize(
    ("claimed", "counted"), [(0, 5 - WINDOW), (-3, 5 - WINDOW), (4.9, 4.9), (99, 5)]
)
def test_a_claimed_time_is_bounded_by_the_servers_clock(claimed, counted):
    card = Race(opened=10)
    card.enter(0, TAP, claimed, head_start=0, now=15)
    assert card.taps[0].seconds == pytest.approx(counted)


def test_a_head_start_counts_and_is_waited_for():
    card = Race(opened=0)
    card.enter(0, TAP, 1.0, head_start=0, now=1.0)
    card.enter(1, TAP, 1.9, head_start=1, now=1.9)
    assert (card.leader, card.safe_at(1.0, [0, 1])) == (1, 2 + WINDOW)


def test_taps_are_judged_by_reaction_time_and_a_wrong_one_leaves_the_card_open(address, clock):
    ann, bo, cy = phones = seated(address, "Ann", "Bo", "Cy")
    ann.act("command", "start")
    card = ann.open_card(clock, phones)
    clock.advance(0.05)
    for phone, seconds, is_right in ((ann, 0.03, True), (bo, 0.02, True), (cy, 0.01, False)):
        phone.tap(card, card["toldAfter"] + seconds, is_right)
    following = ann.open_card(clock, phones, other_than=card["id"])
    assert (ann.scores, "Cy. Bo!" in ann.said()) == ({"Ann": 0, "Bo": 1, "Cy": 0}, True)
    for phone in phones:
        phone.tap(card)  # too late: it was meant for the last card
    bo.act("move", "pass")
    assert (ann.scores, ann.screen["card"]["id"]) == ({"Ann": 0, "Bo": 1, "Cy": 0}, following["id"])


def test_the_card_is_not_sent_before_it_begins(tmp_path, clock):
    with table_server(tmp_path, clock, lambda reply, locale: (b"sound", 600)) as address:
        (ann,) = seated(address, "Ann")
        ann.act("command", "start")
        assert list(ann.poll()["card"]) == ["id"]
        ann.act("move", "grab-frog", seconds=0)
        assert ann.poll(waits=False)["status"].startswith("20 cards to go")


def test_a_card_begins_only_when_every_phone_is_waiting_for_it(tmp_path, clock):
    voice = lambda reply, locale: (b"sound", 1)  # noqa: E731
    with table_server(tmp_path, clock, voice) as address, ThreadPoolExecutor(2) as pool:
        ann, bo = seated(address, "Ann", "Bo")
        ann.act("command", "start")
        ann.poll()
        ann.press("skip")
        ann.look()
        clock.advance(COUNTDOWN + 0.1)
        polls = [pool.submit(ann.poll)]  # the countdown is over, and Bo has yet to ask again
        clock.let_wait(1)
        assert list(bo.poll(waits=False)["card"]) == ["id"]
        polls.append(pool.submit(bo.poll))
        clock.let_wait(2)
        assert [len(poll.result()["card"]["figures"]) for poll in polls] == [2, 2]


def test_a_voice_that_fails_does_not_stop_the_table(tmp_path, clock):
    with table_server(tmp_path, clock, lambda reply, locale: 1 / 0) as address:
        (ann,) = seated(address, "Ann", game="grusel")
        ann.act("command", "start")
        assert (
            ann.call("GET", f"/{ann.code}/clips/{ann.poll()['news'][0]['id']}").status_code == 404
        )
        ann.act("move", "ready")
        assert "Find" in ann.poll(waits=False)["question"]


def test_a_computer_player_races_too(address, clock):
    ann, _ = seated(address, "Ann", "Bo", bots=1, level="hard")
    ann.act("command", "start")
    ann.until(lambda screen: re.search("Goblin(!| tries)", ann.said()), clock)
    assert list(ann.scores) == ["Ann", "Bo", "Goblin"]


def play_to_the_first_push(address, variant):
    phones = seated(address, "Ann", "Bo", "Cy", game="grusel", variant=variant)
    phones[0].act("command", "start")
    places = dict(re.findall(r"(\d+), by the \w+: the (\w+)", str(phones[0].poll()["facts"])))
    for phone in phones:
        assert "ready" in [
            one["id"]
            for group in phones[2].poll(waits=False)["groups"]
            for one in group["controls"]
        ]
        phone.act("move", "ready")
    for phone in phones:
        phone.poll(waits=False)
        phone.received, phone.news[:-1] = [], []
    sought = re.findall("|".join(Creature), phones[0].screen["question"])
    misses = [f"slider-{slider}" for slider, creature in places.items() if creature not in sought]
    assert "Pick 3" in phones[0].act("move", "push", picked=misses[:2]).text
    phones[0].act("move", "push", picked=misses[:3])
    return phones, [f"{one[7:]}, the {places[one[7:]]}" for one in misses[:3]]


def test_tips_are_private_until_all_are_in_and_a_look_goes_to_one_phone(tmp_path, clock):
    with table_server(tmp_path, clock, lambda reply, locale: (b"sound", 0)) as address:
        views = []
        for tip in ("right", "wrong"):
            (ann, bo, cy), look = play_to_the_first_push(address, "main")
            cy.act("move", tip)
            views.append(
                [
                    (one["name"], one["note"], one["score"])
                    for one in bo.poll(waits=False)["players"]
                ]
            )
            assert "Thumb" not in bo.said()
        assert views[0] == views[1]
        bo.act("move", "right")
        for phone in (ann, bo, cy):
            phone.poll(waits=False)
        assert "“Right” from Bo. “Wrong” from Cy." in cy.said()
        assert [
            [place in "".join(phone.received) for place in look] for phone in (ann, bo, cy)
        ] == [[True] * 3, [False] * 3, [False] * 3]
        (secret,) = (one["id"] for one in ann.news if one["role"] == "secret")
        assert [
            phone.call("GET", f"/{ann.code}/clips/{secret}").status_code for phone in (ann, bo)
        ] == [200, 404]
        assert "by the" not in str(Phone(address, ann.code, "Late").poll())
        assert {
            bo.call("GET", f"/{ann.code}/clips/{number}").status_code for number in range(1, 6)
        } == {404}


def test_in_the_expert_game_only_doubters_get_to_look(address):
    (ann, bo, cy), look = play_to_the_first_push(address, "expert")
    ann.act("move", "claim-3")
    bo.act("move", "wrong")
    cy.act("move", "right")
    for phone in (bo, cy):
        phone.poll(waits=False)
    assert (
        look[0].replace("the ", "") in bo.said(secret=True),
        look[0].replace("the ", "") in "".join(cy.received),
        "Ann fibbed" in cy.said(),
    ) == (True, False, True)


@pytest.mark.parametrize(
    "settings",
    [
        {"order": "turns", "cards": 4},
        {"cards": 2},
        {"game": "grusel", "variant": "expert", "chips": 2},
    ],
)
def test_an_absent_player_cannot_stall_a_game(address, clock, settings):
    _, bo = phones = seated(address, "Ann", "Bo", **settings)
    phones[0].act("command", "start")  # and then the host's phone goes dark
    for _ in range(300):
        clock.advance(3)
        screen = bo.poll(waits=False)
        if not screen["isPlaying"]:
            break
        if [one["id"] for one in screen["offers"]] == ["go-on"]:
            bo.press("go-on")
        for control in {"pass", "ready", "choose", "claim-3", "right"}.intersection(bo.controls):
            bo.act("move", control)
    assert not screen["isPlaying"]
    assert "We go on without Ann" in bo.said() or "Bye for now, Ann!" in bo.said()


def test_only_the_host_runs_the_table_and_can_stop_waiting(address, clock):
    ann, bo = seated(address, "Ann", "Bo", order="turns")
    stranger = Phone(address, ann.code)
    stranger.token = ann.token[:-1] + ("A" if ann.token[-1] != "A" else "B")
    for kind, control in (
        ("command", "start"),
        ("select", "cards"),
        ("command", "end"),
        ("command", "move-on"),
    ):
        assert [one.act(kind, control, value=5).status_code for one in (bo, stranger)] == [403, 401]
    assert (bo.poll()["groups"], len(ann.token) >= 32) == ([], True)
    ann.act("command", "start")
    ann.open_card(clock, [bo])
    ann.act("command", "move-on")
    assert bo.poll(waits=False)["players"][1]["note"] == "You, to move"
    ann.act("command", "end")
    remove = next(
        one for one in (ann.poll(waits=False) and ann.controls)[::-1] if one.startswith("remove")
    )
    ann.act("remove", remove, value="none")
    assert (list(ann.scores), bo.call("GET", f"/{bo.code}").status_code) == (["Ann"], 401)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "at least one letter"),
        (7, "at least one letter"),
        ("\u3164", "at least one letter"),
        ("x" * 31, "30 characters"),
        ("A\x1bB", "can't show"),
        ("  aNN ", "already called"),
        ("Frog", "in the game already"),
        ("Goblin", "in the game already"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(address, name, cause):
    (ann,) = seated(address, "Ann")
    response = Phone(address, ann.code).post(f"/{ann.code}/seats", name=name)
    assert (response.status_code, cause in response.text, list(ann.scores)) == (400, True, ["Ann"])


def test_a_table_takes_eight_and_the_villa_four(address):
    host, *_ = seated(address, *(f"Player {letter}" for letter in "BCDEFGHI"), bots=1)
    assert "All 8 seats" in Phone(address, host.code).post(f"/{host.code}/seats", name="Ninth").text
    host.set(game="grusel")
    games = [one["id"] for one in host.look()["picker"]["game"]]
    assert ("bots" in host.controls, "grusel" in games, len(host.scores)) == (False, False, 8)
    host.press("start")
    assert (len(host.scores), host.screen["status"].endswith("cards to go.")) == (8, True)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"[" * 2000,
        b'{"kind": {}, "id": [], "value": {}}',
        b'{"kind": "move", "id": "grab-frog", "seconds": NaN, "card": [], "picked": 3}',
        b" " * 3000,
    ],
)
def test_no_body_breaks_a_table(address, body, clock):
    (ann,) = seated(address, "Ann")
    ann.act("command", "start")
    ann.open_card(clock)
    headers = {"Authorization": f"Bearer {ann.token}", "Content-Type": "application/json"}
    assert requests.post(
        f"{address}/api/tables/{ann.code}/actions", body, headers=headers
    ).status_code in (200, 400, 413)
    assert ann.scores == {"Ann": 0}


def test_guesses_at_codes_are_limited_but_seated_players_go_on(address):
    (ann,) = seated(address, "Ann")
    statuses = [requests.get(f"{address}/t/0{number}").status_code for number in range(11)]
    assert statuses == [404] * 10 + [429]
    assert Phone(address, ann.code).post(f"/{ann.code}/seats", name="Bo").status_code == 429
    assert ann.scores == {"Ann": None}


def test_requests_and_tables_are_limited(tmp_path, monkeypatch, clock):
    monkeypatch.setattr(registry, "MOST_TABLES", 2)
    monkeypatch.setattr(routes, "REQUESTS", (5, 600))
    with table_server(tmp_path, clock) as address:
        first, _ = Phone(address, name="Ann"), Phone(address, name="Bo")
        assert first.post("", lang="en").status_code == 503
        assert [first.act("select", "cards", value=5).status_code for _ in range(6)] == [
            200
        ] * 5 + [429]


def test_an_idle_table_expires_and_its_names_are_erased(tmp_path, clock):
    with table_server(tmp_path, clock) as address:
        (ann,) = seated(address, "Annabel")
        clock.advance(registry.IDLE_SECONDS + 1)
        assert ann.call("GET", f"/{ann.code}").status_code == 404
    assert b"Annabel" not in b"".join(path.read_bytes() for path in tmp_path.iterdir())


def test_reloads_do_not_pile_up(address):
    (ann,) = seated(address, "Ann")
    screen = ann.poll()
    query = {"epoch": screen["epoch"], "version": screen["version"]}
    url, headers = f"{address}/api/tables/{ann.code}", {"Authorization": f"Bearer {ann.token}"}
    with ThreadPoolExecutor(40) as pool:  # more than the server has threads
        polls = [pool.submit(requests.get, url, query, headers=headers) for _ in range(40)]
        assert len(list(islice(as_completed(polls, timeout=60), 39))) == 39
        assert requests.get(f"{address}/healthz").ok
        ann.set(cards=5)
        assert sorted(poll.result().status_code for poll in polls) == [200] + [409] * 39


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_sample_of_every_format_seats_its_players_again(tmp_path, version, clock):
    text = (Path(__file__).parent / f"samples/table-{version}.json").read_text("utf-8")
    SqliteStore(tmp_path / registry.FILE_NAME).save("4711", text, 0)
    with table_server(tmp_path, clock) as address:
        zoe = Phone(address, "4711")
        zoe.token = "zoe"
        assert (zoe.scores, zoe.screen["players"][1]["note"], zoe.said()) == (
            {"Ann": 1, "Zoë": 0},
            "Du",
            "Weiter geht's. ",
        )


def test_a_sample_keeps_its_secret_its_deputy_and_the_walls_that_it_owes(hall):
    text = (Path(__file__).parent / "samples/table-1-villa.json").read_text("utf-8")
    SqliteStore(hall.folder / registry.FILE_NAME).save("4711", text, 0)
    ann, bo, cy = phones = [Phone(hall, "4711") for _ in range(3)]
    for phone, name in zip(phones, ("ann", "bo", "cy"), strict=True):
        phone.token = name * 16
    assert (ann.secret.count(", the "), bo.secret, "without Cy" in bo.told) == (3, "", True)
    assert [one.look()["isHost"] for one in phones] == [True, False, False]
    assert (bo.screen["isStudying"], cy.screen["isStudying"]) == (False, True)


@pytest.mark.parametrize(
    ("only", "statuses"), [("alexa", [404, 404, 400]), ("table", [200, 200, 404])]
)
def test_only_one_of_the_two_can_be_served(only, statuses):
    with serving("--only", only) as address:
        responses = [
            requests.get(address),
            requests.post(f"{address}/api/tables", json={}),
            requests.post(f"{address}/alexa", json={}),
        ]
        assert [response.status_code for response in responses] == statuses


@pytest.mark.parametrize("flags", ["--lan --no-verify", "--lan --host 127.0.0.1"])
def test_lan_is_refused_where_it_is_unsafe_or_useless(flags):
    assert run("serve", *flags.split()).returncode == 2
