"""Shouts at a table: `python -m bench.phones SPEECH DATA_DIR`. docs/benchmarks.md has the method."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench import people
from bench.phones_mix import NEIGHBOURS_DOWN, Shout, at_each_phone, in_the_voice_of
from bench.phones_replay import Replay
from bench.trials import card_grammar
from engine.blitz.items import Item
from skill.core.commands import Intent
from skill.language.locale import Locale
from skill.speech import espeak
from skill.speech.audio.recordings import read_recording
from skill.speech.audio.samples import HEARING_RATE, SPEAKING_RATE, resampled, trimmed
from skill.speech.hearing.parakeet.engine import ParakeetRecogniser, load_model
from skill.speech.hearing.parakeet.layout import parakeet_folder
from skill.speech.hearing.recogniser import Recogniser
from skill.speech.phones.phone import Word
from skill.web.microphone.seats import counted

LEAD, _CUTS_IN, _SECONDS_A_CARD, _LOUDNESS = 0.2, 0.1, 4.5, 3
LONE, BOTH_RIGHT, FIRST_WRONG = KINDS = ("lone", "both right", "first wrong")


class Card(NamedTuple):
    kind: str
    item: Item
    shouts: list[Shout]
    winner: int | None


def cards_of(ten: Sequence[people.Recording], phones: int, rng: Random) -> Iterator[Card]:
    """Each word is raced for by two. Every other one is also said alone, or after a wrong word."""
    sounds = [read_recording(one.path, HEARING_RATE) for one in ten]
    plan = [(BOTH_RIGHT, at) for at in range(len(ten))]
    plan += [((LONE, FIRST_WRONG)[at % 2], at) for at in range(len(ten))]
    for number, (kind, at) in enumerate(rng.sample(plan, len(plan))):
        seats = rng.sample(range(phones), 1 if kind == LONE else 2)
        said = [at - 1 if kind == FIRST_WRONG else at, at]
        shouts = [
            Shout(
                seat,
                (2 + number) * _SECONDS_A_CARD + turn * LEAD,
                in_the_voice_of(seat, sounds[said[turn]]),
                rng.uniform(-_LOUDNESS, _LOUDNESS),
            )
            for turn, seat in enumerate(seats)
        ]
        yield Card(kind, list(Item)[at], shouts, seats[kind == FIRST_WRONG])


def judged(card: Card, words: list[tuple[int, Word]]) -> Iterator[str]:
    """As the race does: in the order of their start, until one is right."""
    speakers = {one.seat for one in card.shouts}
    since = (one for one in words if -2 < one[1].seconds - card.shouts[0].at < 2.5)
    yield card.kind
    for seat, word in sorted(since, key=lambda one: one[1].seconds):
        heard = counted(word)
        if heard.intent is not Intent.ANSWER:
            continue
        if card.item in (one.item for one in heard.calls[0].options):
            outcome = "won" if seat == card.winner else "second" if seat in speakers else "stolen"
            yield f"{card.kind}: {outcome}"
            return
        if not heard.is_faint:
            is_deserved = card.kind == FIRST_WRONG and seat == card.shouts[0].seat
            yield "deserved" if is_deserved else "misheard" if seat in speakers else "silent"


def reading(card: Card, ten: Sequence[people.Recording]) -> Shout:
    """The room's speaker names the answer last of all, and the first shout cuts in on that."""
    at, voice = list(Item).index(card.item), Locale(ten[0].language).data("voice")["espeak"]
    said = espeak.speak(f"{ten[at - 2].noun}, {ten[at].noun}?", voice)
    sound = trimmed(resampled(said, SPEAKING_RATE, HEARING_RATE), HEARING_RATE)
    return Shout(None, card.shouts[0].at + _CUTS_IN - len(sound) / HEARING_RATE, sound)


def measure(
    tens: Sequence[Sequence[people.Recording]],
    phones: int,
    recogniser: Recogniser,
    down: float,
    is_narrated: bool,
) -> Counter[str]:
    counts = Counter[str]()
    for seed, ten in enumerate(tens):
        cards = list(cards_of(ten, phones, Random(seed)))
        shouts = [shout for card in cards for shout in card.shouts]
        narration = [reading(card, ten) for card in cards if is_narrated]
        # A game opens by naming its items, and so the phones learn how loud it is.
        narration += [one._replace(at=0.5 + 2.5 * at) for at, one in enumerate(narration[:2])]
        seconds = (2 + len(cards)) * _SECONDS_A_CARD
        sounds = at_each_phone([*shouts, *narration], phones, seconds, seed, down)
        with people.standing_in(ten):
            words = Replay(recogniser, card_grammar(ten[0].language)).play(sounds, narration)
        counts.update(shouts=len(shouts), decoded=len(words))
        for card in cards:
            counts.update(set(judged(card, words)))
    return counts


def report(title: str, counts: Counter[str]) -> None:
    cards = sum(counts[kind] for kind in KINDS)
    print(f"{title}: {counts['decoded']} utterances decoded for {counts['shouts']} shouts")
    for kind in KINDS:
        won, second, stolen = (counts[f"{kind}: {one}"] for one in ("won", "second", "stolen"))
        print(
            f"  {kind}: {won} of {counts[kind]} ({won / counts[kind]:.0%}) to the first right speaker, {second} to the other, {stolen} to a silent seat"
        )
    print(
        f"  penalised, of {cards} cards: a silent seat {counts['silent']}, a right speaker {counts['misheard']}; the wrong speaker {counts['deserved']} of {counts[FIRST_WRONG]}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--half", choices=(people.TUNE, people.REPORT), default=people.REPORT)
    parser.add_argument("--sets", type=int, default=1, help="of ten words, in each language")
    parser.add_argument("--languages", nargs="+", default=["en", "de", "fr"])
    parser.add_argument("--phones", type=int, nargs="+", default=[4, 8])
    parser.add_argument("--down", type=float, default=NEIGHBOURS_DOWN, help="decibels")
    parser.add_argument("--narrated", action="store_true", help="shout over the game's voice")
    given = parser.parse_args()
    recogniser = ParakeetRecogniser(load_model(parakeet_folder(given.data_dir), threads=1))
    for phones in given.phones:
        total = Counter[str]()
        for language in given.languages:
            words = people.recordings(given.speech, given.half, "words", language)
            tens = people.tens(words)[: given.sets]
            counts = measure(tens, phones, recogniser, given.down, given.narrated)
            report(f"{phones} phones, {language}", counts)
            total += counts
        report(f"{phones} phones", total)


if __name__ == "__main__":
    main()
