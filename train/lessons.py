"""Turns labelled sentences into the examples that each model learns from."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from skill.core.commands import TAKE_SETTINGS, Intent
from skill.language.folding import fold, key_of
from skill.language.locale import Locale
from skill.understanding.examples import examples, expanded
from skill.understanding.free import features
from skill.understanding.free.clauses import (
    BEGINS,
    GOES_ON,
    INSTEAD,
    PART,
    SEVERAL,
    TALK,
    as_a_name,
)
from skill.understanding.free.model import Lexicon
from skill.understanding.free.settings import NO_SETTING
from skill.understanding.free.tokens import COMMON, NAME, PLAIN, Token, tokens_of
from skill.understanding.vocabulary import Vocabulary, list_of
from train.fitting import Example
from train.said import Line, Said, Templates, written_lines

_BRACED, _PUNCTUATION = re.compile(r"\{([^}]*)\}"), re.compile(r"[,;:.!?]")
_HELD_OUT, _PAIRS, _NO_NAME = 0.12, 700, "word"


class _Sentence(NamedTuple):
    words: list[Token]
    roles: list[str]  # of each word in a name
    clauses: list[tuple[Said, list[Token]]]

    @property
    def tokens(self) -> list[Token]:
        return [token for _, own in self.clauses for token in own]


_Taught = Iterator[tuple[str, set[str], list[str]]]  # a model, features, and labels
_Lesson = Callable[[_Sentence], _Taught]


def lessons(locale: Locale) -> tuple[Lexicon, dict[str, list[Example]]]:
    written, templates = list(written_lines(locale)), list(Templates(locale, Random(0)).lines())
    lexicon = _lexicon(locale, written + templates)
    found: dict[str, list[Example]] = defaultdict(list)

    def learn(line: Line, lessons: Iterable[_Lesson], is_held: bool = False) -> None:
        sentence = _sentence(line, locale, lexicon)
        for lesson in lessons if sentence.clauses else ():
            for head, seen, labels in lesson(sentence):
                found[head].append((seen, labels, is_held))

    names = partial(_of_names, lexicon=lexicon)
    for line in written:
        is_held = _lot(line[0], "held") < _HELD_OUT
        learn(line, (names, _of_cuts, _of_the_whole, _of_clauses), is_held)
        if any(_PUNCTUATION.search(said.text) for said in line):
            learn([_as_recognised(said) for said in line], (names, _of_cuts), is_held)
    for line in templates:
        learn(line, (names, _of_the_whole, _of_clauses))
    for pair in _pairs(written, locale):
        is_talk = all(said.label == TALK for said in pair)
        learn(pair, (_of_the_whole,) if is_talk else (_of_cuts, _of_the_whole))
    return lexicon, found


def _lot(said: Said, purpose: object) -> float:
    """Chance that depends on the text alone, so that a new sentence changes little else."""
    return (
        int.from_bytes(blake2b(f"{purpose} {said.text}".encode(), digest_size=4).digest()) / 2**32
    )


def _pairs(written: list[Line], locale: Locale) -> Iterator[Line]:
    """Any wish may stand beside another, a remark or a retraction, and talk beside talk."""
    words = examples(locale, "words")
    wishes = [said for line in written for said in line if said.label not in (INSTEAD, PART, TALK)]
    short = [said for said in wishes if len(said.text.split()) < 3 and said.label != Intent.ANSWER]
    talk = [line[0] for line in written if len(line) == 1 and line[0].label == TALK]
    remarks = [said for line in written if line[1:] for said in line if said.label == TALK]
    retractions = [said for line in written for said in line[:-1] if said.label == INSTEAD]
    retractions += [Said(lead, INSTEAD) for lead in words["correcting"]]
    pools = [(wishes, wishes), (wishes, wishes), (talk, talk), (remarks, wishes), (wishes, remarks)]
    for at, (firsts, seconds) in enumerate([*pools, (retractions, wishes), (retractions, short)]):
        ring = sorted({_lot(said, at): said for said in firsts}.items())
        for _, second in sorted({_lot(said, -at - 1): said for said in seconds}.items())[:_PAIRS]:
            first = ring[bisect(ring, (_lot(second, f"{at} partner"),)) % len(ring)][-1]
            rng = Random(second.text)
            joint = f"{rng.choice(words['joining'])} " * (
                rng.random() < 0.5 and first.label != INSTEAD
            )
            pair = [
                first._replace(text=first.text.rstrip(",.!?") + ","),
                second._replace(text=joint + second.text),
            ]
            yield pair if rng.random() < 0.4 else [*map(_as_recognised, pair)]


def _as_recognised(said: Said) -> Said:
    return said._replace(text=_PUNCTUATION.sub("", said.text.lower()))


def _lexicon(locale: Locale, lines: list[Line]) -> Lexicon:
    data, kinds = locale.data("examples"), defaultdict[str, set[str]](set)
    texts = [said.text for line in lines for said in line]
    lists = examples(locale, "words") | examples(locale, "synonyms")
    lists |= {str(at): expanded(locale, one) for at, one in enumerate(data["words"]["ordinals"], 1)}
    lists |= {
        f"~{line.split()[0]}": line.split() for line in data["thesaurus"]["alike"].splitlines()
    }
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
    capped = {word: min(count, COMMON) for word, count in sorted(common.items())}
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
        roles.append(_NO_NAME if not name else BEGINS if token.start == name.start else GOES_ON)
        own = clauses[sum(token.start >= end for end in ends)][1]
        if roles[-1] == GOES_ON and own:
            own[-1] = own[-1]._replace(mark=token.mark)
        else:
            own.append(as_a_name(token, text) if name else token)
    return _Sentence(words, roles, [one for one in clauses if one[1]])


def _of_names(sentence: _Sentence, lexicon: Lexicon) -> _Taught:
    """Of the commonest words, a sample is enough."""
    for at, (token, role) in enumerate(zip(sentence.words, sentence.roles, strict=True)):
        count = lexicon.common.get(token.word, 0)
        if role != _NO_NAME or count < COMMON or NAME in token.kinds or token.start % 7 == 0:
            seen = int(role == _NO_NAME and 0 < count < COMMON)
            yield "name", features.of_name(sentence.words, at, lexicon, seen), [role]


def _of_cuts(sentence: _Sentence) -> _Taught:
    tokens, firsts = sentence.tokens, {own[0].start for _, own in sentence.clauses}
    for at in range(1, len(tokens)):
        yield "cut", features.of_cut(tokens, at), ["cut"] * (tokens[at].start in firsts)


def _of_the_whole(sentence: _Sentence) -> _Taught:
    """A wish is the same with its reason beside it. Two are something else, and must be cut."""
    seen = features.of_clause(sentence.tokens)
    wishes = [said for said, _ in sentence.clauses if said.label != TALK]
    yield "talk", seen, [TALK] * (not wishes)
    if len({(said.label, said.is_denied) for said in wishes}) > 1:
        yield "wish", seen, [SEVERAL]
    elif wishes and len(sentence.clauses) > 1:
        yield "wish", seen, [wishes[0].label]


def _of_clauses(sentence: _Sentence) -> _Taught:
    for said, own in sentence.clauses:
        seen = features.of_clause(own)
        yield "wish", seen, [said.label]
        if said.label != TALK:
            yield "denial", features.of_denial(own, said.label), ["denied"] * said.is_denied
        if said.label in (*TAKE_SETTINGS, Intent.ANSWER, Intent.YES, Intent.QUICK):
            yield "tag", seen, sorted(said.tags)
            yield from _numbers(said, own)


def _numbers(said: Said, tokens: list[Token]) -> _Taught:
    """Only where it is plain which number belongs to which setting."""
    tags = [tag for tag in said.tags if list_of(tag) == "number"]
    places = [at for at, token in enumerate(tokens) if "number" in token.nouns]
    clear = [at for at in places if PLAIN not in tokens[at].kinds] or places
    if (said.tags or said.label.startswith("play")) and (not tags or len(tags) == len(clear) == 1):
        for at in places:
            yield "number", features.around(tokens, at), tags * (at in clear) or [NO_SETTING]
