"""What a player meant, whichever device and language it came by."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from skill.core.nouns import Action, Colour, Creature, Item, Tongue


class Intent(StrEnum):
    ANSWER = "answer"
    NAME = "name"  # a player's name by itself
    PASS = "pass"
    NOBODY_KNOWS = "nobody_knows"
    UNDO = "undo"
    WHY = "why"
    ITEMS = "items"
    ABOUT_ITEM = "about_item"
    FOREIGN_WORDS = "foreign_words"
    HINT = "hint"
    WHICH_ITEM = "which_item"  # has this colour
    WHAT_IS = "what_is"

    NUMBER = "number"  # a number by itself
    PUSH = "push"
    CREATURE = "creature"  # a creature by itself
    MOVE_DEVIL = "move_devil"
    DEVIL_OPTIONS = "devil_options"
    YOU_CHOOSE = "you_choose"
    RIGHT = "right"
    WRONG = "wrong"
    ALL_RIGHT = "all_right"
    ALL_WRONG = "all_wrong"
    TIP = "tip"
    TIP_ONLY = "tip_only"  # everyone else tips the other way
    CLAIM = "claim"
    CLAIM_NONE = "claim_none"
    CLAIM_ALL = "claim_all"
    SHARE = "share"
    EVENLY = "evenly"
    LEFT_WALL = "left_wall"
    RIGHT_WALL = "right_wall"
    WHERE_IS = "where_is"
    RING = "ring"

    AWARD = "award"  # this and the next seven are said to the referee of the real box
    PENALTY = "penalty"
    DEDUCT = "deduct"
    RECOUNT = "recount"  # a player's cards, or with nobody named the jackpot's
    REASSIGN = "reassign"  # the last card was another player's
    DEAL = "deal"
    OWN_CARDS = "own_cards"
    FINAL_SCORE = "final_score"

    PLAY = "play"
    PLAY_CARDS = "play_cards"
    PLAY_VILLA = "play_villa"
    PRACTICE = "practice"  # this and the ladder are of the game that was played last
    LADDER = "ladder"
    CARD_PRACTICE = "card_practice"
    CARD_LADDER = "card_ladder"
    VILLA_LADDER = "villa_ladder"
    DAILY = "daily"
    SURVIVAL = "survival"
    REFEREE = "referee"
    SET = "set"
    PLAY_AGAIN = "play_again"
    START_OVER = "start_over"
    SETTINGS = "settings"
    QUICK = "quick"
    EASIER = "easier"
    HARDER = "harder"
    NAMES = "names"
    JOIN = "join"
    LEAVE = "leave"
    HOME_LANGUAGE = "home_language"

    LEARN = "learn"
    LEARN_CARDS = "learn_cards"
    LEARN_VILLA = "learn_villa"
    DRILL = "drill"
    LEARN_VOICE = "learn_voice"
    LEARN_LANGUAGE = "learn_language"
    TAKE = "take"  # the device has recorded the word that was asked for

    FASTER = "faster"
    SLOWER = "slower"
    NORMAL_SPEED = "normal_speed"
    FASTEST = "fastest"
    SLOWEST = "slowest"
    LOUDER = "louder"
    QUIETER = "quieter"
    BRIEF = "brief"
    NORMAL_LENGTH = "normal_length"
    LONGER = "longer"
    SOUNDS_ON = "sounds_on"
    SOUNDS_OFF = "sounds_off"
    SOUNDS_ONLY = "sounds_only"
    TIME_LIMIT = "time_limit"
    NO_TIME_LIMIT = "no_time_limit"
    RELAXED = "relaxed"
    BRISK = "brisk"
    MATERIALS = "materials"
    COLOURS = "colours"
    ECHO_ON = "echo_on"
    ECHO_OFF = "echo_off"
    PLAYS_EASY = "plays_easy"
    PLAYS_NORMAL = "plays_normal"

    RECORDS = "records"
    LEADERBOARD = "leaderboard"
    FORGET = "forget"
    FORGET_ALL = "forget_all"

    YES = "yes"
    NO = "no"
    CANCEL = "cancel"
    STOP = "stop"
    WAIT = "wait"
    CONTINUE = "continue"
    NEXT = "next"
    REPEAT = "repeat"
    SCORE = "score"
    RULES = "rules"
    HELP = "help"
    MENU = "menu"
    WHOSE_TURN = "whose_turn"
    HELLO = "hello"

    UNKNOWN = "unknown"
    TOO_LONG = "too_long"


# What is said to a card.
CARD_MOVES = frozenset({Intent.ANSWER, Intent.NAME, Intent.PASS, Intent.NOBODY_KNOWS, Intent.HINT})

SCORING = frozenset({Intent.AWARD, Intent.PENALTY, Intent.DEDUCT, Intent.RECOUNT, Intent.REASSIGN})
TO_THE_REFEREE = SCORING | {Intent.DEAL, Intent.OWN_CARDS, Intent.FINAL_SCORE}
# These can name somebody who has no seat yet.
NAMING = SCORING | {Intent.JOIN}


class Setting(StrEnum):
    CARDS = "cards"
    PLAYERS = "players"
    ROOM = "room"
    ORDER = "order"
    FOREIGN = "foreign"
    RULE = "rule"  # also takes "all" and "none"
    RULE_ON = "rule_on"
    RULE_OFF = "rule_off"
    RULE_ONLY = "rule_only"
    BOTS = "bots"
    LEVEL = "level"
    VARIANT = "variant"
    SLIDERS = "sliders"
    DEVILS = "devils"
    CHIPS = "chips"
    LOOKS = "looks"
    MOVES = "moves"
    SIDES = "sides"


@dataclass(frozen=True)
class Change:
    setting: Setting
    value: int | str


class UnknownSetting(NamedTuple):
    """Words that stood where a setting would, and the settings that they could have been."""

    text: str
    settings: frozenset[Setting]


@dataclass(frozen=True)
class Named:
    """A word for an item. `tongues` is empty where the word counts in no language in play."""

    item: Item
    word: str
    language: str
    tongues: frozenset[Tongue]


@dataclass(frozen=True)
class Call:
    """One mention of an item. It has several options where the word could be either."""

    options: tuple[Named, ...]
    verb: Action | None = None
    colour: Colour | None = None


@dataclass(frozen=True)
class Heard:
    intent: Intent
    calls: tuple[Call, ...] = ()
    changes: tuple[Change, ...] = ()
    unknown: UnknownSetting | None = None
    seat: int | None = None
    sure: bool = True  # False where a word was only nearly matched
    is_faint: bool = False  # so poorly matched that only being right speaks for it
    reaction: float | None = None  # seconds since the question ended, where the device knows
    numbers: tuple[int, ...] = ()  # sliders, a claim, or chips
    creatures: tuple[Creature, ...] = ()
    seats: tuple[int, ...] = ()  # every player that was named
    tips: tuple[tuple[int, bool], ...] = ()  # a seat, and whether it says "right"
    about: str | None = None  # a player who has no seat: a name as typed, or a call sign's key
    game: str | None = None  # the one to play, where it was chosen without words
    colour: Colour | None = None  # one that is asked about
    language: str | None = None  # the home language that is asked for
    names: tuple[str, ...] = ()  # of all the players, or in `NAMING` of those who have no seat
    guess: str | None = None  # for words that were missed: the command that they came nearest to
    after: "Heard | None" = None  # what was said in the same breath, and counts first

    @property
    def figures(self) -> int:
        """How many items were named with a colour, as a card shows them."""
        return sum(call.colour is not None for call in self.calls)


@dataclass(frozen=True)
class Timeout:
    """The time at which a reply asked to be woken has come."""


LONGEST_INPUT = 1000
