"""A locale's closed lists of words: what is said for a thing, and so what is heard for it."""

from functools import cache

import babel

from skill.core.settings import FAMILY_LANGUAGE
from skill.language.locale import Locale, all_languages
from skill.language.templates import expand

HIGHEST_SPOKEN_NUMBER = 200


def language_name(locale: Locale, code: str) -> str:
    if code == FAMILY_LANGUAGE:
        return str(locale.data("words")["family_language"])
    return str(babel.Locale.parse(locale.language).languages[code])


@cache
def phrases(locale: Locale, kind: str) -> dict[str, list[str]]:
    """A closed list: for each id, the ways to say it."""
    if kind == "language":
        return {code: [language_name(locale, code)] for code in (*all_languages(), FAMILY_LANGUAGE)}
    if kind == "number":
        return _number_words(locale)
    if kind == "slider":
        return _slider_words(locale)
    table = locale.data("words")[kind]
    if kind == "colour":
        materials = locale.data("words")["material"]
        table = {colour: [*said, *materials[colour]] for colour, said in table.items()}
    if kind == "player":
        table = [*table, *locale.data("words")["bot"]]
    if isinstance(table, list):
        table = {str(seat): [sign] for seat, sign in enumerate(table)}
    return {name: expand(templates, {}) for name, templates in table.items()}


def _slider_words(locale: Locale) -> dict[str, list[str]]:
    words = locale.data("words")
    return {
        number: [*expand([f"[{words['slider_words']}] {said}"], {})[::-1], *features]
        for (number, features), said in zip(
            phrases(locale, "feature").items(), words["slider_numbers"], strict=True
        )
    }


def _number_words(locale: Locale) -> dict[str, list[str]]:
    from unicode_rbnf import RbnfEngine  # Alexa sends digits, and so rarely needs it

    engine, extra = RbnfEngine.for_language(locale.language), locale.data("words")["number"]
    return {
        str(number): list(
            dict.fromkeys(
                [
                    *engine.format_number(number).text_by_ruleset.values(),
                    *extra.get(str(number), ()),
                ]
            )
        )
        for number in range(HIGHEST_SPOKEN_NUMBER + 1)
    }
