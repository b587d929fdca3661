"""At a table, a player belongs to their phone. Any other is a guest until it is vouched for."""

import json
from contextlib import closing

import pytest

from sim.command import ROOT, json_lines, run
from sim.phone import Phone, seated
from skill.storage.sqlite import FILE_NAME, LOCAL_KEY, SqliteStore
from skill.understanding.names import LONGEST_NAME
from skill.web.table.identity import ALL_GUESSES, OWN_GUESSES
from tests.web.test_table_moves import asides, speak


def household(hall):
    return hall.registry.records.read()


def cards(hall):
    """Each player's right answers, as `stats` has them."""
    players = json.loads(run("stats", "--json", "--data-dir", hall.folder).stdout)["players"]
    return {one["name"]: one["right"] for one in players}


def take_a_card(hall, winner, *others):
    winner.open_card(hall.clock, others)
    winner.press(winner.answer())
    hall.clock.advance(1)


def win(hall, host, winner=None):
    host.set(cards=1, rate=300, length="brief")
    host.press("start")
    take_a_card(hall, winner or host, host)


def claim(phone, code):
    return phone.act("command", "claim", value=code)


def rename(phone, name):
    assert (response := phone.act("command", "rename", value=name)).ok, response.text


def at_home(hall, *lines, flags=()):
    flags = ("play", "--text", "--json", "--data-dir", hall.folder, *flags)
    return json_lines(run(*flags, stdin="\n".join([*lines, ""])))


def stored(hall):
    return b"".join(path.read_bytes() for path in hall.folder.glob("*sqlite3*"))


@pytest.fixture
def anna(hall):
    """She has played one card, at a table of her own."""
    phone = Phone(hall, name="Anna")
    win(hall, phone)
    return phone


def test_a_phone_that_returns_is_its_player(hall, anna):
    hall.restart()
    back = Phone(hall, name="anna", device=anna)
    win(hall, back)
    assert (back.look()["guest"], cards(hall)) == ("", {"Anna": 2})


def test_a_phone_is_its_player_though_it_sat_down_before_their_first_result(hall):
    first = Phone(hall, name="Anna")
    second = Phone(hall, name="Anna", device=first)
    win(hall, first)
    win(hall, second)
    assert ("2 answers" in second.look()["records"], cards(hall)) == (True, {"Anna": 2})


def test_a_phone_is_its_player_though_it_sat_down_while_no_records_were_kept(hall, anna):
    host = Phone(hall)
    host.set(records=False)
    back, guest = Phone(hall, host.code, "Anna", device=anna), Phone(hall, host.code, "anna")
    assert (guest.look()["guest"], back.look()["vouch"]) == ("", [])
    host.set(records=True)
    win(hall, host, back)
    assert cards(hall) == {"Anna": 2, "anna 2": 0}


def test_two_who_share_a_phone_keep_their_own_records(hall, anna):
    win(hall, ben := Phone(hall, name="Ben", device=anna))
    ben.press("start")
    rename(ben, "Anna")  # the game that is running stays Ben's
    take_a_card(hall, ben)
    win(hall, ben)
    assert cards(hall) == {"Anna": 2, "Ben": 2}


@pytest.mark.parametrize("first_name", ["anna", "Kim"])
def test_another_phone_is_a_guest_who_cannot_see_add_or_erase(hall, anna, first_name):
    before, guest = household(hall).records, Phone(hall, name=first_name)
    rename(guest, "anna")
    assert ("guest" in guest.look()["guest"], guest.screen["records"]) == (True, "")
    speak(guest, "my records")
    assert "No records" in asides(guest)
    assert [one["id"] for one in guest.screen["own"]] == ["leave"]
    for command in ("agree", "erase"):
        guest.act("command", command)
    win(hall, guest)
    assert cards(hall) == {"Anna": 1, "anna 2": 1}
    guest.press("erase")
    assert household(hall).records == before


def test_a_guest_who_joins_a_running_game_plays_for_themselves(hall, anna):
    (bo,) = seated(hall, "Bo", cards=1)
    bo.press("start")
    guest = Phone(hall, bo.code, "anna")
    guest.press("play-along")
    take_a_card(hall, guest, bo)
    assert cards(hall) == {"Anna": 1, "Bo": 0, "anna 2": 1}


