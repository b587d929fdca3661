"""A locale's examples, indexed, and what they tell about single words."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from skill.language.folding import fold
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.language.word_lists import phrases
from skill.understanding.loose.examples import TALK, examples
from skill.understanding.loose.nearest import Index, Sentence
from skill.understanding.loose.pieces import Piece, Words, phrase_roles, pieces_of, words_in
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import Vocabulary

ROLES = {"padding", "framing", "negation", "plain"}
# The noun that a group takes, and whether it must have one.
TAKES = {
    **dict.fromkeys(("about_item", "what_is"), ("item", True)),
    "plays_easy": ("player", True),
    **dict.fromkeys(("plays_normal", "records", "forget"), ("player", False)),
    **dict.fromkeys(("daily", "ladder", "survival"), ("player", False)),
    **dict.fromkeys(("right", "wrong", "whose_turn"), ("player", False)),
    "which_item": ("colour", True),
    "where_is": ("creature", True),
    "devil_options": ("creature", False),
    "home_language": ("language", False),
    "time_limit": ("number", False),
}


def has_its_word(group: str, words: Words, locale: Locale) -> bool:
    """Nothing is erased without a word such as "erase", however alike the rest may be."""
    needed = _needs(locale).get(group)
    return needed is None or any(word.startswith(needed) for word in words)


@cache
def _needs(locale: Locale) -> dict[str, Words]:
    return {group: fold(text) for group, text in locale.data("examples")["needs"].items()}


def is_ordinary_word(word: str, locale: Locale) -> bool:
    return index_of(locale).knows(word) or (word,) in phrase_roles(locale)


def is_only_talk(word: str, locale: Locale) -> bool:
    return index_of(locale).knows(word) and not index_of(locale).commands_know(word)


@cache
def everyday(locale: Locale) -> set[Words]:
    said = map(fold, examples(locale, "words")["everyday"])
    return {sentence_of(pieces_of(words, Vocabulary(locale), (), ROLES)).words for words in said}


def sentence_of(pieces: list[Piece]) -> Sentence:
    words, padding, framing = list[str](), list[str](), list[str]()
    for piece in pieces:
        said = ["{" + piece.kind + "}"] if piece.kind else piece.words
        if "framing" in piece.roles:
            framing += said
        elif "padding" in piece.roles:
            padding += said
        elif tuple(said) != tuple(words[-len(said) :]):  # "wait wait wait"
            words += said
    is_negated = any("negation" in piece.roles for piece in pieces)
    return Sentence(tuple(words or framing or padding), tuple(padding), is_negated)


@cache
def index_of(locale: Locale) -> Index:
    vocabulary, exact = (
        Vocabulary(locale),
        sentences(locale, "commands") | sentences(locale, "openers"),
    )

    # As in what a player says, where "two" is read as a number.
    spelt = (fold(said[0]) for said in phrases(locale, "number").values())
    plain = set(map(fold, examples(locale, "words")["plain"]))
    numbers = {words[0] for words in spelt if len(words) == 1 and words not in plain}

    def sentence(text: str) -> Sentence:
        words = (
            "{number}" if one in numbers else one for one in chain(*map(words_in, text.split()))
        )
        return sentence_of(pieces_of(tuple(words), vocabulary, (), ROLES))

    def of_the_manual(group: str) -> Iterator[str]:
        allowed = {TAKES.get(group, ("", False))[0]}
        return (one for one in exact.get(group, ()) if set(SLOT.findall(one)) <= allowed)

    groups = examples(locale, "commands").items()
    lines = map(fold, locale.data("examples")["thesaurus"]["alike"].splitlines())
    alike = {word: line[0] for line in lines for word in line}
    return Index(
        {name: map(sentence, [*said, *of_the_manual(name)]) for name, said in groups}, TALK, alike
    )
