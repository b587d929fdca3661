"""The creatures, and the sliders that they hide on."""

from enum import StrEnum

FEWEST_SLIDERS, MOST_SLIDERS = 4, 10


class Creature(StrEnum):
    WEREWOLF = "werewolf"
    VAMPIRE = "vampire"
    BUTLER = "butler"
    SKELETON = "skeleton"
    SNAKE = "snake"
    HORSEMAN = "horseman"
    GHOST = "ghost"
    MUMMY = "mummy"
    WITCH = "witch"
    KNIGHT = "knight"


class Feature(StrEnum):
    """What each slider can be remembered by, from the first to the tenth."""

    MOUSE = "mouse"
    BEETLE = "beetle"
    SPIDER = "spider"
    CLOCK = "clock"
    CANDLE = "candle"
    KEY = "key"
    MOON = "moon"
    PUMPKIN = "pumpkin"
    BELL = "bell"
    LANTERN = "lantern"


class Wall(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    def sliders(self, in_play: int) -> range:
        """Split evenly; an odd one goes left."""
        first_right = (in_play + 1) // 2 + 1
        return range(1, first_right) if self is Wall.LEFT else range(first_right, in_play + 1)


def feature_of(slider: int) -> Feature:
    return list(Feature)[slider - 1]
