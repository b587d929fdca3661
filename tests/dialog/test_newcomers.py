"""What a family says in the castle and the lightning minute, knowing no manual."""

import pytest

from sim import oracle
from sim.talk import Talk, meant
from skill.core.commands import Intent
from skill.core.heard import Heard
from tests.dialog.test_castle import at_night, finish, move

FAMILY = {"players": 3, "names": ("Anna", "Tom", "Mia")}


@pytest.mark.parametrize(
    ("lang", "said", "grades"),
    [
        ("en", "give Mia a head start", {"mia": "easy"}),
        ("fr", "donne de l'avance à Mia", {"mia": "easy"}),
        ("en", "Mia is six", {"mia": "easy"}),
        ("de", "Mia ist sechs", {"mia": "easy"}),
        ("fr", "Mia n'a que six ans", {"mia": "easy"}),
        ("it", "Mia ha solo sei anni", {"mia": "easy"}),
        ("en", "Mia is ten", {"mia": "junior"}),
        ("en", "Tom is forty", {}),
        ("it", "Tom ha quaranta anni", {}),
        ("en", "make it harder for Anna", {"anna": "pro"}),
        ("de", "mach es schwerer für Anna", {"anna": "pro"}),
        ("en", "let's go", {}),
    ],
)
def test_help_for_one_player_keeps_the_night(lang, said, grades):
    talk = at_night(1, lang=lang, **FAMILY)
    move(talk)
    talk.say(said)
    assert (talk.session.household.grades, talk.session.active) == (grades, "castle")
    assert talk.session.state.watch.position == 1


def test_harder_for_a_child_is_one_step():
    talk = Talk("Mia plays easy", "make it harder for Mia", **FAMILY)
    assert talk.session.household.grade_of("mia") == "normal"


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "we are three: Anna, Tom and our daughter Mia who is six"),
        ("de", "wir sind Anna, Tom und Mia, Mia ist sechs"),
        ("fr", "nous sommes Anna, Tom et Mia qui a six ans"),
        ("it", "siamo Anna, Tom e Mia che ha sei anni"),
    ],
)
def test_an_age_among_the_names_counts(lang, said):
    session = Talk(said, lang=lang).session
    assert (session.settings.names, session.household.grades) == (FAMILY["names"], {"mia": "easy"})


def test_a_level_goes_to_the_one_named_though_another_is_playing():
    talk = Talk("Duell 4711", "Wir sind Anna, Tom und Mia", "Mia ist erst sechs", lang="de")
    assert (talk.session.household.grades, "Mia spielt" in talk.text) == ({"mia": "easy"}, True)


def test_a_night_goes_on_with_those_who_are_there():
    talk = at_night(1, **FAMILY)
    move(talk)
    for lines, seats in (
        (["card game", "Tom has to go"], [0, 2]),
        (["menu", "all of us"], [0, 1, 2]),
    ):
        for line in (*lines, "castle"):
            talk.say(line)
        assert (talk.session.state.seats, talk.session.state.watch.position) == (seats, 1)
    assert "When they play together again" in talk.say("Anna plays alone")


def test_a_tired_child_is_the_reason_to_stop_and_stays_in_the_family():
    for said in ("Mia is tired, let's stop for today", "Mia has to go to bed, let's stop"):
        talk = at_night(1, **FAMILY)
        talk.say(said)
        assert (talk.reply.ended, talk.session.settings.names) == (True, FAMILY["names"])


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", "skip Tom"), ("en", "Tom doesn't want to"), ("de", "Tom will nicht"), ("fr", "Tom ne veut pas"), ("it", "Tom non vuole")],
)  # fmt: skip
def test_a_minute_can_be_sat_out(lang, said):
    talk = Talk(Heard(Intent.LIGHTNING), lang=lang, **FAMILY)
    while talk.fields["player"] == "Anna":
        talk.right()
    talk.say(said)
    assert (talk.fields["player"], talk.session.state.minute.position) == ("Mia", 0)


def test_a_minute_that_was_left_gives_way_to_a_fresh_one_unless_it_is_continued():
    for said, position in ((["lightning", "yes"], 0), (["lightning", "no", "continue"], 1)):
        talk = Talk("lightning", "pass", "menu", *said)
        assert (talk.session.state.minute.position, talk.session.household.shelf) == (position, ())


def test_a_hint_tells_its_price_once_and_why_tells_of_the_stars():
    talk = at_night(2)
    assert ["third star" in talk.say("hint") for _ in range(2)] == [True, False]
    assert "Slips: 1." in finish(talk)
    assert "Slips: 1." in talk.say("why only two stars")


def test_yes_agrees_with_the_ghost_and_no_word_is_put_in_the_players_mouth():
    talk, seen = at_night(2), set()
    while talk.fields["winners"] is None:
        is_true = talk.session.state.watch.claim == oracle.answer(talk.card, ())[0]
        if "Baron is right?" in talk.say("yes"):
            talk.say("yes")
        assert talk.fields["verdict"] == ("right" if is_true else "wrong")
        seen.add(is_true)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("night", "said", "told"),
    [
        (3, "what is a slider", "hiding place"),
        (5, "what was flap again", "Towel: flap"),
        (5, "scrub", "answer with the name"),
        (8, "rules", "green towel means frog"),
        (10, "the werewolf", "on which slider"),
    ],
)
def test_a_puzzled_player_is_told_what_the_night_wants(night, said, told):
    talk = at_night(night)
    assert (told in talk.say(said), talk.fields["verdict"]) == (True, None)


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", "the last one"), ("de", "der letzte"), ("fr", "la dernière"), ("it", "l'ultima")],
)
def test_the_last_slider_can_be_named_so(lang, said):
    assert meant(at_night(3, lang=lang), said) == Heard(Intent.PUSH, numbers=(3,))


def test_the_diarys_pages_turn():
    talk = at_night(8)
    said = ["diary page one", "repeat", "next page", "next page"]
    told = ["page 1.", "page 1.", "page 2.", "opens with 12 stars"]
    assert [one in talk.say(line) for line, one in zip(said, told, strict=True)] == [True] * 4


def test_the_items_are_listed_once_an_evening():
    talk = Talk("castle")
    finish(talk)
    assert "In the bathroom" not in talk.say("yes")
    finish(talk)
    talk.now += 86400
    talk.reopen()
    assert "In the bathroom" in talk.say("night one")
