"""The project's drawings, as paths on a square of 100, for Alexa's screens and the table."""

from typing import NamedTuple

from skill.core.nouns import Colour, Item

INK, PAPER = "#17122b", "#fdf6e3"
PAINTS = {
    Colour.WHITE: "#ffffff",
    Colour.GREY: "#9aa0a8",
    Colour.RED: "#f0483e",
    Colour.BLUE: "#4d8dff",
    Colour.GREEN: "#37b861",
}


class Drawing(NamedTuple):
    body: str  # filled with a colour
    lines: str


DRAWINGS = {
    Item.GHOST: Drawing(
        "M20 90 V42 A30 32 0 0 1 80 42 V90 L70 81 L60 90 L50 81 L40 90 L30 81 Z",
        "M40 38 V47 M60 38 V47 M50 57 A5 6 0 0 1 50 69 A5 6 0 0 1 50 57",
    ),
    Item.MOUSE: Drawing(
        "M6 74 Q16 58 28 50 A12 12 0 1 1 46 42 Q82 36 84 74 Z",
        "M24 63 V65 M84 70 Q98 74 92 84 Q86 92 64 88 M12 72 L4 62 M34 74 V82 M66 74 V80",
    ),
    Item.CHAIR: Drawing(
        "M10 52 Q10 42 24 43 V24 Q24 12 38 12 H62 Q76 12 76 24 V43 Q90 42 90 52 V82 H10 Z",
        "M24 43 Q29 45 29 52 V64 H71 V52 Q71 45 76 43 M20 82 V92 M80 82 V92",
    ),
    Item.BOOK: Drawing(
        "M50 26 Q30 14 8 20 V78 Q30 72 50 84 Q70 72 92 78 V20 Q70 14 50 26 Z",
        "M50 26 V84 M18 36 Q30 34 40 39 M18 52 Q30 50 40 55 M60 39 Q70 34 82 36 M60 55 Q70 50 82 52",
    ),
    Item.BOTTLE: Drawing(
        "M42 6 H58 V30 Q72 38 72 54 V88 Q72 94 66 94 H34 Q28 94 28 88 V54 Q28 38 42 30 Z",
        "M42 15 H58 M28 60 H72 M28 78 H72",
    ),
    Item.GHOSTESS: Drawing(
        "M12 92 Q24 72 24 46 Q24 18 50 18 Q76 18 76 46 Q76 72 88 92 Q78 82 69 92 Q59 82 50 92 Q41 82 31 92 Q22 82 12 92 Z "
        "M70 21 Q52 16 57 6 Q68 0 70 21 Q90 16 88 30 Q82 38 70 21 Z",
        "M34 46 Q39 53 44 46 M56 46 Q61 53 66 46 M35 48 L31 52 M65 48 L69 52 M43 64 Q50 71 57 64",
    ),
    Item.BATHTUB: Drawing(
        "M6 46 H94 V55 H90 Q90 82 68 82 H32 Q10 82 10 55 H6 Z",
        "M26 82 L21 92 M74 82 L79 92 M18 46 V20 Q18 10 29 10 Q39 10 39 20 M34 28 L32 35 M44 28 L46 35",
    ),
    Item.TOWEL: Drawing(
        "M22 14 H78 V82 H22 Z",
        "M6 20 H22 M78 20 H94 M22 62 H78 M22 71 H78 M30 82 V91 M43 82 V91 M57 82 V91 M70 82 V91",
    ),
    Item.BRUSH: Drawing(
        "M6 44 H88 Q95 44 95 52 Q95 60 88 60 H62 Q58 70 48 70 H16 Q6 70 6 58 Z",
        "M11 44 V24 M20 44 V24 M29 44 V24 M38 44 V24 M47 44 V24 M56 44 V24 M86 52 H87",
    ),
    Item.FROG: Drawing(
        "M14 62 Q14 46 24 38 A13 13 0 1 1 46 30 H54 A13 13 0 1 1 76 38 Q86 46 86 62 "
        "Q86 74 76 80 L90 90 H10 L24 80 Q14 74 14 62 Z",
        "M33 25 V29 M67 25 V29 M30 54 Q50 68 70 54 M40 78 V90 M60 78 V90",
    ),
}
