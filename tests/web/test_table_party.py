"""A card's beginning and end, people who look away, the lobby's choices, and the room's stage."""

import pytest

from sim.command import run
from sim.phone import Phone, seated, table_server
from skill.core.commands import Intent
from skill.core.heard import Guess, Heard
from skill.language.wording import plain_text
from skill.speech.phones.phone import Word
from skill.web.microphone.seats import LiveSeats
from skill.web.table.refereeing import COUNTDOWN
from skill.web.table.state import digest
from tests.web.test_table_moves import asides, racing, speak
from tests.web.test_table_people import win_a_game
from tests.web.test_table_screens import PLACE, in_the_villa


def offers(phone):
    return [one["id"] for one in phone.look()["offers"]]


def test_the_host_skips_the_briefing_and_a_countdown_starts_the_game(hall):
    ann, bo = seated(hall, "Ann", "Bo", rate=100, length="normal")
    ann.press("start")
    assert (offers(ann), offers(bo)) == (["skip"], [])
    ann.press("skip")
    hall.clock.advance(COUNTDOWN - 0.25)
    assert (bo.look()["countdown"], list(bo.screen["card"])) == (0.25, ["id"])
    hall.clock.advance(1)
    assert (bo.look()["countdown"], len(bo.screen["card"]["figures"])) == (None, 2)


@pytest.mark.parametrize("late", [0.5, 1.5, 2.0, 2.5])
def test_a_slow_tap_is_too_late_and_costs_nothing(hall, late):
    """The slow player's page is up to date, and so names whatever question is open."""
    ann, bo = racing(hall, "Ann", "Bo", rate=100)
    right = ann.answer()
    ann.press(right)
    hall.clock.advance(late)
    bo.press(right, seconds=bo.look()["card"].get("age"))
    ann.open_card(hall.clock, [bo])
    hall.clock.advance(1)
    assert (ann.scores, bo.look()["isAwaited"]) == ({"Ann": 1, "Bo": 0}, True)
    assert asides(bo) == "Just too late for that card! "


def next_card_with_another_answer(hall, winner, *others):
    """Returns the last card's answer, once the first figure of the next has been told."""
    while True:
        card, last = winner.look()["card"], winner.answer()
        winner.press(last, seconds=60)
        winner.open_card(hall.clock, others, card["id"])
        if winner.answer() != last:
            return last


@pytest.mark.parametrize(
    ("who", "wait", "is_excused"), [(1, 0, True), (1, 9, False), (0, 0, False)]
)
def test_the_last_cards_answer_costs_nothing_while_the_next_is_told(hall, who, wait, is_excused):
    phones = racing(hall, "Ann", "Bo", "Cy", rate=100)
    last, phone = next_card_with_another_answer(hall, *phones), phones[who]
    hall.clock.advance(wait)
    phone.press(last, seconds=60)
    hall.clock.advance(0.5)
    assert phone.look()["isAwaited"] is is_excused
    assert ("too late" in asides(phone)) is is_excused


def test_the_room_and_the_last_racer_see_who_is_awaited(hall):
    ann, bo, cy = racing(hall, "Ann", "Bo", "Cy")
    stage, seen = Phone.stage(hall, ann.code), []
    for phone in (ann, bo):
        phone.press("pass")
        seen.append([one.look()["waiting"] for one in (stage, cy)])
    assert seen == [["", ""], ["Waiting for Cy.", "Your turn!"]]


def test_the_host_is_advised_after_a_lopsided_race_until_it_is_evened_out(hall):
    ann, bo = phones = racing(hall, "Ann", "Bo", cards=4)
    card = None
    for _ in range(4):
        ann.tap(card := ann.open_card(hall.clock, phones, card and card["id"]))
    ann.until(lambda screen: not screen["isPlaying"], hall.clock, phones)
    assert ["head start" in one.look()["advice"] for one in phones] == [True, False]
    ann.set(**{f"start_{digest(bo.token)[:8]}": 1000})
    assert ann.look()["advice"] == ""


