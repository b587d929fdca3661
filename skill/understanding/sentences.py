"""A locale's sentence templates, expanded. Alexa's model and every matcher come from these."""

from functools import cache

from skill.language.locale import Locale
from skill.language.templates import expand

SET = "set"  # the group of settings that come without an opener


def group_names(locale: Locale) -> set[str]:
    data = locale.data("sentences")
    return {*data["commands"], *data["openers"], SET}


@cache
def sentences(locale: Locale, section: str) -> dict[str, list[str]]:
    """The sentences of "commands", "openers" or "settings", by the name of each group."""
    data = locale.data("sentences")
    return {name: expand(templates, data["macros"]) for name, templates in data[section].items()}
