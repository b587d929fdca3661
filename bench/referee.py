"""How well the referee hears: `python -m bench.referee [--engine NAME] [--data-dir FOLDER]`.

A synthetic voice says cards, entries for the score sheet, and talk, through the listener of `play`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import platformdirs

from bench import voices
from engine.blitz.cards import cards_of
from engine.blitz.items import Room
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.session import Session
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.prompting import heard_now, listening_now
from skill.games.blitz.explanation import about_card
from skill.language.locale import Locale, all_languages
from skill.language.wording import Wording
from skill.speech.hearing.engines import load_engine
from skill.speech.hearing.listener import hear_recording
from skill.speech.hearing.recogniser import Recogniser
from skill.understanding.examples import TALK, examples
from skill.understanding.grammar import grammar_for
from skill.understanding.sentences import sentences

_PLAYERS = 3
_VOICES = {"de": "am_fenrir", "en": "af_heart", "fr": "ff_siwis", "it": "if_sara"}


def _lines(session: Session, locale: Locale, count: int) -> Iterator[tuple[str, str]]:
    rng, wording = Random(0), Wording(locale)
    for card in rng.sample(cards_of(Room.BATHROOM), count):
        yield "cards", wording.text([about_card("box-heard", card)])
    for player in session.current.everyone:
        for group in (Intent.AWARD, Intent.PENALTY):
            plain = (one for one in sentences(locale, "commands")[group] if one.count("{") == 1)
            yield "entries", next(plain).format(player=wording.name(player))
    talk = [one for one in examples(locale, "commands")[TALK] if "{" not in one]
    yield from ((TALK, one) for one in rng.sample(talk, count))


def trial(
    recogniser: Recogniser, locale: Locale, voice: str, count: int
) -> Iterator[tuple[str, str, str]]:
    """The kind of each line, the line, and whether it was "right", "missed" or "wrong"."""
    session = new_session(Settings(locale.language, locale.default_foreign, _PLAYERS), 0)
    session = greet(session, 0, Heard(Intent.REFEREE))[0]
    session = respond(session, Heard(Intent.AWARD, seats=tuple(range(_PLAYERS))), 0)[0]
    grammar = grammar_for(listening_now(session), locale)
    for kind, line in _lines(session, locale, count):
        wanted = (
            session if kind == TALK else respond(session, heard_now(line, locale, session), 0)[0]
        )
        after = session
        sound = voices.recording(voice, locale.language, line.rstrip("."))
        for utterance in hear_recording(sound, recogniser, grammar):
            after = respond(after, utterance.heard, 0)[0]
        got, before, meant = (
            one.with_each(lambda s: s.interrupted()).household.states
            for one in (after, session, wanted)
        )
        yield kind, line, "right" if got == meant else "missed" if got == before else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="pocketsphinx")
    parser.add_argument(
        "--data-dir", type=Path, default=platformdirs.user_data_path("geistesblitz", False)
    )
    parser.add_argument("--count", type=int, default=10, help="cards, and sentences of talk")
    parser.add_argument("--languages", nargs="+", default=all_languages())
    parser.add_argument("--tuning", action="store_true", help="other voices, and each miss")
    chosen = parser.parse_args()
    recogniser = load_engine(chosen.engine, Locale(chosen.languages[0]), chosen.data_dir)
    for language in chosen.languages:
        robot = "flite:rms" if language == "en" else "espeak:m3"
        voice, totals = robot if chosen.tuning else f"kokoro:{_VOICES[language]}", Counter[str]()
        for kind, line, outcome in trial(recogniser, Locale(language), voice, chosen.count):
            totals[f"{kind} {outcome}"] += 1
            if chosen.tuning and outcome != "right":
                print(f"  {outcome}: {line}")
        print(
            f"{language}:",
            ", ".join(f"{name} {n}" for name, n in sorted(totals.items())),
            flush=True,
        )


if __name__ == "__main__":
    main()
