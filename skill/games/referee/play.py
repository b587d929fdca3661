"""Whatever is said to the referee."""

from collections.abc import Sequence
from dataclasses import replace

from engine.blitz.rules import most_cards
from skill.core.commands import SCORING, Intent
from skill.core.heard import Change, Heard, Setting
from skill.core.reply import Part, Sound, Verdict, all_of, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import RULE_SETTINGS, Settings, changed
from skill.core.telling import summary
from skill.games.referee import asking, dealing, rulings, scoring, seating
from skill.games.referee.sheet import Sheet
from skill.games.referee.state import BoxState, Step

_GO_ON, _YES = (Intent.NEXT, Intent.CONTINUE), (Intent.YES, Intent.ALL_RIGHT)
_NOBODY = (Intent.NOBODY_KNOWS, Intent.ALL_WRONG)
_OF_THE_CARDS = RULE_SETTINGS | {Setting.ROOM, Setting.FOREIGN}
_BRIEFED = "referee-deals"


def respond(session: Session, state: BoxState, heard: Heard) -> Turn | None:
    intent = heard.intent
    if intent in SCORING or intent in (Intent.SHARE, Intent.TIP) or heard.later:
        return _score(session, state, heard)
    if intent in _NOBODY or (intent is Intent.CLAIM_NONE and state.card):
        return _turn(session, *scoring.unclaimed(state.remembered()))
    if intent is Intent.PASS or (intent in _YES and state.card):  # players say these to each other
        return tell(session)
    is_plain_play = intent is Intent.PLAY and not heard.changes and not heard.game
    goes_on = intent in (*_GO_ON, *_YES)
    if intent is Intent.DEAL or (state.is_dealing and (goes_on or is_plain_play)):
        return _deal(session, state)
    if goes_on:
        return _turn(session, replace(state, card=None), [say("box-say-it")])
    match intent:
        case Intent.ANSWER:
            return None if heard.is_faint else _item_named(session, state, heard)
        case Intent.NAME if state.card:
            return _score(session, state, replace(heard, intent=Intent.AWARD))
        case Intent.NAME:  # somebody may only have been called
            return tell(session, say("box-name-someone", player=state.settings.player(0)))
        case Intent.NO:
            return tell(session, say("take-your-time"))
        case Intent.WHY | Intent.HINT if state.is_secret:
            return _turn(session, *rulings.revealed(state))
        case Intent.UNDO:
            return _turn(session, *scoring.undone(state))
        case Intent.FINAL_SCORE:
            last = state if state.has_ended else state.remembered()
            return _turn(session, replace(last, has_ended=True, card=None), [])
        case Intent.OWN_CARDS:
            own = replace(state, pile=None, card=None if state.is_secret else state.card)
            return _turn(session, own, [say("box-own-cards")])
        case Intent.SET if not heard.unknown:
            return _set(session, state, heard)
        case Intent.REFEREE:
            return _with_settings(session, state, _as_set(state, session.settings))
        case Intent.EASIER | Intent.HARDER:
            return tell(
                session, *asking.room_and_rules(state.settings), say("help-referee-settings")
            )
        case Intent.NAMES | Intent.JOIN | Intent.LEAVE:
            return _people(session, state, heard)
    return None


def _turn(
    session: Session, state: BoxState, said: Sequence[Part], verdict: Verdict | None = None
) -> Turn:
    """The game ends by itself with the last of its own cards."""
    if state.pile == () and state.card is None:
        state = replace(state, has_ended=True)
    if not state.has_ended:
        return Turn(session.holding(state), tuple(said), verdict)
    winners = tuple(map(state.settings.player, state.sheet.leaders))
    return Turn(session.holding(state), (*said, *scoring.result(state)), verdict, winners)


def _score(session: Session, state: BoxState, heard: Heard) -> Turn:
    """All of one utterance is one step for an undo."""
    before, said = state, list[Part]()
    state = state.remembered()
    for entry in _entries(heard, before):
        state, seats = seating.seats_of(session, state, entry)
        state, told = scoring.enter(state, entry, seats)
        said = [*filter(scoring.is_lasting, said), *told]
    if not state.steps:  # the first name has replaced the call signs
        state = replace(state, steps=(Step(Sheet(), before.card),))
    welcome = [] if heard.intent is Intent.PENALTY else seating.welcome(before, state)
    return _turn(session, state, [*welcome, *said])


def _entries(heard: Heard, state: BoxState) -> list[Heard]:
    """ "Fox right, Panda wrong" and "two for Fox" come in the words of Gruselrunde."""
    if heard.intent is Intent.TIP:
        tips = sorted(heard.tips, key=lambda tip: tip[1])
        return [Heard(Intent.AWARD if won else Intent.PENALTY, seats=(seat,)) for seat, won in tips]
    if heard.intent is Intent.SHARE:
        shares = zip(heard.seats, heard.numbers, strict=False)
        given = [Heard(Intent.AWARD, seats=(seat,), numbers=(count,)) for seat, count in shares]
        return given or [Heard(Intent.AWARD, seats=heard.seats)]
    entries = [_judged(one, state) if one.is_a_deed else one for one in heard.wishes]
    scoring_ones = (one for one in entries if one.intent in SCORING)
    return sorted(scoring_ones, key=lambda one: one.intent is not Intent.PENALTY)


