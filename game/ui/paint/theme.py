"""The one source of colours, type sizes and spacing: deep cloth under a warm lamp."""

from typing import NamedTuple

Colour = tuple[int, int, int]

# Every length in the interface is in units of a 1280×800 table, and scaled to the window.
BASE_SIZE = (1280, 800)
MIN_WINDOW = (960, 600)
SPACE = 8
RADIUS = 12

TINY, SMALL, BODY, HEADING, TITLE, HERO, BANNER = 14, 16, 19, 24, 36, 56, 84
LARGE_TEXT_FACTOR = 1.2

NIGHT: Colour = (15, 13, 28)
PANEL: Colour = (31, 25, 52)
RAISED: Colour = (51, 42, 78)
HOVER: Colour = (68, 57, 100)
LINE: Colour = (96, 82, 124)
CREAM: Colour = (250, 243, 227)
MUTED: Colour = (212, 206, 194)
SAFFRON: Colour = (246, 178, 52)
SAFFRON_BRIGHT: Colour = (255, 204, 104)
CRIMSON: Colour = (176, 30, 52)
ROSE: Colour = (255, 146, 140)
JADE: Colour = (116, 216, 166)
SKY: Colour = (138, 196, 255)
INK: Colour = (32, 26, 30)

CARD_STOCK: Colour = (253, 248, 236)
CARD_RED: Colour = (190, 28, 48)
CARD_BLACK: Colour = (30, 30, 44)
CARD_GREEN: Colour = (16, 112, 64)
CARD_BLUE: Colour = (26, 86, 184)

HAND_CARD, PILE_CARD = 132, 114  # a card's width in the hand, and on the pile

SEAT_COLOURS: tuple[Colour, ...] = (
    SAFFRON,
    SKY,
    ROSE,
    JADE,
    (204, 166, 255),
    (255, 166, 96),
    (110, 220, 226),
    (222, 222, 150),
)


class Cloth(NamedTuple):
    lit: Colour
    shade: Colour


CLOTHS = {
    "pine": Cloth((12, 77, 64), (3, 26, 27)),
    "indigo": Cloth((36, 54, 118), (9, 13, 38)),
    "madder": Cloth((108, 26, 44), (32, 7, 17)),
    "slate": Cloth((34, 70, 88), (9, 21, 30)),
    "plum": Cloth((82, 34, 98), (24, 9, 34)),
    "umber": Cloth((92, 52, 22), (30, 15, 8)),
}