def test_a_guest_who_returns_has_their_own_results_and_can_still_claim(hall, anna):
    win(hall, guest := Phone(hall, name="anna"))
    win(hall, back := Phone(hall, name="anna", device=guest))
    assert cards(hall) == {"Anna": 1, "anna 2": 2}
    assert (claim(back, hall.household_code).ok, cards(hall)) == (True, {"Anna": 3})


def test_a_guest_sits_beside_a_player_with_the_longest_name(hall):
    win(hall, own := Phone(hall, name=(name := "A" * LONGEST_NAME)))
    win(hall, own, Phone(hall, own.code, name))
    assert list(cards(hall).values()) == [1, 1]


@pytest.mark.parametrize("is_guest_first", [False, True])
def test_a_guest_becomes_the_player_when_her_phone_agrees(hall, anna, is_guest_first):
    host = Phone(hall, name="Bo")
    if is_guest_first:
        guest, own = Phone(hall, host.code, "anna"), Phone(hall, host.code, "Anna", device=anna)
    else:
        own, guest = Phone(hall, host.code, "Anna", device=anna), Phone(hall, host.code, "anna")
    assert "Another phone" in own.look()["namesake"]
    win(hall, host, guest)
    host.act("command", "agree")
    assert (host.look()["vouch"], guest.look()["name"]) == ([], "anna 2")
    assert "anna 2" in own.look()["vouch"][0]["confirm"]
    assert own.act("command", "agree").ok
    assert (guest.look()["name"], guest.screen["guest"]) == ("Anna", "")
    assert (list(host.scores), cards(hall)) == (["Bo", "Anna"], {"Anna": 2, "Bo": 0})
    for phone in (own, guest):
        assert "2 answers" in Phone(hall, name="Anna", device=phone).look()["records"]


def test_a_hosts_new_phone_runs_her_table(hall, anna):
    bo, guest = Phone(hall, anna.code, "Bo"), Phone(hall, anna.code, "anna")
    anna.act("command", "agree")
    assert (guest.look()["isHost"], bo.look()["isHost"]) == (True, False)


def test_a_claim_waits_for_the_end_of_the_game(hall, anna):
    guest = Phone(hall, name="anna")
    guest.press("start")
    assert "after this game" in claim(guest, hall.household_code).text
    assert guest.look()["name"] == "anna"


@pytest.mark.parametrize("wrong", ["", None, "12", "abcdef", ["1"], "{}0"])
def test_a_wrong_code_is_refused(hall, anna, wrong):
    guest, code = Phone(hall, name="anna"), hall.household_code
    refusal = claim(guest, wrong.format(code) if isinstance(wrong, str) else wrong)
    assert ("not the household code" in refusal.text, guest.look()["records"]) == (True, "")
    assert claim(guest, f" {code[:3]} {code[3:]}").ok
    assert "one answer" in guest.look()["records"]


def test_guessing_is_limited_for_each_address(hall, anna):
    guesser, other = Phone(hall, name="anna"), Phone(hall, name="anna")
    for _ in range(OWN_GUESSES[0]):
        assert "not the household code" in claim(guesser, "1").text
    assert "Too many" in claim(Phone(hall, name="anna"), hall.household_code).text
    other.http.ip = "127.0.0.2"
    assert claim(other, hall.household_code).ok
    hall.clock.advance(OWN_GUESSES[1])
    assert claim(guesser, hall.household_code).ok


def test_guessing_is_limited_for_all_addresses_together(hall, anna):
    guest = Phone(hall, name="anna")
    for number in range(ALL_GUESSES[0]):
        guest.http.ip = f"127.0.0.{number + 2}"
        assert "not the household code" in claim(guest, "1").text
    assert "Too many" in claim(guest, hall.household_code).text


def test_the_code_claims_a_player_who_was_made_at_home(hall):
    at_home(hall, "play", "pass", flags=("--players", "Anna,Zelda"))
    win(hall, guest := Phone(hall, name="anna"))
    assert claim(guest, hall.household_code).ok
    win(hall, Phone(hall, name="Anna", device=guest))
    assert (cards(hall)["Anna"], "anna 2" in cards(hall)) == (2, False)
    assert at_home(hall, "continue")[-1]["scores"].keys() == {"Anna", "Zelda"}


