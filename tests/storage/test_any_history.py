"""Several devices play, forget, switch games and crash while the store fails at random.

The real keeper, dialogue and stores are checked against a plain model of what each player earned.
"""

import itertools
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from sim import listener
from sim.aws import aws_environment, new_table
from sim.talk import vocabulary_now
from skill.alexa.attributes import attributes_of, session_in
from skill.core.achievements import records_now
from skill.core.records import EVERYONE
from skill.core.settings import Settings
from skill.dialog import shelf
from skill.dialog.commands.choosing import GiveUp, NewGame, Who
from skill.dialog.commands.erasing import Forget
from skill.dialog.conversation import greet, new_session, respond
from skill.games.blitz.state import BlitzState
from skill.language.locale import Locale
from skill.storage.codec import load_session
from skill.storage.dynamodb import DynamoStore
from skill.storage.keeper import Keeper
from skill.storage.sqlite import SqliteStore
from skill.storage.store import ConflictError, StoreError
from skill.understanding.exact import understand

NAMES = ("Annabel", "Boris", "Zelda")
ENGLISH, NOW = Locale("en"), 20_812 * 86_400
SWITCHES = ("continue", "play", "new game", "daily deck", "card ladder", "card game", "memory game")

devices = st.integers(0, 2)
seatings = st.lists(st.sampled_from(NAMES), min_size=1, max_size=2, unique=True)
# What becomes of each of a device's next calls to the store.
MISHAPS = ("works", "works", "fails", "unanswered", "retried", "overtaken", "crashes")
OUTAGES = ([], [], ["fails"] * 12, ["works", "fails"] * 6, ["works", "unanswered", *["fails"] * 9])
mishaps = st.lists(st.sampled_from(MISHAPS), max_size=6) | st.sampled_from(OUTAGES)


class CrashError(Exception):
    pass


@dataclass
class Ledger:
    """What has been earned: in the store, or on a device that has yet to save it."""

    answers: Counter = field(default_factory=Counter)
    rights: Counter = field(default_factory=Counter)
    streaks: Counter = field(default_factory=Counter)
    games: dict = field(default_factory=dict)  # by identity: who plays, and how far they are
    seated: set = field(default_factory=set)

    def add(self, other):
        self.answers += other.answers
        self.rights += other.rights
        self.streaks |= other.streaks
        self.games |= other.games
        self.seated |= other.seated

    def forget(self, key):
        for counts in (self.answers, self.rights, self.streaks, self.games, self.seated):
            if key == EVERYONE:
                counts.clear()
        del self.answers[key], self.rights[key], self.streaks[key]
        self.games = {one: game for one, game in self.games.items() if key not in game[0]}
        self.seated.discard(key)


