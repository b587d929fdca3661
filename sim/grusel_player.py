"""A Gruselrunde player who has nothing to go on but speech, and a perfect memory for it."""

import re
from typing import NamedTuple


class Words(NamedTuple):
    creatures: str
    find: str
    push: str
    and_: str
    go_on: str
    asks: dict  # the end of each question, and its plain answer
    claim: str
    devil: str
    is_over: str


WORDS = {
    "en": Words(
        "werewolf|vampire|butler|skeleton|snake|horseman|ghost|mummy|witch|knight", "Find", "push", "and", "continue",
        {"ight or wrong?": "all right", "“you choose”.": "you choose", "“evenly”.": "evenly"}, "How many", "Which devil", "belongs to",
    ),
    "de": Words(
        "Werwolf|Vampir|Butler|Skelett|Schlange|Kopflose|Geist|Mumie|Hexe|Ritter", "Finde", "schieb", "und", "weiter",
        {"ichtig oder falsch?": "alle richtig", "„wähl du“.": "wähl du", "„gleichmäßig“.": "gleichmäßig"}, "Wie viele", "Welcher Teufel", "Sieg geht",
    ),
    "fr": Words(
        "loup-garou|vampire|majordome|squelette|serpent|sans-tête|fantôme|momie|sorcière|chevalier", "Trouve", "pousse", "et", "continue",
        {"rai ou faux ?": "tous vrai", "« choisis ».": "choisis", "égales ».": "à parts égales"}, "Combien", "Quel diable", "Victoire",
    ),
    "it": Words(
        "lupo mannaro|vampiro|maggiordomo|scheletro|serpente|senza testa|fantasma|mummia|strega|cavaliere", "Trova", "spingi", "e", "continua",
        {"iusto o sbagliato?": "tutti giusto", "«scegli tu».": "scegli tu", "uguali».": "in parti uguali"}, "Quante", "Quale diavolo", "Vittoria",
    ),
}  # fmt: skip


class GruselPlayer:
    def __init__(self, language):
        self.words, self.places, self.pushes = WORDS[language], {}, 0

    def answer(self, speech):
        """What to say next, or None when the game is over."""
        words = self.words
        if told := re.findall(rf"(\d+), [^:.]+: \w+ ({words.creatures})\.", speech):
            self.places |= {creature: slider for slider, creature in told}
            return words.go_on
        if words.is_over in speech:
            return None
        if re.search(rf"{words.claim}[^.?]*\?$", speech):
            return str(self.found)
        if re.search(rf"{words.devil}[^.?]*\?$", speech):
            return list(words.asks.values())[1]
        for ending, answer in words.asks.items():
            if speech.endswith(ending):
                return answer
        sought = re.findall(words.creatures, speech.rsplit(f"{words.find} ", 1)[1])
        self.found, self.pushes = len(sought), self.pushes + 1
        return f"{words.push} " + f" {words.and_} ".join(
            self.places[creature] for creature in sought
        )
