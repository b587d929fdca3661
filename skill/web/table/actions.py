"""What people do at a table, by a button or a word. What cannot be raises `RefusalError`."""

import math
from collections.abc import Sequence
from dataclasses import replace

from skill.core import challenges
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Expects
from skill.core.records import player_key
from skill.core.reply import Part, Player, RefusalError, say
from skill.core.settings import CASTLE
from skill.dialog import topics
from skill.dialog.commands.choosing import Who
from skill.dialog.conversation import announce
from skill.dialog.prompting import prompt_for, view
from skill.games import game_named
from skill.web.table import ledger, lobby, refereeing, seating
from skill.web.table.ledger import Outcome
from skill.web.table.play import Doubt, Play
from skill.web.table.race import Race
from skill.web.table.state import Table
from skill.web.table.verdict import item_in

_LONGEST_CARD = 60  # seconds


def leave(play: Play, owner: str) -> None:
    if (before := play.table).seat_of(owner) is None:
        return
    sit_out(play, owner)
    play.table = seating.without(play.table, owner)
    play.tell(None, say("ui-left", player=_player(before, owner)), *_new_deputy(before, play.table))


def choose(play: Play, field_id: str, value: object) -> None:
    before, play.table = play.table, lobby.with_value(play.table, play.known, field_id, value)
    play.publish(before)
    play.tell(None, *_new_deputy(before, play.table))


def sit_out(play: Play, owner: str) -> None:
    """Out of the running game. Where that keeps its seats, the table moves for them."""
    before, seat = play.table, play.table.playing_seat(owner)
    if seat is None:
        return
    if not any(before.playing_seat(one.owner) not in (None, seat) for one in before.seats):
        end(play)
        return
    if play.race and before.awaited == {seat} and set(before.moved) - {seat}:
        refereeing.move_on(play)  # all the others have had their try at this card
        if not (before := play.table).session.is_playing:
            return
    session, reply = play.preview(Heard(Intent.LEAVE, seat=seat))
    if play.race:
        play.race.taps.pop(seat, None)
    if session.state and seat in session.state.away:
        late = before.late | ({seat} & before.awaited if before.is_studying else set())
        table = replace(before, session=session, players=before.owners, late=late)
        play.table = table.with_seats(before.seats)
        outcomes = [Outcome(reply)]
        if play.table.is_studying and not play.table.awaited:  # the others were waiting for them
            outcomes += play.moved(seat, before.controls.stand_in(session, seat))
        play.publish(before, outcomes)
    else:
        players = tuple("" if one == owner else one for one in before.owners)
        play.table = replace(before, players=players)
        play.publish(before)


def play_along(play: Play, owner: str) -> None:
    """A watcher takes a new seat in the running game, or the one that they have left."""
    before, own = play.table, play.table.seat(owner)
    if own is None or not before.session.is_playing or before.playing_seat(owner) is not None:
        return
    name, owners, keys = own.name, list(before.owners), before.session.current.keys
    seat = keys.index(own.key) if own.key in keys else len(owners)
    seat = owners.index(owner) if owner in owners else seat
    is_new, outcomes = seat == len(owners), []
    if is_new and player_key(name) in map(player_key, before.session.current.names):
        raise RefusalError(say("name-twice", name=name))
    session = before.session
    if is_new or seat in before.gone:
        wish = Heard(Intent.JOIN, names=(name,)) if is_new else Heard(Intent.JOIN, seat=seat)
        session, reply = play.preview(wish)
        if not session.state or seat in session.state.away or seat >= session.current.players:
            raise RefusalError(say("ui-next-game"))
        session, reply = before.controls.after_joining(session, reply)
        outcomes.append(Outcome(reply))
    owners[seat : seat + 1] = [owner]
    is_to_study = is_new or before.is_studying or seat in before.late  # nobody looks twice
    walls = before.controls.to_study(session) if outcomes and is_to_study else ()
    late = before.late | {seat} if walls and not before.is_studying else before.late - {seat}
    table = replace(before, session=session, players=tuple(owners), late=late)
    play.table = table.with_seats(before.seats)
    play.publish(before, outcomes)
    play.tell(owner, *(topics.told(session, Heard(Intent.RULES)) if is_new else ()))
    play.tell(owner, *walls, role="walls")


