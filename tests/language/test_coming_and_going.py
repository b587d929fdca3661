"""Who joins and who leaves, among all that is said in a room."""

import pytest

from sim.talk import listening_at_a_card
from skill.core.commands import Intent
from skill.language.locale import Locale
from skill.understanding.tolerance import understand_loosely


def heard(lang, text, names=("Ann", "Ben")):
    listens = listening_at_a_card(seats=len(names), names=names)
    return understand_loosely(text, listens, Locale(lang))


@pytest.mark.parametrize(
    ("lang", "said", "intent", "seat", "names"),
    [
        ("en", "xanthe joins", "join", None, ("Xanthe",)),
        ("en", "hi I'm Priya, can I join", "join", None, ("Priya",)),
        ("en", "can I play too?", "join", None, ()),
        ("en", "Ben is back", "join", 1, ()),
        ("en", "Tiger joins", "join", 2, ()),
        ("en", "sorry, Ben has to go to bed now", "leave", 1, ()),
        ("en", "I'm out", "leave", None, ()),
        ("de", "Oma will auch mitspielen", "join", None, ("Oma",)),
        ("de", "Ann muss jetzt ins Bett", "leave", 0, ()),
        ("fr", "Léa veut jouer aussi", "join", None, ("Léa",)),
        ("fr", "Ben ne joue plus", "leave", 1, ()),
        ("it", "gioca anche Marco", "join", None, ("Marco",)),
        ("it", "Ben deve andare a letto", "leave", 1, ()),
    ],
)
def test_who_comes_and_goes(lang, said, intent, seat, names):
    found = heard(lang, said)
    assert (found.intent, found.seat, found.names) == (intent, seat, names)


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "Ann leaves at five"),
        ("en", "Ben has to go to the dentist"),
        ("en", "is Ben leaving"),
        ("en", "Ben is leaving?"),
        ("en", "Ben doesn't have to go to bed"),
        ("en", "Tom leaves"),
        ("en", "Dad is back"),
        ("en", "he joins"),
        ("en", "the plumber wants to join"),
        ("en", "I'm out of milk"),
        ("de", "Ann muss morgen früh los"),
        ("de", "Ben hört auf seine Mutter"),
        ("fr", "Ann doit partir demain"),
        ("it", "Ben va a letto sempre tardi"),
    ],
)
def test_talk_moves_nobody(lang, said):
    assert heard(lang, said).intent not in (Intent.JOIN, Intent.LEAVE, Intent.STOP)


def test_a_lone_player_who_is_out_stops():
    assert heard("en", "I'm out", names=("Ann",)).intent is Intent.STOP
