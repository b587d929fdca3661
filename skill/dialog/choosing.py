"""Changing settings, and choosing which game to start or to come back to."""

from dataclasses import replace

from skill.core.grusel_settings import GRUSEL_SETTINGS
from skill.core.heard import TO_THE_REFEREE, Change, Heard, Intent, Setting, UnknownSetting
from skill.core.nouns import MOST_SEATS
from skill.core.reply import ForeignLanguages, Message, RefusalError, say
from skill.core.session import Restart, Session, Turn, Who, tell
from skill.core.settings import (
    BLITZ,
    FAMILY_LANGUAGE,
    GRUSEL,
    OWN_SETTINGS,
    REFEREE,
    RULE_SETTINGS,
    GameName,
    Settings,
    changed,
)
from skill.core.state import GameState, Mode
from skill.core.telling import choices, summary
from skill.dialog import lessons, refereeing, shelf, starting
from skill.games import game_named

_AGAIN = (Intent.PLAY_AGAIN, Intent.START_OVER)
_MODE_OF = {
    Intent.CARD_PRACTICE: Mode.PRACTICE,
    Intent.CARD_LADDER: Mode.LADDER,
    Intent.DAILY: Mode.DAILY,
    Intent.SURVIVAL: Mode.SURVIVAL,
}
_GAME_OF = {
    Intent.PLAY_VILLA: GRUSEL,
    Intent.VILLA_LADDER: GRUSEL,
    **dict.fromkeys([Intent.PLAY_CARDS, *_MODE_OF], BLITZ),
}
_AFTER_CARDS = {Intent.PRACTICE: Intent.CARD_PRACTICE, Intent.LADDER: Intent.CARD_LADDER}
_OF_THE_BOX = TO_THE_REFEREE | {Intent.REFEREE}
INTENTS = frozenset({Intent.PLAY, Intent.SET, *_AGAIN, *_GAME_OF, *_AFTER_CARDS}) | _OF_THE_BOX


def choose(session: Session, heard: Heard, asked: Restart | None, now: float) -> Turn:
    """Acts on one of `INTENTS`. While a restart is being asked, more settings add to it."""
    if heard.unknown:
        return tell(session, *_unknown_setting(heard.unknown))
    if heard.intent in _OF_THE_BOX:
        return refereeing.call(session, heard, now)
    if heard.intent in _AFTER_CARDS:
        is_cards = session.state_of(BLITZ) and session.game_in_mind == BLITZ
        heard = Heard(_AFTER_CARDS[heard.intent] if is_cards else Intent.VILLA_LADDER)
    before = asked.settings if asked else session.settings
    game = _game_meant(session, heard, asked)
    try:
        settings = changed(before, heard.changes)
        if game == GRUSEL and _rivals_must_make_room(settings, heard):
            room = Change(Setting.BOTS, MOST_SEATS - settings.players)
            turn = choose(session, replace(heard, changes=(*heard.changes, room)), asked, now)
            return turn.after(say("rivals-make-room", most=MOST_SEATS))
        said = _acknowledge(before, settings, heard, game)
        wish = _wish(session, heard, Restart(settings, game), is_unchanged=not said)
        _check(session, wish, heard)
    except RefusalError as error:
        return tell(replace(session, question=asked), error.message)

    is_in_play = game == session.active and session.is_playing
    if heard.intent is Intent.SET and not is_in_play:
        return tell(replace(session, settings=settings, wanted=game), *said)
    if asked == wish and heard.intent is not Intent.SET:
        return start_instead(session, wish, now).after(*_idle_foreign(settings, heard))
    if not wish.is_ordinary and settings.players > 1 and wish.player is None:
        if heard.seat is not None:
            return grant_to(session, wish, heard, now)
        return tell(replace(session, question=Who(wish)))
    return _grant(session, wish, heard, said, now)


def grant_to(session: Session, wish: Restart, heard: Heard, now: float) -> Turn:
    """A game for one, to the player who was named."""
    seat = heard.seat or 0
    if seat >= wish.settings.players:
        refusal = say("not-playing", player=wish.settings.player(seat))
        return tell(replace(session, question=Who(wish)), refusal)
    return _grant(session, replace(wish, player=wish.settings.keys[seat]), heard, [], now)


def handed_over(session: Session, heard: Heard) -> Heard:
    """After a game for one, "now it is Ann's turn" asks for the same game for her."""
    last = session.state
    if last is None or not last.is_over or session.is_parked or session.lesson:
        return heard
    wishes = (intent for intent, mode in _MODE_OF.items() if mode == last.kind)
    return replace(heard, intent=next(wishes, heard.intent))


def start(session: Session, wish: Restart, now: float) -> Turn:
    return lessons.before_game(session, wish, now) or starting.start(session, wish, now)


def start_instead(session: Session, wish: Restart, now: float) -> Turn:
    """For players who were asked about the game in play."""
    return start(shelf.give_up(session, wish.game), wish, now)


