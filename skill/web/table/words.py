"""What a word at one phone does: the same as that phone's buttons, and for its seat alone."""

from dataclasses import replace

from skill.core.commands import PROGRESS, Intent
from skill.core.heard import Heard, Setting
from skill.core.prompt import Expects, Listening
from skill.core.reply import Message, Player, RefusalError, say
from skill.core.settings import BLITZ, CASTLE, GRUSEL, LIGHTNING, OWN_SETTINGS, GameName, changed
from skill.dialog import topics
from skill.dialog.commands import pace as pace_commands
from skill.dialog.prompting import listening_now
from skill.language.wording import Wording
from skill.web.table import actions, refereeing
from skill.web.table.controls import groups_for
from skill.web.table.play import Play
from skill.web.table.seating import meaning_of
from skill.web.table.state import Table
from skill.web.table.verdict import item_in

_ASIDES = {*topics.INTENTS, Intent.HELP, Intent.WHOSE_TURN, Intent.WHO_PLAYS, Intent.LEAVE_IT}
_ASIDES |= {Intent.DIARY}
_ABOUT_THE_VILLA = (Intent.RING, Intent.DEVIL_OPTIONS, Intent.WHERE_IS)
_WALLS = (Intent.LEFT_WALL, Intent.RIGHT_WALL)
_READY = (Intent.CONTINUE, Intent.NEXT, Intent.YES)
_YES_OR_NO = {Intent.YES: True, Intent.RIGHT: True, Intent.NO: False, Intent.WRONG: False}
_FOR_ONE = (Intent.LEARN, Intent.LEARN_CARDS, Intent.LEARN_VILLA, Intent.SURVIVAL)
_GAME_OF = {Intent.PLAY_CARDS: BLITZ, Intent.PLAY_VILLA: GRUSEL}
_GAME_OF |= {Intent.CASTLE: CASTLE, Intent.LIGHTNING: LIGHTNING}
_STARTS = (Intent.PLAY, Intent.PLAY_AGAIN, *_GAME_OF)
_STOPS = (Intent.STOP, Intent.MENU, Intent.CANCEL, Intent.START_OVER)


def listening_of(table: Table, owner: str) -> Listening:
    """A name that is also a word of the game is not listened for."""
    listens = listening_now(table.session, table.playing_seat(owner))
    names = tuple(
        Wording(table.locale).name(Player(at)) if meaning_of(name, table.locale) else name
        for at, name in enumerate(listens.names)
    )
    return listens._replace(names=names)


def wanted_of(table: Table, owner: str) -> Message:
    """What that seat could say now."""
    if not table.session.is_playing:
        return say("ui-help-host" if table.is_run_by(owner) else "ui-help-guest")
    if table.playing_seat(owner) not in table.awaited:
        return say("ui-wanted-nothing")
    return say(f"ui-wanted-{table.prompt.expects}")


def hear(play: Play, owner: str, heard: Heard, asked: int, seconds: float, arrived: float) -> bool:
    """Returns whether any wish was taken. A refusal is told to that device alone."""
    play.speaking |= {owner}
    taken = [_hear_one(play, owner, wish, asked, seconds, arrived) for wish in heard.wishes]
    return any(taken)


def _hear_one(
    play: Play, owner: str, heard: Heard, asked: int, seconds: float, arrived: float
) -> bool:
    try:
        if heard.intent is Intent.UNKNOWN and heard.unknown:
            raise RefusalError(say("missed-part", words=heard.unknown.text))
        if _is_answered_aside(play, owner, heard):
            return True
        if not play.table.session.is_playing:
            return _between_games(play, owner, heard)
        return _in_a_game(play, owner, heard, asked, seconds, arrived)
    except RefusalError as refusal:
        play.tell(owner, refusal.message)
        return False


def _is_answered_aside(play: Play, owner: str, heard: Heard) -> bool:
    table, intent = play.table, heard.intent
    is_late, is_playing = table.playing_seat(owner) in table.late, table.session.is_playing
    if intent is Intent.REPEAT or (intent in _WALLS and is_late):
        actions.repeat(play, owner)
    elif intent in PROGRESS or intent is Intent.LEADERBOARD:
        play.known = play.records.read()
        about = table.name_of(owner) if intent in PROGRESS else None
        play.tell(owner, *play.preview(Heard(intent, about=about))[1].parts)
    elif intent is Intent.HELP and not is_playing:
        play.tell(owner, wanted_of(table, owner))
    elif intent in _ASIDES or (is_playing and intent in (*_ABOUT_THE_VILLA, *_WALLS)):
        is_of_walls = table.is_studying and intent in (*_WALLS, Intent.WHERE_IS)
        play.tell(owner, *play.preview(heard)[1].parts, role="walls" if is_of_walls else "aside")
    elif intent in pace_commands.INTENTS:
        _check_host(table, owner)
        session, reply = play.preview(heard)
        play.table = replace(table, session=table.session.with_household(pace=session.pace))
        play.tell(None, *reply.parts)
    else:
        return False
    return True


