"""The names in "we're Ann, Tom and Grandma"."""

import re
from functools import cache

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.language.folding import fold, key_of
from skill.language.locale import Locale
from skill.language.word_lists import phrases
from skill.understanding.loose.examples import examples
from skill.understanding.loose.indexing import is_ordinary_word
from skill.understanding.loose.pieces import Words, phrase_roles
from skill.understanding.vocabulary import Vocabulary

_TOKEN = re.compile(r"""[^\s,;:&.!?'’"()]+|[,;:&.!]""")
_MOST_WORDS = 2  # in a name


def find_names(text: str, vocabulary: Vocabulary, seats: int, is_menu: bool) -> Heard | None:
    locale, tokens = vocabulary.locale, _TOKEN.findall(text)
    names, leads, seat = list[list[str]]([[]]), set[str](), None
    while tokens:
        length, role = _phrase(tokens, locale)
        if leads and length == 1 and _is_also_a_name(tokens, locale):
            role = None
        if role == "seat" and (found := _seat(tokens[:length], vocabulary)):
            seat = found - 1
        if role is None:
            names[-1].append(tokens[0])
        else:
            leads |= {role} if not any(names) or role == "certain" else set()
            names.append([])
        tokens = tokens[length:]
    found_names = [name for name in names if name]
    if "only" in leads and (few := _seated_among(found_names, vocabulary)):
        return Heard(Intent.NAMES, names=few) if is_menu or len(few) > 1 else None
    is_certain = bool(leads & {"certain", "seat"})
    is_a_list = "possible" in leads and len(found_names) > 1
    if not (is_certain or is_menu or is_a_list) or not found_names:
        return None
    if not is_certain and "possible" not in leads and len(found_names) < 2:
        return None
    has_case = text != text.lower() and text != text.upper()
    if not _are_names(found_names, locale, is_certain, has_case and "possible" in leads):
        return None
    said = [
        " ".join(word if has_case and not word.islower() else word.title() for word in name)
        for name in found_names
    ]
    return Heard(Intent.NAMES, names=_seated(said, seat, seats, vocabulary))


def _seated(said: list[str], seat: int | None, seats: int, vocabulary: Vocabulary) -> Words:
    """One name among several players takes the first seat that still has a call sign."""
    signs = [one[0] for one in phrases(vocabulary.locale, "player").values()]
    seated = [*vocabulary.names, *signs[len(vocabulary.names) : max(seats, (seat or 0) + 1)]]
    if seat is None and len(said) == 1 and seats > 1:
        free = (at for at, name in enumerate(seated) if name in signs)
        seat = seated.index(said[0]) if said[0] in seated else next(free, None)
    return tuple(said if seat is None else [*seated[:seat], said[0], *seated[seat + 1 :]])


def _seated_among(said: list[list[str]], vocabulary: Vocabulary) -> Words:
    """Nothing, unless all of them have a seat."""
    seated = {key_of(name): name for name in vocabulary.names}
    keys = dict.fromkeys(key_of(" ".join(name)) for name in said)
    return tuple(seated[key] for key in keys) if keys.keys() <= seated.keys() else ()


def _are_names(names: list[list[str]], locale: Locale, is_certain: bool, by_case: bool) -> bool:
    words = [word for name in names for word in name]
    common = [key_of(word) in common_names(locale) for word in words]
    strange = [not is_ordinary_word(key_of(word), locale) and word[0].isalpha() for word in words]
    if any(len(name) > _MOST_WORDS for name in names):
        return False
    if is_certain and len(words) == 1 and words[0].istitle():
        return True
    if not all(one or other for one, other in zip(common, strange, strict=True)):
        return False
    is_list = len(names) > 1 and 2 * sum(common) >= len(words)
    return is_certain or all(common) or is_list or (by_case and all(map(str.istitle, words)))


def _phrase(tokens: list[str], locale: Locale) -> tuple[int, str | None]:
    """The length and the role of the longest phrase at the start that is no name."""
    if not tokens[0][0].isalnum():
        return 1, "joining"
    numbers = Vocabulary(locale)
    for length in range(min(len(tokens), 6), 0, -1):
        if not all(token[0].isalnum() for token in tokens[:length]):
            continue
        words = fold(" ".join(tokens[:length]))
        marked = tuple("number" if numbers.look_up("number", word) else word for word in words)
        if role := _roles(locale).get(words) or _roles(locale).get(marked):
            return length, role
        if "padding" in phrase_roles(locale).get(words, ()) or words in _greetings(locale):
            return length, "padding"
    return 1, None


def _is_also_a_name(tokens: list[str], locale: Locale) -> bool:
    """Of the first: "Ben" is a French filler and "Mia" Italian for "my", but not in a list."""
    is_common = tokens[0].istitle() and key_of(tokens[0]) in common_names(locale)
    return is_common and (len(tokens) == 1 or _phrase(tokens[1:], locale)[1] == "joining")


def _seat(tokens: list[str], vocabulary: Vocabulary) -> int | None:
    terms = (vocabulary.look_up("number", key_of(token)) for token in tokens)
    return next((min(int(str(term.meanings[0])), 9) for term in terms if term), None)


@cache
def _roles(locale: Locale) -> dict[Words, str]:
    table = examples(locale, "names")
    order = ("after", "relations", "joining", "only", "possible", "certain", "seat")
    return {fold(phrase): role for role in order for phrase in table[role]}


@cache
def _greetings(locale: Locale) -> set[Words]:
    return set(map(fold, examples(locale, "names")["greetings"]))


@cache
def common_names(locale: Locale) -> set[str]:
    return set(map(key_of, locale.data("examples")["names"]["common"].split()))
