"""Chooses the examples that go into an interaction model beside the sentence templates."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import chain, islice, zip_longest

from skill.alexa.intents import BUILT_IN
from skill.alexa.model_rules import is_sample
from skill.language.folding import key_of
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.understanding.examples import TALK, examples, expanded, templates_in

# Alexa generalises, and an intent with far more samples than the others draws their words to it.
_MOST_FOR_A_GROUP, _MOST_OF_TALK = 60, 200
_key_of_word = cache(key_of)
_SLOT_OF = {
    **dict.fromkeys(("about_item", "what_is", "undo", "why"), "item"),
    "which_item": "colour",
    "home_language": "language",
    "where_is": "creature",
}


def more_samples(locale: Locale, groups: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Only sentences that mean one thing in any state, since Alexa knows none."""
    wrapped = dict(examples(locale, "alexa"))
    taken = {_key(sample) for sample in chain(*groups.values(), wrapped.pop("taken"))}
    owners = Counter(chain(*({*map(_key, said)} for said in examples(locale, "commands").values())))
    chosen = {
        group: [sample for sample in said if _key(sample) not in taken]
        for group, said in wrapped.items()
    }
    for group, text in locale.data("examples")["commands"].items():
        # A sentence of each template in turn, for variety.
        rows = zip_longest(*(expanded(locale, template) for template in templates_in(text)))
        fresh = {_key(one): one.lower() for one in chain(*rows) if one}
        own = (one for key, one in fresh.items() if owners[key] == 1 and key not in taken)
        kept = (one for one in own if _fits(one, group))
        chosen[group] = list(islice(kept, _MOST_OF_TALK if group == TALK else _MOST_FOR_A_GROUP))
    return chosen


def _key(sample: str) -> str:
    return "".join(map(_key_of_word, sample.split()))


def _fits(sample: str, group: str) -> bool:
    slots = SLOT.findall(sample)
    takes_them = not slots or (group not in BUILT_IN and slots == [_SLOT_OF.get(group)])
    return takes_them and is_sample(sample)
