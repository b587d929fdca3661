"""Builds a locale's interaction model from its sentences and words."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, permutations, product
from typing import Any

from skill.alexa.intents import (
    CARD,
    FALLBACK,
    OTHER_BUILT_IN,
    intent_name,
    slot_name,
    split_slot_name,
)
from skill.alexa.samples import more_samples
from skill.alexa.spellings import Spellings
from skill.core.nouns import Colour, Figure, Room
from skill.core.reply import say
from skill.core.telling import figure_of
from skill.language import item_words
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.language.word_lists import phrases
from skill.language.wording import Wording
from skill.understanding.examples import TALK
from skill.understanding.sentences import SET, sentences
from skill.understanding.vocabulary import BARE_LISTS, list_of

DEFAULT_INVOCATION = "geistesblitz"
# Settings in every order would be millions of samples. Alexa generalises from these.
MOST_SAMPLES = 1600
_MAIN_SETTINGS = ("cards", "room", "rule", "foreign", "players", "order")
_GRUSEL_SETTINGS = ("variant", "players", "bots", "sliders", "devils", "chips")
_OPENERS_FOR_SHORT_SAMPLES = 4

Json = dict[str, Any]


def build_model(
    locale: Locale, invocation: str = DEFAULT_INVOCATION, own: Spellings | None = None
) -> Json:
    groups = dict(sentences(locale, "commands"))
    groups[SET] = _capped(s for s in _settings(locale) if not SLOT.fullmatch(s))
    for group, openers in sentences(locale, "openers").items():
        groups[group] = _capped(_opened(locale, group, openers))
    for group, samples in more_samples(locale, groups).items():
        groups[group] = [*groups.get(group, ()), *samples]
    talk = groups.pop(TALK)
    intents = [_intent(group, samples) for group, samples in groups.items()]
    intents += ({"name": name, "samples": talk * (name == FALLBACK)} for name in OTHER_BUILT_IN)
    kinds = {slot["type"] for intent in intents for slot in intent.get("slots", ())}
    types = [
        _slot_type(locale, kind, own or {})
        for kind in sorted(kinds)
        if not kind.startswith("AMAZON.")
    ]
    model = {"invocationName": invocation, "intents": intents, "types": types}
    return {"interactionModel": {"languageModel": model}}


def model_text(model: Json) -> str:
    return json.dumps(model, ensure_ascii=False, indent=1) + "\n"


def _capped(samples: Iterable[str]) -> list[str]:
    kept: dict[str, None] = {}
    for sample in samples:
        kept[sample] = None
        if len(kept) == MOST_SAMPLES:
            break
    return list(kept)


def _single_settings(locale: Locale) -> list[str]:
    return [sample for samples in sentences(locale, "settings").values() for sample in samples]


def _settings(locale: Locale) -> Iterator[str]:
    """The most useful first: each alone, any in the usual order, then few in any order."""
    yield from _single_settings(locale)
    groups = sentences(locale, "settings")
    usual = {name: _usual_forms(groups[name]) for name in groups}
    main = [usual[name] for name in _MAIN_SETTINGS]
    yield from _in_usual_order(locale, _GRUSEL_SETTINGS)
    yield from _in_usual_order(locale, _MAIN_SETTINGS, forms=2)
    yield from map(" ".join, product(usual["rule"], usual["rule_off"]))
    for size in (2, 3):
        for ordered in permutations(main, size):
            yield " ".join(forms[0] for forms in ordered)


def _usual_forms(samples: list[str]) -> list[str]:
    """The two plainest ways to name a setting that have a word to set the slot apart."""
    with_carrier = [s for s in samples if len(SLOT.findall(s)) == 1 and not SLOT.fullmatch(s)]
    return with_carrier[:2]


def _opened(locale: Locale, group: str, openers: list[str]) -> Iterator[str]:
    yield from openers
    if group == "practice":
        return
    count = _OPENERS_FOR_SHORT_SAMPLES if group == "play" else 2
    yield from map(" ".join, product(openers[:count], _single_settings(locale)))
    if group == "play":
        yield from (f"{openers[0]} {settings}" for settings in _settings(locale))
    if group == "play_villa":
        yield from map(
            " ".join, product(openers[:count], _in_usual_order(locale, _GRUSEL_SETTINGS))
        )


def _in_usual_order(locale: Locale, names: tuple[str, ...], forms: int = 1) -> Iterator[str]:
    usual = [_usual_forms(sentences(locale, "settings")[name])[:forms] for name in names]
    for size in range(2, len(usual) + 1):
        for chosen in combinations(usual, size):
            yield from map(" ".join, product(*chosen))


def _intent(group: str, templates: list[str]) -> Json:
    samples = list(dict.fromkeys(_numbered(template.lower()) for template in templates))
    names = dict.fromkeys(name for sample in samples for name in SLOT.findall(sample))
    intent: Json = {"name": intent_name(group), "samples": samples}
    if names:
        intent["slots"] = [{"name": name, "type": _type_name(name)} for name in names]
    return intent


def _numbered(sample: str) -> str:
    seen = Counter[str]()

    def rename(slot: Any) -> str:
        seen[slot[1]] += 1
        return "{" + slot_name(slot[1], seen[slot[1]] - 1) + "}"

    return SLOT.sub(rename, sample)


def _type_name(name: str) -> str:
    kind = list_of(split_slot_name(name)[0])
    return "AMAZON.NUMBER" if kind == "number" else kind.upper()


def _slot_type(locale: Locale, name: str, own: Spellings) -> Json:
    """A word that two values share goes to the first, as it does when it is typed."""
    values, taken = [], set[str]()
    for kind in BARE_LISTS if name == "WORD" else (name.lower(),):
        for value_id, words in _values(locale, kind, own).items():
            fresh = [word for word in dict.fromkeys(map(str.lower, words)) if word not in taken]
            if name == "WORD":
                fresh = [word for word in fresh if not _is_a_sentence(locale, word, taken)]
            taken.update(fresh)
            if fresh:
                said = {"value": fresh[0], "synonyms": fresh[1:]}
                values.append({"id": f"{kind}_{value_id}", "name": said})
    return {"name": name, "values": values}


def _is_a_sentence(locale: Locale, word: str, taken: set[str]) -> bool:
    """Whether some sample already covers a bare word, as "the {word}" covers "the frog"."""
    for section in ("commands", "settings"):
        for sample in chain.from_iterable(sentences(locale, section).values()):
            lead, *slot = SLOT.split(sample.lower())
            if not slot and word == lead:
                return True
            if slot[1:] == [""] and lead and word.startswith(lead):
                listed = taken if list_of(slot[0]) in ("word", "item") else _words(locale, slot[0])
                if word.removeprefix(lead) in listed:
                    return True
    return False


def _words(locale: Locale, slot: str) -> set[str]:
    return {word.lower() for words in phrases(locale, list_of(slot)).values() for word in words}


def _values(locale: Locale, kind: str, own: Spellings) -> dict[str, list[str]]:
    if kind == "slider":
        return {number: [*words, number] for number, words in phrases(locale, kind).items()}
    if kind == CARD:
        return _cards(locale)
    if kind != "item":
        return phrases(locale, kind)
    values: dict[str, list[str]] = {}
    for foreign in (None, *item_words.other_languages(locale)):
        for word, named in item_words.all_spellings(locale, foreign):
            suffix = "" if named.tongues else "_wrong"
            values.setdefault(f"{named.item}_{named.language}{suffix}", []).append(word)
    for (home, language, item), words in own.items():
        values[f"{item}_{language}"] += words if home == locale.language else []
    return values


def _cards(locale: Locale) -> dict[str, list[str]]:
    """By their first figure. Pairs that are no card belong too, so that the referee can say why."""
    wording, values = Wording(locale), dict[str, list[str]]()
    for room in Room:
        figures = [Figure(*pair) for pair in product(room.items, Colour)]
        for pair in permutations(figures, 2):
            said = list(map(figure_of, pair))
            both = wording.text([say("list-and", others=said[0], last=said[1])])
            values.setdefault(f"{pair[0].colour}_{pair[0].item}", []).extend(
                (wording.text(said), both)
            )
    return values