def _between_games(play: Play, owner: str, heard: Heard) -> bool:
    table = play.table
    if heard.intent in _FOR_ONE:
        if heard.intent is not Intent.SURVIVAL and not table.is_run_by(owner):
            raise RefusalError(say("ui-lesson-by-the-menu"))
        actions.start_alone(play, owner, Heard(heard.intent))
        return True
    if heard.intent is Intent.CHALLENGE:
        actions.start_challenge(play, owner, heard.numbers)
        return True
    if heard.intent not in (Intent.SET, *_STARTS):
        return False
    _check_host(table, owner)
    changes = tuple(one for one in heard.changes if one.setting is not Setting.PLAYERS)
    named = {one.setting for one in changes}
    meant = (game for game, own in OWN_SETTINGS.items() if named & own)
    game = GameName(_GAME_OF.get(heard.intent) or next(meant, table.game))
    settings = changed(table.session.settings, changes)
    if changes or heard.unknown:
        wish = Heard(Intent.SET, changes=changes, unknown=heard.unknown, game=game)
        play.tell(owner if heard.unknown else None, *play.preview(wish)[1].parts)
    if heard.unknown:
        return False
    play.table = replace(table, game=game, session=table.session.with_household(settings=settings))
    play.publish(play.table)
    if heard.intent in _STARTS:
        actions.start(play)
    return True


def _in_a_game(
    play: Play, owner: str, heard: Heard, asked: int, seconds: float, arrived: float
) -> bool:
    table, intent, seat = play.table, heard.intent, play.table.playing_seat(owner)
    if seat is None:
        if intent is Intent.JOIN:
            actions.play_along(play, owner)
        return intent is Intent.JOIN
    if intent in _STOPS and table.session.is_lesson:
        actions.end(play)
        return True
    is_picking = table.prompt.expects in (Expects.PUSH, Expects.DEVIL)
    if intent is Intent.CANCEL and (is_picking or seat in play.doubts):
        actions.start_afresh(play, seat)
        return True
    if intent is Intent.NEXT and play.is_briefing and table.is_run_by(owner):
        refereeing.count_down(play)
        return True
    if intent is Intent.ANSWER and asked == table.asked - 1 and not heard.is_faint:
        refereeing.too_late(play, seat, item_in(heard))
    if intent in (*_STOPS, Intent.LEAVE):  # too final to be left to a word across a noisy table
        raise RefusalError(say("ui-by-the-menu"))
    if seat in table.late or table.is_studying:
        if intent not in _READY:
            return False
        if seat in table.late:
            actions.catch_up(play, seat)
            return True
        own: Heard | None = Heard(Intent.CONTINUE)
    elif seat in play.doubts and (agrees := _agrees(table, intent)) is not None:
        if not agrees:
            actions.start_afresh(play, seat)
            actions.repeat(play, owner)
            return True
        own = play.doubts[seat].move
    else:
        buttons = (one for group in groups_for(table, seat) for one in group.buttons)
        offered = {one.heard.intent for one in buttons if one.heard and one.is_open is not False}
        guess = heard.guess if intent is Intent.UNKNOWN else None
        meant = (guess.meant or Heard(guess.intent)) if guess else heard
        own = table.controls.own_move(table.session, seat, meant, offered)
        if guess:
            if is_asked := bool(own and asked == table.asked and seat in table.awaited):
                actions.ask_back(play, seat, own or meant, say("guess", words=guess.words))
            return is_asked
    return bool(own and asked == table.asked and actions.move(play, owner, own, seconds, arrived))


def _agrees(table: Table, intent: Intent) -> bool | None:
    """Over a bet, "right" and "wrong" are the bet itself."""
    is_bet = table.prompt.expects is Expects.TIP and intent in (Intent.RIGHT, Intent.WRONG)
    return None if is_bet else _YES_OR_NO.get(intent)


def _check_host(table: Table, owner: str) -> None:
    if not table.is_run_by(owner):
        raise RefusalError(say("ui-host-only"))