def _grant(session: Session, wish: Restart, heard: Heard, said: list[Message], now: float) -> Turn:
    """Starts the game, or goes back to the unfinished one in its place, or asks which."""
    is_again, idle = heard.intent in _AGAIN, _idle_foreign(wish.settings, heard)
    is_named = _names_a_game(heard) and not heard.changes
    rival = _rival(session, wish, heard, is_named)
    is_offered = session.is_offered and wish.game == session.active
    if rival is None:
        return (start_instead if is_offered and is_again else start)(session, wish, now).after(
            *idle
        )
    is_running = rival is session.state and session.is_playing
    is_same = not is_again and _is_same(rival, wish, now)
    goes_on = (is_named and not is_running) or (is_same and not wish.is_ordinary)
    # After the offer to go on, "let's play" may mean either. Other settings mean a new game, and
    # so does a seed, which counts the games from nought again.
    is_plain = is_same and not heard.changes and session.games > 0
    if is_offered and rival is session.state and not (goes_on or is_plain):
        return start_instead(session, wish, now).after(*idle)
    if is_same or goes_on:
        session = replace(session, settings=wish.settings)
        return tell(session, *said) if is_running else starting.resume(session, rival, now)
    is_unnamed = not is_running and rival not in session.shelf
    session, told = starting.come_back(session, rival, now)
    told += [say(f"{rival.kind}-unfinished")] if is_unnamed else []
    return tell(replace(session, question=wish), *said, *told)


def _rivals_must_make_room(settings: Settings, heard: Heard) -> bool:
    """Those of an earlier card game must not keep a family out of the villa."""
    is_named = any(change.setting is Setting.BOTS for change in heard.changes)
    is_one_too_many = settings.players <= MOST_SEATS < settings.players + settings.bots
    return is_one_too_many and not is_named and heard.intent is not Intent.VILLA_LADDER


def _rival(session: Session, wish: Restart, heard: Heard, is_named: bool) -> GameState | None:
    rivals = shelf.rivals(session, wish)
    if heard.intent is Intent.SET:
        return session.state
    if is_named and len(rivals) > 1 and rivals[0] is session.state:
        return rivals[1]  # the game's name goes round its saves
    if is_named and not rivals and wish.game != session.active:
        return session.unfinished(wish.game)
    return next(iter(rivals), None)


def _names_a_game(heard: Heard) -> bool:
    return heard.game is not None or heard.intent in (Intent.PLAY_CARDS, Intent.PLAY_VILLA)


def _is_same(state: GameState, wish: Restart, now: float) -> bool:
    if not wish.is_ordinary:
        return not state.is_outdated(now)
    relevant = game_named(wish.game).relevant
    return state.is_ordinary and relevant(wish.settings) == relevant(state.settings)


def _wish(session: Session, heard: Heard, plain: Restart, is_unchanged: bool) -> Restart:
    """ "Play again" stays on a ladder, or in practice, and with the same player."""
    if plain.game == REFEREE:
        return replace(plain, settings=refereeing.once_more(session, plain.settings))
    last = session.state_of(plain.game)
    is_again = heard.intent in _AGAIN and is_unchanged and not session.is_parked
    if not is_again or last is None or last.is_ordinary:
        mode = _MODE_OF.get(heard.intent, Mode.GAME)
        return replace(plain, is_ladder=heard.intent is Intent.VILLA_LADDER, mode=mode)
    player = next((key for key in last.settings.keys if key in plain.settings.keys), None)
    return game_named(plain.game).again(session, replace(plain, player=player)) or plain


def _game_meant(session: Session, heard: Heard, asked: Restart | None) -> GameName:
    named = {change.setting for change in heard.changes}
    owners = (game for game, own in OWN_SETTINGS.items() if named & own)
    if game := heard.game or _GAME_OF.get(heard.intent) or next(owners, None):
        return GameName(game)
    if asked:
        return asked.game
    is_a_change = heard.intent is Intent.SET or (heard.changes and session.active != REFEREE)
    is_about_this_game = heard.intent in _AGAIN or (is_a_change and session.is_playing)
    return session.game_in_mind if is_about_this_game else session.wanted


def _acknowledge(before: Settings, after: Settings, heard: Heard, game: GameName) -> list[Message]:
    """What was asked for, and whatever else had to change with it."""
    named = {_topic(change.setting) for change in heard.changes}
    old, new = summary(before), summary(after)
    concerns = OWN_SETTINGS.get(game, frozenset()) - {Setting.LOOKS, Setting.MOVES}
    said = [new[setting] for setting in new if setting in named]
    said += (new[one] for one in new if one in concerns - named and new[one] != old[one])
    return said + _idle_foreign(after, heard)


def _check(session: Session, wish: Restart, heard: Heard) -> None:
    is_named = any(change.value == FAMILY_LANGUAGE for change in heard.changes)
    if is_named and not session.knows_family_language:
        raise RefusalError(say("family-language-unknown"))
    if wish.is_ordinary:
        game_named(wish.game).check_seats(wish.settings)


def _idle_foreign(settings: Settings, heard: Heard) -> list[Message]:
    is_named = any(change.setting is Setting.FOREIGN for change in heard.changes)
    return [say("foreign-needs-rule")] if is_named and not settings.foreign_in_play else []


def _unknown_setting(unknown: UnknownSetting) -> list[Message]:
    topics = {_topic(setting) for setting in unknown.settings}
    said = choices(topics)
    if Setting.FOREIGN in topics:
        said.insert(0, say("choices-foreign", choices=ForeignLanguages()))
    cause = say("unknown-setting", text=unknown.text) if unknown.text else say("missed-setting")
    return [
        cause,
        *(
            said
            or [say("help-grusel-settings" if topics & GRUSEL_SETTINGS else "help-blitz-settings")]
        ),
    ]


def _topic(setting: Setting) -> Setting:
    return Setting.RULE if setting in RULE_SETTINGS else setting
