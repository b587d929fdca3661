"""The words for the items, in the home language and as foreign ones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from skill.core.commands import Intent
from skill.core.heard import Call, Heard, Named
from skill.core.nouns import Action, Item, Tongue
from skill.core.settings import FAMILY_LANGUAGE
from skill.language.folding import key_of
from skill.language.locale import Locale, all_languages

_HOME, _FOREIGN = frozenset({Tongue.HOME}), frozenset({Tongue.FOREIGN})


def home_word(locale: Locale, item: Item) -> str:
    return str(locale.data("items")["items"][item][0])


def home_named(locale: Locale, item: Item) -> Named:
    return Named(item, home_word(locale, item), locale.language, _HOME)


def foreign_word(locale: Locale, foreign: str, item: Item) -> str:
    return _foreign_words(locale, foreign, item)[0]


def spellings(locale: Locale, foreign: str | None) -> Iterator[tuple[str, Named]]:
    """Each way to write an item while `foreign` is in play, with what it means."""
    for item in Item:
        special = _special(locale, foreign, item)
        named = home_named(locale, item)
        for word in special.get("home") or locale.data("items")["items"][item]:
            yield word, named
        if foreign is None:
            continue
        words = _foreign_words(locale, foreign, item)
        for word in words:
            yield word, Named(item, words[0], foreign, _FOREIGN)
        for word in _as_foreign(foreign, item).get("wrong", ()):
            yield word, Named(item, word, foreign, frozenset())


def heard_as(locale: Locale, foreign: str) -> Iterator[tuple[str, Named]]:
    """The foreign words, as a recogniser for the home language would write them."""
    for name, words in locale.data("items").get("heard_as", {}).get(foreign, {}).items():
        named = Named(Item(name), foreign_word(locale, foreign, Item(name)), foreign, _FOREIGN)
        yield from ((word, named) for word in words)


def all_spellings(locale: Locale, foreign: str | None) -> Iterator[tuple[str, Named]]:
    yield from spellings(locale, foreign)
    yield from heard_as(locale, foreign) if foreign else ()


@cache
def words_in_play(locale: Locale, foreign: str | None) -> dict[str, Named]:
    """By key. A word that both languages have for one item counts in both."""
    words: dict[str, Named] = {}
    for word, named in all_spellings(locale, foreign):
        known = words.setdefault(key_of(word), named)
        if known.item is named.item:
            words[key_of(word)] = replace(known, tongues=known.tongues | named.tongues)
    return words


@cache
def words_of_any_language(locale: Locale) -> dict[str, Named]:
    """By key, so that a word of a language not in play can be told from noise."""
    return {
        key_of(word): replace(named, tongues=frozenset())
        for language in other_languages(locale)
        for word, named in spellings(locale, language)
        if named.language == language
    }


def other_languages(locale: Locale) -> list[str]:
    return [language for language in all_languages() if language != locale.language]


def _foreign_words(locale: Locale, foreign: str, item: Item) -> list[str]:
    if foreign == FAMILY_LANGUAGE:  # it has no spelling, so the word stands for the recording
        return [locale.data("words")["family_word"].format(home_word(locale, item))]
    usual: list[str] = Locale(foreign).data("items")["items"][item]
    special = _special(locale, foreign, item).get("foreign")
    return special or _as_foreign(foreign, item).get("right") or usual


def _special(locale: Locale, foreign: str | None, item: Item) -> dict[str, list[str]]:
    """Ruling: where two languages' words sound alike, the home language says which is which."""
    return dict(locale.data("items").get("against", {}).get(foreign, {}).get(item, {}))


def _as_foreign(foreign: str, item: Item) -> dict[str, list[str]]:
    return dict(Locale(foreign).data("items").get("as_foreign", {}).get(item, {}))


def language_of(word: str, counts_as: str) -> str:
    """How a word is pronounced: "Ratte" stays German where it counts as English."""
    owners = [
        language
        for language in all_languages()
        if any(word in words for words in Locale(language).data("items")["items"].values())
    ]
    return counts_as if counts_as in owners or not owners else owners[0]


def grab_of(item: Item, locale: Locale) -> Heard:
    return Heard(Intent.ANSWER, (Call((home_named(locale, item),), Action.GRAB),))
