"""Taps and words: each counts once, for its own seat, and at its own time."""

import pytest

from sim.phone import Phone, seated
from skill.core.commands import Intent
from skill.core.heard import Change, Heard, Setting, UnknownSetting
from skill.dialog.prompting import heard_now
from skill.web.table.race import LONGEST_HOLD
from skill.web.table.state import digest
from skill.web.table.words import listening_of
from tests.web.test_table_screens import in_the_villa


def racing(hall, *names, **settings):
    phones = seated(hall, *names, **settings)
    phones[0].press("start")
    phones[0].open_card(hall.clock, phones)
    return phones


def speak(phone, words, seconds=0.0, ago=0.0, asked=None, **changes):
    live, owner = phone.address.registry.find(phone.code), digest(phone.token)
    heard = (
        heard_now(words, live.table.locale, live.table.session) if isinstance(words, str) else words
    )
    asked = live.table.asked if asked is None else asked
    return live.hear(owner, Heard(**{**vars(heard), **changes}), asked, seconds, ago)


def asides(phone):
    phone.look()
    return "".join(text for one in phone.news if one["role"] == "aside" for text, _ in one["spans"])


def test_a_second_tap_does_not_play_the_next_turn(hall):
    (ann,), right, _ = in_the_villa(hall, "Ann", variant="intro")
    tap = ann.press("push", picked=right)
    ann.send(tap)
    assert (ann.scores, ann.look()["prompt"]) == ({"Ann": 1}, tap["prompt"] + 1)


def test_a_second_tap_does_not_use_up_an_easy_players_second_try(hall):
    ann, bo = seated(hall, "Ann", "Bo", order="turns", easy="Ann")
    ann.press("start")
    ann.open_card(hall.clock, [bo])
    tap = ann.press(ann.answer(is_right=False))
    hall.clock.advance(1)
    ann.send(tap)
    hall.clock.advance(1)
    ann.press(ann.answer())
    hall.clock.advance(1)
    assert ann.scores == {"Ann": 1, "Bo": 0}


