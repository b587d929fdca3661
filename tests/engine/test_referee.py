from collections import Counter
from itertools import chain, combinations, product

import pytest

from engine.blitz.cards import Card, Flaw, NotACardError, cards_of, pack, unpack
from engine.blitz.items import Colour, Figure, Item, Room
from engine.blitz.referee import Answer, Fault, Reason, Step, action_meant, fault_of, solve
from engine.blitz.rules import Rule
from engine.blitz.terms import Action, Tongue
from sim import oracle

RULE_SETS = list(chain.from_iterable(combinations(oracle.RULES, size) for size in range(6)))
PAIRS = list(product(oracle.FIGURES, repeat=2))
BATHROOM_RULES = ("frog", "languages", "towel")


def card_of(pairs):
    if isinstance(pairs, str):
        pairs = [figure.split() for figure in pairs.split(", ")]
    return Card(*(Figure(Item(item), Colour(colour)) for colour, item in pairs))


def solved(card, rules):
    return solve(card_of(card), frozenset(map(Rule, rules)))


def test_there_are_sixty_cards_of_each_kind_in_each_room():
    kinds = Counter((room, card.is_direct) for room in Room for card in cards_of(room))
    assert list(kinds.values()) == [60] * 4
    expected = {card_of(pair).face for pair in PAIRS if oracle.is_card(pair)}
    assert {card.face for room in Room for card in cards_of(room)} == expected


@pytest.mark.parametrize("rules", RULE_SETS, ids="+".join)
def test_every_card_agrees_with_the_second_statement_of_the_rules(rules):
    cards = list(filter(oracle.is_card, PAIRS))
    assert len(cards) == 480  # 240, either way round
    for card in cards:
        solution = solved(card, rules)
        found = solution.item, solution.action, solution.tongue is Tongue.FOREIGN
        assert found == oracle.answer(card, rules), card


def test_every_other_pair_is_refused_with_a_reason_that_is_true():
    for pair in (pair for pair in PAIRS if not oracle.is_card(pair)):
        (colour, item), (other_colour, other_item) = pair
        own = sum(oracle.OWN_COLOUR[name] == shade for shade, name in pair)
        true_reasons = {
            Flaw.TWO_ROOMS: oracle.ROOM_OF[item] != oracle.ROOM_OF[other_item],
            Flaw.SAME_ITEM: item == other_item,
            Flaw.SAME_COLOUR: colour == other_colour,
            Flaw.BOTH_OWN_COLOUR: own == 2,
            Flaw.SEVERAL_MISSING: own == 0 and len(oracle.candidates(pair)) > 1,
        }
        with pytest.raises(NotACardError) as refusal:
            card_of(pair)
        assert true_reasons[refusal.value.flaw], pair


@pytest.mark.parametrize(
    ("card", "rules", "expected"),
    [
        ("grey ghostess, red brush", (), ("frog", "grab", "home")),
        ("blue towel, white frog", BATHROOM_RULES, ("brush", "shout", "home")),
        ("red towel, white frog", BATHROOM_RULES, ("towel", "shout", "foreign")),
        ("red frog, blue brush", oracle.RULES, ("book", "shout", "foreign")),
        ("red frog, grey bathtub", oracle.RULES, ("mouse", "shout", "foreign")),
    ],
)
def test_worked_examples(card, rules, expected):
    solution = solved(card, rules)
    assert (solution.item, solution.action, solution.tongue) == expected


def test_ruling_the_towel_beats_a_direct_item():
    steps = solved("green towel, blue brush", oracle.RULES).steps
    assert steps == (Step(Reason.TOWEL, Item.FROG),)


def test_ruling_the_book_never_asks_for_the_foreign_language():
    solution = solved("blue book, red mouse", oracle.RULES)
    assert solution.steps == (Step(Reason.OWN_COLOUR, Item.BOOK), Step(Reason.JUMP, Item.BRUSH))
    assert (solution.speaker, solution.tongue) == (Item.BOOK, Tongue.HOME)


def test_ruling_every_answer_is_a_grab_while_no_rule_calls_for_shouts():
    verbs = [None, Action.SHOUT, Action.GRAB]
    assert [action_meant(verb, frozenset({Rule.TOWEL})) for verb in verbs] == ["grab"] * 3
    shouting = frozenset({Rule.BOOK})
    assert [action_meant(verb, shouting) for verb in verbs] == ["shout", "shout", "grab"]


def test_each_fault_is_named():
    solution = solved("red towel, white frog", BATHROOM_RULES)
    foreign = frozenset({Tongue.FOREIGN})
    assert fault_of(Answer(Item.TOWEL, Action.SHOUT, foreign), solution) is None
    assert fault_of(Answer(Item.FROG, Action.SHOUT, foreign), solution) is Fault.ITEM
    assert fault_of(Answer(Item.TOWEL, Action.GRAB, foreign), solution) is Fault.ACTION
    assert fault_of(Answer(Item.TOWEL, Action.SHOUT), solution) is Fault.LANGUAGE
    assert fault_of(Answer(Item.TOWEL, Action.SHOUT, foreign, True), solution) is Fault.BOTH


def test_a_grab_may_use_either_language():
    solution = solved("grey ghostess, red brush", BATHROOM_RULES)
    assert fault_of(Answer(Item.FROG, Action.GRAB, frozenset({Tongue.FOREIGN})), solution) is None


def test_card_codes_are_stable_and_keep_the_spoken_order():
    assert pack([card_of("white ghost, red mouse"), card_of("green frog, white towel")]) == "ahXJ"
    cards = tuple(map(card_of, filter(oracle.is_card, PAIRS)))
    assert unpack(pack(cards)) == cards


@pytest.mark.parametrize("codes", ["a", "a!", "aa", "ZZ"])
def test_a_bad_code_is_refused(codes):
    with pytest.raises(ValueError, match="not a card"):
        unpack(codes)