def start(play: Play) -> None:
    table = play.table
    if table.session.is_playing:
        return
    if not table.seats:
        raise RefusalError(say("ui-nobody"))
    settings = table.session.settings
    settings = replace(settings, bots=min(settings.bots, lobby.bots_in(table)))
    game_named(table.game).check_seats(settings)
    play.table = replace(table, session=table.session.with_household(settings=settings), night=0)
    wish = Heard(Intent.PLAY, game=table.game)
    if table.game == CASTLE and table.night:
        wish = Heard(Intent.NIGHT, numbers=(table.night,))
    _begin(play, tuple(seat.owner for seat in table.seats), wish)


def show_stage(play: Play, owner: str) -> None:
    before, play.table = play.table, seating.with_stage(play.table, owner)
    play.publish(before)


def rest(play: Play, owner: str, is_resting: bool) -> None:
    """Survival's clock waits while its player is in the menu."""
    table = play.table
    if play.race and table.owners == (owner,) and table.controls.has_survival:
        play.race.rest(is_resting, play.clock.now())
        play.publish(table)


def start_alone(play: Play, owner: str, wish: Heard) -> None:
    """A lesson or a game for one, which the others watch."""
    table = play.table
    if not table.session.is_playing and table.seat_of(owner) is not None:
        _begin(play, (owner,), wish)


def start_challenge(play: Play, owner: str, numbers: Sequence[int]) -> None:
    """One of cards is for one player, and a lightning minute for the whole table."""
    table, number = play.table, challenges.number_in(numbers)
    wish = Heard(Intent.CHALLENGE, numbers=(number,))
    if challenges.challenge(number).cards:
        start_alone(play, owner, wish)
    elif not table.is_run_by(owner):
        raise RefusalError(say("ui-host-only"))
    elif table.seats and not table.session.is_playing:
        _begin(play, tuple(seat.owner for seat in table.seats), wish)


def end(play: Play) -> None:
    if (before := play.table).session.is_playing:
        play.table = replace(ledger.cleared(before), told=())
        said = say("ui-lesson-ended" if before.session.is_lesson else "ui-ended")
        play.publish(before, [Outcome(announce(play.table.session, said))])


def move(play: Play, owner: str, heard: Heard, seconds: float, arrived: float) -> bool:
    """`seconds` is the player's time for the card. Returns whether it was taken."""
    before, race, seat = play.table, play.race, play.table.playing_seat(owner)
    if seat is None or (race and seat in race.taps):
        return False
    if play.is_restored and play.news.card and not race and seconds < math.inf:
        # The card was open on that phone when the server stopped, so its race goes on.
        race = play.race = Race(play.clock.now() - min(seconds, _LONGEST_CARD))
        play.publish(before)
    if race:
        race.rest(False, play.clock.now())
    item = item_in(heard)
    is_early = race.is_early(seconds, arrived) if race else bool(play.news.card)
    if is_early and heard.intent is Intent.ANSWER:
        if not heard.is_faint:
            refereeing.too_late(play, seat, item)
        return False
    play.doubts.pop(seat, None)
    is_anytime = heard.intent in (Intent.UNDO, Intent.NEXT) and not before.is_studying
    if not is_anytime and (seat not in before.awaited or (play.news.card and not race)):
        return False
    if not before.is_studying:
        session, reply = play.preview(heard)
        # One device's doubt or mistake must not hold up the table.
        if session.question and session.question.move:
            ask_back(play, seat, replace(session.question.move, seat=heard.seat), *reply.question)
            return True
        if session.is_playing and (session.question or session.state == before.session.state):
            if not heard.is_faint:
                play.tell(owner, *((say("missed"),) if session.question else reply.parts))
            return False
        if reply.verdict == "wrong" and refereeing.could_be_late(play, seat, item, arrived):
            refereeing.too_late(play, seat, item)
            return False
    if race and heard.intent is Intent.ANSWER:
        race.enter(seat, heard, seconds, refereeing.head_start(play, seat), arrived)
        return True
    play.publish(before, play.moved(seat, heard))
    if play.table.is_studying and not before.is_studying:  # a lesson's next villa
        _show_all(play)
    elif play.table.asked == before.asked and before.prompt.expects is Expects.TIP:
        waiting = play.table.named(play.table.awaited)
        own = prompt_for(play.table.session, seat).private
        play.tell(owner, *own, say("ui-waiting-for", players=waiting), role="secret")
    elif play.table.asked == before.asked and play.table.prompt.question != before.prompt.question:
        is_private = not play.table.prompt.player or play.table.prompt.player.seat == seat
        play.tell(owner, *(play.table.prompt.question if is_private else ()), role="question")
    return True


