"""What the models see of some words, when they learn and when they read."""

from collections.abc import Sequence
from itertools import pairwise

from skill.understanding.free.model import Lexicon
from skill.understanding.free.tokens import NAME, Token

Tokens = Sequence[Token]
_PIECE, _STEM = 4, 5  # letters
_NEGATION = "negation"


def of_clause(tokens: Tokens) -> set[str]:
    shapes = ["^", *(token.shape[:_STEM] for token in tokens), "$"]
    found = {f"{one} {other}" for one, other in pairwise(shapes)}
    found |= {f"{one} _ {other}" for one, other in zip(shapes, shapes[2:], strict=False)}
    found |= {f"#{min(len(tokens), 8)}", *(["?"] * (tokens[-1].mark == "?"))}
    for token in tokens:
        found |= {f"={token.shape}", *(f"@{kind}" for kind in (*token.kinds, *token.nouns))}
        if NAME not in token.nouns and "number" not in token.nouns:
            word = f"<{token.word}>"
            found |= {word, *(word[at : at + _PIECE] for at in range(len(word) - _PIECE + 1))}
    return found


def of_denial(tokens: Tokens, label: str) -> set[str]:
    """ "I don't know" is a wish of its own, so a negation counts with what the clause is about."""
    shapes = ["^", *(token.shape for token in tokens), "$"]
    found = {f"={label}", *(f"={shape}" for shape in shapes)}
    for at, token in enumerate(tokens, 1):
        if _NEGATION in token.kinds:
            word = token.word
            found |= {"!", f"!{label}", f"!{word} {label}", *(f"!{shape}" for shape in shapes)}
            found |= {f"{shapes[at - 1]} {word}", f"{word} {shapes[at + 1]}", f"!{tokens[-1].mark}"}
    return found if "!" in found else found | {"plain", f"plain {label}"}


def around(tokens: Tokens, at: int) -> set[str]:
    def shape(offset: int) -> str:
        return tokens[at + offset].shape if 0 <= at + offset < len(tokens) else "|"

    found = {f"{offset} {shape(offset)}" for offset in range(-3, 4)}
    found |= {f"{offset} {shape(offset)} {shape(offset + 1)}" for offset in range(-2, 2)}
    for offset in range(-min(at, 2), min(len(tokens) - at, 2)):
        token = tokens[at + offset]
        found |= {f"{offset}@{kind}" for kind in (*token.kinds, token.mark)}
    return found


def of_cut(tokens: Tokens, at: int) -> set[str]:
    ends = {f"<{min(at, 4)}", f">{min(len(tokens) - at, 4)}"}
    has_marks = any(token.mark for token in tokens)
    return around(tokens, at) | ends | {f"{has_marks} {tokens[at - 1].mark}"}


def of_name(tokens: Tokens, at: int, lexicon: Lexicon, seen: int = 0) -> set[str]:
    """A rare word looks like any other. `seen` is how often this very text has it as no name."""
    token = tokens[at]
    count = lexicon.common.get(token.word, 0) - seen
    rarity = f"~{min(count.bit_length(), 4)}"
    context = {one for one in around(tokens, at) if count or token.word not in one.split()}
    has_case = any(one.is_capital for one in tokens)
    case = f"{rarity} {has_case} {token.is_capital} {at == 0}"
    follows = at > 0 and tokens[at - 1].is_capital and not tokens[at - 1].mark and token.is_capital
    context.add(f"{follows} in a list {any(one.mark == ',' for one in tokens)}")
    return context | {
        rarity,
        case,
        f"{rarity} {token.word[-2:]}",
        f"{rarity} {NAME in token.kinds}",
    }
