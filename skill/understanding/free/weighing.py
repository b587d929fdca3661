"""The open prompt weighs what a clause may mean, and the command's risk judges it."""

from skill.core.commands import Intent, Risk, Scope, risk_of
from skill.core.prompt import Expects, Listening
from skill.understanding.free.clauses import TALK, Chances

_IF_LISTED, _IF_OUT_OF_PLACE = 2.5, 0.15  # how much likelier the prompt makes a label
_TO_ACT = {
    Risk.TELLS: 0.3,
    Risk.ADJUSTS: 0.4,
    Risk.REPLIES: 0.5,
    Risk.CHANGES: 0.45,
    Risk.COSTS: 0.6,
    Risk.ERASES: 0.6,
}
_BEFORE_A_LOSS, _BEFORE_THE_REST = 1.5, 0.5
# What a question takes other words for.
_TAKEN_FOR = {
    Expects.READY: dict.fromkeys(("play", "yes", "next"), "continue"),
    Expects.TIP: {"yes": "right", "no": "wrong"},
    Expects.REFEREE: {"play": "next", "continue": "next"},
}
_INTENTS = {intent.value: intent for intent in Intent}


def weighed_by_prompt(chances: Chances, asked: Listening) -> Chances:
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
    if asked.expects is Expects.REFEREE and asked.is_card_open:  # it must not be put away
        return dict.fromkeys(("play", "continue"), "repeat")
    return {} if asked.is_question else _TAKEN_FOR.get(asked.expects, {})


def _is_heard(intent: Intent, asked: Listening) -> bool:
    is_behind = intent is Intent.ANSWER and asked.is_card_open
    return intent.scope is not Scope.IF_LISTED or intent in asked.intents or is_behind


def chance_needed(intent: Intent, asked: Listening) -> float:
    risk = risk_of(intent, asked.is_menu)
    return _TO_ACT[Risk.ADJUSTS if intent in asked.intents and risk is Risk.REPLIES else risk]


def weight_of_talk(label: str, asked: Listening) -> float:
    """How much it counts that the whole sentence sounds like talk."""
    intent = _INTENTS.get(label)
    costs = intent and risk_of(intent, asked.is_menu) is Risk.COSTS
    return _BEFORE_A_LOSS if costs or intent is Intent.STOP else _BEFORE_THE_REST
