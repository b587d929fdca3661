from itertools import permutations

import pytest

from sim.talk import Talk
from skill.games.blitz.state import BlitzState

EVERY_RULE = {"book", "frog", "languages", "towel", "jump"}
LONG_COMMANDS = {
    "en": (
        "play",
        "forty cards",
        "in both rooms",
        "with all rules",
        "in French",
        "for three players",
    ),
    "de": (
        "spiele",
        "vierzig Karten",
        "in beiden Räumen",
        "mit allen Regeln",
        "auf Französisch",
        "zu dritt",
    ),
    "fr": (
        "joue",
        "quarante cartes",
        "dans les deux pièces",
        "avec toutes les règles",
        "en italien",
        "à trois",
    ),
    "it": (
        "gioca",
        "quaranta carte",
        "in entrambe le stanze",
        "con tutte le regole",
        "in francese",
        "in tre",
    ),
}


@pytest.mark.parametrize("lang", LONG_COMMANDS)
def test_a_long_command_works_in_any_order_and_one_setting_at_a_time(lang):
    play, *phrases = LONG_COMMANDS[lang]
    expected = Talk(*phrases, play, lang=lang).session.current
    assert (expected.cards, expected.venue, expected.players) == (40, "both", 3)
    assert (expected.rules, expected.foreign) == (EVERY_RULE, "it" if lang == "fr" else "fr")
    for order in permutations(phrases):
        assert (
            Talk(" ".join((play, *order)), lang=lang).session.running(BlitzState).settings
            == expected
        )


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ([], set()),
        (["both rooms"], EVERY_RULE),
        (["both rooms", "with the book rule"], {"book"}),
        (["both rooms with no rules"], set()),
        (["both rooms", "without the frog rule"], {"book", "towel", "jump"}),
        (["both rooms", "turn on the book rule"], EVERY_RULE),
        (["languages rule"], {"frog", "languages"}),
        (["with the frog and towel rules"], {"frog", "towel"}),
        (["frog rule", "towel rule"], {"frog", "towel"}),
        (["frog rule", "only the towel rule"], {"towel"}),
        (["all rules", "cellar"], {"book"}),
        (["all rules except the towel rule"], {"frog", "languages"}),
        (["frog rule", "cellar"], set()),
        (["frog rule", "let's play a game without rules"], set()),
        (["frog rule", "without extra rules"], set()),
    ],
)
def test_rules(lines, rules):
    assert Talk(*lines, "play").game.rules == rules


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("play with the book rule", ["book rule doesn't work in the bathroom", "towel rule"]),
        ("play in the cellar with the languages rule", ["languages rule", "book rule"]),
        ("play 61 cards", ["1 to 60", "120"]),
        ("play zero cards", ["1 to 60"]),
        ("play -5 cards", ["1 to 60"]),
        ("nine players", ["1 to 8"]),
        ("play in English", ["already speak English", "German, French or Italian"]),
        ("play in Spanish", ["Spanish", "German, French or Italian"]),
        ("play ten cards in the attic", ["attic", "cellar"]),
        ("with the dragon rule", ["dragon", "jump rule"]),
        ("ten cards, twenty cards", ["10 cards", "20 cards"]),
        ("play in the cellar in the bathroom", ["in the cellar", "in the bathroom"]),
        ("all rules and no rules", ["contradict"]),
        ("with the languages rule without the frog rule", ["contradict"]),
    ],
)
def test_a_bad_setting_names_its_cause_and_changes_nothing(line, told):
    talk = Talk("five cards")
    before = talk.session.settings
    reply = talk.say(line)
    assert [words for words in told if words not in reply] == []
    assert (talk.session.settings, talk.session.of(BlitzState)) == (before, None)


def test_a_smaller_room_says_that_it_shrinks_the_deck():
    assert "60 cards" in Talk("a hundred cards in both rooms").say("cellar")


def test_a_foreign_language_without_its_rule_says_how_to_switch_it_on():
    assert "add the languages rule" in Talk().say("in Italian")


@pytest.mark.parametrize(
    ("line", "asked", "waiting"),
    [("start over", "Give up the card game, and start over?", 0), ("ten cards", "will wait.", 1)],
)
def test_a_running_game_is_only_left_for_a_new_one_after_asking(line, asked, waiting):
    talk = Talk("play")
    talk.right()
    before = talk.game
    for refusal in ("no", "cancel", "continue"):
        assert talk.say(line).endswith(asked)
        talk.say(refusal)
        assert (talk.game, talk.session.settings.cards) == (before, 20)
    talk.say(line)
    talk.say("yes")
    assert (talk.game.position, len(talk.session.household.shelf)) == (0, waiting)


def test_settings_add_up_while_the_restart_is_asked():
    talk = Talk("play", "ten cards", "two players", "yes")
    assert (len(talk.game.deck), len(talk.game.seats)) == (10, 2)


def test_a_second_game_keeps_the_settings_and_skips_the_explanations():
    talk = Talk("play one card in the cellar with the book rule")
    first = talk.text
    talk.right()
    assert len(talk.say("play again")) < len(first) / 3
    assert (len(talk.game.deck), talk.game.rules) == (1, {"book"})