class Device:
    """One conversation. It is also its own keeper's store, to fail and to watch what gets through."""

    def __init__(self, home, is_echo, names):
        self.home, self.is_echo, self.store = home, is_echo, home.connect()
        self.unsaved, self.last_seen, self.forgotten = Ledger(), "", set()
        self.fresh = new_session(Settings("en", "de", named_cards=4), next(home.seeds))
        self.keeper, self.names, self.erasing = Keeper(self, home.key, self.fresh), names, None

    def open(self):
        before = self.keeper.open()
        seated = replace(before.settings, players=len(self.names), names=tuple(self.names))
        self.unsaved.seated = {name.lower() for name in self.names}
        self._keep(before, *greet(before.with_household(settings=seated), NOW))

    def say(self, line):
        if self.is_echo:
            self.session = session_in(attributes_of(self.session))
            self.keeper = Keeper(self, self.home.key, self.fresh)
        heard = understand(line, vocabulary_now(ENGLISH, self.session))
        before = self.keeper.refresh(self.session)
        after, reply = respond(before, heard, NOW)
        if not self.keeper.was_cleared:
            self._note(before, after, reply, line)
        self.erasing = reply.erased
        if erased := self._keep(before, after, reply).erased:
            self.unsaved.forget(erased)

    def answer(self, is_right):
        if table := self.session.running(BlitzState):
            card = [(one.colour.value, one.item.value) for one in table.game.card.figures]
            choose = listener.right_answer if is_right else listener.wrong_answer
            self.say(choose(card, "en", table.settings.rules))

    def _keep(self, before, after, reply):
        self.session, reply = self.keeper.keep(before, after, reply)
        # It says that all is saved, so it has to be. After a failed forgetting, it says neither.
        if not (self.session.sync.is_failing or self.keeper.error):
            self._arrived()
        return reply

    def _note(self, before, after, reply, line):
        is_asked = isinstance(before.question, GiveUp)
        if is_asked and line == "yes":
            self.home.may_be_gone.add(before.question.identity)
        table = after.state
        if reply.verdict:
            seat = before.running(BlitzState).game.awaited or 0
            key = table.settings.keys[seat]
            self.unsaved.answers[key] += 1
            self.unsaved.rights[key] += reply.verdict == "right"
            self.unsaved.streaks |= {key: table.game.tallies[seat].best_streak}
        if reply.verdict or (
            after.household.games > before.household.games and not after.is_lesson
        ):
            self.unsaved.games[table.identity] = table.settings.keys, position(table)
            self.home.players_of.setdefault(table.identity, set()).add(self)
            self.home.may_be_gone |= {table.identity} if table.is_over else set()

    def _arrived(self):
        self._drop_the_forgotten()
        self.unsaved.forget(self.erasing)
        self.home.earned.add(self.unsaved)
        self.unsaved = Ledger()

    def _drop_the_forgotten(self):
        """What was played in the name of one whom the device knew, and who has gone since."""
        for key in self.forgotten:
            self.unsaved.forget(key)
        self.forgotten = set()

    def load(self, key):
        if self.home.next_mishap() == "fails":
            raise StoreError
        saved = self.store.load(key)
        self._drop_the_forgotten()
        self.last_seen = saved.text if saved else ""
        return saved

    def save(self, key, text, revision):
        def write():
            self.store.save(key, text, revision)
            is_forgetting = revision and receipts(text) == receipts(self.last_seen)
            self.home.forget(self.erasing) if is_forgetting else self._arrived()
            self.last_seen = text

        self._change(write, is_first=not revision)

    def erase(self, key, revision=None):
        def write():
            self.store.erase(key, revision)
            others = set(+self.home.earned.answers) - {self.erasing}
            assert self.erasing == EVERYONE or not others, "others were erased too"
            self.home.forget(EVERYONE)

        self._change(write, is_first=False, is_conditional=revision is not None)

    def origin(self):
        return self.store.origin()

    def purge(self):
        self.store.purge()

    def _change(self, write, is_first, is_conditional=True):
        mishap = self.home.next_mishap()
        if mishap == "fails":
            raise StoreError
        if mishap == "overtaken":
            self.home.overtake(self)
        write()
        if mishap == "crashes":
            raise CrashError
        # An erased household cannot be told from one whose very first write never arrived.
        if mishap == "unanswered" and not is_first:
            raise StoreError
        if mishap == "retried" and is_conditional and not is_first:
            raise ConflictError  # with its own first try


def receipts(text):
    return load_session(text).sync.receipts


def position(table):
    return getattr(table.game, "position", None)


