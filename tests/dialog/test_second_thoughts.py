"""A family that changes its mind: about its rivals, one child's level, a pick or a wish."""

from dataclasses import replace

import pytest

from sim.talk import PLAY, Talk, meant
from skill.core.commands import Intent
from skill.core.settings import GRUSEL

FAMILY = {"players": 3, "names": ("Mum", "Oliver", "Papi")}
WALLS_HEARD = {
    "en": ("memory game", "next", "ready"),
    "de": ("Gruselrunde", "weiter", "bereit"),
    "fr": ("jeu de mémoire", "suivant", "prêt"),
    "it": ("gioco di memoria", "avanti", "pronto"),
}


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "no computer players"),
        ("en", "then get rid of the goblin"),
        ("en", "we don't want Goblin any more"),
        ("en", "without the computer please"),
        ("en", "just us, no computer"),
        ("en", "turn off the computer player"),
        ("en", "remove Goblin"),
        ("en", "play without Goblin"),
        ("de", "ohne Computer bitte"),
        ("de", "kein Computerspieler"),
        ("de", "weiter ohne Kobold"),
        ("fr", "on joue sans l'ordinateur"),
        ("fr", "pas de robot"),
        ("it", "senza il computer per favore"),
        ("it", "togli il robot"),
    ],
)
def test_the_computer_can_be_sent_away(lang, said):
    talk = Talk(said, lang=lang, bots=1, **FAMILY)
    assert (talk.session.settings.bots, talk.session.settings.names) == (0, FAMILY["names"])
    assert not talk.reply.ended


def test_a_rival_who_is_asked_in_takes_no_persons_seat():
    settings = Talk("add Goblin").session.settings
    assert (settings.players, settings.bots) == (1, 1)


def test_rivals_leave_a_running_game_only_after_a_question():
    talk = Talk("play", "pass", "remove Goblin", bots=1)
    assert (talk.game.piles, "This one will wait" in talk.text) == (1, True)


@pytest.mark.parametrize(("players", "bots"), [(4, 0), (3, 1), (2, 2)])
def test_rivals_of_the_card_game_make_room_in_the_villa(players, bots):
    talk = Talk("memory game", players=players, bots=3)
    assert (talk.session.active, talk.session.current.bots) == (GRUSEL, bots)
    assert "makes room" in talk.text


def test_a_wish_made_in_the_villa_is_about_the_villa():
    talk = Talk("spielen", "Gruselrunde", "ich will gegen den Computer spielen", lang="de")
    talk.say("nein")
    assert (talk.session.active, talk.session.is_playing) == (GRUSEL, True)


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "Oliver is only six so make it easy for him"),
        ("en", "only Oliver should play easy"),
        ("en", "this is too hard for Oliver"),
        ("de", "Oliver ist erst sechs, mach es leichter"),
        ("fr", "c'est trop dur pour Oliver"),
        ("it", "è troppo difficile per Oliver"),
    ],
)
def test_easy_for_one_child_leaves_the_others_alone(lang, said):
    assert Talk(said, lang=lang, **FAMILY).session.household.easy == {"oliver"}


def test_a_rival_who_is_too_good_gets_a_lower_level():
    talk = Talk("that goblin is too good, give me a dumber one", bots=1)
    assert (talk.session.settings.level, talk.session.household.easy) == ("easy", frozenset())


@pytest.mark.parametrize(
    ("lang", "said", "intent"),
    [
        ("en", "Papi has gone to bed", Intent.LEAVE),
        ("en", "Granny wants to join in too", Intent.JOIN),
        ("de", "Papi hört auf, Oliver spielt allein weiter", Intent.LEAVE),
        ("fr", "papi en a marre, il arrête", Intent.LEAVE),
        ("fr", "attends, mamie veut jouer aussi", Intent.JOIN),
        ("it", "Papi è andato a letto", Intent.LEAVE),
        ("en", "what do you know about me?", Intent.RECORDS),
        ("fr", "efface tout ce que tu sais sur nous", Intent.FORGET_ALL),
        ("it", "dimenticati di me", Intent.FORGET),
        ("en", "wait, what are the things in this room?", Intent.ITEMS),
        ("en", "who's top today?", Intent.LEADERBOARD),
        ("en", "no no I meant the other one", Intent.UNDO),
        ("de", "Menno, das hab ich doch gesagt", Intent.UNDO),
        ("it", "aspetta che suona il telefono", Intent.WAIT),
        ("it", "eccoci", Intent.CONTINUE),
    ],
)
def test_what_a_family_says_in_a_card_game(lang, said, intent):
    assert meant(Talk(PLAY[lang], lang=lang, **FAMILY), said).intent is intent


