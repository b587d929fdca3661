"""The order in which the readings of a free sentence are tried."""

from dataclasses import replace
from itertools import chain

from skill.core.commands import Intent
from skill.core.heard import Heard, Setting
from skill.core.prompt import Expects, Listening
from skill.core.reply import RefusalError
from skill.core.settings import BOT_SEATS
from skill.language.locale import Locale
from skill.language.templates import SLOT
from skill.understanding.exact import interpret
from skill.understanding.loose.answers import find_answer
from skill.understanding.loose.box import find_card, find_for_referee
from skill.understanding.loose.commands import Finding, find_command
from skill.understanding.loose.introductions import find_names
from skill.understanding.loose.phrasings import find_coming_or_going
from skill.understanding.loose.pieces import Words, clauses_of, is_a_rival, pieces_of
from skill.understanding.loose.wishes import find_settings
from skill.understanding.matcher import Match
from skill.understanding.names import checked_names
from skill.understanding.sentences import sentences
from skill.understanding.vocabulary import Vocabulary

_ABOUT_ITEMS = ("undo", "why", "about_item", "which_item", "what_is")
_NEVER_GUESSED = ("yes", "no", "forget", "forget_all", "hello")
_LEAD_TO_A_SETTING = ("brief", "quick", "easier", "harder")  # "make it shorter, just five cards"
_MOST_WORDS, _MOST_CLAUSES = 32, 10
_MOST_STRAYS = 3  # unknown words beside a setting


def read(text: str, vocabulary: Vocabulary, asked: Listening, exact: Heard) -> Heard:
    """`exact` is what little the templates made of it."""
    clauses, is_menu = clauses_of(text, vocabulary.locale), asked.expects is Expects.MENU
    if not 0 < sum(map(len, clauses)) <= _MOST_WORDS or len(clauses) > _MOST_CLAUSES:
        return exact
    if is_box := asked.expects is Expects.REFEREE:
        if heard := find_for_referee(text, clauses, vocabulary):
            return heard
        if exact.intent is not Intent.UNKNOWN and exact.sure and not exact.unknown:
            return exact
    if heard := find_coming_or_going(text, clauses, vocabulary):
        return heard
    if asked.wants_name and (heard := _the_one_named(clauses, vocabulary)):
        return heard
    if is_menu and (heard := find_card(clauses, vocabulary)):
        return heard
    command = find_command(clauses, vocabulary, asked)
    answer = find_answer(clauses, vocabulary, asked)
    if command.is_clear and not (answer and _outweighs(answer, command)):
        return _for_whom(interpret(command.match), clauses, vocabulary)
    group = command.match.group if command.match else None
    if answer and (answer.sure or group not in _ABOUT_ITEMS or not command.is_firm):
        return answer
    if exact.intent is not Intent.UNKNOWN and not exact.unknown:
        return exact
    # "With the dragon rule" names no player, and does not ask for the rules.
    is_a_rule = exact.unknown is not None and exact.unknown.settings == {Setting.RULE}
    heard = find_names(text, vocabulary, asked.seats, is_menu or is_box)
    if heard and (not is_a_rule or set(heard.names) <= set(vocabulary.names)):
        return _checked(heard, vocabulary.locale)
    is_talk = command.is_talk and (command.is_firm or not is_menu)
    # In "ten cards in the attic" the strange word must not be passed over.
    is_strict = exact.changes and exact.unknown and Setting.ROOM in exact.unknown.settings
    strays = 0 if is_strict or is_talk or not is_menu else _MOST_STRAYS
    is_expected = is_menu or group in _LEAD_TO_A_SETTING
    may_set = is_menu or not is_talk
    if may_set and (heard := find_settings(clauses, vocabulary, is_expected, strays)):
        return _beside_its_command(heard, command, clauses, vocabulary)
    if (is_a_rule and is_menu) or _is_an_unmet_wish(exact, command):
        return exact
    if command.match:
        return _for_whom(interpret(command.match), clauses, vocabulary)
    return Heard(Intent.UNKNOWN, guess=_in_the_manuals_words(command.guess, vocabulary.locale))


def _for_whom(heard: Heard, clauses: list[Words], vocabulary: Vocabulary) -> Heard:
    """In "Oliver is only six, so make it easier", the others play on as they did."""
    if heard.intent not in (Intent.EASIER, Intent.HARDER):
        return heard
    pieces = pieces_of(tuple(chain(*clauses)), vocabulary, ("player",), {"rival", "opposing"})
    if any(one.roles or is_a_rival(one, vocabulary) for one in pieces):
        return replace(heard, seat=BOT_SEATS)
    named = {one.term for one in pieces if one.term}
    if heard.intent is Intent.HARDER or len(named) != 1:
        return heard
    return interpret(Match(Intent.PLAYS_EASY, (("player", named.pop()),)))


def _beside_its_command(
    wish: Heard, command: Finding, clauses: list[Words], vocabulary: Vocabulary
) -> Heard:
    """What settings mean in the sentence that they stand in."""
    group = command.match.group if command.match else None
    if wish.intent is Intent.SET and group == Intent.PLAY and len(clauses) > 1:
        return replace(wish, intent=Intent.PLAY)  # "let's get going, but only five cards"
    if wish.intent is Intent.SET and group == Intent.HOME_LANGUAGE and command.is_firm:
        return interpret(command.match)  # "can we do this in French"
    # Where no card is shouted in a foreign language, "can we play in German" means all of it.
    is_a_language = [change.setting for change in wish.changes] == [Setting.FOREIGN]
    if wish.intent is Intent.PLAY and is_a_language and not vocabulary.foreign:
        return Heard(Intent.HOME_LANGUAGE, language=str(wish.changes[0].value))
    return wish


def _the_one_named(clauses: list[Words], vocabulary: Vocabulary) -> Heard | None:
    pieces = pieces_of(tuple(chain(*clauses)), vocabulary, ("player",), {"negation"})
    named = {piece.term for piece in pieces if piece.term}
    if len(named) != 1 or any(piece.roles for piece in pieces):
        return None
    return interpret(Match("word", (("word", named.pop()),)))


def _is_an_unmet_wish(exact: Heard, command: Finding) -> bool:
    """As "play in Spanish" is, and neither "yeah let's go" nor "no phones at dinner"."""
    if not exact.unknown or not exact.unknown.settings:
        return False
    if exact.changes or exact.unknown.settings == {Setting.FOREIGN}:
        return True
    if command.match:
        return command.match.group == exact.intent
    return exact.intent is not Intent.SET or not command.is_talk


def _outweighs(answer: Heard, command: Finding) -> bool:
    """An answer such as "the green one" is close to "which is the green one", and to much talk."""
    group = command.match.group if command.match else None
    # "Is the frog green?" and "why not the frog?" are questions, though they are only wrapping.
    is_alike = group in (None, "which_item") or (
        group in _ABOUT_ITEMS and group != "why" and not answer.figures
    )
    return answer.intent is Intent.ANSWER and answer.sure and is_alike


def _checked(heard: Heard, locale: Locale) -> Heard:
    try:
        return Heard(Intent.NAMES, names=checked_names(heard.names, locale))
    except RefusalError:
        return Heard(Intent.NAMES)


def _in_the_manuals_words(group: str | None, locale: Locale) -> str | None:
    said = (sentences(locale, "commands") | sentences(locale, "openers")).get(group or "", ())
    usual = (one for one in said if not SLOT.search(one))
    return None if group in _NEVER_GUESSED else next(usual, None)
