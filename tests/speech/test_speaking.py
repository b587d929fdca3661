"""The voices and their cache. Google is stood in for at its network edge; Piper is real."""

import base64
import io
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import espeakng_loader
import numpy as np
import platformdirs
import psutil
import pytest
import soundfile
from requests.adapters import HTTPAdapter

from engine.grusel.villa import Creature
from sim.pulse import wait_for
from sim.talk import Talk
from skill.core.reply import Opponent, Sound, Streak
from skill.dialog.foresight import likely_replies
from skill.language.locale import Locale, all_locales
from skill.language.wording import Wording
from skill.speech.audio.samples import SPEAKING_RATE, level
from skill.speech.audio.stretching import stretched
from skill.speech.models.download import SetupError
from skill.speech.models.steps import Setup
from skill.speech.speaking.cache import SpeechCache
from skill.speech.speaking.phrasing import Phrase, phrases_of
from skill.speech.speaking.rehearsal import repertoire
from skill.speech.speaking.sounds import sound_of
from skill.speech.speaking.speech import Speech
from skill.speech.speaking.voices import GoogleVoice
from skill.system import folders
from tests.support.loopback import loopback_server

ENGLISH = Locale("en")
CARD = Phrase("Red brush?", ENGLISH)


def told(error):
    return Wording(Locale("en")).text([error.message])


def phrases(reply, locale, **options):
    return [part for part in phrases_of(reply, locale, **options) if isinstance(part, Phrase)]


def test_a_reply_is_cut_at_its_clauses_and_a_foreign_word_gets_its_own_voice():
    talk = Talk("play in both rooms").deal("red frog, blue brush")
    talk.say("book")
    said = [(one.text, one.locale.language) for one in phrases(talk.reply, talk.locale)]
    assert said[:3] == [("I heard book.", "en"), ("Right item,", "en"), ("wrong way.", "en")]
    assert ("Buch", "de") in said


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.tag)
def test_espeak_speaks_every_locale_with_no_silence_at_the_end(tmp_path, locale):
    samples = Speech("auto", tmp_path, pytest.fail).samples(Phrase("Geistesblitz <&>?", locale))
    assert len(samples) > SPEAKING_RATE / 2
    assert level(samples) == pytest.approx(-20, abs=1)
    assert np.abs(samples[-SPEAKING_RATE // 50 :]).max() > 100


def test_the_sounds_are_short_distinct_and_unclipped():
    audible = (*Sound, *Creature, *map(Opponent, range(3)), *map(Streak, range(1, 11)))
    sounds = [sound_of(sound)[0] for sound in audible]
    assert len({samples.tobytes() for samples in sounds}) == len(sounds)
    for samples in sounds:
        assert 0.05 < len(samples) / SPEAKING_RATE < 1.6
        assert 2000 < np.abs(samples).max() < 32767


def test_the_cache_keeps_to_its_bound_and_drops_the_longest_unused(tmp_path):
    cache, samples = SpeechCache(tmp_path, most_bytes=10_000), np.arange(500, dtype=np.int16)
    for number in range(40):
        before = set(tmp_path.iterdir())
        cache.put("voice", str(number), samples)
        (new,) = set(tmp_path.iterdir()) - before
        os.utime(new, (number, number))
        assert np.array_equal(cache.get("voice", "0"), samples)
        assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 10_000
    assert [cache.has("voice", text) for text in ("1", "39")] == [False, True]


def test_a_damaged_or_unwritable_cache_does_not_stop_speech(tmp_path):
    speech = Speech("espeak", tmp_path, pytest.fail)
    whole = speech.samples(CARD)
    (path,) = tmp_path.rglob("*.wav")
    path.write_bytes(path.read_bytes()[:1000])
    assert len(speech.samples(CARD)) == pytest.approx(len(whole), rel=0.05)
    assert len(Speech("espeak", path, pytest.fail).samples(CARD)) > 1000


def test_whatever_a_player_answers_the_reply_has_been_foreseen():
    talk, rng = Talk("play in both rooms as a race with three players"), Random(1)
    while talk.fields["card"]:
        foreseen = {
            one
            for reply in likely_replies(talk.session, talk.locale, 0)
            for one in phrases(reply, talk.locale)
        }
        name = rng.choice(
            [name for seat, name in enumerate(talk.fields["scores"]) if seat not in talk.game.out]
        )
        rng.choice([talk.right, talk.wrong])(name)
        assert talk.fields["winners"] or set(phrases(talk.reply, talk.locale)) <= foreseen


def test_the_rehearsal_covers_a_game_that_it_has_not_seen(tmp_path):
    locale = Locale("de")
    known = set(repertoire(locale, "en", Speech("gtts", tmp_path, pytest.fail)))
    assert len(known) < 2500
    talk, rng, said = (
        Talk("spiele 90 Karten in beiden Räumen zu zweit", lang="de", seed=99),
        Random(2),
        [],
    )
    while talk.fields["card"]:
        rng.choice(
            [talk.right, talk.wrong, lambda: talk.say(rng.choice(["warum", "Punktestand"]))]
        )()
        said += phrases(talk.reply, locale, numbers_apart=True)
    assert sum(phrase in known for phrase in said) / len(said) > 0.99


@pytest.fixture(scope="module")
def mp3():
    content = io.BytesIO()
    soundfile.write(content, np.sin(np.arange(2400) / 9) / 2, 24_000, format="MP3")
    return content.getvalue()


class Google:
    def __init__(self, mp3):
        encoded = base64.b64encode(mp3).decode()
        self.answer = f'[["wrb.fr","jQ1olc","[\\"{encoded}\\"]"]]'.encode()
        self.status, self.delay, self.quota, self.requests = 200, 0, 10_000, 0

    def __call__(self, request):
        self.requests += 1
        time.sleep(self.delay)
        return (self.status, {}, self.answer) if self.requests <= self.quota else (429, {}, b"")


@pytest.fixture
def google(monkeypatch, mp3):
    send = HTTPAdapter.send

    def to_loopback(adapter, request, **options):
        assert request.url.startswith("https://translate.google.")
        request.url = address
        return send(adapter, request, **options | {"proxies": {}})

    with loopback_server(google := Google(mp3)) as address:
        monkeypatch.setattr(HTTPAdapter, "send", to_loopback)
        yield google


def test_gtts_phrases_are_fetched_once_across_a_rate_limit_and_then_need_no_network(
    google, tmp_path
):
    google.quota = 100
    with pytest.raises(SetupError, match=r"rate limit.*100 of"):
        Setup(tmp_path, True).prepare_speech("gtts", ENGLISH, "de")
    google.quota = 10_000
    count = int(Setup(tmp_path, True).prepare_speech("gtts", ENGLISH, "de").split()[0])
    assert google.requests == count + 1
    google.quota = 0
    assert (
        len(Speech("gtts", tmp_path, pytest.fail).samples(Phrase("red brush?", ENGLISH)))
        < SPEAKING_RATE / 4
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"quota": 0}, "rate limit"),
        ({"delay": 1}, "in time"),
        ({"status": 500}, "500"),
        ({"answer": b"?"}, "no speech"),
    ],
)
def test_when_gtts_fails_espeak_fills_in_and_it_is_said_once(
    google, tmp_path, monkeypatch, change, cause
):
    vars(google).update(change)
    monkeypatch.setattr(GoogleVoice, "timeout", 0.2)
    failures = []
    speech = Speech("gtts", tmp_path, failures.append)
    for phrase in (CARD, Phrase("Blue towel,", ENGLISH)):
        assert len(speech.samples(phrase)) > SPEAKING_RATE / 3
    assert (google.requests, len(failures), cause in told(failures[0])) == (1, 1, True)


