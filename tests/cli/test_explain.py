from itertools import product

import pytest

from tests.support import listener, oracle
from tests.support.command import json_lines, run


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
