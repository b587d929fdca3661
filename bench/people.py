"""Recordings of people, in a folder whose `clips.tsv` lists them. docs/benchmarks.md names them."""

import csv
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.blitz.items import Item
from sim import room
from skill.core.commands import Intent
from skill.language import item_words
from skill.language.folding import key_of
from skill.language.locale import Locale, all_languages
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, Samples
from skill.understanding.exact import understand
from skill.understanding.grammar import build_grammar
from skill.understanding.vocabulary import Vocabulary

TUNE, REPORT = "tune", "report"
ADAPTING_SETS = 9  # of the tuning half. PocketSphinx's thresholds are set on the rest
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@dataclass(frozen=True)
class Recording:
    path: Path
    kind: str  # "words", "numbers" or "children"
    language: str
    speaker: str
    text: str

    @property
    def noun(self) -> str:
        """The text without its article."""
        first, _, rest = self.text.partition(" ")
        return (
            rest if rest and first in Locale(self.language).data("voice")["articles"] else self.text
        )

    @property
    def item(self) -> Item | None:
        """The game's own item that it names."""
        heard = understand(self.noun, Vocabulary(Locale(self.language)))
        call = heard.calls[0] if heard.intent is Intent.ANSWER and heard.sure else None
        return call.options[0].item if call and call.options[0].tongues else None

    @property
    def digits(self) -> list[int] | None:
        words = self.text.split()
        return [DIGITS.index(word) for word in words] if set(words) <= {*DIGITS} else None

    @property
    def number(self) -> int | None:
        numbers = understand(self.text, Vocabulary(Locale(self.language))).numbers
        return numbers[0] if len(numbers) == 1 else None

    def heard_in(self, place: str) -> Samples:
        seed = zlib.crc32(f"{self.language} {self.path.name}".encode())
        return room.placed(read_recording(self.path, HEARING_RATE), place, seed)


def recordings(folder: Path, half: str, kind: str, language: str) -> list[Recording]:
    with (folder / "clips.tsv").open(encoding="utf-8") as file:
        return [
            Recording(folder / row["file"], kind, language, row["speaker"], row["text"])
            for row in csv.DictReader(file, delimiter="\t")
            if (row["half"], row["file"].split("/")[0], row["language"]) == (half, kind, language)
        ]


def tens(words: Sequence[Recording]) -> list[list[Recording]]:
    """In sets that can stand in for the items: single words that the game has no other use for."""
    usable: dict[str, Recording] = {}
    for one in words:
        locale = Locale(one.language)
        is_free = understand(one.noun, Vocabulary(locale)).intent is Intent.UNKNOWN or one.item
        if is_free and one.noun.isalpha() and one.noun not in locale.data("voice")["decoys"]:
            usable.setdefault(key_of(one.noun), one)
    mixed = Random(0).sample(list(usable.values()), len(usable))
    return [mixed[start : start + len(Item)] for start in range(0, len(mixed), len(Item))]


@contextmanager
def standing_in(ten: Sequence[Recording]) -> Iterator[None]:
    """Meanwhile these are their language's words for the items, with no respelling to help them."""
    language = ten[0].language
    tables = {code: Locale(code).data("items") for code in all_languages()}
    kept = {code: dict(table) for code, table in tables.items()}
    for table in tables.values():
        table.update(as_foreign={}, against={}, heard_as=table["heard_as"] | {language: {}})
    words = {item: [one.noun] for item, one in zip(Item, ten, strict=False)}
    tables[language]["items"] = tables[language]["items"] | words
    _forget_words()
    try:
        yield
    finally:
        for code, table in tables.items():
            table.clear()
            table.update(kept[code])
        _forget_words()


def _forget_words() -> None:
    for remembered in (item_words.words_in_play, item_words.words_of_any_language, build_grammar):
        remembered.cache_clear()
