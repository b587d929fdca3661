"""A second statement of the rules, in plain strings and set arithmetic. It imports no game code."""

from itertools import product

COLOURS = ["white", "grey", "red", "blue", "green"]
ROOMS = {
    "cellar": dict(zip(COLOURS, ["ghost", "mouse", "chair", "book", "bottle"], strict=True)),
    "bathroom": dict(zip(COLOURS, ["ghostess", "bathtub", "towel", "brush", "frog"], strict=True)),
}
OWN_COLOUR = {item: colour for room in ROOMS.values() for colour, item in room.items()}
ROOM_OF = {item: name for name, room in ROOMS.items() for item in room.values()}
FIGURES = list(product(COLOURS, OWN_COLOUR))
RULES = ["book", "frog", "languages", "towel", "jump"]


def candidates(card):
    """Every item that a player could defend as the answer to two (colour, item) pairs."""
    colours, items = ({figure[index] for figure in card} for index in (0, 1))
    true = {item for colour, item in card if OWN_COLOUR[item] == colour}
    room = ROOMS[ROOM_OF[card[0][1]]]
    return true or {room[colour] for colour in set(COLOURS) - colours} - items


def is_card(card):
    (colour, item), (other_colour, other_item) = card
    return (
        ROOM_OF[item] == ROOM_OF[other_item]
        and item != other_item
        and colour != other_colour
        and len(candidates(card)) == 1
    )


def answer(card, rules):
    """The item, "grab" or "shout", and whether the word is the foreign one."""
    shown = {item: colour for colour, item in card}
    (wanted,) = candidates(card)
    if "towel" in rules and "towel" in shown:
        wanted = ROOMS["bathroom"][shown["towel"]]
    if "jump" in rules and (OWN_COLOUR[wanted], wanted) in card:
        (wanted,) = {room[OWN_COLOUR[wanted]] for room in ROOMS.values()} - {wanted}
    talking = {"book": "book", "frog": "frog", "languages": "frog"}
    shout = any(talking.get(rule) in shown for rule in rules)
    any_true = any(OWN_COLOUR[item] == colour for item, colour in shown.items())
    foreign = "languages" in rules and "frog" in shown and any_true
    return wanted, "shout" if shout else "grab", foreign
