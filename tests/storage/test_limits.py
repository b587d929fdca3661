"""Past a household's limits, what matters least gives way, and the players are told."""

from dataclasses import replace

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.household import MOST_WAITING
from skill.core.nouns import MOST_PLAYERS
from skill.core.records import Record
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session
from skill.language.locale import Locale
from skill.language.wording import plain_text
from skill.storage.codec import dump_session
from skill.storage.keeper import Keeper
from skill.storage.sqlite import SqliteStore

FRESH = new_session(Settings("en", "de"), 1)


def visit(store, name, intent):
    keeper = Keeper(store, "home", FRESH)
    before = keeper.open()
    seated = before.with_household(settings=replace(before.settings, names=(name,)))
    session, reply = keeper.keep(before, *greet(seated, 5, Heard(intent)))
    return session, plain_text(reply, Locale("en"))


def test_whoever_played_least_makes_room_and_is_named(tmp_path):
    store = SqliteStore(tmp_path / "saves")
    guests = (
        Record(f"guest {n}", f"Guest {n}", games=2 + abs(n - 7)) for n in range(1, MOST_PLAYERS)
    )
    records = (Record("oma", "Oma", games=1000), *guests)
    store.save("home", dump_session(FRESH.with_household(records=records)), 0)
    session, told = visit(store, "Zelda", Intent.PLAY)
    assert "whoever played least: Guest 7." in told
    assert {*records} - {*session.household.records} == {records[7]}


def test_the_game_that_has_waited_longest_makes_room(tmp_path):
    store = SqliteStore(tmp_path / "saves")
    visits = [visit(store, f"Guest {n}", Intent.CARD_LADDER) for n in range(MOST_WAITING + 2)]
    assert ["oldest has gone" in told for _, told in visits[-2:]] == [False, True]
    assert visits[-1][0].household.shelf[0].settings.names == ("Guest 1",)