def ask_back(play: Play, seat: int, meant: Heard, *question: Part) -> None:
    play.doubts[seat] = Doubt(meant, question)
    play.tell(play.table.owners[seat], *question)


def start_afresh(play: Play, seat: int) -> None:
    """Drops a doubt, and whatever has been picked by word or by tap."""
    table = play.table
    play.doubts.pop(seat, None)
    if seat in table.awaited:
        play.table = replace(table, session=table.controls.without_picks(table.session))
    play.tell(table.owners[seat], say("no-harm"), role="cleared")


def catch_up(play: Play, seat: int) -> None:
    """Whoever missed the studying has done it now."""
    before, play.table = play.table, replace(play.table, late=play.table.late - {seat})
    play.news.kept = [one for one in play.news.kept if one.role != "walls"]
    play.publish(before)


def repeat(play: Play, owner: str) -> None:
    """Says what that device's screen asks."""
    table, seat = play.table, play.table.playing_seat(owner)
    if not table.session.is_playing or (play.news.card and not play.race):
        return
    if table.is_studying or seat in table.late:
        play.tell(owner, *table.controls.to_study(table.session), role="walls")
        return
    prompt = prompt_for(table.session, seat)
    play.tell(owner, *prompt.private, role="secret")
    situation = table.controls.situation(table.session, seat)
    play.tell(owner, *situation, *prompt.question, role="question")


def _begin(play: Play, players: tuple[str, ...], wish: Heard) -> None:
    """All is explained again if anybody is new."""
    play.look_up()
    before = play.table
    table = ledger.cleared(before, has_podium=False)
    briefed = table.session.briefed if table.briefed.issuperset(players) else frozenset()
    session = table.session.with_household(briefed=briefed)
    session = session.with_conversation(active=table.game, wanted=table.game)
    play.table = replace(table, session=session)
    outcomes = [play.respond(wish)]
    if isinstance(play.table.session.question, Who):
        outcomes = [play.respond(Heard(Intent.NAME, seat=table.seat_of(players[0])))]
    if not play.table.session.is_playing:
        play.table = before
        raise RefusalError(say("ui-cannot-start"))
    present = table.briefed.union(players)  # those who watch a game for one hear its rules too
    table = replace(play.table, players=players, briefed=present, podium=(), told=())
    play.table = table
    play.is_briefing = bool(view(table.session).card) and not table.session.is_lesson
    play.publish(before, [*outcomes, *map(play.respond, table.controls.after_start)])


def _show_all(play: Play) -> None:
    before = play.table
    for heard in before.controls.after_start:
        play.news.pass_on(replace(play.respond(heard).reply, question=()), "walls")
    play.publish(before)


def _new_deputy(before: Table, after: Table) -> list[Part]:
    is_new = after.deputy not in ("", before.deputy)
    return [say("ui-runs-the-table", player=_player(after, after.deputy))] if is_new else []


def _player(table: Table, owner: str) -> Player:
    return Player(0, table.name_of(owner))