def test_the_code_claims_a_player_who_was_stored_in_format_1(hall):
    with closing(SqliteStore(hall.folder / FILE_NAME)) as store:
        store.save(LOCAL_KEY, (ROOT / "tests/dialog/samples/survival-1.json").read_text("utf-8"), 0)
    before = cards(hall)
    guest = Phone(hall, name="ann")
    assert guest.look()["records"] == ""
    win(hall, guest)
    assert claim(guest, hall.household_code).ok
    assert cards(hall) == before | {"Ann": before["Ann"] + 1}


def test_a_claim_holds_at_the_guests_other_table_too(hall, anna):
    win(hall, guest := Phone(hall, name="anna"))
    claim(Phone(hall, name="anna", device=guest), hall.household_code)
    win(hall, guest)
    assert ("3 answers" in guest.look()["records"], guest.screen["guest"]) == (True, "")


@pytest.mark.parametrize("is_playing", [False, True])
def test_records_follow_a_new_name_and_leave_none_to_the_old(hall, anna, is_playing):
    if is_playing:
        anna.press("start")
    rename(anna, "Annie")
    take_a_card(hall, anna) if is_playing else win(hall, anna)
    heir = Phone(hall, anna.code, "Anna")
    assert (heir.look()["guest"], heir.screen["records"]) == ("", "")
    win(hall, anna, heir)
    assert cards(hall) == {"Annie": 2, "Anna": 1}
    assert "2 answers" in Phone(hall, name="Annie", device=anna).look()["records"]


def test_erasing_removes_all_of_a_player_and_the_others_are_told(hall, anna):
    bo = Phone(hall, anna.code, "Bo")
    win(hall, anna, bo)
    anna.set(cards=5)
    anna.press("start")
    take_a_card(hall, anna, bo)
    anna.press("end")
    assert "Anna" in anna.look()["own"][0]["confirm"]
    bo.look()
    anna.press("erase")
    assert (bo.look()["podium"], "records of Anna are gone" in bo.said()) == ([], True)
    anna.press("leave")
    win(hall, bo)
    assert (cards(hall), len(household(hall).records)) == ({"Bo": 2}, 1)
    assert b"Anna" not in (hall.folder / FILE_NAME).read_bytes()
    assert Phone(hall, name="Anna", device=anna).look()["records"] == ""


@pytest.mark.parametrize("where", ["table", "home"])
def test_another_tables_game_goes_on_without_the_erased(hall, anna, where):
    (bo,) = seated(hall, "Bo", cards=2)
    there = Phone(hall, bo.code, "Anna", device=anna)
    bo.press("start")
    take_a_card(hall, there, bo)
    bo.look()
    anna.press("erase") if where == "table" else at_home(hall, "forget Anna", "yes, forget Anna")
    assert (bo.scores, bo.screen["isPlaying"]) == ({"Bo": 0}, True)
    assert "has been forgotten" in bo.told
    assert "has been forgotten" in bo.said()
    while bo.look()["isPlaying"]:
        take_a_card(hall, bo)
    assert (list(cards(hall)), len(household(hall).records)) == (["Bo"], 1)


def test_a_game_at_home_goes_on_without_one_who_is_erased_at_a_table(hall):
    at_home(hall, "play", "pass", flags=("--players", "Anna,Bo,Zelda"))
    claim(phone := Phone(hall, name="Anna"), hall.household_code)
    phone.press("erase")
    assert at_home(hall, "continue")[-1]["scores"].keys() == {"Bo", "Zelda"}


def test_a_table_keeps_nothing_of_a_forgotten_player_who_left_it_long_ago(hall, anna):
    bo = Phone(hall, anna.code, "Bo")
    win(hall, anna, bo)
    anna.press("leave")
    win(hall, bo)
    at_home(hall, "forget Anna", "yes, forget Anna")
    assert b"Anna" not in stored(hall)


def test_a_guests_erasing_does_not_disturb_her_namesakes_game(hall, anna):
    win(hall, guest := Phone(hall, name="anna"))
    bo = Phone(hall, anna.code, "Bo")
    anna.set(game="grusel")
    anna.press("start")
    anna.press("ready")
    guest.press("erase")
    bo.press("ready")
    assert (bo.look()["isStudying"], "forgotten" in bo.said()) == (False, False)
