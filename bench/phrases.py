"""How many free sentences are understood: `python -m bench.phrases FILE [--misses]`.

The file is tab-separated, with a header: language, what was said before, the phrase, what it means,
and its kind. Each row is played in a typed game whose first card's answer is the frog.
Before and meaning are lines in the manual's words, joined by |, or `names:Ann,Tom`. A phrase is right
if it leaves the game as its meaning does, and tells what that tells. `talk` and `nothing` must change
nothing. `=easier` and the like name an intent. A phrase is acted on wrongly if it is not right, and
has changed anything; to ask "did you say…?" is neither.
"""

import argparse
import csv
import statistics
import time
from collections import Counter, defaultdict
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from sim.talk import vocabulary_now
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message
from skill.core.session import Session
from skill.core.settings import REFEREE, Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.misses import DidYouMean
from skill.dialog.prompting import heard_now
from skill.language.locale import Locale, all_languages, find_locale
from skill.understanding.exact import understand
from skill.understanding.tolerance import prepare

_INTENTS = {"language": "home_language", "which": "which_item", "what": "what_is"}
_NO_CHANGE = ("talk", "nothing")


def _opened(locale: Locale, seed: int) -> Session:
    return greet(new_session(Settings(locale.language, locale.default_foreign), seed), 0)[0]


@cache
def _after(locale: Locale, before: str) -> Session:
    """With the first seed by which the frog wins the first card."""
    frog = understand(
        locale.data("items")["items"]["frog"][0], vocabulary_now(locale, _opened(locale, 0))
    )
    for seed in range(100):
        session, is_checked = _opened(locale, seed), False
        for line in filter(None, before.split("|")):
            session = respond(session, _manual(line, locale, session), 0)[0]
            reply = respond(session, frog, 0)[1]
            if reply.verdict and not is_checked and session.active != REFEREE:
                is_checked = True
                if reply.verdict == "wrong":
                    break
        else:
            return session
    raise AssertionError


def _manual(line: str, locale: Locale, session: Session) -> Heard:
    if line.startswith("names:"):
        return Heard(Intent.NAMES, names=tuple(name.strip() for name in line[6:].split(",")))
    return heard_now(line, locale, session)


def _standing(session: Session) -> object:
    """All that a player could notice later. A new game's cards depend on how it was asked for."""
    games = [
        (one.kind, one.settings, _position(one) if one.has_begun else None)
        for one in session.household.all_games
        if one.has_begun or (one is session.state and session.is_playing)
    ]
    question = None if isinstance(session.question, DidYouMean) else session.question
    asked = question and not (question.is_offer or question.move)
    walls = getattr(session.state, "wall", None), getattr(session.state, "chosen", None)
    doing = type(session.doing), session.state and session.is_lesson and session.state.name
    stage = doing, walls, type(question) if asked else None
    return session.settings, session.pace, session.household.members, games, stage


def _position(state: object) -> object:
    return [getattr(state, name, None) for name in ("game", "sheet", "card", "has_ended")]


def _tells(session: Session, heard: Heard) -> set[str]:
    parts = respond(session, heard, 0)[1].parts
    return {part.id for part in parts if isinstance(part, Message)}


def _is_right(session: Session, heard: Heard, means: str, locale: Locale) -> bool:
    after, reply = respond(session, heard, 0)
    if means in _NO_CHANGE:
        return not _acts(session, heard)
    if means.startswith("="):
        name, _, value = means[1:].partition(":")
        named = [heard.language, heard.colour, *(call.options[0].item for call in heard.calls)]
        return heard.intent == _INTENTS.get(name, name) and (not value or value in named)
    intents, meant, has_ended = {one.intent for one in heard.wishes}, session, False
    for line in means.split("|"):
        manual, before = _manual(line, locale, meant), meant
        meant, told = respond(before, manual, 0)
        has_ended |= told.ended
        is_told = manual.intent in intents or _tells(before, manual) == _tells(session, heard)
        has_its_language = manual.language in (None, heard.language)
        if not _acts(before, manual) and not (is_told and has_its_language):
            return False
    is_understood = heard.intent is not Intent.UNKNOWN and not heard.unknown
    return is_understood and (_standing(after), reply.ended) == (_standing(meant), has_ended)


def _acts(session: Session, heard: Heard) -> bool:
    after, reply = respond(session, heard, 0)
    return reply.ended or _standing(after) != _standing(session)


def _costs(session: Session, heard: Heard) -> bool:
    """Whether a card, a turn or the game has gone."""
    after, reply = respond(session, heard, 0)
    return reply.ended or (
        session.is_playing and _position(session.state) != _position(after.state)
    )


def rows_of(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row][1:]


def score(path: Path, shows_misses: bool = False) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for language, before, phrase, means, *kind in rows_of(path):
        locale = find_locale(language)
        prepare(locale)
        session = _after(locale, before)
        start = time.process_time()
        heard = heard_now(phrase, locale, session)
        seconds.append(time.process_time() - start)
        is_right, is_talk = _is_right(session, heard, means, locale), means == "talk"
        is_wrong = not is_right and _acts(session, heard)
        counts = {
            "sentences": 1, "right": is_right, "acted on wrongly": is_wrong, "talk": is_talk,
            "asked about": bool(heard.guess) and not is_talk, "talk asked about": is_talk and bool(heard.guess),
            "talk costs": is_talk and _costs(session, heard),
        }  # fmt: skip
        for name in (language, "all", *(f"kind {one}" for one in kind[:1])):
            totals[name].update({key: int(value) for key, value in counts.items()})
        if shows_misses and not is_right:
            got = ", ".join(one.intent for one in heard.wishes)
            print(f"{'!' * is_wrong}{language} [{before}] {phrase!r}: {means}, not {got}")
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"Processor time: {1000 * median:.1f} ms, and {1000 * high:.1f} at the 99th percentile.")
    return totals


def _first_seconds(language: str) -> float:
    """In a new process, whose templates have been used already."""
    locale = find_locale(language)
    session = _after(locale, "")
    start = time.process_time()
    heard_now("qqq qqq qqq", locale, session)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--misses", action="store_true", help="print each; never for a held-out file"
    )
    chosen = parser.parse_args()
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        first = max(pool.map(_first_seconds, all_languages(), chunksize=1))
    print(f"The first sentence takes up to {1000 * first:.0f} ms.")
    for name, counts in sorted(score(chosen.file, chosen.misses).items()):
        share = counts["right"] / counts["sentences"]
        print(f"{name}: {share:.1%};", ", ".join(f"{what} {n}" for what, n in counts.items()))


if __name__ == "__main__":
    main()
