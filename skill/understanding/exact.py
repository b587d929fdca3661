"""From a matched sentence, or from text, to what the player meant."""

from dataclasses import replace

from skill.core.commands import ABOUT_ANYONE, TAKE_SETTINGS, Intent
from skill.core.heard import LONGEST_INPUT, Call, Change, Heard, Named, Setting, UnknownSetting
from skill.core.nouns import Action, Colour, Creature
from skill.understanding.matcher import UNKNOWN, Match, match
from skill.understanding.vocabulary import ABSENT, Term, Vocabulary

_ANSWER_GROUPS = ("word", "grab", "shout", "grab_and_shout", "figure")
_VERB_OF_SLOT = {"grabbed": Action.GRAB, "shouted": Action.SHOUT}
_SETTING_OF = {
    **{setting.value: setting for setting in Setting},
    "party": Setting.PLAYERS,
    "language": Setting.FOREIGN,
}
_LONGEST_ECHO = 30


def understand(text: str, vocabulary: Vocabulary) -> Heard:
    if len(text) > LONGEST_INPUT:
        return Heard(Intent.TOO_LONG)
    return interpret(match(text, vocabulary))


def interpret(found: Match | None) -> Heard:
    if found is None:
        return Heard(Intent.UNKNOWN)
    calls: list[Call] = []
    changes: list[Change] = []
    seats, numbers = list[int](), list[int]()
    creatures, tips = list[Creature](), list[tuple[int, bool]]()
    strangers, people = list[str](), list[int | str]()
    colour = language = None
    for slot, term in found.slots:
        meaning = term.meanings[0]
        if isinstance(meaning, Named):
            options = tuple(named for named in term.meanings if isinstance(named, Named))
            calls.append(Call(options, _VERB_OF_SLOT.get(slot)))
        elif term.kind == "player" and slot in ("believer", "doubter"):
            tips.append((int(meaning), slot == "believer"))
        elif term.kind == "player":
            seats.append(int(meaning))
            people.append(seats[-1])
        elif term.kind == ABSENT:
            strangers.append(str(meaning))
            people.append(strangers[-1])
        elif term.kind == "creature":
            creatures.append(Creature(str(meaning)))
        elif term.kind in ("slider", "feature") or (term.kind == slot == "number"):
            numbers.append(int(meaning))
        elif term.kind == "colour":
            colour = Colour(str(meaning))
        elif found.group == Intent.HOME_LANGUAGE:
            language = str(meaning) if term.kind == "language" else None
        elif term.kind != UNKNOWN:
            changes.append(Change(_SETTING_OF[term.kind if slot == "word" else slot], meaning))
        # A colour stands before its item in some languages, and behind it in others.
        if colour and calls and calls[-1].colour is None:
            calls[-1], colour = Call(calls[-1].options, calls[-1].verb, colour), None

    intent = _intent(found.group, bool(calls), bool(changes), bool(seats or strangers))
    if found.group == "word" and (numbers or creatures):
        is_feature = found.slots[0][1].kind == "feature"
        intent = Intent.CREATURE if creatures else Intent.PUSH if is_feature else Intent.NUMBER
    unknown = _unknown([(slot, term) for slot, term in found.slots if term.kind == UNKNOWN])
    if intent is Intent.HOME_LANGUAGE:
        return Heard(intent, language=language)
    if intent is Intent.WHICH_ITEM:
        return Heard(intent, colour=colour) if colour else Heard(Intent.ITEMS)
    if intent is Intent.UNKNOWN or (unknown and intent not in TAKE_SETTINGS):
        return Heard(Intent.UNKNOWN)
    if intent is Intent.SET and not changes and not unknown:
        return Heard(Intent.UNKNOWN)
    sure = all(term.sure for _, term in found.slots)
    heard = Heard(intent, tuple(calls), tuple(changes), unknown, next(iter(seats), None), sure)
    return replace(
        heard,
        numbers=tuple(numbers),
        creatures=tuple(creatures),
        seats=tuple(seats),
        tips=tuple(tips),
        people=tuple(people),
        about=strangers[-1] if strangers and intent in ABOUT_ANYONE else None,
        names=() if intent in ABOUT_ANYONE else tuple(strangers),
    )


def intent_of(group: str) -> Intent:
    return Intent.ANSWER if group in _ANSWER_GROUPS else Intent(group)


def _intent(group: str, has_item: bool, has_change: bool, has_player: bool) -> Intent:
    if group not in _ANSWER_GROUPS:
        is_empty = group in (Intent.ABOUT_ITEM, Intent.WHAT_IS) and not has_item
        return Intent.ITEMS if is_empty else Intent(group)
    if has_item:
        return Intent.ANSWER
    if has_change:
        return Intent.SET
    return Intent.NAME if has_player and group == "word" else Intent.UNKNOWN


def _unknown(slots: list[tuple[str, Term]]) -> UnknownSetting | None:
    if not slots:
        return None
    settings = frozenset(_SETTING_OF[slot] for slot, _ in slots if slot in _SETTING_OF)
    return UnknownSetting(str(slots[0][1].meanings[0])[:_LONGEST_ECHO], settings)
