"""People come, go and change their names, and the table belongs to whoever is there."""

import json

import pytest

from sim.command import json_lines, run
from sim.phone import Phone, seated
from skill.storage.sqlite import FILE_NAME
from skill.web.table import registry
from skill.web.table.live import SECONDS_A_POLL
from tests.web.test_table_moves import racing
from tests.web.test_table_screens import PLACE, in_the_villa


def stats(hall):
    players = json.loads(run("stats", "--json", "--data-dir", hall.folder).stdout)["players"]
    return {one["name"]: (one["right"], one["blitz"]["wins"]) for one in players}


def win_a_game(hall, host, winner):
    host.set(cards=1)
    host.press("start")
    winner.open_card(hall.clock, [host])
    winner.press(winner.answer())
    hall.clock.advance(1)


def test_a_guest_can_start_within_half_a_minute_of_the_hosts_going(hall):
    ann, bo, cy = seated(hall, "Ann", "Bo", "Cy")
    bo.until(lambda screen: screen["isHost"], hall.clock, [cy])
    assert hall.clock.now() + SECONDS_A_POLL < 30  # even if the host's line died in silence
    assert ("Bo runs the table now" in cy.said(), cy.screen["isHost"]) == (True, False)
    hall.restart()
    hall.clock.advance(1)
    bo.press("start")
    assert (bo.look()["isPlaying"], bo.screen["isSpeaker"]) == (True, False)
    ann.until(lambda _: not bo.look()["isHost"], hall.clock)
    assert (ann.look()["isHost"], "Ann runs the table now" in ann.said()) == (True, True)


