"""What can be chosen for a game, and its limits."""

from enum import StrEnum

MOST_SEATS, MOST_CHIPS, MOST_DEVILS = 4, 30, 5


class Variant(StrEnum):
    INTRO = "intro"
    MAIN = "main"
    EXPERT = "expert"

    @property
    def fewest_seats(self) -> int:
        return 1 if self is Variant.INTRO else 2

    @property
    def usual_sliders(self) -> int:
        return 8 if self is Variant.INTRO else 10

    @property
    def usual_devils(self) -> int:
        return 2 if self is Variant.INTRO else 3

    @property
    def prize(self) -> int:
        """The chips for finding all. The expert game goes by claims."""
        return 2 if self is Variant.MAIN else 1

    def usual_chips(self, seats: int) -> int:
        return {Variant.INTRO: 3, Variant.MAIN: 6 + seats, Variant.EXPERT: 9}[self]