@pytest.mark.parametrize(("is_right", "is_next_open"), [(True, True), (False, False)])
def test_a_miss_in_the_lightning_minute_is_shown_for_longer(hall, is_right, is_next_open):
    (ann,) = racing(hall, "Ann", game="lightning")
    ann.press(ann.answer(is_right))
    hall.clock.advance(1.5)
    assert ("figures" in ann.look()["card"]) is is_next_open


def test_a_verdict_shows_the_item_its_winner_and_each_players_own_try(hall):
    ann, bo, *others = racing(hall, "Ann", "Bo", "Cy", "Dan", "Eve", "Flo", "Gus")
    card, right = bo.look()["card"], bo.answer()
    for phone in others:
        phone.press(phone.answer(is_right=False))
        hall.clock.advance(0.5)
    assert list(others[0].look()["verdict"]) == ["own"]  # which gives nothing away
    ann.press(right, seconds=60)
    hall.clock.advance(0.5)
    bo.tap(card)
    verdicts = [phone.look()["verdict"] for phone in (ann, bo, others[0])]
    assert [one["own"]["result"] for one in verdicts] == ["right", "late", "wrong"]
    assert {(f"grab-{one['answer']['item']}", one["winner"]) for one in verdicts} == {(right, 0)}


@pytest.mark.parametrize("game", ["blitz", "castle"])
def test_the_last_card_has_its_verdict_too(hall, game):
    ann, bo = racing(hall, "Ann", "Bo", game=game, cards=1)
    while ann.look()["isPlaying"]:
        ann.open_card(hall.clock, [bo], step=1)
        player = ann if ann.screen["isAwaited"] else bo
        player.press(right := player.answer())
        hall.clock.advance(0.5)
    verdict = player.look()["verdict"]
    assert (f"grab-{verdict['answer']['item']}", verdict["own"]["result"]) == (right, "right")
    ann.press("start")
    ann.press("end")
    assert ann.look()["verdict"] is None


def test_a_tap_that_meets_a_restarted_server_counts_once(hall):
    ann, _ = racing(hall, "Ann", "Bo")
    tap = ann.press(ann.answer(), seconds=1.0)
    hall.restart()
    for _ in range(2):
        ann.send(tap)
        hall.clock.advance(1)
    assert ann.scores == {"Ann": 1, "Bo": 0}


def test_a_card_goes_to_the_jackpot_when_the_last_who_could_try_leaves(hall):
    *tried, dan = racing(hall, "Ann", "Bo", "Cy", "Dan")
    for phone in tried:
        phone.press(phone.answer(is_right=False))
    hall.clock.advance(1)
    dan.press("leave")
    assert (tried[0].look()["jackpot"], tried[0].screen["verdict"]["winner"]) == (1, None)


def test_verdicts_take_none_of_the_lightning_minute(hall):
    (ann,), limits = racing(hall, "Ann", game="lightning"), []
    for _ in range(6):
        card = ann.look()["card"]
        ann.tap(card)
        limits.append(ann.open_card(hall.clock, other_than=card["id"])["limit"])
    assert limits[0] - limits[-1] == pytest.approx(5 * card["toldAfter"], abs=0.5)


def test_each_players_minute_has_one_clock_and_begins_with_a_countdown(hall):
    ann, bo = racing(hall, "Ann", "Bo", game="lightning")
    ann.tap(card := ann.look()["card"])
    assert ann.open_card(hall.clock, [bo], card["id"])["outOf"] == 60
    bo.until(lambda screen: screen["countdown"], hall.clock, [ann], step=1)
    assert ("It's Bo's turn." in bo.told, bo.screen["isAwaited"], offers(ann)) == (True, True, [])


