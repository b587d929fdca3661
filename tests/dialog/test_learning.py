"""The tutorial, hints and the word drill."""

import pytest

from engine.blitz.cards import cards_of
from engine.blitz.items import Room, Venue
from sim import listener, oracle
from sim.talk import Talk
from skill.core.settings import Settings
from skill.dialog.commands.drill import Drill
from skill.games.blitz.hints import hints_for
from skill.games.blitz.state import BlitzState
from skill.games.grusel.state import GruselState
from skill.language.locale import Locale
from skill.language.wording import Wording


def is_direct(card):
    return any(oracle.OWN_COLOUR[item] == colour for colour, item in card)


def finish_lesson(talk):
    cards = []
    while talk.session.is_lesson:
        cards.append(talk.card)
        talk.right()
        assert talk.fields["winners"] is None
    return cards


def push_right(talk):
    game = talk.session.of(GruselState).game
    return talk.say(" ".join(str(game.hiding.index(one) + 1) for one in game.public.ring.sought))


@pytest.mark.parametrize("seed", range(8))
def test_the_tutorial_checks_direct_cards_then_exclusion_and_sets_no_record(seed):
    talk = Talk("learn", seed=seed)
    assert [is_direct(card) for card in finish_lesson(talk)] == [True, True, False, False]
    assert talk.text.endswith("Ready for a real game?")
    assert talk.say("records").startswith("No records")
    assert talk.say("yes").startswith("20 cards")


def test_a_miss_brings_another_card_of_the_step_and_then_a_way_out():
    talk = Talk("learn")
    assert "Try another" in talk.wrong()
    assert "“next” skips" in talk.say("pass")
    assert is_direct(talk.card)
    assert "first rule" in talk.say("next")


@pytest.mark.parametrize("steps", range(4))
@pytest.mark.parametrize("way_out", ["cancel", "skip the tutorial", "card game"])
def test_a_lesson_can_be_left_anywhere_and_the_game_is_as_it_was(steps, way_out):
    talk = Talk("play")
    talk.right()
    before = talk.session.of(BlitzState)
    for line in ("learn", *["next"] * steps, way_out):
        talk.say(line)
    assert (talk.session.is_lesson, talk.session.running(BlitzState)) == (False, before)


@pytest.mark.parametrize("seed", range(8))
def test_each_rule_is_taught_once_with_a_card_on_which_it_matters(seed):
    talk = Talk("learn", "cancel", "play in both rooms", seed=seed)
    frog, grab, book, towel, foreign, jump = finish_lesson(talk)
    assert oracle.answer(frog, ["frog"])[1] == oracle.answer(book, ["book"])[1] == "shout"
    assert oracle.answer(grab, ["frog"])[1] == "grab"
    assert oracle.answer(foreign, ["frog", "languages"])[2]
    for card, rule in ((towel, "towel"), (jump, "jump")):
        assert oracle.answer(card, [rule])[0] != oracle.answer(card, [])[0]
    assert len(talk.game.deck) == 20
    talk.say("start over")
    talk.say("yes")
    assert talk.session.is_lesson is False


def test_whoever_skipped_the_tutorial_gets_a_card_of_the_game_at_once():
    assert len(Talk("play with all rules").game.deck) == 20
    assert len(Talk("learn", "cancel", "play with all rules", "play").game.deck) == 20


def test_one_rule_can_be_learnt_by_name():
    talk = Talk("learn the jump rule")
    assert "jump" in talk.text
    assert "In the cellar" in talk.text
    assert len(finish_lesson(talk)) == 1


def test_the_memory_game_is_taught_in_small_villas_and_each_variant_when_first_played():
    talk = Talk("learn the memory game")
    for sliders in (4, 5):
        assert len(talk.fields["ring"]) == sliders
        talk.say("next")
        talk.say("ready")
        push_right(talk)
    assert talk.text.endswith("Ready for a real game?")
    for line in ("play main game", "next", "ready"):
        talk.say(line)
    assert "Say “right” if you think" in push_right(talk)
    assert "Now for real" in talk.say("right")
    assert len(talk.fields["ring"]) == 10


def test_a_lesson_that_was_interrupted_is_offered_again():
    talk = Talk("learn", "next")
    card = talk.card
    assert "middle of a lesson" in talk.reopen()
    talk.say("continue")
    assert talk.card == card


@pytest.mark.parametrize("rules", [[], oracle.RULES])
def test_only_the_last_hint_tells_the_player_what_to_say(rules):
    settings = Settings("en", "de", venue=Venue.BOTH, named_rules=frozenset(rules))
    for card in (card for room in Room for card in cards_of(room)):
        *before, last = map(Wording(Locale("en")).text, hints_for(card, settings))
        pairs = [(figure.colour, figure.item) for figure in card.figures]
        assert last.lower() == listener.right_answer(pairs, "en", rules, "de", True).lower() + "."
        assert before
        if not card.shows(item := oracle.answer(pairs, rules)[0]):
            assert f"the {item} " not in " ".join(before).replace(".", " ")


def test_ruling_a_hinted_card_is_won_but_sets_no_record():
    talk = Talk("play two cards", "hint")
    talk.right()
    talk.right()
    assert talk.fields["scores"] == {"you": 2}
    assert "of one answer. Best streak: 1." in talk.say("records")


@pytest.mark.parametrize("lang", listener.LOCALES)
def test_the_drill_teaches_all_ten_words_and_asks_a_missed_one_again(lang):
    talk = Talk(lang=lang)
    home, foreign = talk.locale.language, talk.locale.default_foreign
    words = {"en": "word drill", "de": "Vokabeltraining", "fr": "révision", "it": "ripasso"}
    told, asked = talk.say(words[home]), []
    while talk.session.find(Drill):
        item = talk.session.find(Drill).asked[0]
        word = listener.foreign_word(item, home, foreign)
        assert word in told
        told += talk.say(word if asked else listener.WORDS[home]["frog"])
        assert talk.fields["verdict"] == ("right" if asked else "wrong")
        asked.append(item)
    assert (len(asked), len(set(asked)), asked.count(asked[0])) == (11, 10, 2)
    assert " 9" in talk.text
