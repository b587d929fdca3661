"""How soon the game speaks, and what it costs: `python -m bench.pace DATA_DIR [ENGINE]`.

DATA_DIR holds the models that `setup` has fetched. Everything goes through a PulseAudio server.
One recording holds the player on its left channel and the game on its right, so a delay is a count
of samples, with no clock involved.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from bench import voices
from sim import oracle
from sim.pulse import RATE, pulse_server, wait_for
from sim.speech import spoken
from sim.voice_table import voice_table
from skill.speech.audio.samples import trimmed

_ANSWERS, _MANY_CARDS, _AUDIBLE = 15, 600, 150
_PLAYERS = ["flite:awb", "piper:en_US-john-medium", "piper:en_GB-cori-high"]
_KOREAN = ["개구리", "의자", "수건", "유령", "바나나"]


def with_both_channels(pulse: Any) -> None:
    def part_of(master: str, side: str) -> str:
        return f"master={master} channels=1 channel_map=mono master_channel_map={side} remix=no"

    pulse.control("unload-module", "module-null-sink")
    pulse.control("load-module", "module-null-sink", "sink_name=both", "norewinds=1")
    for name, side in (("room", "front-left"), ("speaker", "front-right")):
        pulse.control(
            "load-module", "module-remap-sink", f"sink_name={name}", part_of("both", side)
        )
    left = part_of("both.monitor", "front-left")
    pulse.control("load-module", "module-remap-source", "source_name=microphone", left)
    pulse.control("set-default-sink", "speaker")
    pulse.control("set-default-source", "microphone")


def delay(pulse: Any, word: np.ndarray, wait: Callable[[], object]) -> float:
    """From the last audible sample of the word to the first of the reply."""
    with pulse.recording("both.monitor", channels=2) as heard:
        wait_for(lambda: len(heard()))
        pulse.say(trimmed(word, RATE))
        wait()
        wait_for(lambda: (np.abs(heard()[1::2]) > _AUDIBLE).any())
        player, game = (np.flatnonzero(np.abs(heard()[side::2]) > _AUDIBLE) for side in (0, 1))
    return float((game[0] - player[-1]) / RATE)


def our_delays(pulse: Any, data_dir: Path, *flags: str) -> Iterator[float]:
    with voice_table(
        pulse, data_dir, "--json", "--game", "blitz", "--seed", 2, "--cards", 60, *flags
    ) as table:
        table.next_reply()
        for number in range(_ANSWERS):
            table.let_it_finish()
            word = voices.recording(
                _PLAYERS[number % len(_PLAYERS)], "en", oracle.answer(table.card, ())[0]
            )
            table.mark()
            yield delay(pulse, word, table.next_reply)


def stock_delays(pulse: Any) -> Iterator[float]:
    command = (sys.executable, "-m", "bench.stock_loop", json.dumps(_KOREAN))
    with voice_table(pulse, None, command=command) as table:
        table.lines.get(timeout=120)
        for number in range(_ANSWERS):
            table.mark()
            yield delay(pulse, spoken(_KOREAN[number % len(_KOREAN)], "ko"), lambda: None)
            table.let_it_finish()


def first_speech(pulse: Any, data_dir: Path, *flags: str) -> float:
    """The opening sound stays below this level, so it is the voice that is timed."""
    with voice_table(pulse, data_dir, *flags) as table:
        started = time.monotonic()
        wait_for(lambda: (np.abs(table.heard().astype(int)) > 7500).any())
        return time.monotonic() - started


def megabytes(process: Any) -> float:
    family = [process, *process.children(recursive=True)]
    return float(sum(one.memory_info().rss for one in family) / 1e6)


def costs(pulse: Any, data_dir: Path, *engine: str) -> None:
    """Cards go by quickly with --headphones: every tenth is answered aloud, the rest by key."""
    flags = ("--json", "--game", "blitz", "--cards", 60, "--headphones", "--seed", 3, *engine)
    with voice_table(pulse, data_dir, *flags, has_terminal=True) as table:
        table.next_reply()
        process = psutil.Process(table.process.pid)
        table.let_it_finish()
        time.sleep(10)  # a voice's process has ended by now
        print(f"Listening: {process.cpu_percent(10):.0f}% of a core, {megabytes(process):.0f} MB")
        for number in range(1, _MANY_CARDS + 1):
            if not table.reply["card"]:
                table.press("yes\n")
                table.next_reply()
            if number % 10 == 0:
                table.pulse.say(
                    voices.recording(_PLAYERS[0], "en", oracle.answer(table.card, ())[0])
                )
            else:
                table.press("1")
            table.next_reply()
            if number in (100, _MANY_CARDS):
                own = process.memory_info().rss / 1e6
                print(
                    f"After {number} cards: {own:.0f} MB, or {megabytes(process):.0f} MB with its helper"
                )


def main() -> None:
    data_dir, engine = Path(sys.argv[1]), ("--engine", [*sys.argv, "auto"][2])
    with pulse_server() as pulse:
        with_both_channels(pulse)
        ours, stock = (
            statistics.median(delays)
            for delays in (our_delays(pulse, data_dir, *engine), stock_delays(pulse))
        )
        print(
            f"Word to verdict: {ours * 1000:.0f} ms; stock loop {stock * 1000:.0f} ms; ratio {ours / stock:.2f}"
        )
        print(
            f"First speech: {statistics.median(first_speech(pulse, data_dir, *engine) for _ in range(5)):.2f} s"
        )
        costs(pulse, data_dir, *engine)


if __name__ == "__main__":
    main()
