"""What the manual tells a player to say is understood, and its links lead somewhere."""

import re
from dataclasses import replace

import pytest

from sim.command import ROOT
from skill.core.commands import Intent
from skill.core.prompt import ITEMS, VILLA_NOUNS
from skill.language.locale import Locale
from skill.understanding.exact import understand
from skill.understanding.vocabulary import Vocabulary

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PHRASE_TABLE = re.compile(
    r"^\| \| English \| German \| French \| Italian \|\n.*\n((?:\|.*\n)+)", re.M
)


def meaning(heard):
    items = tuple((call.options[0].item, call.verb) for call in heard.calls)
    return replace(heard, calls=items, language=None)


@pytest.mark.parametrize(("page", "nouns"), [("geistesblitz", ITEMS), ("gruselrunde", VILLA_NOUNS)])
def test_each_listed_phrase_is_understood_and_means_the_same_in_every_language(page, nouns):
    tables = PHRASE_TABLE.findall((ROOT / f"docs/playing/{page}.md").read_text("utf-8"))
    rows = [row.split("|")[2:-1] for table in tables for row in table.splitlines()]
    assert len(rows) > 5
    for row in rows:
        meanings = set()
        for language, cell in zip(("en", "de", "fr", "it"), row, strict=True):
            vocabulary = Vocabulary(Locale(language), nouns=nouns)
            heard = [understand(phrase, vocabulary) for phrase in cell.split(";")]
            assert all(one.intent is not Intent.UNKNOWN and not one.unknown for one in heard), cell
            meanings.add(meaning(heard[0]))
        assert len(meanings) == 1, row


def test_what_the_german_quick_start_says_is_understood():
    phrases = re.findall("„(.+?)“", (ROOT / "docs/playing/schnellstart.md").read_text("utf-8"))
    assert len(phrases) > 5
    for phrase in phrases:
        heard = understand(phrase, Vocabulary(Locale("de")))
        assert heard.intent is not Intent.UNKNOWN and not heard.unknown, phrase


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
