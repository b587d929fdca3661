import unicodedata

import pytest

from skill.language.locale import find_locale
from skill.language.templates import expand
from skill.understanding.exact import understand
from skill.understanding.vocabulary import Vocabulary

# English | German | French | Italian
PHRASES = {
    "play": "play | spielen | jouer | gioca",
    "pass": "pass; I don't know | ich passe; weiß nicht | je passe; je ne sais pas | passo; non lo so",
    "yes": "yes | ja | oui | sì",
    "no": "no | nein | non | no",
    "play_again": "play again | nochmal spielen | rejouer | gioca ancora",
    "wait": "wait; pause | warte | attends | aspetta",
    "repeat": "repeat | wiederholen | répète; répète s'il te plaît | ripeti; ripeti per favore",
    "score": "score | Punktestand | score | punteggio",
    "items": "what are the items | welche Figuren gibt es | quels sont les objets | quali sono gli oggetti",
    "rules": "rules | Regeln | règles | regole",
    "why": "why | warum | pourquoi | perché",
    "undo": "that's not what I said; undo | rückgängig | corrige | correggi",
    "help": "help | Hilfe | aide | aiuto",
    "stop": "stop | stopp | stop | stop",
    "start_over": "start over | von vorne | recommence | ricomincia",
    "play_villa": "Gruselrunde; memory game | Gruselrunde | jeu de mémoire | gioco di memoria",
    "push": "push one and seven; 1 7; the mouse and the moon | schieb eins und sieben; zwo und drei | pousse un et sept | spingi uno e sette",
    "right": "right | richtig | vrai | giusto",
    "wrong": "wrong | falsch | faux | sbagliato",
    "number": "two | zwei | deux | due",
    "claim_none": "none | keine | aucun | nessuno",
    "evenly": "evenly | gleichmäßig | à parts égales | in parti uguali",
    "move_devil": "move the witch to the mummy | von der Hexe auf die Mumie | de la sorcière à la momie | dalla strega alla mummia",
    "you_choose": "you choose | wähl du | choisis | scegli tu",
    "continue": "ready; continue | weiter | continue | continua",
}


def heard(text, lang="en", foreign=None):
    return understand(text, Vocabulary(find_locale(lang), foreign))


def as_people_type(text):
    bare = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
    yield from (text, f"  {text.upper()}!! ", unicodedata.normalize("NFD", text), f'"{text}".')
    yield from (text.replace("'", "’"), text.replace("'", ""), text.replace(" ", "\u00a0\t"))
    yield text.replace("ü", "ue").replace("ä", "ae").replace("ß", "ss")
    if "ß" not in text:
        yield bare


@pytest.mark.parametrize("intent", PHRASES)
def test_the_core_phrases_however_they_are_typed(intent):
    for lang, cell in zip(("en", "de", "fr", "it"), PHRASES[intent].split(" | "), strict=True):
        for phrase in cell.split("; "):
            for typed in as_people_type(phrase):
                assert heard(typed, lang).intent == intent, typed


@pytest.mark.parametrize(
    ("lang", "text", "item", "verb", "seat"),
    [
        ("en", "Fox, grab the frog", "frog", "grab", 0),
        ("en", "shout tub", "bathtub", "shout", None),
        ("en", "armchair, Panda", "chair", None, 1),
        ("de", "Fuchs, schnapp den Frosch", "frog", "grab", 0),
        ("de", "ruf Bürste", "brush", "shout", None),
        ("de", "die Geisterfrau", "ghostess", None, None),
        ("de", "Känguru Wanne", "bathtub", None, 7),
        ("fr", "Renard, attrape la grenouille", "frog", "grab", 0),
        ("fr", "crie fantôme", "ghost", "shout", None),
        ("fr", "c'est la chaise", "chair", None, None),
        ("it", "Volpe, prendi l'asciugamano", "towel", "grab", 0),
        ("it", "grida topolino", "mouse", "shout", None),
    ],
)
def test_answers_however_they_are_typed(lang, text, item, verb, seat):
    for typed in as_people_type(text):
        found = heard(typed, lang)
        (call,) = found.calls
        assert (call.options[0].item, call.verb, found.seat, found.sure) == (item, verb, seat, True)


@pytest.mark.parametrize(("lang", "text"), [("de", "Tuch"), ("en", "owl"), ("en", "1 7 cards")])
def test_what_is_not_understood(lang, text):
    found = heard(text, lang)
    assert not found.calls
    assert not found.changes or found.unknown


@pytest.mark.parametrize(
    ("lang", "text", "number"),
    [
        ("en", "twenty-one cards", 21),
        ("en", "a hundred and twenty cards", 120),
        ("en", "10cards", 10),
        ("de", "einundzwanzig Karten", 21),
        ("de", "eine Karte", 1),
        ("fr", "vingt et une cartes", 21),
        ("fr", "quatre-vingt-dix cartes", 90),
        ("it", "ventitré carte", 23),
    ],
)
def test_numbers(lang, text, number):
    assert [change.value for change in heard(text, lang).changes] == [number]


def test_templates_expand_first_choices_first():
    assert expand(["<go> [the] {x}"], {"go": "get|(pick|take) up"}) == [
        "get the {x}",
        "get {x}",
        "pick up the {x}",
        "pick up {x}",
        "take up the {x}",
        "take up {x}",
    ]
    with pytest.raises(ValueError, match="unbalanced"):
        expand(["(a|b"], {})
