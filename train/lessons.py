"""Turns labelled sentences into the examples that each model learns from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from skill.language.folding import fold, key_of
from skill.language.locale import Locale
from skill.understanding.examples import examples, expanded
from skill.understanding.free import features
from skill.understanding.free.clauses import BEGINS, GOES_ON, INSTEAD, PART, TALK, as_a_name
from skill.understanding.free.model import Lexicon
from skill.understanding.free.settings import NO_SETTING
from skill.understanding.free.tokens import NAME, PLAIN, Token, tokens_of
from skill.understanding.vocabulary import Vocabulary, list_of
from train.fitting import Example
from train.said import Line, Said, Templates, written_lines

_BRACED, _PUNCTUATION = re.compile(r"\{([^}]*)\}"), re.compile(r"[,;:.!?]")
_HELD_OUT, _JOINED_PAIRS = 0.12, 2500


class _Sentence(NamedTuple):
    words: list[Token]
    roles: list[str]  # of each word in a name
    clauses: list[tuple[Said, list[Token]]]


def lessons(locale: Locale) -> tuple[Lexicon, dict[str, list[Example]]]:
    rng = Random(0)
    written, templates = list(written_lines(locale)), list(Templates(locale, rng).lines())
    lexicon = _lexicon(locale, written + templates)
    found: dict[str, list[Example]] = defaultdict(list)

    def learn(line: Line, heads: tuple[str, ...], is_held: bool = False) -> None:
        for head, seen, labels in _examples(_sentence(line, locale, lexicon), lexicon):
            if not heads or head in heads:
                found[head].append((seen, labels, is_held))

    for line in written:
        is_held = rng.random() < _HELD_OUT
        learn(line, (), is_held)
        if any(_PUNCTUATION.search(said.text) for said in line):
            learn([_as_recognised(said) for said in line], ("name", "cut"), is_held)
    for line in templates:
        learn(line, ())
    # Any wish may stand beside any other, or beside talk.
    singles = [said for line in written for said in line if said.label not in (INSTEAD, PART)]
    for _ in range(_JOINED_PAIRS):
        first, second = rng.sample(singles, 2)
        pair = [first._replace(text=first.text.rstrip(",.!?") + ","), second]
        pair = pair if rng.random() < 0.4 else [*map(_as_recognised, pair)]
        learn(pair, ("cut", "talk") if first.label != second.label else ("talk",))
    return lexicon, found


def _as_recognised(said: Said) -> Said:
    return said._replace(text=_PUNCTUATION.sub("", said.text.lower()))


def _lexicon(locale: Locale, lines: list[Line]) -> Lexicon:
    data, kinds = locale.data("examples"), defaultdict[str, set[str]](set)
    texts = [said.text for line in lines for said in line]
    lists = examples(locale, "words") | examples(locale, "synonyms")
    lists |= {str(at): expanded(locale, one) for at, one in enumerate(data["words"]["ordinals"], 1)}
    lists |= {f"~{line.split()[0]}": line.split() for line in data["thesaurus"]["alike"].splitlines()}
    lists[NAME] = data["names"]["common"].split()
    for kind, said in lists.items():
        is_of_phrases = kind == PLAIN or kind.isdecimal() or kind in data["synonyms"]
        for phrase in said:
            if is_of_phrases or len(fold(phrase)) == 1:
                kinds[key_of(phrase)].add(kind)
    names = Counter(word for text in texts for word in fold(" ".join(_BRACED.findall(text))))
    for word in (word for word, count in names.items() if count > 2):
        kinds[word].add(NAME)
    common = Counter(word for text in texts for word in fold(_BRACED.sub(" ", text)))
    capped = {word: min(count, 12) for word, count in sorted(common.items())}
    return Lexicon({word: sorted(kinds[word]) for word in sorted(kinds)}, capped)


def _sentence(line: Line, locale: Locale, lexicon: Lexicon) -> _Sentence:
    text, names, ends = "", list[range](), list[int]()
    for said in line:
        for at, piece in enumerate(_BRACED.split(said.text)):
            names += [range(len(text), len(text) + len(piece))] * (at % 2)
            text += piece
        text += " "
        ends.append(len(text))
    words, roles = tokens_of(text, Vocabulary(locale), lexicon), list[str]()
    clauses: list[tuple[Said, list[Token]]] = [(said, []) for said in line]
    for token in words:
        name = next((one for one in names if token.start in one), None)
        roles.append("word" if not name else BEGINS if token.start == name.start else GOES_ON)
        own = clauses[sum(token.start >= end for end in ends)][1]
        if roles[-1] == GOES_ON and own:
            own[-1] = own[-1]._replace(mark=token.mark)
        else:
            own.append(as_a_name(token, text) if name else token)
    return _Sentence(words, roles, [one for one in clauses if one[1]])


def _examples(sentence: _Sentence, lexicon: Lexicon) -> Iterator[tuple[str, set[str], list[str]]]:
    words, roles, clauses = sentence
    for at, (token, role) in enumerate(zip(words, roles, strict=True)):
        seen = int(role == "word" and token.word in lexicon.common)
        if role != "word" or lexicon.common.get(token.word, 0) < 12 or token.start % 5 == 0:
            yield "name", features.of_name(words, at, lexicon, seen), [role]
    if not (tokens := [token for _, own in clauses for token in own]):
        return
    firsts = {own[0].start for _, own in clauses}
    for at in range(1, len(tokens)):
        yield "cut", features.of_cut(tokens, at), ["cut"] * (tokens[at].start in firsts)
    yield "talk", features.of_clause(tokens), [TALK] * all(said.label == TALK for said, _ in clauses)
    for said, own in clauses:
        yield "wish", features.of_clause(own), [said.label]
        if said.label != TALK:
            yield "denial", features.of_denial(own, said.label), ["denied"] * said.is_denied
        if said.label not in (TALK, PART, INSTEAD):
            yield "tag", features.of_clause(own), sorted(said.tags)
            yield from _numbers(said, own)


def _numbers(said: Said, tokens: list[Token]) -> Iterator[tuple[str, set[str], list[str]]]:
    """Only where it is plain which number belongs to which setting."""
    tags = [tag for tag in said.tags if list_of(tag) == "number"]
    places = [at for at, token in enumerate(tokens) if "number" in token.nouns]
    clear = [at for at in places if PLAIN not in tokens[at].kinds] or places
    if (said.tags or said.label.startswith("play")) and (not tags or len(tags) == len(clear) == 1):
        for at in places:
            yield "number", features.around(tokens, at), tags * (at in clear) or [NO_SETTING]