def test_piper_is_fetched_from_the_real_hub_speaks_and_its_process_ends(tmp_path):
    kept = platformdirs.user_cache_path("geistesblitz-tests")
    Setup(kept, True).fetch_voice(ENGLISH)
    Setup(tmp_path, True).take_folder(folders.piper_file(kept, ENGLISH).parent, ENGLISH)
    others = set(psutil.Process().children())
    speech = Speech("auto", tmp_path, pytest.fail)
    assert [speech.voice.id_for(Locale(code)) for code in ("en", "de")] == [
        "piper en_US-ljspeech-medium",
        None,
    ]
    assert len(speech.samples(CARD)) > SPEAKING_RATE / 3
    (worker,) = set(psutil.Process().children()) - others
    wait_for(lambda: not worker.is_running())

    folders.piper_file(tmp_path, ENGLISH).write_text("damaged")
    failures = []
    assert len(Speech("auto", tmp_path, failures.append).samples(Phrase("Yes!", ENGLISH))) > 1000
    assert "cannot be loaded" in told(*failures)


def test_espeak_works_deep_in_a_folder_tree(tmp_path):
    deep = tmp_path / ("folder" * 30)
    deep.mkdir()
    (deep / "espeakng_loader").symlink_to(Path(espeakng_loader.__file__).parent)
    code = "from skill.speech import espeak; print(len(espeak.speak('frog', 'en')))"
    assert int(subprocess.check_output([sys.executable, "-c", code], cwd=deep)) > 1000


@pytest.mark.parametrize("speed", [0.5, 0.8, 1.5, 3])
def test_another_rate_keeps_the_pitch_and_the_loudness(speed):
    tone = (8000 * np.sin(2 * np.pi * 180 * np.arange(SPEAKING_RATE) / SPEAKING_RATE)).astype(
        np.int16
    )
    changed = stretched(tone, speed)
    assert len(changed) == round(len(tone) / speed)
    hertz = np.abs(np.fft.rfft(changed)).argmax() * SPEAKING_RATE / len(changed)
    assert (hertz, changed.std()) == pytest.approx((180, tone.std()), rel=0.04)
