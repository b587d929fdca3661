"""The settings that a clause names."""

from collections.abc import Iterator

from skill.core.heard import Change, Setting
from skill.understanding.free import features
from skill.understanding.free.features import Tokens
from skill.understanding.free.model import Model
from skill.understanding.free.nouns import terms
from skill.understanding.free.tokens import PLAIN
from skill.understanding.vocabulary import Vocabulary

NO_SETTING, _IF_TAGGED = "none", 0.6
_PAIRS = [
    ("order=race", "order=turns"),
    ("sides=team", "sides=rivals"),
    ("room=cellar", "room=bathroom"),
    ("looks=open", "looks=secret"),
    ("moves=game", "moves=players"),
    ("rule=all", "rule=none"),
]
_OPPOSITE = {**dict(_PAIRS), **{b: a for a, b in _PAIRS[:-1]}, "bots=1": "bots=0", "bots": "bots=0"}
_OPPOSITE |= {"rule=none": "rule=none", "bots=0": "bots=0"}  # a refusal, however it is put


def changes_in(
    tokens: Tokens, is_denied: bool, bar: float, model: Model, vocabulary: Vocabulary
) -> list[Change]:
    """What is not wanted gives way to its opposite, if it has one."""
    chances = model.tag.any_of(features.of_clause(tokens))
    tags = sorted((one for one in chances if chances[one] > bar), key=chances.__getitem__)
    is_about_rules, is_foreign = Setting.RULE in tags, Setting.FOREIGN in tags
    if is_denied:
        tags = [_OPPOSITE[tag] for tag in tags if tag in _OPPOSITE]
    values: dict[str, int | str] = {}
    for name, _, value in (tag.partition("=") for tag in tags):
        values |= {name: int(value) if value.isdecimal() else value} if value else {}
    if not is_denied:
        values |= dict(_numbers(tokens, model, tags))
        if is_foreign and (languages := terms(tokens, "language")):
            values[Setting.FOREIGN] = str(languages[-1].meanings[0])
    rules = list(_rules(tokens, vocabulary)) if is_about_rules else []
    if rules and values.get(Setting.RULE) != "all":
        values.pop(Setting.RULE, None)
    way = Setting.RULE_OFF if is_denied else Setting.RULE
    changes = [Change(Setting(name), value) for name, value in values.items()]
    return changes + [Change(way, rule) for rule in dict.fromkeys(rules)]


def _numbers(tokens: Tokens, model: Model, tags: list[str]) -> Iterator[tuple[str, int]]:
    """Words such as "one" come first, so that a clear number overrules them."""
    for at, token in sorted(enumerate(tokens), key=lambda one: PLAIN not in one[1].kinds):
        if "number" in token.nouns:
            chances = model.number.one_of(features.around(tokens, at))
            is_clear = PLAIN not in token.kinds
            name = max(
                chances, key=lambda one: chances[one] + _IF_TAGGED * (is_clear and one in tags)
            )
            if name != NO_SETTING and (is_clear or name in tags):
                yield name, int(str(token.nouns["number"].meanings[0]))


def _rules(tokens: Tokens, vocabulary: Vocabulary) -> Iterator[str]:
    for token in tokens:
        term = vocabulary.look_up("rule", token.word)
        yield from {str(term.meanings[0])} - {"all", "none"} if term else ()
