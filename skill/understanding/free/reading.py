"""From a free sentence to its wishes. The prompt weighs each, and its risk judges it."""

from dataclasses import replace
from functools import partial

from skill.core.commands import OPPOSITES, TAKE_SETTINGS, Intent, Risk, Scope, risk_of
from skill.core.heard import Guess, Heard, UnknownSetting
from skill.core.nouns import Action
from skill.core.prompt import Expects, Listening
from skill.understanding.free import features, nouns
from skill.understanding.free.breath import in_one_breath
from skill.understanding.free.clauses import PART, TALK, Chances, Clause, clauses_of, with_names
from skill.understanding.free.features import Tokens
from skill.understanding.free.model import Model, model_of
from skill.understanding.free.settings import changes_in
from skill.understanding.free.tokens import tokens_of
from skill.understanding.free.wishes import what_stands
from skill.understanding.vocabulary import Vocabulary

_MOST_WORDS, _LONGEST_ECHO = 48, 60
_IF_LISTED, _IF_OUT_OF_PLACE = 2.5, 0.15  # how much likelier the prompt makes a label
_TO_ACT = {
    Risk.TELLS: 0.3,
    Risk.ADJUSTS: 0.4,
    Risk.REPLIES: 0.5,
    Risk.CHANGES: 0.45,
    Risk.COSTS: 0.6,
    Risk.ERASES: 0.6,
}
_TO_NOTICE, _TO_ASK, _TO_BE_SURE, _WEIGHT_OF_TALK = 0.15, 0.2, 0.6, 0.5
_TO_NAME_A_SETTING, _TO_SEEK_A_SETTING = 0.4, 0.1
# What a question takes other words for.
_TAKEN_FOR = {
    Expects.READY: dict.fromkeys(("play", "yes", "next"), "continue"),
    Expects.TIP: {"yes": "right", "no": "wrong"},
    Expects.REFEREE: {"play": "next", "continue": "next"},
}
_OFFERED = (Intent.PLAY_AGAIN, Intent.START_OVER)
_INTENTS = {intent.value: intent for intent in Intent}


def read(text: str, vocabulary: Vocabulary, asked: Listening) -> Heard:
    model = model_of(vocabulary.locale.language)
    tokens = tokens_of(text, vocabulary, model.lexicon)
    if not 0 < len(tokens) <= _MOST_WORDS:
        return Heard(Intent.UNKNOWN)
    tokens = with_names(tokens, text, model)
    is_meant = 1 - model.talk.chance(features.of_clause(tokens))
    clauses = clauses_of(tokens, model, partial(_weighed, asked=asked))
    clauses = [one._replace(chance=one.chance * is_meant**_WEIGHT_OF_TALK) for one in clauses]
    clauses = [
        one._replace(label=PART) if _is_a_bare_number(one, model) else one for one in clauses
    ]
    clauses, is_withdrawn = what_stands([one for one in clauses if one.chance > _TO_NOTICE])
    wishes, doubts = list[Heard](), list[tuple[Clause, Heard | None]]()
    for clause in clauses:
        heard = _heard(clause, tokens, model, vocabulary, asked)
        if heard and clause.chance > _bar(heard.intent, asked):
            is_a_move = heard.intent in (Intent.ANSWER, Intent.PUSH)  # it can be confirmed
            is_sure = heard.sure and clause.chance > _TO_BE_SURE
            wishes.append(replace(heard, sure=is_sure or not is_a_move))
        else:
            doubts.append((clause, heard))
    wishes += [Heard(Intent.LEAVE_IT)] * (is_withdrawn and not doubts)
    if not wishes:
        likely = (one for clause, one in doubts if clause.chance > _TO_ASK)
        plain = (one for one in likely if one and one == Heard(one.intent))
        return Heard(Intent.UNKNOWN, guess=next((Guess(one.intent) for one in plain), None))
    for clause, _ in doubts:
        words = text[clause.tokens[0].start : clause.tokens[-1].end][:_LONGEST_ECHO]
        missed = Heard(Intent.UNKNOWN, unknown=UnknownSetting(words, frozenset()))
        wishes += [missed] * (len(clause.tokens) > 2)
    return in_one_breath(wishes, asked)


def _is_a_bare_number(clause: Clause, model: Model) -> bool:
    """ "Make it five" does not say what of."""
    if clause.label != Intent.SET or not nouns.terms(clause.tokens, "number"):
        return False
    return max(model.tag.any_of(features.of_clause(clause.tokens)).values()) < _TO_NAME_A_SETTING


def _weighed(chances: Chances, asked: Listening) -> Chances:
    taken_for, weighed = _taken_for(asked), Chances()
    for said, chance in chances.items():
        label, weight = taken_for.get(said, said), 1.0
        if intent := _INTENTS.get(label):
            is_out_of_place = not _is_heard(intent, asked)
            weight = _IF_LISTED if intent in asked.intents else 1.0
            label, weight = (TALK, _IF_OUT_OF_PLACE) if is_out_of_place else (label, weight)
        weighed[label] = weighed.get(label, 0) + chance * weight
    total = sum(weighed.values())
    return {label: chance / total for label, chance in weighed.items()}


def _taken_for(asked: Listening) -> dict[str, str]:
    if asked.wants_name:
        return dict.fromkeys(("names", "alone", "join", "whose_turn"), "name")
    if asked.is_offer:
        return {"play": "yes"}
    return {} if asked.is_question else _TAKEN_FOR.get(asked.expects, {})


def _is_heard(intent: Intent, asked: Listening) -> bool:
    is_behind = intent is Intent.ANSWER and asked.is_card_open
    return intent.scope is not Scope.IF_LISTED or intent in asked.intents or is_behind


def _bar(intent: Intent, asked: Listening) -> float:
    risk = risk_of(intent, asked.is_menu)
    return _TO_ACT[Risk.ADJUSTS if intent in asked.intents and risk is Risk.REPLIES else risk]


def _heard(
    clause: Clause, sentence: Tokens, model: Model, vocabulary: Vocabulary, asked: Listening
) -> Heard | None:
    tokens, is_denied = clause.tokens, clause.is_denied
    is_bare = clause.label == PART or (
        clause.label == Intent.NAMES and nouns.is_a_reply(tokens, asked)
    )
    intent = nouns.bare_intent(tokens, asked) if is_bare else Intent(clause.label)
    intent = Intent.NO if intent is Intent.UNDO and asked.is_question else intent
    if intent in TAKE_SETTINGS or intent is Intent.YES:
        changes = changes_in(tokens, is_denied, _TO_NAME_A_SETTING, model, vocabulary)
        if intent is Intent.SET and not changes:
            changes = changes_in(tokens, is_denied, _TO_SEEK_A_SETTING, model, vocabulary)[:1]
        if changes:
            meant = Intent.SET if is_denied else Intent.PLAY if intent is Intent.YES else intent
            return Heard(meant, changes=tuple(changes))
    if is_denied and intent not in OPPOSITES:
        declines = Intent.NO in asked.intents and intent in _OFFERED
        return Heard(Intent.NO if declines else Intent.LEAVE_IT)
    match OPPOSITES[intent] if is_denied else intent:
        case Intent.SET:
            return None
        case Intent.ANSWER:
            verbs = model.tag.any_of(features.of_clause(tokens))
            verb = next((one for one in Action if verbs[one] > 0.5), None)
            return nouns.answer(tokens, verb, vocabulary)
        case Intent.PUSH:
            return nouns.push(tokens, asked)
        case Intent.NAMES:
            return nouns.names(tokens, vocabulary, asked.seats)
        case other:
            return nouns.filled(other, tokens, sentence, asked)