class Home(RuleBasedStateMachine):
    households = itertools.count()

    def __init__(self, connect):
        super().__init__()
        self.connect, self.key, self.store = connect, str(next(self.households)), connect()
        self.earned, self.may_be_gone, self.players_of = Ledger(), set(), {}
        self.devices, self.mishaps, self.seeds = {}, [], itertools.count()

    def next_mishap(self):
        return self.mishaps.pop(0) if self.mishaps else "works"

    def forget(self, key):
        self.earned.forget(key)
        for device in self.devices.values():
            if device.last_seen and (key == EVERYONE or f'"{key}"' in device.last_seen):
                device.forgotten.add(key)

    def overtake(self, slow):
        """Another device takes a turn between this one's read and its write."""
        mishaps, self.mishaps = self.mishaps, []
        other = next((one for one in self.devices.values() if one is not slow), None)
        if other and other.session.running(BlitzState) and len(mishaps) % 2:
            other.answer(is_right=True)
        elif other:
            self._forget(other, NAMES[len(mishaps) % len(NAMES)])
        self.mishaps = mishaps

    def act(self, at, mishaps, deed):
        self.mishaps = list(mishaps)
        try:
            if at in self.devices:
                deed(self.devices[at])
        except CrashError:
            del self.devices[at]
        self.mishaps = []

    @initialize(seatings=st.lists(seatings, min_size=3, max_size=3), mishaps=mishaps)
    def begin(self, seatings, mishaps):
        for at, names in enumerate(seatings):
            self.reopen(at, names, mishaps if at == 2 else [], "card game")

    @rule(at=devices, names=seatings, mishaps=mishaps, line=st.sampled_from(SWITCHES))
    def reopen(self, at, names, mishaps, line):
        """With no goodbye: what the old conversation had not saved is lost."""
        self.devices[at] = Device(self, is_echo=at == 1, names=names)
        self.act(at, mishaps, lambda device: (device.open(), self._switch(device, line, True)))

    @rule(at=devices, mishaps=mishaps, answers=st.lists(st.booleans(), min_size=1, max_size=4))
    def play(self, at, mishaps, answers):
        def play(device):
            if not device.session.running(BlitzState):
                self._switch(device, "card game", agrees=False)
            for is_wrong in answers:
                device.answer(not is_wrong)

        self.act(at, mishaps, play)

    @rule(at=devices, mishaps=mishaps, line=st.sampled_from(SWITCHES), agrees=st.booleans())
    def switch(self, at, mishaps, line, agrees):
        self.act(at, mishaps, lambda device: self._switch(device, line, agrees))

    @rule(at=devices, mishaps=mishaps, whom=st.sampled_from([*NAMES, *NAMES, "everything"]))
    def ask_to_be_forgotten(self, at, mishaps, whom):
        self.act(at, mishaps, lambda device: self._forget(device, whom))

    @rule(seed=st.integers())
    def spend_an_evening(self, seed):
        """Hypothesis favours small, like values, and the hard cases need a mix of them."""
        rng = Random(f"{seed} {next(self.seeds)}")
        for _ in range(25):
            at, luck = rng.randrange(3), rng.random()
            mishaps = rng.choice([*OUTAGES, rng.choices(MISHAPS, k=6), rng.choices(MISHAPS, k=6)])
            if luck < 0.2 or at not in self.devices:
                names = rng.sample(NAMES, rng.choice([1, 1, 2]))
                self.reopen(at, names, mishaps, rng.choice([*SWITCHES, *["continue"] * 4]))
            elif luck < 0.7:
                self.play(at, mishaps, [rng.random() < 0.3 for _ in range(rng.randint(1, 3))])
            elif luck < 0.8:
                self.switch(at, mishaps, rng.choice(SWITCHES), rng.random() < 0.5)
            else:
                self.ask_to_be_forgotten(at, mishaps, rng.choice([*NAMES, *NAMES, "everything"]))
            self.the_store_holds_what_was_earned_and_no_more()

    def _switch(self, device, line, agrees):
        device.say(line)
        if isinstance(device.session.question, Who):
            device.say(device.session.settings.names[-1])
        if isinstance(device.session.question, GiveUp | NewGame):
            device.say("yes" if agrees else "no")

    def _forget(self, device, whom):
        device.say(f"forget {whom}")
        if isinstance(device.session.question, Forget):
            device.say("yes")

    @invariant()
    def the_store_holds_what_was_earned_and_no_more(self):
        saved = self.store.load(self.key)
        text = saved.text if saved else ""
        stored = load_session(text) if saved else new_session(Settings("en", "de"), 0)
        records, earned = records_now(stored), self.earned
        assert +Counter({one.key: one.answers for one in records}) == +earned.answers
        assert +Counter({one.key: one.right for one in records}) == +earned.rights
        assert +Counter({one.key: one.best_streak for one in records}) == +earned.streaks
        assert {name.lower() for name in NAMES if name.lower() in text.lower()} == earned.seated
        waiting = {table.identity: table for table in shelf.waiting(stored)}
        assert set(earned.games) - self.may_be_gone <= set(waiting) <= set(earned.games)
        for identity, table in waiting.items():
            if len(self.players_of[identity]) == 1:
                assert position(table) == earned.games[identity][1]

    @rule(at=devices)
    def recover(self, at):
        """Once the store is back, any turn saves all that a device holds."""
        if device := self.devices.get(at):
            device.say("score")
            assert not device.session.sync.is_failing


@pytest.mark.parametrize(("kind", "histories"), [("sqlite", 40), ("dynamodb", 6)])
def test_nothing_earned_is_lost_and_nobody_forgotten_comes_back(
    kind, histories, tmp_path, moto, monkeypatch
):
    for name, value in aws_environment(moto).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("skill.storage.limits.MOST_WAITING", 1000)
    monkeypatch.setattr("skill.storage.keeper.SECONDS_A_TURN", 600)  # on a busy machine too
    if kind == "sqlite":
        files = (tmp_path / str(number) for number in itertools.count())

        def home():
            return Home(partial(SqliteStore, next(files)))
    else:
        store = DynamoStore(new_table(moto))

        def home():
            return Home(lambda: store)

    run_state_machine_as_test(
        home,
        settings=settings(
            max_examples=histories,
            stateful_step_count=12,
            phases=[Phase.generate],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
