"""How many free sentences are understood: `python -m bench.phrases FILE [--misses]`.

The file is tab-separated, with a header: language, what was said before (joined by |), the phrase,
and what it means. Each row is played in a typed game whose first card's answer is the frog.
A meaning is the manual's own words, which must get the same reply; `talk`, which must change
nothing; `names:Ann,Tom`; or `=easier` and the like. With `--labels`, meanings are English labels.
"""

import argparse
import csv
import statistics
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import count
from pathlib import Path

from sim.talk import vocabulary_now
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Reply
from skill.core.session import Session
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.prompting import heard_now
from skill.language.locale import Locale, find_locale
from skill.language.wording import Wording
from skill.understanding.exact import understand

# What each label accepts: intents, or settings that change.
_LABELS = {
    "start": "play play_cards", "memory game": "play_villa", "tutorial": "learn", "help": "help rules",
    "help/tutorial": "help rules learn", "short game": "quick", "set name": "names", "name": "names",
    "add bot": "bots=1", "daily deck": "daily", "switch language": "home_language", "volume": "louder",
    "sounds off": "sounds_off", "untimed": "no_time_limit", "quit": "stop", "pause": "wait",
    "list items": "items", "red": "about_item", "blue": "about_item", "bathtub": "about_item",
    "brush": "which_item", "explain": "why what_is", "new game": "start_over", "next wall": "continue",
    "tell place": "where_is", "pass/hint": "pass hint", "walls or refusal": "left_wall",
    "frog rule": "rule=frog", "towel rule": "rule=towel", "foreign French": "foreign=fr",
    "no rules": "rule=none rule_off=none", "race": "order=race", "handicap": "easier",
    "whose turn": "whose_turn", "ready": "continue", "left wall": "left_wall", "repeat": "repeat ring",
}  # fmt: skip
_SAME_REPLY = {"right": "frog", "push": "1 2", "push first": "1"}
_INTENTS = {"language": "home_language", "which": "which_item", "what": "what_is"}


def _opened(locale: Locale, seed: int) -> Session:
    return greet(new_session(Settings(locale.language, locale.default_foreign), seed), 0)[0]


@cache
def _after(locale: Locale, before: str) -> Session:
    """With the first seed by which the frog wins the first card."""
    frog = understand(
        locale.data("items")["items"]["frog"][0], vocabulary_now(locale, _opened(locale, 0))
    )
    for seed in count():
        session, is_checked = _opened(locale, seed), False
        for line in filter(None, before.split("|")):
            session = respond(session, heard_now(line, locale, session), 0)[0]
            reply = respond(session, frog, 0)[1]
            if reply.verdict and not is_checked:
                is_checked = True
                if reply.verdict == "wrong":
                    break
        else:
            return session
    raise AssertionError


def _said(session: Session, heard: Heard, locale: Locale) -> str:
    reply: Reply = respond(session, heard, 0)[1]
    return Wording.of(reply, locale).text([*reply.parts, *reply.question])


def _has_label(session: Session, heard: Heard, label: str, locale: Locale) -> bool:
    if label in _SAME_REPLY:
        words = locale.data("items")["items"]["frog"][0] if label == "right" else _SAME_REPLY[label]
        return _means(session, heard, words, locale)
    number, _, noun = label.partition(" ")
    accepted = f"{noun.rstrip('s')}s={number}" if number.isdecimal() else _LABELS.get(label, label)
    found = {heard.intent.value, *(f"{one.setting}={one.value}" for one in heard.changes)}
    return not heard.unknown and bool(found & set(accepted.split()))


def _means(session: Session, heard: Heard, means: str, locale: Locale) -> bool:
    after, reply = respond(session, heard, 0)
    if means == "talk":
        old = session.conversation
        unspoken = after.with_conversation(replies=old.replies, misses=old.misses, recap=old.recap)
        return unspoken == session and not reply.ended
    if means.startswith("names:"):
        return [name.lower() for name in after.settings.names] == [
            name.strip() for name in means[6:].lower().split(",")
        ]
    if means.startswith("="):
        name, _, value = means[1:].partition(":")
        named = [heard.language, heard.colour, *(call.options[0].item for call in heard.calls)]
        return heard.intent == _INTENTS.get(name, name) and (not value or value in named)
    manual = understand(means, vocabulary_now(locale, session))
    is_known = manual.intent is not Intent.UNKNOWN and heard.intent is not Intent.UNKNOWN
    return is_known and _said(session, heard, locale) == _said(session, manual, locale)


def _costs(session: Session, heard: Heard) -> bool:
    """Whether a card, a turn or the game has gone."""
    after, reply = respond(session, heard, 0)
    games = [getattr(one.state, "game", None) for one in (session, after)]
    return reply.ended or (session.is_playing and games[0] != games[1])


def score(
    path: Path, by_labels: bool = False, shows_misses: bool = False
) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row][1:]
    for language, before, phrase, means, *_ in rows:
        locale = find_locale(language)
        session = _after(locale, before)
        heard_now(phrase, locale, session)  # the first in each language builds the index
        start = time.process_time()
        heard = heard_now(phrase, locale, session)
        seconds.append(time.process_time() - start)
        check, exact = (
            _has_label if by_labels else _means,
            understand(phrase, vocabulary_now(locale, session)),
        )
        is_right, is_talk = check(session, heard, means, locale), means == "talk"
        counts = {
            "sentences": 1, "understood": is_right, "by templates": check(session, exact, means, locale),
            "talk": is_talk, "talk ignored": is_talk and is_right, "talk costs": is_talk and _costs(session, heard),
        }  # fmt: skip
        for name in (language, "all"):
            totals[name].update({key: int(value) for key, value in counts.items()})
        if shows_misses and not is_right:
            print(f"{language} [{before}] {phrase!r}: {means}, not {heard.intent}")
    print(
        f"A sentence takes {1000 * statistics.median(seconds):.1f} ms of processor time, {1000 * statistics.quantiles(seconds, n=20)[-1]:.1f} at the 95th percentile, and at most {1000 * max(seconds):.1f}."
    )
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--misses", action="store_true", help="print each; never for a held-out file"
    )
    parser.add_argument("--labels", action="store_true", help="the meanings are labels")
    chosen = parser.parse_args()
    for language, counts in sorted(score(chosen.file, chosen.labels, chosen.misses).items()):
        share = counts["understood"] / counts["sentences"]
        print(f"{language}: {share:.1%};", ", ".join(f"{name} {n}" for name, n in counts.items()))


if __name__ == "__main__":
    main()