def test_stop_waiting_counts_a_held_tap_and_only_once(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    ann.set(**{f"start_{digest(ann.token)[:8]}": 3000})
    ann.press("start")
    ann.open_card(hall.clock, [bo])
    bo.press(bo.answer())
    hall.clock.advance(1)
    assert ann.scores == {"Ann": 0, "Bo": 0}
    ann.send(ann.press("move-on"))
    assert (ann.scores, ann.screen["status"]) == ({"Ann": 0, "Bo": 1}, "19 cards to go.")


def test_each_loser_of_a_race_is_told(hall):
    ann, bo, cy = racing(hall, "Ann", "Bo", "Cy", length="normal")
    ann.press(ann.answer(is_right=False))
    hall.clock.advance(0.5)
    bo.press(bo.answer(), seconds=0.4)
    cy.press(cy.answer(), seconds=0.45)
    hall.clock.advance(0.25)
    assert [(one["verdict"], one["isOwn"]) for one in ann.look()["told"]] == [
        ("wrong", True),
        ("right", False),
    ]
    assert [asides(one) for one in (bo, cy)] == ["", "Just too late for that card! "]


def test_an_answer_over_the_speech_has_its_true_time(hall):
    ann, bo = racing(hall, "Ann", "Bo", cards=1, rate=100, length="normal")
    hall.clock.advance(1.1 - ann.look()["card"]["age"])
    assert ann.look()["card"]["spokenFor"] > 1.1
    bo.press(bo.answer(), seconds=1.1)
    hall.clock.advance(1)
    assert "1.1 seconds" in ann.told


def test_a_hint_keeps_the_card_and_only_the_one_who_slipped_can_undo(hall):
    ann, bo = racing(hall, "Ann", "Bo")
    card = ann.look()["card"]["id"]
    bo.press("hint")
    assert ann.told.startswith("Think of their own colors.")
    ann.press(ann.answer(is_right=False))
    hall.clock.advance(1)
    bo.press("undo")
    assert not ann.look()["isAwaited"]
    ann.press("undo")
    ann.press(ann.answer())
    assert ann.look()["card"]["id"] == card
    hall.clock.advance(1)
    assert ann.scores == {"Ann": 1, "Bo": 0}


def test_a_guest_survives_until_the_clock_takes_the_last_life(hall):
    ann, bo = phones = seated(hall, "Ann", "Bo")
    bo.press("survival")
    card = bo.open_card(hall.clock, phones)
    assert (bo.screen["lives"], card["limit"] > 0, ann.controls) == (3, True, [])
    bo.press(bo.answer())
    lives = {
        bo.until(lambda one, n=n: one.get("lives", 0) == n, hall.clock, phones).get("lives")
        for n in (2, 1, 0)
    }
    assert (lives, ann.look()["podium"][0]["name"], ann.screen["podium"][0]["score"]) == (
        {2, 1, None},
        "Bo",
        1,
    )
    assert "Survival record: 1" in bo.screen["records"]
    ann.press("start")
    assert ann.scores == {"Ann": 0, "Bo": 0}


def test_the_host_learns_the_card_game_and_then_all_play(hall):
    bo, ann = phones = seated(hall, "Bo", "Ann")
    assert ann.act("command", "learn").status_code == 403
    bo.press("learn")
    card = None
    for _ in range(4):
        card = bo.open_card(hall.clock, phones, other_than=card)["id"]
        bo.press(bo.answer())
        hall.clock.advance(0.5)
    assert (bo.look()["isPlaying"], "lesson done" in bo.told, bo.screen["records"]) == (
        False,
        True,
        "",
    )
    assert "“" not in bo.said()  # nothing asks for words
    bo.set(rule_towel=True)
    bo.press("start")
    assert (ann.scores, bo.look()["status"]) == ({"Ann": 0, "Bo": 0}, "20 cards to go.")


def test_the_host_learns_the_villa(hall):
    bo, ann = seated(hall, "Bo", "Ann", game="grusel")
    bo.press("learn")
    for _ in range(2):
        spots = (spot for wall in bo.look()["board"] for spot in wall["spots"])
        hiding = {spot["guest"]["art"]: spot["id"] for spot in spots}
        bo.press("ready")
        ring = bo.look()["board"][0]["spots"]
        bo.press("push", picked=[hiding[spot["art"]] for spot in ring if spot["mark"]])
    assert (ann.look()["isPlaying"], "lesson done" in ann.told) == (False, True)


def test_the_verdict_waits_for_a_word_that_began_first(hall):
    ann, bo = racing(hall, "Ann", "Bo")
    live, answer = hall.registry.find(ann.code), ann.answer().replace("-", " ")
    hall.clock.advance(1)
    live.hold(digest(bo.token), 0.0)
    hall.clock.advance(0.25)
    ann.press(ann.answer(), seconds=1.25)
    hall.clock.advance(2)
    assert ann.scores == {"Ann": 0, "Bo": 0}
    assert speak(bo, answer, seconds=1.0, ago=2.25)
    hall.clock.advance()
    assert ann.scores == {"Ann": 0, "Bo": 1}


@pytest.mark.parametrize("is_released", [True, False])
def test_a_hold_ends_when_it_is_released_or_too_long(hall, is_released):
    ann, bo = phones = racing(hall, "Ann", "Bo")
    live = hall.registry.find(ann.code)
    live.hold(digest(bo.token), 0.0)
    began = hall.clock.now()
    ann.press(ann.answer(), seconds=60)
    if is_released:
        live.hold(digest(bo.token), None)
    ann.until(lambda screen: screen["players"][0]["score"], hall.clock, phones)
    assert hall.clock.now() - began == pytest.approx(0.5 if is_released else LONGEST_HOLD)


def test_a_word_counts_for_its_own_seat_and_its_own_card(hall):
    ann, bo = racing(hall, "Ann", "Bo")
    right, wrong = (ann.answer(one).replace("-", " ") for one in (True, False))
    assert not speak(bo, right, asked=ann.screen["prompt"] - 1)
    assert not speak(bo, wrong, is_faint=True)
    assert not speak(bo, wrong, sure=False)
    assert speak(bo, f"Ann {right}")
    hall.clock.advance(1)
    assert (ann.scores, asides(ann), bool(asides(bo))) == ({"Ann": 0, "Bo": 1}, "", True)


def test_an_aside_goes_to_one_phone_and_only_the_host_commands(hall):
    ann, bo = seated(hall, "Ann", "Bo")
    bo.look()
    assert not speak(bo, "play")
    assert speak(ann, Heard(Intent.PLAY, changes=(Change(Setting.CARDS, 7),)))
    assert speak(bo, "rules")
    assert not speak(ann, "memory game")
    assert not speak(ann, "forget everything")
    assert (ann.look()["status"], asides(ann)) == ("7 cards to go.", "")
    assert asides(bo).startswith("Only the host can do that. Each card shows two items")


def test_a_spoken_vote_is_one_seats_and_an_unsure_push_is_asked_about(hall):
    (ann, bo, cy), right, _ = in_the_villa(hall, "Ann", "Bo", "Cy", variant="main")
    numbers = " ".join(one.removeprefix("slider-") for one in right)
    assert not speak(bo, numbers)
    assert speak(ann, numbers, sure=False)
    assert (asides(ann).startswith("Shall I push"), asides(bo), "push" in ann.controls) == (
        True,
        "",
        True,
    )
    assert speak(ann, "yes")
    assert speak(cy, "all wrong")
    assert bo.look()["isAwaited"]
    assert speak(bo, "right")
    assert ann.scores == {"Ann": 2, "Bo": 1, "Cy": 0}


def test_a_name_that_is_a_number_is_not_listened_for(hall):
    otto = Phone(hall, name="Otto", lang="it")
    Phone(hall, otto.code, "Zelda")
    names = listening_of(hall.registry.find(otto.code).table, digest(otto.token)).names
    assert ("Otto" in names, names[1]) == (False, "Zelda")


def test_each_wish_of_a_sentence_is_done_and_a_missed_part_is_named(hall):
    ann, _ = racing(hall, "Ann", "Bo")
    missed = Heard(Intent.UNKNOWN, unknown=UnknownSetting("with sprinkles", frozenset()))
    assert speak(ann, Heard(Intent.SCORE, later=(Heard(Intent.ITEMS), missed)))
    told = asides(ann)
    assert [words for words in ("to go", "green frog", "with sprinkles") if words not in told] == []
