"""How much one household keeps. Past a limit, the players are told what has gone."""

from skill.core.achievements import player_of
from skill.core.records import EVERYONE, combined
from skill.core.reply import Message, all_of, say
from skill.core.session import Session
from skill.dialog import forgetting, shelf

MOST_PLAYERS, MOST_WAITING = 200, 16


def within_limits(session: Session) -> tuple[Session, list[Message]]:
    """For a session as it is stored."""
    session, said = with_fewer_games(session)
    session = settled(session)
    keys = [member.key for member in session.household.members if member.key != EVERYONE]
    if len(keys) <= MOST_PLAYERS:
        return session, said
    played = {
        one.key: one.answers + one.games + one.villa_games for one in session.household.records
    }
    busy = forgetting.busy(session)
    idle = sorted((key for key in keys if key not in busy), key=lambda key: played.get(key, -1))
    gone = idle[: len(keys) - MOST_PLAYERS]
    if players := [player_of(record) for record in session.household.records if record.key in gone]:
        said.append(say("records-full", most=MOST_PLAYERS, players=all_of(players)))
    for key in gone:
        session = forgetting.without_player(session, key)
    return session, said


def with_fewer_games(session: Session) -> tuple[Session, list[Message]]:
    if oldest := list(session.household.shelf[:-MOST_WAITING]):
        return shelf.without(session, oldest), [say("games-full", most=MOST_WAITING)]
    return session, []


def settled(session: Session) -> Session:
    records = combined(session.household.records, session.conversation.earned)
    return session.with_household(records=records).with_conversation(earned=())
