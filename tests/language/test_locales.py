"""Every locale is complete, and understands what it suggests."""

import re
from collections import defaultdict
from enum import Enum
from itertools import product

import pytest

from engine.blitz.cards import Flaw
from engine.blitz.items import Colour, Item, Venue
from engine.blitz.referee import Reason
from engine.blitz.rules import Rule
from engine.grusel.villa import Creature, Feature
from sim import listener
from sim.command import ROOT
from skill.core.commands import Intent
from skill.core.reply import Message, Player
from skill.language import item_words
from skill.language.catalogue import catalogue_of
from skill.language.folding import key_of
from skill.language.locale import Locale, all_locales, find_locale
from skill.language.templates import SLOT
from skill.language.word_lists import phrases
from skill.language.wording import BY_HAND, BY_TOUCH, Wording
from skill.understanding.exact import understand
from skill.understanding.matcher import match
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import Vocabulary

ENGLISH = Locale("en")
QUOTED = re.compile(r"[“„«] ?(.+?) ?[”“»]")
NUMBERS = ["cards", "count", "right", "most", "one", "both", "seat", "seconds", "slider"]
ARGUMENTS = {
    **{name: [0, 1, 2] for name in NUMBERS},
    **{name: list(Item) for name in ("item", "source", "speaker")},
    "colour": list(Colour),
    "creature": list(Creature),
    "target": list(Creature),
    "feature": list(Feature),
    "player": [Player(0), Player(1, bot=0)],
    "receiver": [Player(0, is_you=True)],
}
each_locale = pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.tag)


def variables(locale, message_id):
    return set(re.findall(r"\$(\w+)", catalogue_of(locale).sources[message_id]))


def every_wording(locale):
    for message_id in catalogue_of(locale).sources:
        names = sorted(variables(locale, message_id))
        for values in product(*(ARGUMENTS.get(name, ["x"]) for name in names)):
            message = Message(message_id, dict(zip(names, values, strict=True)))
            for variation in range(len(catalogue_of(locale).wordings(message_id))):
                yield Wording(locale, variation).text([message])


def test_the_locales_are_the_five_promised():
    assert sorted(locale.tag for locale in all_locales()) == sorted(listener.LOCALES)
    assert {find_locale(name).tag for name in ("de", "de_DE", "DE", "de_AT.UTF-8")} == {"de-DE"}


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "skill").rglob("*.py"))
    named = set(re.findall(r'(?:say|about_card)\(\s*"([\w-]+)"', source))
    named |= {f"no-card-{flaw}" for flaw in Flaw} | {f"was-{reason}" for reason in Reason}
    members: list[Enum] = [*Item, *Colour, *Venue, *Rule, *Creature, *Feature]
    named |= {f"{type(member).__name__.lower()}-{member}" for member in members}
    assert len(named) > 100
    assert named - set(catalogue_of(ENGLISH).sources) == set()


@each_locale
def test_a_locale_has_every_message_and_no_other(locale):
    own, english = (
        {name.removesuffix(BY_TOUCH) for name in catalogue_of(one).sources}
        for one in (locale, ENGLISH)
    )
    assert own == english
    for message_id in catalogue_of(locale).sources:
        expected = variables(ENGLISH, message_id.removesuffix(BY_TOUCH))
        assert variables(locale, message_id) == expected, message_id
        for ending in filter(message_id.endswith, BY_HAND["taps"]):
            assert expected <= variables(ENGLISH, message_id.removesuffix(ending))


def test_no_folder_gives_one_id_to_two_messages():
    for folder in (ROOT / "locales").glob("*/"):
        text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.ftl"))
        ids = re.findall(r"^([\w-]+) =", text, re.MULTILINE)
        assert [name for name in ids if ids.count(name) > 1] == []


@each_locale
def test_by_touch_no_message_of_a_game_speaks_of_colour(locale):
    sources = catalogue_of(locale).sources
    by_sight = {
        name
        for name, text in sources.items()
        if re.search("colou?r|Farbe|couleur", re.sub(r"\$\w+|^\S+", "", text))
    }
    left = {name for name in by_sight if name + BY_TOUCH not in sources}
    assert len(by_sight) > 15
    assert {name for name in left if not name.startswith(("no-card-", "ui-"))} == {"pace-colours"}


@each_locale
def test_a_locale_has_every_sentence_group_and_word(locale):
    for section in ("commands", "openers", "settings"):
        assert list(sentences(locale, section)) == list(sentences(ENGLISH, section))
    for kind in (
        "player",
        "colour",
        "room",
        "order",
        "rule",
        "creature",
        "feature",
        "variant",
        "looks",
        "moves",
        "level",
        "sides",
    ):
        assert list(phrases(locale, kind)) == list(phrases(ENGLISH, kind))
    for item in Item:
        said = catalogue_of(locale).noun(f"item-{item}")
        assert said == item_words.home_word(locale, item)


@each_locale
def test_every_suggested_phrase_is_understood(locale):
    suggested = {phrase for text in every_wording(locale) for phrase in QUOTED.findall(text)}
    suggested.remove("x")  # stands for a message's argument: a player's own words, or a command
    assert len(suggested) > 40
    for phrase in suggested:
        heard = understand(phrase, Vocabulary(locale))
        assert heard.intent is not Intent.UNKNOWN, phrase
        assert (heard.sure, heard.unknown) == (True, None), phrase


@each_locale
def test_a_windows_console_can_print_every_message(locale):
    text = " ".join(every_wording(locale))
    assert text.encode("cp1252").decode("cp1252") == text


@each_locale
def test_no_two_intents_share_an_utterance(locale):
    groups = defaultdict(set)
    for section in ("commands", "openers"):
        for group, said in sentences(locale, section).items():
            for sentence in said:
                groups[SLOT.sub(lambda slot: f" slot{slot[1]} ", sentence)].add(group)
                if not SLOT.search(sentence):
                    assert match(sentence, Vocabulary(locale)).group == group, sentence
    assert {key_of(text): names for text, names in groups.items() if len(names) > 1} == {}


@each_locale
def test_each_spelling_of_an_item_means_one_thing_and_is_no_command(locale):
    for foreign in item_words.other_languages(locale):
        for word, named in item_words.all_spellings(locale, foreign):
            (call,) = understand(word, Vocabulary(locale, foreign)).calls
            assert call.options == (named,), (foreign, word)


@pytest.mark.parametrize(
    ("lang", "item", "colour", "said"),
    [
        ("de", "towel", "red", "Rotes Handtuch"),
        ("de", "brush", "grey", "Graue Bürste"),
        ("de", "frog", "white", "Weißer Frosch"),
        ("fr", "mouse", "white", "Souris blanche"),
        ("fr", "book", "green", "Livre vert"),
        ("it", "bathtub", "grey", "Vasca grigia"),
        ("it", "ghost", "red", "Fantasma rosso"),
        ("en-GB", "mouse", "grey", "Grey mouse"),
        ("en-US", "mouse", "grey", "Gray mouse"),
    ],
)
def test_colours_agree_with_their_items(lang, item, colour, said):
    figure = Message("figure", {"item": Item(item), "colour": Colour(colour)})
    assert Wording(find_locale(lang)).text([figure]) == said


def test_a_name_that_is_spelt_like_a_pronoun_does_not_take_its_forms():
    wording = Wording(Locale("de"))
    players = [Player(0, is_you=True), Player(0, "du")]
    said = [wording.text([Message("for-player", {"player": one})]) for one in players * 2]
    assert said == ["Dich", "Du", "Dich", "Du"]