def _judged(deed: Heard, state: BoxState) -> Heard:
    if state.card is None:
        return deed
    is_right = rulings.is_right(deed.calls[0], state.card, state.settings)
    return Heard(Intent.AWARD if is_right else Intent.PENALTY, seats=deed.seats)


def _item_named(session: Session, state: BoxState, heard: Heard) -> Turn:
    call, card, settings = heard.calls[0], state.card, state.settings
    is_an_answer = heard.seats or (state.is_secret and call.colour is call.options[0].item.colour)
    if heard.figures == 2 or (heard.figures == 1 == len(heard.calls) and not is_an_answer):
        if room := rulings.room_of_their_box(state, heard):
            moved = _set(session, state, Heard(Intent.SET, changes=(Change(Setting.ROOM, room),)))
            return moved.then(
                _item_named(moved.session, moved.session.of(BoxState) or state, heard)
            )
        return _turn(session, *rulings.described(state, heard))
    if card is None or len(heard.calls) > 1:
        return tell(session, *asking.prompt(state).nudge)
    is_right = rulings.is_right(call, card, settings)
    if heard.seat is not None and (is_right or heard.sure):
        return replace(_score(session, state, heard), verdict="right" if is_right else "wrong")
    if not is_right:
        item = settings.venue.meaning_of(call.options[0].item)
        is_the_item = rulings.is_right(replace(call, verb=None), card, settings)
        said = say("box-not-so") if is_the_item else say("box-not-that", item=item)
        return _turn(session, state, [said], "wrong")
    state, answer = rulings.revealed(state)
    return _turn(session, state, [Sound.RIGHT, say("box-right"), *answer], "right")


def _deal(session: Session, state: BoxState) -> Turn:
    said = list[Part]()
    if not state.is_dealing:
        state = dealing.shuffled(replace(state, card=None), session.chance("referee"))
        said.append(say("box-deals", cards=len(state.pile or ())))
        said += [] if _BRIEFED in session.briefed else [say("box-how-dealing")]
        session = session.with_household(briefed=session.briefed | {_BRIEFED})
    state, told = dealing.next_card(state)
    return _turn(session, state, [*said, *told])


def _set(session: Session, state: BoxState, heard: Heard) -> Turn:
    """The room and the rules hold for the household's next game too."""
    named = {change.setting for change in heard.changes}
    if named - _OF_THE_CARDS - {Setting.CARDS, Setting.PLAYERS}:
        return tell(session, say("box-no-such-setting"), say("help-referee-settings"))
    settings = changed(state.settings, heard.changes)
    session = session.with_household(settings=_ruled_like(session.settings, settings))
    sentences = summary(settings)
    said = [sentences[one] for one in (Setting.CARDS, Setting.PLAYERS) if one in named]
    said += asking.room_and_rules(settings) if named & _OF_THE_CARDS else []
    return _with_settings(session, state, settings).after(*said)


def _with_settings(session: Session, state: BoxState, settings: Settings) -> Turn:
    """A card of a room that is no longer in play is put back."""
    old, card = state.settings, state.card
    state = seating.counted(state, settings)
    if card and card.room not in settings.venue.rooms:
        state = replace(state, card=None, dealt=max(state.dealt - state.is_dealing, 0))
    is_open = state.card is not None
    if state.is_dealing and (old.venue, old.cards) != (settings.venue, settings.cards):
        state = dealing.shuffled(state, session.chance("referee"))
    is_ruled_anew = is_open and not state.is_secret and old.rules != settings.rules
    return _turn(session, state, rulings.ruling(card, settings) if card and is_ruled_anew else [])


def _as_set(state: BoxState, household: Settings) -> Settings:
    """A blank sheet takes the household's players too, if it has any."""
    settings = _ruled_like(state.settings, household)
    if state.has_begun or not seating.blank_sheet(household).cards:
        return settings
    return settings.seating(household.people)


def _ruled_like(settings: Settings, other: Settings) -> Settings:
    cards = settings.named_cards and min(settings.named_cards, most_cards(other.venue))
    return replace(
        settings,
        venue=other.venue,
        named_rules=other.named_rules,
        every_rule=other.every_rule,
        foreign=other.foreign,
        named_cards=cards,
    )


def _people(session: Session, state: BoxState, heard: Heard) -> Turn:
    if heard.intent is Intent.LEAVE:
        return tell(session, say("box-cards-stay"))
    if heard.intent is Intent.NAMES and heard.names and not session.device.hangs_up:
        state = seating.with_names(session, state, heard.names).with_seats_kept()
        return _turn(session, state, [say("hello-players", players=all_of(state.everyone))])
    state, seats = seating.seats_of(session, state, heard)
    if not seats:
        return tell(session, say("box-just-play", player=state.settings.player(0)))
    players = all_of(map(state.settings.player, seats))
    return _turn(session, state.with_seats_kept(), [say("hello-players", players=players)])
