"""What the voice loop decides without any sound: interruptions, reminders, times and keys."""

import struct
from pathlib import Path

import pytest

from sim.talk import Talk, meant
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Reply, say
from skill.dialog.prompting import prompt_for
from skill.language.locale import Locale, all_languages
from skill.language.wording import Wording
from skill.speech.hearing.meaning import Meaning
from skill.system.plain_paths import plain_folder
from skill.system.tty import keys_of_console_event
from skill.terminal.interrupting import may_interrupt
from skill.terminal.reminding import Reminders
from skill.terminal.stopwatch import Stopwatch


@pytest.mark.parametrize(
    ("game", "said", "before", "during"),
    [
        ("play", "frog", False, True),
        ("play", "pass", False, True),
        ("play", "red frog", False, False),
        ("play", "stop", True, True),
        ("play", "what is the score right now", False, False),
        ("play", "I think it is the frog", False, True),
        ("play", "what a lovely day we had", False, False),
        ("referee", "red frog blue brush", False, True),
        ("play the memory game", "next", True, True),
        ("play the memory game", "witch", False, False),
        ("play the memory game", "three", False, False),
    ],
)
def test_what_counts_before_the_question_and_during_it(game, said, before, during):
    talk = Talk(game)
    heard, prompt = Meaning(said, meant(talk, said)), prompt_for(talk.session)
    assert [may_interrupt(heard, prompt, is_asked, is_asked) for is_asked in (False, True)] == [
        before,
        during,
    ]


def reminded(reminders, talk, quiet):
    return [one.id for one in reminders.due(quiet, prompt_for(talk.session), False) or ()]


def test_it_asks_three_times_then_rests_until_somebody_moves():
    reminders, talk = Reminders(), Talk("play")
    assert reminded(reminders, talk, 9) == []
    said = [reminded(reminders, talk, 30) for _ in range(5)]
    assert said == [["reminder-1"], ["reminder-2"], ["reminder-3"], ["resting"], []]
    reminders.follow(Reply(()))
    reminders.lost_a_word()
    assert reminded(reminders, talk, 3) == ["reminder-1"]


def test_it_leaves_in_peace_whoever_asked_for_time_or_plays_the_real_box():
    reminders, talk = Reminders(), Talk("play", "wait")
    reminders.follow(talk.reply)
    assert reminded(reminders, talk, 60) == reminded(Reminders(), Talk("referee"), 600) == []


@pytest.mark.parametrize("language", all_languages())
def test_the_word_that_wakes_it_works(language):

    told = Wording(Locale(language)).text([say("resting")])
    word = told.translate(str.maketrans("“”„«»", '"""""')).split('"')[1].strip()
    assert meant(Talk(lang=language), word) == Heard(Intent.REPEAT)


def test_a_reaction_runs_from_the_first_word_of_the_first_reading():
    watch, talk = Stopwatch(), Talk("play")
    watch.follow(prompt_for(talk.session), talk.reply)
    assert (watch.could_answer(9), watch.reaction(9)) == (False, None)
    watch.question_began(10)
    talk.say("repeat")
    watch.follow(prompt_for(talk.session), talk.reply)
    watch.question_began(15)
    assert (watch.could_answer(10.2), watch.could_answer(11), watch.reaction(16)) == (
        False,
        True,
        6,
    )


@pytest.mark.parametrize(
    ("kind", "is_down", "key", "letter", "read"),
    [
        (1, 1, 0x26, "\0", "\x1b"),
        (1, 1, 0x30, "à", "à"),
        (1, 0, 0x41, "a", ""),
        (1, 1, 0x10, "\0", ""),
        (2, 1, 0x41, "a", ""),
    ],
    ids=["arrow", "the letter that begins an arrow in the C library", "let go", "shift", "mouse"],
)
def test_keys_on_windows(kind, is_down, key, letter, read):
    event = struct.pack("<HxxiHHHHI", kind, is_down, 1, key, 0, ord(letter), 0)
    assert keys_of_console_event(event) == read


def test_a_folder_with_an_umlaut_gets_a_plain_way_in(tmp_path):
    (folder := tmp_path / "Jürgen").mkdir()
    (folder / "model").write_text("weights")
    plain = plain_folder(folder)
    assert (str(plain).isascii(), (plain / "model").read_text()) == (True, "weights")
    assert plain_folder(Path("plain")) == Path("plain")
