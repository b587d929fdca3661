"""A night and a lightning minute at the table."""

import re

from sim.castle_player import CastlePlayer
from sim.phone import seated
from tests.support.tour import having_reached


def open_card(hall, phones, last=None):
    return phones[0].open_card(hall.clock, phones[1:], last and last["id"], step=1)


def awaited(phones):
    return [phone for phone in phones if phone.look()["isAwaited"]]


def sides(phone):
    return [(one["name"], one["hasWon"], one["stars"]) for one in phone.look()["podium"]]


def test_a_family_plays_three_nights_of_cards_and_sliders(hall):
    phones, card = seated(hall, "Ann", "Bo", "Cy", game="castle"), None
    ann, bo, cy = phones
    for night in (1, 2):
        assert f"Night {night}:" in bo.look()["plan"]
        ann.press("start")
        assert f"Night {night}" in bo.told
        card = open_card(hall, phones, card)
        ann.tap(card, is_right=False)
        card = open_card(hall, phones, card)
        assert awaited(phones) == [bo, cy]
        assert (ann.screen["verdict"]["own"]["result"], "Ann." in bo.told) == ("wrong", True)
        assert bo.screen["card"]["caption"].endswith("Who can save the candle?")
        assert len(bo.screen["card"]["claimed"]) == (night == 2)
        while ann.screen["isPlaying"]:
            open_card(hall, phones)
            phone = awaited(phones)[-1]
            phone.press(phone.answer())
            before = ann.screen["prompt"]
            ann.until(
                lambda screen, before=before: (
                    not screen["isPlaying"]
                    or (screen["prompt"] != before and "figures" in screen["card"])
                ),
                hall.clock,
                phones[1:],
                step=2,
            )
        assert "2 stars" in cy.told
        assert sides(cy) == [("The team", True, 2), ("Baron Boo", False, 0)]
    ann.press("start")
    player = CastlePlayer("en")
    while ann.look()["isPlaying"]:
        (phone,) = awaited(phones)
        phone.press(f"push-{player.answer(phone.told + phone.screen['question'])}")
    assert "7 of 36 stars" in bo.look()["records"]
    diary = bo.screen["facts"][-1]
    assert (diary["title"], len(diary["lines"])) == ("The Baron's diary", 2)


def test_a_lost_night_is_the_barons_win(hall):
    (ann,), card = seated(hall, "Ann", game="castle"), None
    ann.press("start")
    while ann.look()["isPlaying"]:
        ann.tap(card := open_card(hall, [ann], card), is_right=False)
        hall.clock.advance()
    assert sides(ann) == [("Baron Boo", True, 0), ("The team", False, 0)]


def test_a_card_that_may_not_be_shown_is_given_in_words(hall):
    (ann,) = seated(hall, "Ann", game="castle")
    with having_reached(5):
        ann.press("start")
    card = open_card(hall, [ann])
    assert (card["figures"], card["caption"]) == ([], card["spans"][0][0].strip())


def test_a_minute_is_handed_round_and_ends_by_itself(hall):
    phones, card = seated(hall, "Ann", "Bo", game="lightning"), None
    phones[0].press("start")
    for phone, cards in zip(phones, (2, 3), strict=True):
        for _ in range(cards):
            card = open_card(hall, phones, card)
            assert awaited(phones) == [phone]
            phone.tap(card, seconds=0.5)
        card = open_card(hall, phones, card)
        assert 30 < card["limit"] < 60
        phone.until(lambda screen: not screen["isAwaited"], hall.clock, phones, step=5)
    podium = phones[0].look()["podium"]
    assert [(one["name"], one["score"]) for one in podium] == [("Bo", 3), ("Ann", 2)]
    assert "Lightning at the table: 3" in phones[1].look()["records"]


def test_readers_are_told_each_try_of_a_minute_and_twice_its_time(hall):
    phones, card, told = seated(hall, "Ann", "Bo", game="lightning"), None, []
    ann, bo = phones
    ann.press("start")
    for at in range(99):
        card = open_card(hall, phones, card)
        hall.clock.advance(1)  # or the cards would run out before the time
        ann.press(ann.answer(at != 0) if at != 1 else "pass", seconds=60)
        hall.clock.advance(0.1)
        told.append((ann.look()["verdict"]["brief"], bo.look()["verdict"]["brief"]))
        if at and card["limit"] < 7:
            break
    assert [own for own, _ in told[:3]] == ["Not that one.", "You passed.", "You got it!"]
    assert [other.split()[0] for _, other in told[:3]] == ["No,", "No,", "Right!"]
    for words in zip(*told, strict=True):
        first, second = map(int, re.findall(r"(\d+) seconds left", " ".join(words)))
        assert 25 < first <= 30 and 5 < second <= 10
