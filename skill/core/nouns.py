"""What players can name in either game, and how many there can be. It loads no rules.

One Alexa model hears all games at once, so shared code knows their nouns, and nothing more.
"""

from engine.blitz.items import Colour, Figure, Item, Room, Venue
from engine.blitz.rules import MOST_PLAYERS, Order, Rule
from engine.blitz.terms import Action, Kind, Tongue
from engine.grusel.rules import MOST_CHIPS, MOST_DEVILS, MOST_SEATS, Variant
from engine.grusel.villa import FEWEST_SLIDERS, MOST_SLIDERS, Creature, Wall

__all__ = [
    "FEWEST_SLIDERS",
    "MOST_CHIPS",
    "MOST_DEVILS",
    "MOST_PLAYERS",
    "MOST_SEATS",
    "MOST_SLIDERS",
    "Action",
    "Colour",
    "Creature",
    "Figure",
    "Item",
    "Kind",
    "Order",
    "Room",
    "Rule",
    "Tongue",
    "Variant",
    "Venue",
    "Wall",
]
