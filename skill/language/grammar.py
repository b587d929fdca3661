"""What a recogniser listens for now: the locale's sentences, with the words that are in play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from engine.blitz.items import Venue
from skill.dialog.heard import Named
from skill.dialog.session import Session
from skill.dialog.view import Expects, view
from skill.language import item_words
from skill.language.locale import Locale
from skill.language.sentences import sentences
from skill.language.templates import SLOT
from skill.language.vocabulary import Vocabulary, list_of, phrases, vocabulary_for

# A recogniser is too easily led to hear a grab and a shout where there was one answer.
_TYPED_ONLY = {"grab_and_shout"}
_ANSWER_GROUPS = {"word", "grab", "shout"}
_CARD_GROUPS = {*_ANSWER_GROUPS, "figure", "pass", "nobody_knows"}
_HIGHEST_NUMBER = 120


class Word(NamedTuple):
    text: str
    language: str


Phrase: TypeAlias = tuple[Word, ...]
Sentence: TypeAlias = tuple[Word | str, ...]  # a string names a list


@dataclass(frozen=True, eq=False)
class Grammar:
    vocabulary: Vocabulary
    lists: dict[str, list[Phrase]]
    items: dict[Phrase, Named]
    answers: list[Sentence]  # what the question asks for
    commands: list[Sentence]  # less likely
    decoys: list[Sentence]  # speech that means nothing here, and must not be taken for more
    chainable: list[Sentence]  # settings, of which one utterance can hold several
    longest_seconds: float
    # By word and listening language: what a model that lacks the word may write instead.
    stand_ins: dict[tuple[Word, str], list[str]]

    def words(self) -> set[Word]:
        parts = chain(*self.answers, *self.commands, *self.decoys, *self.chainable)
        listed = (word for phrase in chain(*self.lists.values()) for word in phrase)
        return {*listed, *(part for part in parts if isinstance(part, Word))}

    def rivals(self, said: Phrase) -> list[Phrase]:
        """The same sentence with each other answer in the place of its item."""
        for size in range(len(said), 0, -1):
            for start in range(len(said) - size + 1):
                if named := self.items.get(said[start : start + size]):
                    others = (phrase for phrase, other in self.items.items() if other != named)
                    return [said[:start] + other + said[start + size :] for other in others]
        return []


def text_of(phrase: Iterable[Word]) -> str:
    return " ".join(word.text for word in phrase)


def grammar_for(session: Session, locale: Locale) -> Grammar:
    settings = session.current
    vocabulary = vocabulary_for(locale, settings)
    return build_grammar(vocabulary, view(session).expects, settings.venue, settings.players)


@lru_cache(maxsize=8)
def build_grammar(vocabulary: Vocabulary, expects: Expects, venue: Venue, players: int) -> Grammar:
    locale = vocabulary.locale
    items = dict(_items(vocabulary, venue))
    names = vocabulary.names or [said[0] for said in phrases(locale, "player").values()][:players]
    lists = {"item": list(items), "player": [_phrase(name, locale.language) for name in names]}
    groups = {
        group: [_sentence(text, locale) for text in texts if _is_sayable(text, group, players)]
        for group, texts in sentences(locale, "commands").items()
        if group not in _TYPED_ONLY and (expects is Expects.ANSWER or group not in _CARD_GROUPS)
    }
    answers = [one for group in groups if group in _ANSWER_GROUPS for one in groups[group]]
    commands = [one for group in groups if group not in _ANSWER_GROUPS for one in groups[group]]
    # Every extra wording is one more way to mishear, so only the usual ones count as likely.
    usual = {*map(str.lower, locale.data("voice")["usual_words"])}
    rare = [one for one in answers if any(isinstance(w, Word) and w.text not in usual for w in one)]
    answers, commands = [one for one in answers if one not in rare], commands + rare
    decoys = [_sentence(decoy, locale) for decoy in locale.data("voice")["decoys"]]
    openers = _section(locale, "openers")
    if expects is Expects.ANSWER:
        commands += [*openers, *_beginnings(answers)]
        chainable = []
    else:
        chainable = [*openers, *_section(locale, "settings")]
    for kind in sorted({part for part in chain(*commands, *chainable) if isinstance(part, str)}):
        lists[kind] = lists.get(kind) or _list(locale, kind)
    return Grammar(
        vocabulary,
        lists,
        items,
        answers,
        commands,
        decoys,
        chainable,
        9 if chainable else 4,
        _stand_ins(vocabulary),
    )


def _items(vocabulary: Vocabulary, venue: Venue) -> Iterator[tuple[Phrase, Named]]:
    """Items of a room not in play stay in the home language, so as not to be taken for others."""
    locale, seen = vocabulary.locale, set[str]()
    for word, named in item_words.spellings(locale, vocabulary.foreign):
        item = venue.meaning_of(named.item)
        if (
            named.tongues
            and word not in seen
            and (item in venue.items or named.language == locale.language)
        ):
            seen.add(word)
            language = item_words.language_of(word, named.language)
            yield _phrase(word, language), Named(item, "", named.language, named.tongues)


def _stand_ins(vocabulary: Vocabulary) -> dict[tuple[Word, str], list[str]]:
    home, foreign = vocabulary.locale, vocabulary.foreign
    found: dict[tuple[Word, str], list[str]] = {}
    for ear, other in [(home, foreign), *([(Locale(foreign), home.language)] if foreign else [])]:
        for text, spellings in ear.data("voice").get("stand_ins", {}).items():
            found[Word(text, ear.language), ear.language] = spellings
        for spelling, named in item_words.heard_as(ear, other) if other else ():
            word = Word(named.word, item_words.language_of(named.word, named.language))
            found.setdefault((word, ear.language), []).append(spelling)
    return found


def _is_sayable(text: str, group: str, players: int) -> bool:
    slots = SLOT.findall(text)
    if "player" in slots and (players == 1 or slots[0] != "player"):
        return False
    return group == "figure" or slots.count("item") < 2


def _beginnings(answers: list[Sentence]) -> list[Sentence]:
    """ "Grab", or a name: heard for what it is, so that the listener waits for the rest."""
    leads = (sentence[: sentence.index("item")] for sentence in answers)
    return list(dict.fromkeys(lead for lead in leads if lead))


def _section(locale: Locale, section: str) -> list[Sentence]:
    return [_sentence(text, locale) for text in chain(*sentences(locale, section).values())]


def _sentence(text: str, locale: Locale) -> Sentence:
    def part(word: str) -> Word | str:
        slot = SLOT.fullmatch(word)
        return (
            Word(word, locale.language)
            if not slot
            else "item"
            if slot[1] == "word"
            else list_of(slot[1])
        )

    return tuple(map(part, text.split()))


def _list(locale: Locale, kind: str) -> list[Phrase]:
    table = phrases(locale, kind)
    if kind == "number":
        table = {name: said for name, said in table.items() if int(name) <= _HIGHEST_NUMBER}
    return [_phrase(text, locale.language) for text in chain(*table.values())]


def _phrase(text: str, language: str) -> Phrase:
    return tuple(Word(word, language) for word in text.replace("-", " ").split())
