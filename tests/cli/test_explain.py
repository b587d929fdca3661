from itertools import product

import pytest

from sim import listener, oracle
from sim.command import json_lines, run


def test_the_example():
    flags = ["--room", "both", "--rules", "all", "--foreign", "de"]
    (line,) = json_lines(run("explain", "red frog, blue brush", *flags, "--json"))
    assert "jumps" in line.pop("why")
    assert line == {"item": "book", "action": "shout", "language": "de", "word": "Buch"}
    assert run("explain", "RED frog", "blue brush", *flags).stdout.startswith(b"Shout Buch. It was")


@pytest.mark.parametrize(("flags", "rules"), [([], ()), (["--room", "both"], oracle.RULES)])
def test_every_pair_of_figures_from_stdin(flags, rules):
    pairs = list(product(oracle.FIGURES, repeat=2))
    typed = "\r\n".join(", ".join(map(" ".join, pair)) for pair in pairs)
    done = run("explain", "--json", *flags, stdin=typed)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    for pair, line in zip(pairs, json_lines(done), strict=True):
        if not oracle.is_card(pair):
            assert line["error"].startswith("That is no card: "), pair
            continue
        item, action, is_foreign = oracle.answer(pair, rules)
        word = listener.foreign_word(item, "en", "de") if is_foreign else item
        assert (line["item"], line["action"], line["word"]) == (item, action, word)
        assert line["language"] == ("de" if is_foreign else "en")


@pytest.mark.parametrize(
    ("lang", "card", "word"),
    [
        ("de", "roter Frosch und graue Wanne", "rat"),
        ("fr", "la grenouille rouge et la baignoire grise", "Ratte"),
        ("it", "asciugamano blu, rana bianca", "spazzola"),
    ],
)
def test_other_languages(lang, card, word):
    (line,) = json_lines(run("explain", card, "--lang", lang, "--room", "both", "--json"))
    assert line["word"] == word


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["red frog"], "two colors and two items"),
        (["red frog, red brush"], "same color"),
        (["red frog, blue brush", "--room", "cellar"], "frog is not in the cellar"),
        (["red frog, blue brush", "--rules", "jump"], "jump rule doesn't work"),
    ],
)
def test_what_is_no_card_names_the_cause(arguments, cause):
    done = run("explain", *arguments)
    assert (done.returncode, done.stdout, cause in done.stderr.decode()) == (2, b"", True)


@pytest.mark.parametrize(
    ("lang", "row"),
    [
        ("de", "1. grüner Frosch, rote Bürste"),
        ("de", "Frosch;grün;Bürste;rot"),
        ("de", 'Karte 12:\t"grün"\t"Frosch"\t"Bürste"\t"rot"\t\t'),
        ("en", "- 3) frog (green) and the brush (red)"),
        ("fr", "7,verte,grenouille,rouge,brosse"),
        ("it", "#2 rana verde | spazzola rossa"),
        ("de", "4;grüner Frosch;rote Bürste;die war leicht, sagt Oma"),
        ("en", 'Tom got this one,green,frog,red,brush,"not the towel"'),
        ("fr", "grenouille verte, brosse rouge - à revoir"),
    ],
)
def test_a_row_of_a_list_or_spreadsheet_is_a_card_and_an_empty_one_is_skipped(lang, row):
    done = run("explain", "--lang", lang, "--json", stdin=f',,,\n{row}\n;;;\n"",""\n')
    assert (done.returncode, [line["item"] for line in json_lines(done)]) == (0, ["frog"])


def test_a_row_that_could_be_two_cards_is_refused_in_the_language_of_the_game():
    rows = ["Frosch;Bürste;grün;rot", "kein grüner Frosch, rote Bürste", "grün 2 Frosch rot Bürste"]
    rows += ["grüner Frosch;rote Bürste;blaues Handtuch"]
    done = run("explain", "--lang", "de", stdin="\n".join(rows))
    assert done.stdout.decode().count("Das ist keine Karte") == 4
    assert done.stderr.decode().startswith("geistesblitz: Karte 1: Das ist keine Karte")
    assert done.stderr.decode().endswith("(Außerdem abgelehnt: 3.)\n")