@pytest.mark.parametrize(
    ("lang", "said", "intent"),
    [
        ("en", "hello", Intent.HELLO),
        ("de", "guten Abend", Intent.HELLO),
        ("fr", "coucou", Intent.HELLO),
        ("it", "buonasera", Intent.HELLO),
        ("en", "hello, can we play a game", Intent.PLAY),
        ("en", "ok let's all play", Intent.PLAY),
        ("en", "what else have you got?", Intent.HELP),
        ("en", "let's try the one where you keep going until you're out", Intent.SURVIVAL),
        ("de", "nee, lass uns einfach loslegen, aber nur fünf Karten", Intent.PLAY),
        ("fr", "Bonjour, moi c'est Chloé et je joue avec papi", Intent.NAMES),
        ("it", "voglio sfidare il computer a memoria", Intent.PLAY_VILLA),
    ],
)
def test_what_a_newcomer_says_at_the_menu(lang, said, intent):
    assert meant(Talk(lang=lang), said).intent is intent


@pytest.mark.parametrize(
    ("lang", "said", "intent"),
    [
        ("en", "can we have another look", Intent.LEFT_WALL),
        ("fr", "on peut revoir les murs ?", Intent.LEFT_WALL),
        ("en", "what's a slider?", Intent.RULES),
        ("de", "wir haben's", Intent.CONTINUE),
    ],
)
def test_nothing_harmless_offers_to_give_up_the_villa(lang, said, intent):
    assert meant(Talk(*WALLS_HEARD[lang], lang=lang), said).intent is intent


def test_a_shorter_game_is_not_a_shorter_speech():
    talk = Talk("play", "can we make it shorter, just five cards", "yes")
    assert (talk.session.current.cards, talk.session.pace) == (5, Talk().session.pace)


def test_a_slider_can_be_taken_back():
    talk = Talk(*WALLS_HEARD["en"], "seven")
    assert talk.session.state.chosen == (7,)
    talk.say("no wait, not seven")
    assert talk.session.state.chosen == ()


def test_a_clue_is_the_same_after_a_restart():
    talk = Talk("I play easy", *WALLS_HEARD["en"], "hint")
    clue = talk.say("repeat")
    assert " or " in clue
    for seed in range(2, 8):
        talk.session = talk.session.with_conversation(seed=seed).with_household(games=seed)
        assert talk.say("repeat") == clue


def test_who_is_playing_gets_the_players_and_not_the_settings():
    said = Talk("who is playing", **FAMILY).text
    assert "Mum, Oliver and Papi" in said
    assert "cards" not in said


def test_asking_what_would_be_lost_keeps_the_question_and_erases_nothing():
    talk = Talk("play", "forget me", "hmm, what would I lose?")
    assert "could not be brought back" in talk.text
    assert talk.text.endswith("say “yes, forget me”.")


def test_in_a_lesson_why_also_offers_help_with_the_new_card():
    talk = Talk("learn")
    talk.right()
    assert "say “hint”" in talk.say("I don't get it")


def test_the_referee_names_each_player_once_and_offers_a_rematch():
    talk = Talk("referee", "a card for Tom", "Lena was wrong")
    assert "Hello" not in talk.text
    said = talk.say("that was the last card, who won?")
    assert (said.count("Tom"), said.count("Lena")) == (1, 1)
    talk.say("yes")
    assert talk.fields["scores"] == {"Tom": 0, "Lena": 0}


@pytest.mark.parametrize(
    ("lang", "said", "before", "after"),
    [
        ("en", "can the computer play too?", 0, 1),
        ("en", "can the computer play with us?", 0, 1),
        ("de", "Kann der Computer auch mitspielen?", 0, 1),
        ("de", "Der Computer soll mitspielen", 0, 1),
        ("fr", "l'ordinateur peut jouer avec nous ?", 0, 1),
        ("it", "può giocare anche il computer?", 0, 1),
        ("en", "we do not want the computer any more", 1, 0),
        ("en", "send the computer home", 1, 0),
        ("en", "the computer has to go", 2, 1),
        ("it", "non vogliamo più il computer", 1, 0),
    ],
)
def test_the_computer_comes_and_goes_in_a_persons_words(lang, said, before, after):
    talk = Talk(lang=lang, bots=before, **FAMILY)
    wanted = replace(talk.session.settings, bots=after)
    talk.say(said)
    assert talk.session.settings == wanted


