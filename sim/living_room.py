"""Whole games in German, across a simulated room in which the game also hears itself.

`voice(text, language, attempt)` gives the player's sound, or None for what must be typed instead.
"""

import time
from collections import Counter

from sim import listener, oracle
from sim.grusel_player import GruselPlayer
from sim.pulse import at_talking_level, pulse_server
from sim.voice_table import voice_table

_TRIES, _PATIENCE = 4, 20


class Player:
    def __init__(self, table, voice):
        self.table, self.voice, self.counts = table, voice, Counter()

    def say(self, kind, text, language, is_done):
        for attempt in range(_TRIES):
            if (sound := self.voice(text, language, attempt)) is None:
                break
            self.table.let_it_finish(seconds=1.5)
            while not self.table.lines.empty():
                self.counts["replies to nobody"] += bool(self.table.next_reply())
            self.table.mark()
            self.table.pulse.say(at_talking_level(sound))
            if self._has_reply() and is_done(self.table.next_reply()):
                self.counts[kind, "at once" if attempt == 0 else "on repeating"] += 1
                return self.table.reply
            is_misheard = kind == "push" and self.table.reply["say"].endswith("schieben?")
            self.table.press("nein\n" if is_misheard else " ")
            self.table.next_reply()
        self.counts[kind, "typed" if sound is None else "never heard"] += 1
        self.table.press(f"\n{text}\n")
        return self.table.next_reply()

    def _has_reply(self):
        deadline = time.monotonic() + _PATIENCE
        while self.table.lines.empty() and time.monotonic() < deadline:
            time.sleep(0.02)
        return not self.table.lines.empty()


def _played(data_dir, voice, flags, play):
    with (
        pulse_server() as pulse,
        pulse.living_room(),
        voice_table(pulse, data_dir, "--json", "--lang", "de", *flags, has_terminal=True) as table,
    ):
        table.next_reply()
        play(player := Player(table, voice))
        return player.counts, table.reply


def card_game(data_dir, voice, *flags, rules=("frog", "languages")):
    """With French as the foreign language. Gives the counts, and the last reply."""

    def play(player):
        while player.table.reply["card"]:
            card = player.table.card
            _, action, is_foreign = oracle.answer(card, rules)
            said = listener.right_answer(card, "de", rules, "fr")
            kind, language = ("French shout", "fr") if is_foreign else (action, "de")
            reply = player.say(kind, said, language, lambda reply: reply["verdict"])
            player.counts["penalised"] += reply["verdict"] != "right"

    game = ("--game", "blitz", "--rules", ",".join(rules), "--foreign", "fr")
    return _played(data_dir, voice, (*game, *flags), play)


def memory_game(data_dir, voice, *flags):
    def play(player):
        memory, table = GruselPlayer("de"), player.table
        while line := memory.answer(table.reply["say"]):
            (_push if table.reply["expects"] == "push" else _go_on)(player, line)

    return _played(data_dir, voice, ("--game", "grusel", *flags), play)


def _go_on(player, line):
    player.say("command", line, "de", lambda reply: reply["shown"] or reply["expects"] != "ready")


def _push(player, line):
    question = f"{' und '.join(word for word in line.split() if word.isdigit())} schieben?"
    reply = player.say("push", line, "de", lambda one: one["verdict"] or question in one["say"])
    if not reply["verdict"]:
        reply = player.say("yes", "ja", "de", lambda one: one["verdict"])
    player.counts["penalised"] += reply["verdict"] != "right"
