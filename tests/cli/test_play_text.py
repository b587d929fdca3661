import codecs
import signal
import sys

import pytest

from sim import listener, oracle
from sim.command import exchange, json_lines, run, started

PLAY = ("play", "--text", "--json", "--seed", 7)
FIELDS = "say expects player verdict card shown ring sought scores jackpot winners ended"


@pytest.mark.parametrize("locale", listener.LOCALES)
def test_a_whole_game_with_typed_names(locale):
    flags = ["--lang", locale, "--game", "blitz", "--room", "both", "--players", "Ann, Zoë B."]
    language, foreign = locale[:2], "fr" if locale == "it-IT" else "it"
    with started(*PLAY, *flags, "--cards", 31, "--foreign", foreign) as game:
        reply = exchange(game)
        while not reply["winners"]:
            assert set(FIELDS.split()) <= set(reply)
            card = listener.card_in(reply["say"], language)
            assert card == [(figure["colour"], figure["item"]) for figure in reply["card"]]
            answer = listener.right_answer(card, language, oracle.RULES, foreign)
            reply = exchange(game, f"{reply['player']}, {answer}")
            assert reply["verdict"] == "right"
        assert (reply["winners"], reply["scores"]) == (["Ann"], {"Ann": 16, "Zoë B.": 15})
        assert exchange(game, "stop")["ended"]
        assert game.wait(20) == 0


def test_one_reply_for_each_line_that_is_not_blank_and_a_long_line_costs_nothing():
    lines = ["play", "", " \t", "x" * 1001, "é" * 1000, "frog " * 100_000, " " * 3000, "repeat"]
    replies = json_lines(run(*PLAY, stdin="\n".join(lines)))
    assert ["1,000" in reply["say"] for reply in replies] == [
        False,
        False,
        True,
        False,
        True,
        False,
    ]
    assert len({str(reply["card"]) for reply in replies[1:]}) == 1
    assert (replies[-1]["player"], replies[-1]["scores"]) == ("you", {"you": 0})


@pytest.mark.parametrize(
    ("encoding", "start", "newline"),
    [
        ("utf-8", b"", "\r\n"),
        ("utf-8", b"", "\r"),
        ("utf-8", codecs.BOM_UTF8, "\n"),
        ("cp1252", b"", "\r\n"),
        ("utf-16", b"", "\r\n"),
    ],
)
def test_input_as_it_is_saved_gives_the_same_game(encoding, start, newline):
    lines = ["spiele fünf Karten", "Bürste", "weiß nicht", "rückgängig"]
    clean = run(*PLAY, "--lang", "de", stdin="\n".join(lines))
    saved = run(*PLAY, "--lang", "de", stdin=start + newline.join([*lines, ""]).encode(encoding))
    assert (saved.returncode, saved.stdout) == (0, clean.stdout)
    assert json_lines(clean)[2]["verdict"]


def test_binary_input_is_just_not_understood():
    done = run(*PLAY, "--game", "blitz", stdin=b"\x81\x00\xfe\x1b[2J\n")
    assert (done.returncode, [reply["verdict"] for reply in json_lines(done)]) == (0, [None, None])


def test_the_seed_decides_the_game():
    cards = [
        json_lines(run("--text", "--json", "--game", "blitz", "--seed", seed))[0]["card"]
        for seed in (1, 1, 2)
    ]
    assert cards[0] == cards[1] != cards[2]


@pytest.mark.parametrize(("encoding", "word"), [("cp1252", "weiße"), ("ascii", "weisse")])
def test_a_console_with_few_letters(encoding, word):
    flags = ["--text", "--game", "blitz", "--players", "Żaneta,李"]
    done = run(*flags, LC_ALL="de_DE.UTF-8", PYTHONIOENCODING=encoding)
    assert word in done.stdout.decode(encoding)
    assert b"Zaneta" in done.stdout


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--lang es", "de-DE"),
        ("--foreign en", "German, French or Italian"),
        ("--room attic", "cellar"),
        ("--rules dragon", "languages"),
        ("--rules book", "towel rule"),
        ("--rules none,frog", "contradict"),
        ("--cards 61", "1 to 60"),
        ("--cards 0", "1 to 60"),
        ("--cards many", "integer"),
        ("--players 9", "1 to 8"),
        ("--players 0", "1 to 8"),
        ("--players Ann,ann", "Two players"),
        ("--players Ann,,Bo", "number 2"),
        ("--players Ann,Frog", "Frog means something"),
        ("--game grusel --players 5", "at most 4"),
        ("--sliders 4 --devils 4", "1 to 3 devils"),
        ("--variant expert --looks open", "secret looks"),
        ("--game blitz --players 7 --bots 2", "1 to 8"),
        ("--keys", "terminal"),
        ("--quiet", "--text"),
        ("--order chaos", "race"),
        ("--nonsense", "--nonsense"),
    ],
)
def test_bad_usage_is_one_line_with_the_cause(flags, told):
    done = run("play", "--text", *flags.split())
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode, done.stdout, told in line) == (2, b"", True), line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_is_a_quiet_stop():
    with started(*PLAY) as game:
        exchange(game)
        game.send_signal(signal.SIGINT)
        assert (game.wait(20), game.stderr.read()) == (0, b"")


def test_a_closed_pipe_is_a_quiet_stop():
    with started(*PLAY) as game:
        exchange(game)
        game.stdout.close()
        game.stdin.write(b"help\n")
        game.stdin.close()
        assert (game.wait(20), game.stderr.read()) == (0, b"")


@pytest.mark.parametrize("variant", ["intro", "main", "expert"])
def test_a_memory_game_by_its_json_fields(variant):
    flags = [
        "--game",
        "grusel",
        "--variant",
        variant,
        "--bots",
        1,
        "--level",
        "easy",
        "--sliders",
        6,
    ]
    plain = {
        "ready": "ready",
        "tip": "wrong",
        "claim": "3",
        "devil": "you choose",
        "share": "evenly",
    }
    with started(*PLAY, *flags) as game:
        reply, places = exchange(game), {}
        while not reply["winners"]:
            places |= {creature: slider for slider, creature in reply["shown"].items()}
            assert set(reply["sought"]) < set(reply["ring"])
            reply = exchange(
                game, plain.get(reply["expects"]) or " ".join(map(places.get, reply["sought"]))
            )
        scores = reply["scores"]
        best = (min if variant == "expert" else max)(scores.values())
        assert best == 0 if variant == "expert" else best >= {"intro": 3, "main": 8}[variant]
        assert reply["winners"] == [name for name in ("you", "Goblin") if scores[name] == best]
        assert len(places) == 6


def test_the_card_has_the_last_line_to_itself():
    done = run("--text", "--game", "blitz", "--players", 2, stdin="pass\n")
    *_, verdict, card = done.stdout.decode().splitlines()
    assert verdict == "Fox passes. Panda:"
    assert (len(card.split()), bool(listener.card_in(card, "en"))) == (4, True)
