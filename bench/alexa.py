"""The skill beside an ask-sdk-core hello-world, and its cost on AWS: `python -m bench.alexa`."""

import json
import math
import os
import shutil
import subprocess
import sysconfig
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable
from operator import truediv
from pathlib import Path
from statistics import fmean, median
from typing import Any

from bench import hello_world
from deploy.lambda_zip import build, lambda_python
from sim import listener, oracle
from sim.alexa_requests import envelope, intent, slot
from sim.aws import aws_environment, moto_server, new_table
from sim.household_echo import HouseholdEcho
from sim.talk import Talk
from skill.alexa import aws
from skill.alexa.attributes import attributes_of
from skill.alexa.endpoint import answer
from skill.storage.dynamodb import DynamoStore

_COLD = """
import sys, time
sys.path[:0] = sys.argv[3:]
start = time.perf_counter()
import importlib, json
importlib.import_module(sys.argv[1]).handler(json.loads(sys.argv[2]), None)
print(time.perf_counter() - start)
"""
_RUNS, _LARGEST = 41, "play 120 cards in both rooms for eight players"
# AWS's list prices for us-east-1, in dollars.
_A_REQUEST, _A_GIGABYTE_SECOND, _A_WRITE, _A_READ = 0.20e-6, 0.0000133334, 0.625e-6, 0.125e-6
_GIGABYTES = 1


def cold_starts(folder: Path, moto: str) -> float:
    """From the built zip, on the Lambda's Python. Returns the seconds with storage on."""
    build(folder / "lambda.zip")
    zipfile.ZipFile(folder / "lambda.zip").extractall(folder / "task")
    shutil.copy(hello_world.__file__, folder / "task")
    for name in ("botocore", "jmespath", "urllib3"):
        shutil.copytree(Path(sysconfig.get_path("purelib")) / name, folder / "runtime" / name)
    stored = {**aws_environment(moto), "GEISTESBLITZ_TABLE": new_table(moto)}
    launch, play = {"type": "LaunchRequest"}, intent("PlayIntent", cards=slot("10"))
    cases = {
        "hello-world": ("hello_world", launch, {}),
        "launch": ("skill.alexa.aws", launch, {}),
        "play ten cards": ("skill.alexa.aws", play, {}),
        "launch, storage on": ("skill.alexa.aws", launch, stored),
    }
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(_RUNS + 1):
        for name, (module, request, variables) in cases.items():
            arguments = [module, json.dumps(envelope(request)), folder / "task", folder / "runtime"]
            command = [lambda_python(), "-I", "-S", "-c", _COLD, *arguments]
            times[name].append(
                float(subprocess.check_output(list(map(str, command)), env=os.environ | variables))
            )
    for name, seconds in times.items():
        # Each against the baseline of its own round, since a shared machine's speed drifts.
        ratio = median(map(truediv, seconds[1:], times["hello-world"][1:]))
        print(f"Cold, {name}: {median(seconds[1:]) * 1000:.0f} ms, {ratio:.2f} times")
    return median(times["launch, storage on"][1:])


def warm_turns() -> None:
    talk, events = Talk(_LARGEST), []
    while talk.fields["card"]:
        said = listener.right_answer(talk.card, "en", oracle.RULES, "de")
        verb, word = (
            ("GrabIntent", {"grabbed": slot(said.split()[-1])})
            if " " in said
            else ("WordIntent", {"word": slot(said)})
        )
        events.append(envelope(intent(verb, **word), attributes_of(talk.session)))
        talk.say(said)
    ours, theirs = [], []
    for event in events * 5:
        ours.append(_seconds(aws.handler, event))
        theirs.append(
            _seconds(
                hello_world.handler, {**event, "session": {**event["session"], "attributes": {}}}
            )
        )
    print(
        f"Warm: {median(ours) * 1000:.2f} ms against {median(theirs) * 1000:.2f} ms, {median(ours) / median(theirs):.2f} times"
    )
    print(
        f"Attributes in that game: at most {max(len(json.dumps(one['session']['attributes'])) for one in events)} bytes"
    )
    talk = Talk(_LARGEST)
    while talk.game.cards_left > 1:
        talk.right() if len(talk.game.out) == 7 else talk.wrong()
    for line in ("memory game expert game alone with three bots", "next", "ready", "1 2 3"):
        talk.say(line)
    print(
        f"With eight attempts at each card, and a memory game too: {len(json.dumps(attributes_of(talk.session)))} bytes"
    )


def cost(moto: str, cold_seconds: float) -> None:
    """One household's later games: a cold start, "play", twenty answers and "stop"."""
    os.environ.update(aws_environment(moto))
    store, durations, sizes = DynamoStore(new_table(moto)), [], list[int]()
    save = store.save

    def counted(key: str, text: str, revision: int) -> None:
        sizes.append(len(zlib.compress(text.encode())) + 100)  # with the key and the names
        save(key, text, revision)

    def timed(event: dict[str, Any]) -> dict[str, Any]:
        start, response = time.perf_counter(), answer(event, store=store)
        durations.append(time.perf_counter() - start)
        return response

    store.save, games = counted, 10  # type: ignore[method-assign]
    for _ in range(games):
        echo = HouseholdEcho(timed)
        echo.open()
        echo.ask("PlayIntent")
        while echo.card:
            echo.right()
        echo.ask("AMAZON.StopIntent")
    requests = len(durations) / games
    writes, reads = (sum(math.ceil(size / unit) for size in sizes) / games for unit in (1024, 4096))
    seconds = cold_seconds + sum(math.ceil(one * 1000) for one in durations) / 1000 / games
    dollars = (
        requests * _A_REQUEST
        + seconds * _GIGABYTES * _A_GIGABYTE_SECOND
        + writes * _A_WRITE
        + reads * _A_READ
    )
    print(
        f"A game: {requests:.0f} requests of {fmean(durations) * 1000:.1f} ms, {seconds:.2f} s with the cold start,"
    )
    print(
        f"{writes:.0f} write and {reads:.0f} read units (items up to {max(sizes)} bytes). 1,000 games: ${dollars * 1000:.3f}"
    )


def _seconds(handler: Callable[..., object], event: dict[str, Any]) -> float:
    start = time.perf_counter()
    handler(event, None)
    return time.perf_counter() - start


if __name__ == "__main__":
    warm_turns()
    with tempfile.TemporaryDirectory() as name, moto_server() as endpoint:
        cost(endpoint, cold_starts(Path(name), endpoint))