def test_a_host_who_is_away_can_lose_the_seat_but_comes_back_as_the_host(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    bo.until(lambda screen: screen["isHost"], hall.clock)
    (remove,) = (one for one in bo.controls if one.startswith("remove"))
    bo.press(remove)
    assert list(bo.scores) == ["Bo"]
    ann.until(lambda _: not bo.look()["isHost"], hall.clock)
    assert (ann.screen["isHost"], ann.screen["isSeated"]) == (True, False)


def test_a_host_who_leaves_hands_the_table_on_at_once(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    ann.press("leave")
    assert (ann.call("GET", f"/{ann.code}").status_code, bo.look()["isHost"]) == (401, True)
    bo.press("leave")
    cy = Phone(hall, ann.code, "Cy")
    cy.press("start")
    assert cy.scores == {"Cy": 0}


def test_a_guest_renames_and_keeps_their_level(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    ann.look()
    ann.set(**{[one for one in ann.controls if one.startswith("easy")][1]: True})
    assert "already called" in bo.act("command", "rename", value="ann").text
    bo.act("command", "rename", value=" Bodo ")
    fields = [one for group in ann.look()["groups"] for one in group["controls"]]
    easy = [one["spans"][0][0] for one in fields if one["id"].startswith("easy") and one["value"]]
    assert (easy, "Bo is now called Bodo" in ann.said()) == (["Bodo plays easy"], True)


@pytest.mark.parametrize(
    ("lang", "name"), [("it", "Otto"), ("en", "Wolf"), ("en", "María José de la Peña Núñez")]
)
def test_ordinary_names_are_taken(hall, lang, name):
    phone = Phone(hall, name=name, lang=lang)
    phone.press("start")
    assert phone.scores == {name: 0}


def test_a_join_whose_answer_was_lost_finds_its_seat_again(hall):
    (ann,) = seated(hall, "Ann")
    bo = Phone(hall, ann.code)
    bo.token = "b" * 48
    answers = [bo.post(f"/{ann.code}/seats", name="Bo").json() for _ in range(2)]
    assert (answers, list(ann.scores)) == ([{"token": bo.token}] * 2, ["Ann", "Bo"])


def test_people_leave_and_join_a_running_card_game(hall):
    ann, bo, cy = racing(hall, "Ann", "Bo", "Cy")
    bo.press(bo.answer())
    hall.clock.advance(1)
    bo.press("leave")
    dan = Phone(hall, ann.code, "Dan")
    assert (dan.look()["groups"], dan.screen["players"][-1]["note"]) == ([], "You, watching")
    dan.press("play-along")
    dan.open_card(hall.clock, [ann, cy])
    dan.press(dan.answer())
    hall.clock.advance(1)
    assert ann.scores == {"Ann": 0, "Bo": 1, "Cy": 0, "Dan": 1}
    back = Phone(hall, ann.code, "Bo", device=bo)
    assert back.look()["players"][1] | {"marks": []} == {
        "name": "Bo", "score": 1, "note": "You", "marks": [], "isAwaited": True, "look": 3,
    }  # fmt: skip
    cy.press("leave")
    ann.press("end")
    ann.press("start")
    assert list(ann.scores) == ["Ann", "Dan", "Bo"]


def test_the_game_ends_when_its_last_player_leaves(hall):
    (ann,) = racing(hall, "Ann")
    bo = Phone(hall, ann.code, "Bo")
    ann.press("leave")
    assert (bo.look()["isPlaying"], bo.screen["isHost"]) == (False, True)


def test_the_roof_goes_on_when_the_last_one_studying_leaves(hall):
    ann, bo, cy = seated(hall, "Ann", "Bo", "Cy", game="grusel")
    ann.press("start")
    ann.press("ready")
    bo.press("ready")
    cy.press("leave")
    assert "Find" in ann.look()["question"]


@pytest.mark.parametrize("is_roof_on", [False, True])
def test_a_newcomer_to_the_villa_is_shown_the_walls(hall, is_roof_on):
    ann, bo = seated(hall, "Ann", "Bo", game="grusel")
    ann.press("start")
    for phone in (ann, bo)[: 1 + is_roof_on]:
        phone.press("ready")
    cy = Phone(hall, ann.code, "Cy")
    cy.press("play-along")
    assert [one.look()["isStudying"] for one in (ann, cy)] == [not is_roof_on, True]
    assert len(set(PLACE.findall(cy.said()))) == sum(
        len(one["spots"]) for one in cy.screen["board"]
    )
    for phone in (cy, bo)[: 2 - is_roof_on]:
        phone.press("ready")
    assert ("Ann is looking for" in cy.look()["question"], PLACE.findall(str(cy.screen))) == (
        True,
        [],
    )


def test_a_phone_that_was_away_is_told_the_walls_on_its_return(hall):
    ann, bo = seated(hall, "Ann", "Bo", game="grusel")
    ann.press("start")
    ann.press("ready")
    ann.until(lambda screen: screen["offers"], hall.clock)
    ann.press("go-on")
    ann.news.clear()
    bo.until(lambda _: PLACE.search(bo.said()), hall.clock)
    assert (bo.controls, bo.screen["board"][0]["spots"][0]["guest"] is None) == (["ready"], False)
    assert not PLACE.search(str(ann.look()))
    bo.press("ready")
    assert (bo.look()["isStudying"], bo.screen["board"][0]["id"]) == (False, "ring")


def test_a_full_villa_tells_a_newcomer_to_wait(hall):
    (ann, *_), _, _ = in_the_villa(hall, "Ann", "Bo", "Cy", "Dan")
    assert "the next one will" in Phone(hall, ann.code, "Eve").act("command", "play-along").text


def test_a_new_table_takes_the_place_of_an_empty_one(hall, monkeypatch):
    monkeypatch.setattr(registry, "MOST_TABLES", 3)
    used, watched, forgotten = Phone(hall, name="Ann"), Phone(hall), Phone(hall)
    watched.look()
    Phone(hall)
    statuses = [one.call("GET", f"/{one.code}").status_code for one in (used, watched, forgotten)]
    assert statuses == [200, 200, 404]


def test_a_seated_player_can_reload_after_others_wrong_codes(hall):
    (ann,) = seated(hall, "Ann")
    stranger = hall.client.application.test_client()
    assert [stranger.get(f"/t/0{number}").status_code for number in range(11)][-1] == 429
    assert [one.get(f"/t/{ann.code}").status_code for one in (hall.client, stranger)] == [200, 429]


def test_a_mistyped_address_finds_the_table_or_keeps_the_code(hall):
    code = Phone(hall).code
    for path in (f"/t/{code}/", f"/{code}", f"/{code}/", f"/?code={code[:2]} {code[2:]}"):
        assert f"Table {code}" in hall.client.get(path, follow_redirects=True).text
    wrong = hall.client.get("/?code=0815", follow_redirects=True)
    assert (wrong.status_code, 'value="0815"' in wrong.text) == (404, True)


def test_records_are_kept_beside_the_households_own_games(hall):
    flags = ("play", "--text", "--json", "--lang", "de", "--data-dir", hall.folder)
    run(*flags, "--players", "Bo,Zelda", stdin="spielen\nich passe\n")
    ann, bo = seated(hall, "Ann", "Bo")
    assert bo.act("command", "claim", value=hall.household_code).ok
    for _ in range(2):
        win_a_game(hall, ann, bo)
    hall.restart()
    assert (stats(hall)["Bo"], stats(hall)["Ann"], "2 wins" in bo.look()["records"]) == (
        (2, 2),
        (0, 0),
        True,
    )
    assert json_lines(run(*flags, stdin="weiter\n"))[-1]["scores"].keys() == {"Bo", "Zelda"}


def test_the_host_turns_records_off_and_a_player_erases_theirs(hall):
    ann, bo = seated(hall, "Ann", "Bodo")
    win_a_game(hall, ann, bo)
    ann.set(records=False)
    win_a_game(hall, ann, ann)
    ann.set(records=True)
    assert stats(hall) == {"Ann": (0, 0), "Bodo": (1, 1)}
    bo.press("erase")
    kept = b"".join(path.read_bytes() for path in hall.folder.glob(f"{FILE_NAME}*"))
    assert (stats(hall), bo.look()["records"], b"odo" in kept) == ({"Ann": (0, 0)}, "", False)


def test_records_that_cannot_be_written_are_said_and_kept_for_later(hall):
    (hall.folder / FILE_NAME).write_bytes(b"no database")
    ann, bo = seated(hall, "Ann", "Bo")
    win_a_game(hall, ann, bo)
    assert (
        "can't reach the records" in str(ann.look()) + ann.said(),
        ann.screen["podium"][0]["name"],
    ) == (True, "Bo")
    (hall.folder / FILE_NAME).unlink()
    win_a_game(hall, ann, bo)
    assert stats(hall)["Bo"] == (2, 2)


def test_whoever_is_forgotten_at_home_leaves_the_podium_too(hall):
    ann, bo = seated(hall, "Ann", "Bodo")
    win_a_game(hall, ann, bo)
    bo.press("leave")
    run("play", "--text", "--data-dir", hall.folder, stdin="forget Bodo\nyes, forget Bodo\n")
    assert b"Bodo" not in b"".join(path.read_bytes() for path in hall.folder.glob("*sqlite3*"))
    assert (ann.told, ann.screen["podium"]) == (
        "A player has been forgotten on another device. ",
        [],
    )