def test_an_easy_players_own_card_is_explained_to_the_others(hall):
    ann, bo = seated(hall, "Ann", "Bo", easy="Bo")
    ann.press("start")
    while ann.open_card(hall.clock, [bo]) and ann.screen["isAwaited"]:
        ann.press(ann.answer())
        hall.clock.advance(0.5)
    assert ann.screen["waiting"] == "Bo plays easy, and gets the first try."


def test_a_bet_is_confirmed_to_its_player_alone(hall):
    (ann, bo, cy), right, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    ann.press("push", picked=right)
    bo.press("wrong")
    told = [one.look() and one.said(secret=True) for one in (ann, bo, cy)]
    assert told == ["", "“Wrong” from Bo. Waiting for Cy. ", ""]


def test_bets_look_and_prizes_come_one_after_another_and_the_podium_has_only_the_result(hall):
    (ann, bo, cy), right, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main", chips=2)
    ann.press("push", picked=right)
    assert len(bo.look()["sought"]) == len(right)
    bo.press("right")
    cy.press("wrong")
    bets, look, prizes = cy.look()["told"][0]["beats"]
    assert (bets["believers"], bets["doubters"], prizes["winners"]) == ([1], [2], [0, 1])
    assert {f"slider-{slider}" for slider, _ in look["seen"]} == set(right)
    assert cy.told.startswith("Dawn breaks")


def test_an_easy_players_clue_is_a_picture_on_their_phone_alone(hall):
    (ann, bo), _, wrong = in_the_villa(hall, "Ann", "Bo", variant="main", easy="Bo")
    ann.press("push", picked=wrong)
    bo.press("wrong")
    seen = bo.look()["seen"]
    assert (bo.screen["isClue"], {creature for _, creature in seen}) == (
        True,
        set(bo.screen["sought"]),
    )
    assert all(str(slider) in bo.secret for slider, _ in seen)
    assert (ann.look()["clues"], ann.screen["isClue"]) == ([], False)


def test_the_house_ghost_and_the_team_share_the_podium(hall):
    ann, bo = phones = racing(hall, "Ann", "Bo", cards=1, sides="team")
    bo.press("hint")
    for phone in phones:
        phone.press("pass")
    podium = [(one["name"], one["hasWon"]) for one in ann.look()["podium"]]
    assert podium == [("The house ghost", True), ("The team", False)]
    assert "Think of" not in ann.told


def test_the_villa_waits_for_whoever_looks_away_until_another_goes_on(hall):
    (ann, bo, cy), _, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    asked = bo.look()["prompt"]
    bo.until(lambda _: hall.clock.now() > 60, hall.clock, [cy], step=3)
    assert (bo.screen["prompt"], offers(bo)) == (asked, ["go-on"])
    assert bo.screen["question"].startswith("Ann is looking for the")
    assert bo.said().count("I can't see Ann any more") == 1
    bo.press("go-on")
    assert bo.told.startswith("Bye for now, Ann!")
    for pusher, other in ((bo, cy), (cy, bo), (bo, cy)):  # nobody pushes or bets for Ann
        pusher.press("choose")
        other.press("right")
    ann.until(lambda _: "Ann is back!" in ann.said(), hall.clock, [bo, cy])
    assert (ann.said().count("Ann is back!"), offers(ann)) == (1, [])
    assert not ann.look()["isStudying"], "she has had her look at the walls"


@pytest.mark.parametrize("seconds", [0, 30])
def test_whoever_sits_out_over_a_restart_is_back_in_with_their_page(hall, seconds):
    (ann, bo, cy), _, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    bo.until(lambda screen: screen["offers"], hall.clock, [cy], step=3)
    bo.press("go-on")
    hall.restart()
    bo.look()
    hall.clock.advance(1)
    bo.until(lambda _: hall.clock.now() > seconds, hall.clock, [cy], step=1)
    assert "Ann is back!" not in bo.said()
    ann.until(lambda _: "Ann is back!" in ann.said(), hall.clock, [bo, cy])
    assert offers(ann) == []


