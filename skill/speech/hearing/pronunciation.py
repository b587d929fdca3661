"""Any language's words in the phones of PocketSphinx's English model."""

import re
from collections.abc import Iterable
from pathlib import Path

from skill.language.locale import Locale
from skill.speech import espeak
from skill.understanding.grammar import Word

MODEL_LANGUAGE = "en"

# For each sound, the English ones that it can pass for, the likeliest first. "-" is none.
_TABLE = """
a AA AE AH EH AW|ɑ AA AH AO|ɐ AH ER|æ AE AA|ʌ AH AA|ɒ AA AO|ə AH UH IH EH UW|ɜ AH ER OW|ɚ ER|ᵻ IH AH
e EY IY EH IH|ɛ EH EY IH AE AH|i IY IH|ɪ IH IY EY|o OW UW AO|ɔ AO OW AA AH|u UW UH OW|ʊ UH OW UW
y Y+UW IH UW IY|ʏ IH UH UW|ø UH ER UW|œ AH ER UH EH
aɪ AY EY|aʊ AW OW AA AE|eɪ EY|oʊ OW AH|əʊ OW|ɔɪ OY|ɔø OY|ɔʏ OY
ɑ̃ AA+N OW+N AO AA OW|ɔ̃ OW OW+N UW AO+N|ɛ̃ AH+N AE+N AE AH|œ̃ AH+N OW+N AE+N AH
p P B|b B V P|t T D|d D T|k K G|ɡ G K|f F TH P|v V W B|s S|z Z S|ʃ SH|ʒ ZH SH|θ TH F|ð DH|h HH -
x HH K F -|ç SH HH|ts T+S S|dz D+Z Z|tʃ CH SH T|dʒ JH|pf F P+F|m M|n N|ŋ NG|ɲ N+Y N|ʎ L+Y Y L|l L OW
r R HH AH D -|ɾ - R AH D|ʁ HH AH R - G|ɹ R - ER|j Y IY|w W|ɥ W Y
"""  # noqa: RUF001
_STAND_INS = {
    sound: [tuple(filter("-".__ne__, option.split("+"))) for option in options]
    for sound, *options in map(str.split, re.split("[|\n]", _TABLE.strip()))
}
_SOUND = re.compile("|".join(sorted(_STAND_INS, key=len, reverse=True)))

Phones = tuple[str, ...]
_RELEASE: list[Phones] = [(), ("AH",)]


def choices(word: Word) -> list[list[Phones]]:
    """For each sound of the word, its stand-ins."""
    voice = Locale(word.language).data("voice")
    said = espeak.phonemes(word.text, voice["espeak"], "_")
    sounds = _SOUND.findall(re.sub(r"\(.*?\)", "", said))  # espeak marks loan words "(en)"
    single = [
        sound for before, sound in zip(["", *sounds], sounds, strict=False) if sound != before
    ]
    options = [_STAND_INS[sound] for sound in single]
    # Said clearly, a French word lets its last consonant go with a vowel.
    is_released = voice.get("releases_consonants") and options and not _is_vowel(options[-1])
    return [*options, _RELEASE] if is_released else options


def _is_vowel(options: list[Phones]) -> bool:
    return any(phone[0] in "AEIOU" for phone in options[0])


def guesses(word: Word) -> list[str]:
    """The likeliest pronunciation, then those with second choices for its vowels or consonants."""
    sounds = choices(word)
    endings = sounds.pop() if sounds[-1:] == [_RELEASE] else [()]

    def spelt(second_for: tuple[bool, ...], ending: Phones) -> str:
        picked = (
            options[min(1, len(options) - 1) if _is_vowel(options) in second_for else 0]
            for options in sounds
        )
        return " ".join(phone for phones in (*picked, ending) for phone in phones)

    seconds = [(), (True,), (False,), (True, False)]
    all_guesses = (spelt(second, ending) for second in seconds for ending in endings)
    return [guess for guess in dict.fromkeys(all_guesses) if guess]


def pronunciations(words: Iterable[Word], dictionary: Path) -> dict[Word, list[str]]:
    """The model's dictionary where it has the word, or else guesses; and the tuned ones too."""
    words = list(words)
    english = {word.text.lower() for word in words if word.language == MODEL_LANGUAGE}
    listed = _look_up(english, dictionary) if english else {}
    found = {}
    for word in words:
        known = listed.get(word.text.lower()) if word.language == MODEL_LANGUAGE else None
        locale = Locale(word.language)
        listed_too = locale.data("voice").get("pronounced", {}) | locale.data("pronunciations")
        tuned = listed_too.get(word.text, ())
        found[word] = list(dict.fromkeys([*(known or guesses(word)), *tuned]))
    return found


def _look_up(words: set[str], dictionary: Path) -> dict[str, list[str]]:
    """Reading only these entries saves the time and memory of loading all 130,000."""
    listed: dict[str, list[str]] = {}
    with dictionary.open(encoding="utf-8") as entries:
        for entry in entries:
            name, _, phones = entry.partition(" ")
            if (word := name.partition("(")[0]) in words:
                listed.setdefault(word, []).append(phones.strip())
    return listed
