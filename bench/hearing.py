"""How well the listener hears people: `python -m bench.hearing SPEECH [ENGINE...]`.

Each recording goes through the real listener, in quiet and in a room. It counts as the game would
count it, had the question asked for exactly what the recording says.
"""

from collections import Counter
from collections.abc import Iterator
from multiprocessing import Pool
from pathlib import Path

import click

from bench import people
from bench.trials import BASELINE, Trial, Trials, on_noise
from sim import room
from skill.cli import options
from skill.language.locale import Locale
from skill.speech.hearing.engines import AUTO, PARAKEET, usable_engines

Row = tuple[str, str, str, Counter[str]]  # the engine, what was tried, where, and the outcomes


def _run(job: tuple[Trials, Trial, tuple[str, ...]]) -> list[Row]:
    trials, trial, arguments = job
    return list(trial(trials, *arguments))


def jobs(trials: Trials) -> Iterator[tuple[Trials, Trial, tuple[str, ...]]]:
    for place in room.PLACES:
        for language in ("en", "de", "fr", "it"):
            yield trials, Trials.words, (language, place)
        yield trials, Trials.real_items, (place,)
        yield trials, Trials.children, (place,)
        yield trials, Trials.numbers, (place,)
    for home, foreign in (("en", "de"), ("de", "fr"), ("de", "en")):
        yield trials, Trials.foreign_shouts, (home, foreign)
    yield trials, on_noise, ()


def described(counts: Counter[str]) -> str:
    total = counts.total()
    shares = (f"{name} {count} ({count / total:.1%})" for name, count in sorted(counts.items()))
    return f"of {total}: {', '.join(shares)}"


@click.command()
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("engines", nargs=-1, type=options.choice(*options.ENGINES[1:]))
@click.option("--half", type=options.choice(people.REPORT, people.TUNE), default=people.REPORT)
@click.option("--only", default="", help="The trials whose names hold this.")
@click.option("--sets", type=int, help="Only so many sets of ten words in each language.")
@click.option("--processes", default=2)
@options.data_dir_option
def main(
    speech: Path,
    engines: tuple[str, ...],
    half: str,
    only: str,
    sets: int | None,
    processes: int,
    data_dir: Path,
) -> None:
    """Without ENGINES, it measures each that is installed."""
    for engine in engines or usable_engines(AUTO, Locale("en"), data_dir):
        wanted = [
            one
            for one in jobs(Trials(speech, half, engine, data_dir, sets))
            if only in one[1].__name__
        ]
        with Pool(processes) as pool:
            for rows in pool.imap(_run, wanted):
                for name, what, place, counts in rows:
                    if counts:
                        print(f"{name}, {what}, {place}, {described(counts)}", flush=True)
        if engine == PARAKEET:
            print(f"({BASELINE} is the same model, writing freely with no lead-in.)")


if __name__ == "__main__":
    main()
