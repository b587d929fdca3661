"""The labelled sentences of a language: whole ones in `said/`, and some from each template."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from skill.core.commands import Intent
from skill.core.heard import Heard, Setting
from skill.language.item_words import spellings
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.language.word_lists import phrases
from skill.understanding.exact import understand
from skill.understanding.examples import examples, expanded, templates_in
from skill.understanding.free.clauses import INSTEAD, PART, TALK
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import Vocabulary, list_of

_HEADING, _LABEL = re.compile(r"\[(.+)\]"), re.compile(r"(!?[a-z_]+(?:\+[\w=]+)*): (.*)")
_ANSWERS = {"grab": "+grab", "took": "+grab", "shout": "+shout", "figure": "", "answer": ""}
_ALIASES = {name: f"answer{verb}" for name, verb in _ANSWERS.items()} | {"back": "join"}
_EXACT_ONLY = ("word", "grab_and_shout", "tip", "tip_only", "yes_forget", "yes_forget_all")
_OF_A_TEMPLATE, _OF_A_GROUP, _OF_A_SETTING = 3, 16, 24
_NUMBERS = "2 3 4 5 6 8 10 12 15 20".split()  # noqa: SIM905


class Said(NamedTuple):
    """A clause, with the names of people in braces."""

    text: str
    label: str
    tags: frozenset[str] = frozenset()
    is_denied: bool = False


Line = list[Said]


def labelled(text: str, marking: str) -> Said:
    label, *tags = marking.lstrip("!").split("+")
    label, *verb = _ALIASES.get(label, label).split("+")
    if label not in (TALK, PART, INSTEAD):
        Intent(label)
    for tag in tags:
        Setting(tag.partition("=")[0])
    return Said(text.strip(), label, frozenset(tags + verb), marking.startswith("!"))


def written_lines(locale: Locale) -> Iterator[Line]:
    (folder,) = locale.files("said")
    for path in [*sorted(folder.glob("*.txt")), *list(folder.glob("mended.txt")) * 2]:
        marking = ""
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if heading := _HEADING.fullmatch(line):
                marking = heading[1]
            elif line.strip() and not line.startswith("#"):
                own = ((_LABEL.fullmatch(one), one) for one in line.split(" | "))
                try:
                    yield [
                        labelled(at[2], at[1]) if at else labelled(one, marking) for at, one in own
                    ]
                except ValueError as error:
                    raise SystemExit(f"{path}:{number}: {error}") from None


class Templates:
    """Few of each, since their products add little."""

    def __init__(self, locale: Locale, rng: Random) -> None:
        self._locale, self._rng = locale, rng
        self._items = [word for word, _ in spellings(locale, None)]

    def lines(self) -> Iterator[Line]:
        return ([said] for said in (*self._commands(), *self._settings(), *self._answers()))

    def _commands(self) -> Iterator[Said]:
        locale, data = self._locale, self._locale.data("examples")
        groups = [
            (group, self._some(expanded(locale, template), _OF_A_TEMPLATE))
            for section in ("commands", "people", "box")
            for group, text in data[section].items()
            for template in templates_in(text)
        ]
        for section in ("commands", "openers", "naming"):
            manual = sentences(locale, section).items()
            groups += [(group, self._some(said, _OF_A_GROUP)) for group, said in manual]
        for group, chosen in groups:
            if group not in _EXACT_ONLY:
                yield from (labelled(self._filled(one), group) for one in chosen)

    def _settings(self) -> Iterator[Said]:
        """Each means what the manual's words for it mean."""
        locale, vocabulary = self._locale, Vocabulary(self._locale)
        manual = [
            (one, [one])
            for said in sentences(locale, "settings").values()
            for one in self._some(said * 3, _OF_A_SETTING)
        ]
        starts = sentences(locale, "openers")
        for means, said in (*manual, *examples(locale, "settings").items()):
            for template in self._some(said, _OF_A_SETTING):
                values = {slot: self._value(slot) for slot in SLOT.findall(means)}
                heard = understand(means.format(**values), vocabulary)
                text = SLOT.sub(lambda at: values.get(at[1]) or self._value(at[1]), template)  # noqa: B023
                if heard.intent is Intent.SET and not heard.unknown:
                    is_denied = heard.changes[0].setting is Setting.RULE_OFF
                    tags = frozenset(_tags(heard, values))
                    yield Said(text, Intent.SET, tags, is_denied)
                    if not is_denied and self._rng.random() < 0.3:
                        start = self._rng.choice(["play", "play", "play_again", "play_cards"])
                        yield Said(f"{self._rng.choice(starts[start])} {text}", start, tags)

    def _answers(self) -> Iterator[Said]:
        words = examples(self._locale, "words")
        for leads, slots, marking in (
            ("answering", "{item}", "answer"),
            ("grabbing", "{item}", "grab"),
            ("shouting", "{item}", "shout"),
            ("correcting", "{item}", INSTEAD),
            ("correcting", "{number}", INSTEAD),
        ):
            for lead in self._some(words[leads], 100):
                yield labelled(self._filled(f"{lead} {slots}"), marking)

    def _some(self, said: list[str], most: int) -> list[str]:
        return self._rng.sample(said, min(most, len(said)))

    def _filled(self, template: str) -> str:
        return SLOT.sub(lambda slot: self._value(slot[1]), template)

    def _value(self, slot: str) -> str:
        kind, choice = list_of(slot), self._rng.choice
        if kind in ("player", "name"):
            return f"{{{choice(self._locale.data('examples')['names']['common'].split())}}}"
        if kind == "item":
            return choice(self._items)
        table = phrases(self._locale, kind)
        return choice(table[choice(_NUMBERS if kind == "number" else list(table))])


def _tags(heard: Heard, values: dict[str, str]) -> Iterator[str]:
    for change in heard.changes:
        name = change.setting.partition("_")[0]
        is_a_rule = name == Setting.RULE and change.value not in ("all", "none")
        is_a_word = list_of(name) in ("number", "language") and name in values
        yield name if is_a_rule or is_a_word else f"{name}={change.value}"