@pytest.mark.parametrize(
    ("lang", "said", "language"),
    [
        ("en", "can we play in German?", "de"),
        ("fr", "on peut jouer en italien ?", "it"),
        ("it", "possiamo giocare in inglese?", "en"),
    ],
)
def test_to_play_in_a_language_is_to_speak_it(lang, said, language):
    heard = meant(Talk(lang=lang), said)
    assert (heard.intent, heard.language) == (Intent.HOME_LANGUAGE, language)


@pytest.mark.parametrize(
    ("lang", "said", "name"),
    [
        ("it", "è arrivato papà, gioca anche lui", "Papà"),
        ("en", "Grandpa just came in, he wants to play too", "Grandpa"),
        ("de", "Papa ist gerade gekommen und will auch mitmachen", "Papa"),
    ],
)
def test_whoever_has_just_come_joins_under_their_name(lang, said, name):
    assert Talk(PLAY[lang], said, lang=lang, **FAMILY).session.current.names[-1] == name


@pytest.mark.parametrize(
    ("lang", "before", "said", "intent"),
    [
        ("en", (), "we are done", Intent.STOP),
        ("de", (), "wir sind fertig", Intent.STOP),
        ("it", (), "facciamo le carte di oggi", Intent.DAILY),
        ("en", (), "what kinds of memory game are there?", Intent.SETTINGS),
        ("en", ("play",), "what is the book rule?", Intent.RULES),
        ("en", ("memory game",), "that's too many, can we have fewer?", Intent.EASIER),
        ("de", ("Gruselrunde",), "das sind mir zu viele, geht es auch mit weniger?", Intent.EASIER),
        ("de", (), "Jetzt will ich allein spielen bis ich rausfliege", Intent.SURVIVAL),
        ("de", (), "Oliver ist noch klein", Intent.PLAYS_EASY),
        ("de", (), "Oliver braucht keine Hilfe mehr", Intent.PLAYS_NORMAL),
    ],
)
def test_a_wish_is_not_taken_for_its_opposite(lang, before, said, intent):
    assert meant(Talk(*before, lang=lang, **FAMILY), said).intent is intent


@pytest.mark.parametrize(("said", "seat"), [("Mum, no!", 1), ("Papi: no", 2)])
def test_a_no_with_a_name_is_a_bet_on_wrong(said, seat):
    talk = Talk("play the main game", "next", "ready", "you choose", **FAMILY)
    assert talk.session.state.game.yet_to_tip == [1, 2]
    assert meant(talk, said).intent is Intent.WRONG
    talk.say(said)
    assert talk.session.state.game.yet_to_tip == [3 - seat]


def played_out(talk):
    while talk.fields["card"]:
        talk.right()
    return talk


def test_the_daily_deck_is_handed_on_and_then_compared():
    talk = played_out(Talk("Mum wants to play the daily deck", now=1e9, **FAMILY))
    talk.say("now it is Papi's turn")
    assert (talk.session.state.kind, talk.session.current.names) == ("daily", ("Papi",))
    said = played_out(talk).say("who won?")
    assert ("Mum 15" in said, "Papi 15" in said) == (True, True)


def test_one_who_has_left_is_not_among_those_who_play():
    assert (
        "2 players: Mum and Papi" in Talk("play", "Oliver leaves", "who is playing", **FAMILY).text
    )


@pytest.mark.parametrize("held", [0, 1])
def test_correcting_a_penalty_moves_the_penalty_and_no_card_that_was_won(held):
    talk = Talk("referee", f"Ben has {held} cards", "Cleo has 2 cards", "a card for Ann")
    talk.say("Ben was wrong")
    talk.say("no, that was Cleo")
    assert (talk.fields["scores"], talk.fields["jackpot"]) == (
        {"Ben": held, "Cleo": 1, "Ann": 1},
        1,
    )


def test_the_first_card_tells_the_referee_which_box_it_is():
    talk = Talk("referee", "red mouse, white book")
    assert ("in the cellar" in talk.text, "The bottle" in talk.text) == (True, True)
    assert "is not in the cellar" in talk.say("blue frog, white bathtub")


def test_nobody_is_told_that_they_won_with_no_card():
    said = Talk("play two cards for two players", "nobody knows", "nobody knows").text
    assert ("Nobody holds a card" in said, "share the win" in said) == (True, False)
