"""The household's best, in survival and at today's deck."""

from skill.core.achievements import Place, daily_board, player_of, survival_board
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.records import day_of
from skill.core.reply import Listing, Message, each_of, say
from skill.core.session import Session, Turn, tell
from skill.core.state import Mode
from skill.dialog.handlers import aside

_MOST_TOLD = 5


@aside(Intent.LEADERBOARD)
def tell_boards(session: Session, heard: Heard, now: float) -> Turn:
    if session.household.is_unread:
        return tell(session, say("records-unreachable"))
    runs, today = survival_board(session), daily_board(session, day_of(now))
    return tell(
        session,
        say("board-survival", entries=_entries(runs)) if runs else say("board-no-survival"),
        say("board-daily", entries=_entries(today)) if today else say("board-no-daily"),
    )


def of_last_game(session: Session, now: float) -> Message | None:
    """After a game for one, "who won?" is about the others who have played it too."""
    last = session.state
    if last is None or not last.is_over or last.kind not in (Mode.DAILY, Mode.SURVIVAL):
        return None
    is_daily = last.kind == Mode.DAILY
    board = daily_board(session, day_of(now)) if is_daily else survival_board(session)
    return say(f"board-{last.kind}", entries=_entries(board)) if len(board) > 1 else None


def _entries(board: list[Place]) -> Listing:
    return each_of(
        say("score-entry", player=player_of(place.record), count=place.cards)
        for place in board[:_MOST_TOLD]
    )
