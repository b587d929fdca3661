"""What is kept about each player: their level and records, and forgetting them."""

from dataclasses import dataclass, replace

from skill.core.achievements import player_of, record_of
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Prompt
from skill.core.records import EVERYONE, LONE, Record, player_key
from skill.core.reply import Message, Player, RefusalError, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import BOT_SEATS, GRUSEL, Settings
from skill.core.telling import level_of
from skill.dialog import forgetting
from skill.dialog.handlers import aside, at_the_game, command
from skill.dialog.playing import outside_lessons
from skill.dialog.prompting import prompt_for
from skill.dialog.yes_or_no import YesOrNo


def seat_meant(settings: Settings, heard: Heard) -> int:
    if heard.seat is None and settings.players > 1:
        raise RefusalError(say("name-first", player=settings.player(0)))
    if heard.seat is not None and heard.seat >= settings.players:
        raise RefusalError(say("not-playing", player=settings.player(heard.seat)))
    return heard.seat or 0


@aside(Intent.PLAYS_EASY, Intent.PLAYS_NORMAL)
def set_level(session: Session, heard: Heard, now: float) -> Turn:
    """It holds from the next card on, and in every later game."""
    settings, is_easy = session.current, heard.intent is Intent.PLAYS_EASY
    if _is_absent_call_sign(settings, heard) and heard.seat is not None:
        key = player_key(heard.seat)
        said = [say("plays-easy" if is_easy else "plays-normal", player=Player(heard.seat))]
    else:
        seat = seat_meant(settings, heard)
        key, said = settings.keys[seat], [level_of(settings, seat, is_easy)]
    easy = session.household.easy | {key} if is_easy else session.household.easy - {key}
    session = session.with_household(easy=easy).with_each(lambda state: state.with_easy(easy))
    how = say("explain-easy-villa" if session.game_in_mind == GRUSEL else "explain-easy")
    return tell(session, *said, *([how] if is_easy else []))


@aside(Intent.RECORDS)
def tell_records(session: Session, heard: Heard, now: float) -> Turn:
    if session.household.is_unread:
        return tell(session, say("records-unreachable"))
    is_named = heard.seat is not None or heard.about is not None
    keys = (_key_meant(session, heard),) if is_named else _seated(session).keys
    names = forgetting.everyone_in(session)
    records = (replace(record_of(session, key), name=names.get(key)) for key in keys)
    said = [one for record in records for one in record_told(record, record.key != LONE)]
    return tell(session, *said)


def record_told(record: Record, is_named: bool) -> list[Message]:
    said = []
    if record.answers:
        percent = round(100 * record.right / record.answers)
        said += [say("record-accuracy", percent=percent, count=record.answers)]
    if record.best_streak:
        said.append(say("best-streak", count=record.best_streak))
    if record.timed:
        said.append(say("reaction", seconds=round(record.milliseconds / record.timed / 1000, 1)))
    if record.fastest:
        said.append(say("record-fastest", seconds=round(record.fastest / 1000, 1)))
    if record.games or record.villa_games:
        games, wins = record.games + record.villa_games, record.wins + record.villa_wins
        said += [say("record-games", count=games), *[say("record-wins", count=wins)] * bool(wins)]
    if record.survival:
        said.append(say("record-survival", count=record.survival))
    if record.rungs:
        said.append(say("record-rungs", count=record.rungs))
    if record.villa_rungs:
        said.append(say("record-villa-rungs", count=record.villa_rungs))
    if record.daily.days_in_a_row:
        said.append(say("record-daily", count=record.daily.days_in_a_row))
    name = [say("to-player", player=player_of(record))] if is_named else []
    return [*name, *(said or [say("no-records")])]


@dataclass(frozen=True)
class Forget(YesOrNo):
    key: str = EVERYONE

    def asked(self, session: Session) -> Message:
        if self.key in (EVERYONE, LONE):
            return say("ask-forget-all" if self.key == EVERYONE else "ask-forget-you")
        return say("ask-forget", player=_known_as(session, self.key))

    def ask(self, session: Session, behind: Prompt) -> Prompt:
        prompt = super().ask(session, behind).listing(frozenset({Intent.WHY}))
        return prompt._replace(help=(say("help-forget"), *prompt.help))

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        if heard.intent is Intent.WHY:
            return tell(session, *prompt_for(session).help)
        return super().respond(session, heard, now)

    def agreed(self, session: Session, now: float) -> Turn:
        if self.key == EVERYONE:
            usual = Settings(session.settings.home, session.settings.foreign)
            left = forgetting.blank(session, usual)
        else:
            left = forgetting.without_player(session, self.key)
        return Turn(left, (say("forgotten"),), erased=self.key)

    def declined(self, session: Session) -> Turn:
        return tell(session, say("nothing-forgotten"))

    def missed(self, session: Session) -> Turn:
        """So that a later "yes" in the room erases nothing."""
        return self.declined(session.popped())


@command(Intent.FORGET, Intent.FORGET_ALL)
def ask_to_forget(session: Session, heard: Heard, now: float) -> Turn:
    key = EVERYONE if heard.intent is Intent.FORGET_ALL else _key_meant(session, heard)
    is_shared = forgetting.shares_a_game(session, key)
    warning = [say("forget-ends-shared", player=_known_as(session, key))] if is_shared else []
    return tell(session.pushed(Forget(key)), *warning)


def _known_as(session: Session, key: str) -> Player:
    return player_of(Record(key, forgetting.everyone_in(session).get(key)))


def _is_absent_call_sign(settings: Settings, heard: Heard) -> bool:
    """Fox, Panda and the others can be spoken of, however many are playing."""
    is_call_sign = heard.seat is not None and heard.seat < BOT_SEATS and not settings.names
    return is_call_sign and (settings.players == 1 or player_key(heard.seat) not in settings.keys)


def _seated(session: Session) -> Settings:
    """A lesson and the drill are played by nobody in particular."""
    return outside_lessons(at_the_game(session)).current


def _key_meant(session: Session, heard: Heard) -> str:
    if heard.about is not None:
        key = player_key(heard.about)
        if key not in forgetting.everyone_in(session):
            raise RefusalError(
                say("records-unreachable" if session.household.is_unread else "no-such-player")
            )
        return key
    settings = _seated(session) if heard.seat is None else session.current
    if _is_absent_call_sign(settings, heard):
        return player_key(heard.seat)
    return settings.keys[seat_meant(settings, heard)]