@pytest.mark.parametrize("game", ["lightning", "castle"])
def test_nobody_watches_moves_that_are_made_for_the_absent(hall, game):
    ann, bo, _ = seated(hall, "Ann", "Bo", "Cy", game=game)
    ann.press("start")
    for _ in range(400):
        hall.clock.advance(3)
        for phone in (bo, ann):
            if "figures" in (phone.look()["card"] or {}) and phone.screen["isAwaited"]:
                phone.act("move", phone.answer())
        if not ann.look()["isPlaying"]:
            break
        if "go-on" in offers(ann):
            ann.press("go-on")
    assert (ann.screen["isPlaying"], ann.said().count("Bye for now, Cy!")) == (False, 1)
    assert "We go on without" not in ann.said()
    assert game != "castle" or ann.screen["podium"][0]["stars"] == 3


def test_a_table_that_is_all_away_keeps_its_game(hall):
    television = Phone(hall)
    phones = [Phone(hall, television.code, name) for name in ("Ann", "Bo")]
    television.press("start")
    television.open_card(hall.clock, phones)
    television.until(lambda screen: "go-on" in str(screen["offers"]), hall.clock, step=3)
    television.press("go-on")
    assert [one.look()["isPlaying"] for one in phones] == [True, True]
    assert "Bye" not in television.said()


def test_a_dreamer_is_reminded_once_and_the_host_can_stop_waiting(hall):
    ann, bo, mia = phones = seated(hall, "Ann", "Bo", "Mia", order="turns")
    ann.press("start")
    card = None
    for phone in (ann, bo):
        phone.tap(card := phone.open_card(hall.clock, phones, card and card["id"]))
    ann.open_card(hall.clock, phones, card["id"])
    began = hall.clock.now()
    ann.until(lambda screen: screen["offers"], hall.clock, phones, step=1)
    assert 25 < hall.clock.now() - began < 35
    ann.until(lambda _: hall.clock.now() > began + 100, hall.clock, phones, step=3)
    assert [offers(one) for one in phones] == [["go-on"], [], []]
    assert mia.said().count("Waiting for Mia.") == 1
    assert bo.act("command", "go-on").ok and mia.look()["isAwaited"]
    ann.press("go-on")
    assert (ann.told.startswith("We go on without Mia."), offers(ann)) == (True, [])


def test_the_television_can_stop_waiting_and_a_child_is_not_asked_to(hall):
    television = Phone(hall)
    ann, mia, bo = phones = [Phone(hall, television.code, name) for name in ("Ann", "Mia", "Bo")]
    television.set(order="turns", **{f"easy_{digest(mia.token)[:8]}": True})
    television.press("start")
    ann.open_card(hall.clock, [television, *phones], step=1)
    bo.until(lambda screen: screen["offers"], hall.clock, [television, *phones], step=3)
    assert [offers(one) for one in (television, ann, mia)] == [["go-on"], [], []]


def test_under_a_television_a_phone_can_skip_a_dreamers_whole_minute(hall):
    television = Phone(hall)
    mia, bo = phones = [Phone(hall, television.code, name) for name in ("Mia", "Bo")]
    television.set(game="lightning")
    television.press("start")
    bo.until(lambda screen: screen["offers"], hall.clock, [television, *phones], step=3)
    bo.press("go-on")
    assert (mia.look()["isAwaited"], bo.look()["isAwaited"]) == (False, True)


def test_a_minute_ends_with_its_score_when_its_player_has_gone(hall):
    ann, bo = phones = seated(hall, "Ann", "Bo", game="lightning")
    ann.press("start")
    ann.tap(ann.open_card(hall.clock, phones))
    bo.until(lambda screen: screen["isAwaited"], hall.clock, step=1)
    assert (bo.scores, "go on without" in bo.said()) == ({"Ann": 1, "Bo": 0}, False)


