"""Expands sentence templates: `(a|b)`, `[optional]`, `<macro>` and `{slot}`.

The notation is hassil's. The library itself would put YAML and a tenth of a second on every
cold start, and Alexa's stray words need the templates on the Lambda too.
"""

import re
from collections.abc import Iterable, Mapping

_MACRO = re.compile(r"<(\w+)>")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
SLOT = re.compile(r"\{(\w+)\}")


def expand(templates: Iterable[str], macros: Mapping[str, str]) -> list[str]:
    """Every sentence once. A template's first sentence takes each first choice and option."""
    sentences = (
        " ".join(sentence.split())
        for template in templates
        for sentence in _choices(_with_macros(template, macros))
    )
    return [sentence for sentence in dict.fromkeys(sentences) if sentence]


def _with_macros(template: str, macros: Mapping[str, str]) -> str:
    return _MACRO.sub(lambda macro: f"({_with_macros(macros[macro[1]], macros)})", template)


def _choices(template: str) -> list[str]:
    done: dict[str, None] = {}
    seen = set[str]()
    waiting = [template]
    while waiting:
        text = waiting.pop()
        if text in seen:
            continue
        seen.add(text)
        if group := _INNERMOST.search(text):
            options = (group[1] if group[1] is not None else f"{group[2]}|").split("|")
            waiting += (text[: group.start()] + one + text[group.end() :] for one in options[::-1])
        elif re.search(r"[()\[\]|]", text):
            raise ValueError(f"unbalanced template: {template}")
        else:
            done[text] = None
    return list(done)
