"""A player who knows the printed words and the rules, and has nothing to go on but speech."""

import re

from sim import oracle

_ITEMS = "ghost mouse chair book bottle ghostess bathtub towel brush frog"
WORDS = {
    language: dict(zip(_ITEMS.split(), words.split(), strict=True))
    for language, words in {
        "en": _ITEMS,
        "de": "Geist Maus Sessel Buch Flasche Geistin Badewanne Handtuch Bürste Frosch",
        "fr": "fantôme souris fauteuil livre bouteille fantômette baignoire serviette brosse grenouille",
        "it": "fantasma topo poltrona libro bottiglia fantasmina vasca asciugamano spazzola rana",
    }.items()
}
COLOURS = {
    "en": "white gr[ae]y red blue green",
    "de": "weiße[rs]? graue[rs]? rote[rs]? blaue[rs]? grüne[rs]?",
    "fr": "blanc(he)? grise? rouge bleue? verte?",
    "it": "bianc[oa] grigi[oa] ross[oa] blu verde",
}
_ARTICLES = {
    "en": ["the "] * 10,
    "de": [f"{a} " for a in "den die den das die die die das die den".split()],  # noqa: SIM905
    "fr": [f"{a} " for a in "le la le le la la la la la la".split()],  # noqa: SIM905
    "it": ["il ", "il ", "la ", "il ", "la ", "la ", "la ", "l'", "la ", "la "],
}
GRAB = {"en": "grab", "de": "schnapp", "fr": "attrape", "it": "prendi"}
SHOUT = {"en": "shout", "de": "ruf", "fr": "crie", "it": "grida"}
CALL_SIGNS = {
    "en": ["Fox", "Panda", "Tiger"],
    "de": ["Fuchs", "Panda", "Tiger"],
    "fr": ["Renard", "Panda", "Tigre"],
    "it": ["Volpe", "Panda", "Tigre"],
}
LOCALES = ["en-US", "en-GB", "de-DE", "fr-FR", "it-IT"]


def card_in(speech, language):
    """The (colour, item) pairs of the card that ends the speech, or None."""
    ending = re.search(r"(\w+) (\w+), (\w+) (\w+) ?\?$", speech)
    if not ending:
        return None
    card = []
    for pair in (ending.groups()[:2], ending.groups()[2:]):
        colour, item = map(str.lower, pair if language in ("en", "de") else pair[::-1])
        patterns = zip(oracle.COLOURS, COLOURS[language].split(), strict=True)
        colours = [name for name, pattern in patterns if re.fullmatch(pattern, colour)]
        items = [name for name, word in WORDS[language].items() if word.lower() == item]
        if not colours or not items:
            return None
        card.append((colours[0], items[0]))
    return card


def foreign_word(item, language, foreign):
    if item == "mouse" and "de" in (language, foreign) and foreign in ("de", "en"):
        return "Ratte" if foreign == "de" else "rat"
    return WORDS[foreign][item]


def grab(item, language):
    article = dict(zip(WORDS[language], _ARTICLES[language], strict=True))[item]
    return f"{GRAB[language]} {article}{WORDS[language][item]}"


def right_answer(card, language, rules=(), foreign=None, with_verb=False):
    item, action, is_foreign = oracle.answer(card, rules)
    if action == "grab":
        return grab(item, language)
    word = foreign_word(item, language, foreign) if is_foreign else WORDS[language][item]
    return f"{SHOUT[language]} {word}" if with_verb else word


def wrong_answer(card, language, rules=()):
    room = oracle.ROOMS[oracle.ROOM_OF[card[0][1]]]
    item = next(item for item in room.values() if item != oracle.answer(card, rules)[0])
    return grab(item, language)