def test_no_bet_is_made_for_the_absent_when_the_host_stops_waiting(hall):
    (ann, bo, _), right, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    ann.press("push", picked=right)
    ann.until(lambda screen: "away" in screen["players"][2]["marks"], hall.clock, [bo], step=1)
    ann.press("move-on")
    assert (ann.look()["players"][2]["score"], "Bye for now, Cy!" in ann.said()) == (0, True)
    assert bo.look()["isAwaited"] and "Find the" in bo.screen["question"]


def test_an_absent_childs_card_goes_to_the_others(hall):
    mia, *others = phones = seated(hall, "Mia", "Ann", "Bo", easy="Mia")
    mia.press("start")
    mia.open_card(hall.clock, phones)
    assert [one.look()["isAwaited"] for one in phones] == [True, False, False]
    others[0].until(lambda screen: screen["offers"], hall.clock, others, step=3)
    others[0].press("go-on")
    assert [one.look()["isAwaited"] for one in others] == [True, True]
    assert "passes" not in others[0].said()


def test_a_newcomer_does_not_move_the_goal(hall):
    (ann, *_), _, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    Phone(hall, ann.code, "Dan").press("play-along")
    assert ann.look()["status"] == "Chips to win: 9"
    assert ann.screen["facts"][-1]["lines"][-1] == "First to 9 chips wins."


def test_names_that_only_sound_alike_are_taken_and_wrong_addresses_lead_on(hall):
    sue, *_ = seated(hall, "Sue", "Su", "Maus")
    assert [one["look"] for one in sue.look()["players"]] == [0, 1, 2]
    assert "four digits" in hall.client.get("/?code=+").text
    assert "New table" in hall.client.get("/t", follow_redirects=True).text


