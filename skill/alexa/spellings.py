"""A household's own spellings of the foreign words: what its Echo writes for them."""

import tomllib

from skill.core.commands import Intent
from skill.core.heard import Named
from skill.core.nouns import Item
from skill.language.folding import words_of
from skill.language.item_words import other_languages
from skill.language.locale import Locale, all_languages
from skill.understanding.exact import understand
from skill.understanding.vocabulary import Vocabulary

MOST_SPELLINGS, _LONGEST = 500, 60
Spellings = dict[tuple[str, str, Item], list[str]]  # by home language, foreign language and item


class SpellingsError(ValueError):
    """The message names the cause."""


def read_spellings(text: str) -> Spellings:
    try:
        entries = [
            (home.lower(), foreign.lower(), item.lower(), words)
            for home, by_foreign in tomllib.loads(text).items()
            for foreign, by_item in by_foreign.items()
            for item, words in by_item.items()
        ]
    except tomllib.TOMLDecodeError as error:
        raise SpellingsError(f"it is no TOML: {error}") from None
    except AttributeError:
        raise SpellingsError("each item belongs under a heading such as [en.de]") from None
    spellings: Spellings = {}
    for home, foreign, item, words in entries:
        if home not in all_languages() or foreign not in other_languages(Locale(home)):
            raise SpellingsError(f"[{home}.{foreign}] needs two of {', '.join(all_languages())}")
        if item not in list(Item):
            raise SpellingsError(f"{item!r} is no item; choose from {', '.join(Item)}")
        listed = words if isinstance(words, list) else [words]
        if len(listed) + sum(map(len, spellings.values())) > MOST_SPELLINGS:
            raise SpellingsError(f"it has over {MOST_SPELLINGS} spellings")
        spellings[home, foreign, Item(item)] = [
            _checked(one, home, foreign, item) for one in listed
        ]
    return spellings


def _checked(word: object, home: str, foreign: str, item: str) -> str:
    text = " ".join(words_of(word)).lower() if isinstance(word, str) else ""
    if not text or len(text) > _LONGEST:
        raise SpellingsError(f"a spelling of {item} must be text of 1 to {_LONGEST} letters")
    heard = understand(text, Vocabulary(Locale(home), foreign))
    named: Named | None = heard.calls[0].options[0] if heard.calls else None
    is_this_word = named and (named.item, named.language) == (item, foreign)
    if heard.intent is not Intent.UNKNOWN and heard.sure and not heard.unknown and not is_this_word:
        raise SpellingsError(f"{text!r} already means something else in the game")
    return text
