"""At a household's limits, nothing is dropped unasked."""

import pytest

from skill.core.household import MOST_MEMBERS, MOST_WAITING, Member
from skill.core.people import everyone_in
from skill.core.records import Record
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.prompting import heard_now
from skill.language.locale import Locale
from skill.language.wording import plain_text
from skill.storage.codec import dump_session
from skill.storage.keeper import Keeper
from skill.storage.sqlite import SqliteStore

ENGLISH, FRESH = Locale("en"), new_session(Settings("en", "de"), 1)


def visit(store, *lines):
    """What is stored afterwards, and all that was said."""
    keeper, told = Keeper(store, "home", FRESH), ""
    session = keeper.open()
    session, _ = keeper.keep(session, *greet(session, 5))
    for line in lines:
        before = keeper.refresh(session)
        session, reply = keeper.keep(before, *respond(before, heard_now(line, ENGLISH, before), 5))
        told += plain_text(reply, ENGLISH)
    return keeper.open(), told


def test_a_full_household_takes_a_newcomer_only_once_somebody_is_forgotten(tmp_path):
    store = SqliteStore(tmp_path / "saves")
    members = (Member("oma", "Oma"), *(Member(f"g{n}", f"G{n}") for n in range(1, MOST_MEMBERS)))
    records = tuple(Record(one.key, games=1) for one in members)
    store.save("home", dump_session(FRESH.with_household(members=members, records=records)), 0)
    stored, told = visit(store, "I'm Zelda")
    assert "Have me forget one first" in told
    assert (stored.household.records, "zelda" in everyone_in(stored)) == (records, False)
    stored, _ = visit(store, "forget Oma", "yes, forget Oma", "I'm Zelda")
    assert (stored.household.records, "zelda" in everyone_in(stored)) == (records[1:], True)


def begun(session):
    return [one.settings.cards for one in session.household.all_games if one.has_begun]


@pytest.mark.parametrize(
    ("answers", "gone"),
    [(["no"], None), (["no", "rules", "okay"], None), (["yes"], 2), (["next", "yes"], 3)],
)
def test_with_no_room_for_a_game_the_players_choose_which_to_give_up(tmp_path, answers, gone):
    store, lengths = SqliteStore(tmp_path / "saves"), range(2, 2 + MOST_WAITING)
    for cards in lengths:
        stored, _ = visit(store, f"play {cards} cards", "pass")
    assert begun(stored) == [*lengths]
    stored, told = visit(store, "play 30 cards", *answers)
    assert ("I can keep no more" in told, "Give up the card game?" in told) == (True, True)
    assert sorted(begun(stored)) == [cards for cards in lengths if cards != gone]