def test_a_seat_follows_a_rename_at_home(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    win_a_game(hall, ann, bo)
    run("play", "--text", "--players", "Bo", "--data-dir", hall.folder, stdin="rename Bo to Bodo\n")
    ann.press("start")
    assert list(ann.scores) == ["Ann", "Bodo"]


@pytest.mark.parametrize("game", ["blitz", "grusel", "lightning"])
def test_each_named_way_can_be_chosen_and_guests_see_it(hall, game):
    ann, bo = seated(hall, "Ann", "Bo", game=game)
    for way in (one["id"] for one in ann.look()["picker"]["way"][::-1]):
        ann.set(way=way)
        assert [one["id"] for one in bo.look()["picker"]["way"] if one["isOn"]] == [way]
    fields = [one for group in ann.look()["groups"] for one in group["controls"]]
    assert all("about" in one for one in fields if one["kind"] in ("select", "switch"))
    assert len(bo.screen["facts"][0]["lines"]) > 3


def test_an_earlier_night_can_be_played_again(hall):
    (ann,) = seated(hall, "Ann", game="castle")
    ann.press("start")
    while ann.look()["isPlaying"]:
        ann.tap(ann.open_card(hall.clock, step=1))
        hall.clock.advance()
    ann.set(night=1)
    ann.press("start")
    assert (ann.look()["status"].startswith("Night 1"), ann.screen["life"]) == (
        True,
        "feature-candle",
    )


@pytest.mark.parametrize("typed", ["711", " 0711 ", "7 1 1", "\uff17\uff11\uff11"])
def test_a_challenge_deals_the_cards_that_it_deals_at_home(hall, typed):
    ann, bo = seated(hall, "Ann", "Bo")
    assert bo.act("command", "challenge", value=typed).ok
    first, second = (one["label"] for one in bo.open_card(hall.clock, [ann])["figures"])
    at_home = run("play", "--text", "--data-dir", hall.folder / "home", stdin="challenge 711\n")
    assert f"{first}, {second.lower()}?" in at_home.stdout.decode()
    assert (bo.screen["isAwaited"], ann.look()["isAwaited"]) == (True, False)


def test_a_minutes_number_is_for_the_whole_table_and_a_wrong_one_is_refused(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    refusals = {ann.act("command", "challenge", value=one).text for one in ("", "0", "-5", "10000")}
    assert refusals == {"A challenge has a number from 1 to 9,999.\n"}
    assert bo.act("command", "challenge", value="1234").text == "Only the host can do that.\n"
    assert speak(ann, "challenge 1234")
    assert (ann.told.startswith("Challenge 1234!"), ann.scores) == (True, {"Ann": 0, "Bo": 0})


@pytest.mark.parametrize("has_materials", [False, True])
def test_each_seat_is_told_to_answer_in_its_own_way(hall, has_materials):
    ann, bo, cy = phones = seated(hall, "Ann", "Bo", "Cy", length="normal", touch=has_materials)
    for phone in (ann, bo):
        assert speak(phone, "help")
    ann.press("start")

    def verbs(text):
        return {verb for verb in ("Tap the item", "Name the item") if verb in text}

    assert [verbs(one.told) for one in phones] == [*[{"Name the item"}] * 2, {"Tap the item"}]
    # Ann's phone speaks for the room, where Cy has only buttons.
    assert [verbs(one.said()) for one in phones] == [
        {"Tap the item"},
        {"Name the item"},
        {"Tap the item"},
    ]
    assert "your name first" not in bo.told
    hall.restart()
    assert speak(cy, "help")
    assert "Tap the item" not in cy.told


def test_cancel_clears_a_spoken_slider_and_a_doubt_has_buttons(hall):
    (ann, bo), right, _ = in_the_villa(hall, "Ann", "Bo", variant="main")
    numbers = [one.removeprefix("slider-") for one in right]

    def picked():
        return [one["id"] for one in ann.look()["groups"][0]["controls"] if "isPicked" in one]

    assert (speak(ann, numbers[0]), picked()) == (True, right[:1])
    assert (speak(ann, "cancel"), picked()) == (True, [])
    for answer in ("no", "yes"):
        assert speak(ann, " ".join(numbers), sure=False)
        assert ann.look()["question"].startswith("Shall I push")
        ann.press(answer)
    guess = Guess(Intent.RIGHT, "right", Heard(Intent.RIGHT))
    assert speak(bo, Heard(Intent.UNKNOWN, guess=guess))
    assert bo.look()["question"] == "Did you mean “right”?"
    bo.press("yes")
    assert ann.scores == {"Ann": 2, "Bo": 1}


def test_a_refused_word_is_given_back_with_what_is_wanted(hall):
    (ann, bo), _, _ = in_the_villa(hall, "Ann", "Bo", variant="main")
    seats, asked = LiveSeats(hall.registry.find(ann.code)), ann.look()["prompt"]
    word = Word(
        heard=Heard(Intent.RIGHT),
        text="right",
        prompt=asked,
        seconds=0,
        started=0,
        is_doubtful=False,
        may_be_the_game=False,
    )
    assert [seats.hear(digest(one.token), word).text for one in (ann, bo)] == [
        "I heard: right. Say the sliders' numbers.",
        "I heard: right. It isn't your move.",
    ]


def test_a_computer_players_turn_comes_a_line_or_two_at_a_time(hall):
    (ann,), right, _ = in_the_villa(hall, "Ann", variant="intro", bots=3)
    ann.press("push", picked=right)
    beats = [beat for one in ann.look()["told"] for beat in one["beats"]]
    texts = ["".join(text for text, _ in one["spans"]) for one in beats]
    looks = [[f"slider-{n}" for n, _ in one["seen"]] for one in beats if "seen" in one]
    assert ("".join(texts), len(looks) > 1, set(looks[0])) == (ann.told, True, set(right))
    assert max(map(len, texts)) < 120


@pytest.mark.parametrize("variant", ["main", "expert"])
def test_no_secret_is_in_the_clips_or_pictures_of_a_rival_or_the_stage(
    tmp_path, still_clock, variant
):
    def voice(reply, locale):
        return plain_text(reply, locale).encode(), 0

    with table_server(tmp_path, still_clock, voice) as address:
        (ann, bo), _, wrong = in_the_villa(address, "Ann", "Bo", variant=variant)
        stage = Phone.stage(address, ann.code)
        ann.press("push", picked=wrong)
        if variant == "main":
            bo.press("right")

        def known_to(phone):
            clips = (phone.call("GET", f"/{ann.code}/clips/{number}") for number in range(40))
            heard, screen = "".join(one.text for one in clips if one.ok), phone.look()
            assert heard
            shown = [beat.get("seen") for one in screen["told"] for beat in one["beats"]]
            assert screen["lastLook"] == screen["seen"]
            return (
                len(set(PLACE.findall(heard))),
                len(screen["seen"]),
                any(shown),
            )

        assert list(map(known_to, (ann, bo, stage))) == [(3, 3, False), *[(0, 0, False)] * 2]
        assert (list(stage.scores), stage.act("command", "end").status_code) == (["Ann", "Bo"], 403)


def test_a_television_that_opened_the_table_lets_a_phone_run_it(hall):
    television = Phone(hall)
    television.press("hand-over")
    bo, ann = (Phone(hall, television.code, name) for name in ("Bo", "Ann"))
    bo.until(lambda screen: screen["isHost"], hall.clock, [ann, television])
    assert ann.act("command", "hand-over").ok and ann.act("command", "start").status_code == 403
    bo.press(f"lead-{digest(ann.token)[:8]}")
    assert ann.look()["isHost"] and ann.said().endswith("Ann runs the table now. ")
    hall.restart()
    ann.until(lambda _: hall.clock.now() > 20, hall.clock, [bo, television], step=2)
    assert [one.screen["isHost"] for one in (ann, bo, television)] == [True, False, True]
    assert (television.screen["isSpeaker"], ann.screen["isStandIn"]) == (True, False)
    bo.until(lambda screen: screen["isHost"], hall.clock, [television], step=2)
    bo.press("start")
    assert television.look()["isPlaying"]
    bo.until(lambda screen: screen["isStandIn"], hall.clock, step=2)  # it was switched off
    bo.until(lambda screen: not screen["isStandIn"], hall.clock, [television])


def test_a_child_who_catches_a_fib_gets_a_star_and_sees_the_proof_before_her_clue(hall):
    (ann, mia), _, wrong = in_the_villa(hall, "Ann", "Mia", variant="expert", easy="Mia")
    ann.press("push", picked=wrong)
    seen = ann.look()["seen"]
    ann.press("claim-3")
    mia.press("wrong")
    screen = mia.look()
    assert (screen["isClue"], screen["lastLook"], len(seen)) == (True, seen, 3)
    assert [one["winners"] for one in screen["told"][-1]["beats"] if "winners" in one] == [[1]]
    assert Phone.stage(hall, ann.code).look()["lastLook"] == []


def test_the_right_item_in_the_wrong_way_is_told_once_the_card_is_settled(hall):
    ann, bo = racing(hall, "Ann", "Bo", rule_frog=True)
    ways = {one["id"]: one.get("calledBy") for one in ann.look()["groups"] if one.get("isWay")}
    assert ways == {"grab": None, "shout": [{"item": "frog", "colour": "green"}]}
    has_frog = any(one["item"] == "frog" for one in ann.screen["card"]["figures"])
    ann.press(ann.answer() if has_frog else ann.answer().replace("grab", "shout"))
    hall.clock.advance(0.5)
    assert ann.look()["verdict"]["own"]["label"] == "Not that one."
    bo.press("pass")
    assert ann.look()["verdict"]["own"]["label"] == "Right item, wrong way."
