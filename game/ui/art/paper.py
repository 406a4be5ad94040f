"""The score pad's paper, and the marks that the scorer makes on it."""

from pygame import Surface

from game.presenter.scores import PadMark
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import circle, fill, render, stroke
from game.ui.paint.theme import Colour

PAPER: Colour = (248, 238, 214)
RULING: Colour = (120, 150, 190)
PENCIL: Colour = (92, 80, 78)
HIGHLIGHT: Colour = (255, 214, 120)


_STAR = "M0-6L1.8-2L6-1.6L2.9 1.3L3.8 5.6L0 3.4L-3.8 5.6L-2.9 1.3L-6-1.6L-1.8-2Z"
MARKS: dict[PadMark, str] = {
    "called": stroke("M6-12C-24-17-27 12-2 12.5C25 13 27-13-5-11", theme.CARD_BLUE, 1.7),
    "caught": stroke("M-19-11L19-12L18 12L-18 11Z M-22 8L-14 14M14-14L22-8", theme.CARD_RED, 1.9),
    "catcher": f'<g transform="translate(17 -8)">{fill(_STAR, theme.CARD_RED)}</g>',
    "bonus": stroke("M-18-7V6M-21.5 2L-18 7L-14.5 2M-11 11Q0 9 14 10.5", theme.CARD_GREEN, 1.9),
}


@picture_cache(keep=8)
def mark(name: PadMark, width: int) -> Surface:
    """Drawn round a figure, in a cell of 48 by 30."""
    return render(MARKS[name], (-24, -15, 48, 30), (width, round(width * 30 / 48)))


@picture_cache(keep=1)
def binding_ring(height: int) -> Surface:
    shapes = fill(circle(0, 7, 4), theme.NIGHT) + stroke("M0 7V-8", (120, 68, 24), 5)
    shapes += stroke("M-.5 6V-8", theme.SAFFRON_BRIGHT, 2.4)
    return render(shapes, (-6, -12, 12, 24), (height // 2, height))
