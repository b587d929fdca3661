"""What a recogniser listens for now: the locale's sentences, with the words that are in play."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from skill.core.heard import TO_THE_REFEREE, Named
from skill.core.nouns import Venue
from skill.core.prompt import Asked, Expects, Prompt
from skill.core.settings import BOT_SEATS, FAMILY_LANGUAGE
from skill.language import item_words
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.language.word_lists import phrases
from skill.understanding.sentences import sentences
from skill.understanding.tolerance import AT_THE_MENU
from skill.understanding.vocabulary import Vocabulary, list_of, vocabulary_of

# A recogniser is too easily led to hear a grab and a shout where there was one answer.
_TYPED_ONLY = {"grab_and_shout"}
_WALLS = "left_wall right_wall"
# For each question: the groups that answer it, and others that only make sense there.
_GROUPS = {
    Expects.MENU: ("", ""),
    Expects.ANSWER: ("word grab shout", "figure pass nobody_knows hint"),
    Expects.READY: ("", _WALLS),
    Expects.PUSH: ("push word", f"you_choose pass ring hint {_WALLS}"),
    Expects.DEVIL: ("move_devil word", f"you_choose devil_options ring {_WALLS}"),
    Expects.TIP: ("", f"right wrong all_right all_wrong tip tip_only {_WALLS}"),
    Expects.CLAIM: ("claim word", f"claim_none claim_all {_WALLS}"),
    Expects.SHARE: ("", f"share evenly you_choose {_WALLS}"),
    Expects.REFEREE: ("figure", " ".join(("word grab nobody_knows", *sorted(TO_THE_REFEREE)))),
}
_NEVER_ELSEWHERE = {"where_is", *" ".join(chain(*_GROUPS.values())).split()}
# Elsewhere these are asides: beside the answers, each would be one more way to mishear one.
_AT_THE_MENU = {
    *("card_practice", "card_ladder", "villa_ladder", "ladder", "daily", "learn_cards"),
    *("learn_villa", "learn_language", "forget", "forget_all", "echo_on", "echo_off"),
    *("relaxed", "brisk", "materials", "colours", "sounds_only", "normal_length"),
    *("learn", "drill", "learn_voice"),
    *("quick", "easier", "harder", "names", "home_language", "louder", "quieter", "menu"),
    *("whose_turn", "which_item", "what_is", "hello"),
    *("survival", "leaderboard", "join", "leave", "referee"),
}
_ABOUT_A_PLAYER = {"share", "plays_easy", "plays_normal", "forget", "records", "learn_voice"}
_ABOUT_A_PLAYER |= {"join", "leave"}
_FEWEST_AT_A_BOX = 4  # call signs that are listened for before anybody has a seat
_BARE_WORD = {Expects.PUSH: "slider", Expects.DEVIL: "creature", Expects.CLAIM: "number"}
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
    items: dict[Phrase, object]  # the answering words, with what each means
    answers: list[Sentence]  # what the question asks for
    commands: list[Sentence]  # less likely
    decoys: list[Sentence]  # speech that means nothing here, and must not be taken for more
    chainable: list[Sentence]  # settings, of which one utterance can hold several
    # By word and listening language: what a model that lacks the word may write instead.
    stand_ins: dict[tuple[Word, str], list[str]]
    sliders_needed: int = 0
    is_menu: bool = False
    # What the menu would hear. It is tried when nothing else is sure, so it cannot spoil an answer.
    asides: "Grammar | None" = None
    asked: Asked = AT_THE_MENU  # by which free speech is read
    is_recording: bool = False  # then there is no free speech, but only words to be learnt

    def words(self) -> set[Word]:
        parts = chain(*self.answers, *self.commands, *self.decoys, *self.chainable)
        listed = (word for phrase in chain(*self.lists.values()) for word in phrase)
        return {*listed, *(part for part in parts if isinstance(part, Word))}

    def bare(self, said: Phrase) -> Phrase:
        """Without the article of a lone item, which may be a foreign one."""
        has_article = said[1:] in self.items and said in _with_articles(said[1:])
        return said[1:] if has_article else said

    def plain_text(self, said: Phrase) -> str:
        """As the matcher takes it."""
        return text_of(self.bare(said))

    def rivals(self, said: Phrase) -> list[Phrase]:
        """The same sentence with each other answering word in the place of one of its own."""
        found, start = list[Phrase](), 0
        while start < len(said):
            ends = (end for end in range(len(said), start, -1) if said[start:end] in self.items)
            if end := next(ends, None):
                others = (
                    one for one, other in self.items.items() if other != self.items[said[start:end]]
                )
                found += (said[:start] + other + said[end:] for other in others)
            start = end or start + 1
        return found


def text_of(phrase: Iterable[Word]) -> str:
    return " ".join(word.text for word in phrase)


def grammar_for(prompt: Prompt, locale: Locale) -> Grammar:
    listens = prompt.listens
    vocabulary = vocabulary_of(listens, locale)
    if listens.is_recording:
        return _while_learning(vocabulary)
    grammar = build_grammar(
        vocabulary, prompt.expects, listens.venue, listens.seats, listens.sliders, listens.devils
    )
    return _with_names(grammar) if listens.wants_name else grammar


@lru_cache(maxsize=2)
def _with_names(menu: Grammar) -> Grammar:
    return replace(
        menu, commands=[("player",), *menu.commands], asked=menu.asked._replace(wants_name=True)
    )


@lru_cache(maxsize=2)
def _while_learning(vocabulary: Vocabulary) -> Grammar:
    """Only the way out, against everything that may be asked for as decoys."""
    cards = build_grammar(Vocabulary(vocabulary.locale), Expects.ANSWER, Venue.BOTH, 1)
    cancel = _sentence(sentences(vocabulary.locale, "commands")["cancel"][0], vocabulary.locale)
    return replace(cards, commands=[cancel], asides=None, is_recording=True)


@lru_cache(maxsize=12)
def build_grammar(
    vocabulary: Vocabulary,
    expects: Expects,
    venue: Venue,
    players: int,
    sliders: int = 0,
    devils: int = 0,
) -> Grammar:
    locale, bare = vocabulary.locale, _BARE_WORD.get(expects, "item")
    highest = {
        "slider": sliders,
        "number": devils if devils and expects is not Expects.MENU else _HIGHEST_NUMBER,
    }
    items: dict[Phrase, object] = dict(
        _items(vocabulary, venue) if bare == "item" else _list(locale, bare, highest)
    )
    names = _names(vocabulary, players, expects)
    lists = {bare: list(items), "player": [_phrase(name, locale.language) for name in names]}
    asked, fitting = map(str.split, _GROUPS[expects])
    answers: list[Sentence] = []
    commands: list[Sentence] = []
    # Every extra wording is one more way to mishear, so only the usual ones count as likely.
    usual = {*map(str.lower, locale.data("voice")["usual_words"])}
    for group, texts in sentences(locale, "commands").items():
        if group in _TYPED_ONLY or (group in _NEVER_ELSEWHERE and group not in (*asked, *fitting)):
            continue
        if group in _AT_THE_MENU and expects is not Expects.MENU:
            continue
        for text in (text for text in texts if _is_sayable(text, group, expects, players, devils)):
            sentence = _sentence(text, locale, bare)
            is_usual = all(isinstance(part, str) or part.text in usual for part in sentence)
            (answers if group in asked and is_usual else commands).append(sentence)
    decoys = decoys_of(locale)
    chainable = []
    if expects is Expects.MENU:
        chainable = [*_section(locale, "openers"), *_section(locale, "settings")]
    else:
        commands += [*_section(locale, "openers", _AT_THE_MENU), *_beginnings(answers, bare)]
    if expects is Expects.REFEREE:
        commands.append(("player",))
    if expects is Expects.ANSWER and players > 1:
        answers.append(("player",))  # a name by itself claims the answer
        commands.remove(("player",))
    if expects is Expects.ANSWER:
        answers += (sentence for phrase in items for sentence in _with_articles(phrase))
    parts = chain(*answers, *commands, *chainable)
    for kind in sorted({part for part in parts if isinstance(part, str)}):
        lists[kind] = lists.get(kind) or [phrase for phrase, _ in _list(locale, kind, highest)]
    needed = devils if expects is Expects.PUSH else 0
    grammar = Grammar(
        vocabulary,
        lists,
        items,
        answers,
        commands,
        decoys,
        chainable,
        _stand_ins(vocabulary),
        needed,
        asked=Asked(expects, players, sliders),
    )
    if expects is Expects.MENU:
        return replace(grammar, is_menu=True)
    menu = build_grammar(vocabulary, Expects.MENU, venue, players, 0, 0)
    asides = replace(menu, is_menu=False, decoys=[*decoys, *items], asked=grammar.asked)
    return replace(grammar, asides=asides)


def decoys_of(locale: Locale) -> list[Sentence]:
    return [_sentence(decoy, locale) for decoy in locale.data("voice").get("decoys", ())]


def _with_articles(item: Phrase) -> list[Phrase]:
    language = item[0].language
    articles = Locale(language).data("voice").get("articles", ())
    return [(Word(article, language), *item) for article in articles]


def _names(vocabulary: Vocabulary, players: int, expects: Expects) -> list[str]:
    """Where people can be asked about or can join, also the absent and the next call sign."""
    signs = [said[0] for said in phrases(vocabulary.locale, "player").values()]
    bots, absent = len(vocabulary.bot_seats or ()), tuple[str, ...]()
    if expects in (Expects.MENU, Expects.REFEREE):
        fewest = _FEWEST_AT_A_BOX if expects is Expects.REFEREE else 0
        players, absent = max(players + 1, fewest), vocabulary.absent_names
    people = vocabulary.names or signs[: min(players - bots, BOT_SEATS)]
    return [*people, *signs[BOT_SEATS : BOT_SEATS + bots], *absent]


def _items(vocabulary: Vocabulary, venue: Venue) -> Iterator[tuple[Phrase, Named]]:
    """Items of a room not in play stay in the home language, so as not to be taken for others."""
    locale, seen = vocabulary.locale, set[str]()
    for word, named in item_words.spellings(locale, vocabulary.foreign):
        item = venue.meaning_of(named.item)
        if (
            named.tongues
            and named.language != FAMILY_LANGUAGE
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


def _is_sayable(text: str, group: str, expects: Expects, players: int, devils: int) -> bool:
    slots = SLOT.findall(text)
    if group in _WALLS.split() and expects is not Expects.READY:
        return " " in text  # "rechts" alone is too like "richtig", and "left" like talk
    if expects is Expects.REFEREE:
        if group == "figure":
            return "player" not in slots
        if group in ("word", "grab"):  # what a player has grabbed
            return slots in (["word"], ["player", "item"], ["player", "grabbed"])
        return group in TO_THE_REFEREE or not slots
    if group == "word" and expects is not Expects.ANSWER:
        return slots == ["word"]
    if expects is not Expects.ANSWER:
        return (
            "item" not in slots
            and slots.count("slider") <= devils
            and (group in _ABOUT_A_PLAYER or "player" not in slots)
        )
    if {"number", "rule"} & set(slots) or (
        "player" in slots and (players == 1 or slots[0] != "player")
    ):
        return False
    return group == "figure" or sum(list_of(slot) == "item" for slot in slots) < 2


def _beginnings(answers: list[Sentence], bare: str) -> list[Sentence]:
    """A verb or a name: heard for what it is, so that the listener waits for the rest."""
    leads = (sentence[: sentence.index(bare)] for sentence in answers)
    return list(dict.fromkeys(lead for lead in leads if lead))


def _section(locale: Locale, section: str, but: Container[str] = ()) -> list[Sentence]:
    groups = (texts for group, texts in sentences(locale, section).items() if group not in but)
    return [_sentence(text, locale) for text in chain(*groups)]


def _sentence(text: str, locale: Locale, bare: str = "item") -> Sentence:
    def part(word: str) -> Word | str:
        if slot := SLOT.fullmatch(word):
            return bare if slot[1] == "word" else list_of(slot[1])
        return Word(word, locale.language)

    return tuple(map(part, text.split()))


def _list(locale: Locale, kind: str, highest: dict[str, int]) -> Iterator[tuple[Phrase, str]]:
    for name, texts in phrases(locale, kind).items():
        if kind == "colour":  # materials would add ways to mishear, only to read a card back
            texts = [text for text in texts if text not in phrases(locale, "material")[name]]
        if kind not in highest or int(name) <= highest[kind]:
            yield from ((_phrase(text, locale.language), name) for text in texts)


def _phrase(text: str, language: str) -> Phrase:
    return tuple(Word(word, language) for word in text.replace("-", " ").split())
