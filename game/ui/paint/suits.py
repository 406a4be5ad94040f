"""The four suit shapes, each about 100 units tall and centred on the origin."""

from game.ui.paint import theme
from game.ui.paint.svg import circle, fill, place
from game.ui.paint.theme import Colour

_CLUB = (
    circle(0, -26, 24)
    + circle(-26, 11, 24)
    + circle(26, 11, 24)
    + "M-10-12H10L14 10H4C5 32 10 42 20 50H-20C-10 42-5 32-4 10H-14Z"
)
_DIAMOND = "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54Z"
_HEART = (
    "M0 49C-12 28-48 8-48-20C-48-37-37-47-24-47C-12-47-3-39 0-28"
    "C3-39 12-47 24-47C37-47 48-37 48-20C48 8 12 28 0 49Z"
)
_SPADE = (
    "M0-52C12-31 46-15 46 11C46 25 36 33 25 33C16 33 8 29 4 21C5 35 10 43 19 50H-19"
    "C-10 43-5 35-4 21C-8 29-16 33-25 33C-36 33-46 25-46 11C-46-15-12-31 0-52Z"
)

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
OUTLINES = (_CLUB, _DIAMOND, _HEART, _SPADE)


def suit_colour(suit: int, four_colour: bool) -> Colour:
    if four_colour:
        return (theme.CARD_GREEN, theme.CARD_BLUE, theme.CARD_RED, theme.CARD_BLACK)[suit]
    return (theme.CARD_BLACK, theme.CARD_RED, theme.CARD_RED, theme.CARD_BLACK)[suit]


def pip(suit: int, colour: Colour, x: float, y: float, height: float) -> str:
    return place(fill(OUTLINES[suit], colour), x, y, height / 100)
