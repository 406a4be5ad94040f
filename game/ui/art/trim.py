"""Ornament: the woven band, a ribbon's tails, and scraps of confetti."""

from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import fill, mix, place, polygon, render, rounded, stroke
from game.ui.paint.theme import Colour

TAIL = (52, 84)
FOLD, DROP = 26, 18  # how far a tail is tucked behind the ribbon, and hangs below it


@picture_cache(keep=12)
def weave(width: int, height: int, colour: Colour) -> Surface:
    """A row of large and small diamonds, as on a dhaka cloth."""
    shapes = fill(polygon((0.5, 5), (5, 0.5), (9.5, 5), (5, 9.5)), colour)
    shapes += fill(polygon((12.7, 5), (15, 2.7), (17.3, 5), (15, 7.3)), colour)
    tile = render(shapes, (0, 0, 20, 10), (2 * height, height))
    band = Surface((max(1, width // height - 1 | 1) * height, height), tile.get_flags(), tile)
    band.blits([(tile, (x, 0)) for x in range(0, band.width, tile.width)])
    return band


@picture_cache(keep=4)
def corner_piece(size: int, quarter_turns: int) -> Surface:
    """The brass on a panel's top left corner, turned clockwise for the others."""
    arm = stroke("M5.5 20V38Q5.5 43 9 43T11 39", theme.SAFFRON, 1.3, 0.6)
    arm += fill(polygon((5.5, 46), (7.5, 50), (5.5, 54), (3.5, 50)), theme.SAFFRON, 0.6)
    shapes = arm + f'<g transform="matrix(0 1 1 0 0 0)">{arm}</g>'
    shapes += stroke("M5.5 20A14.5 14.5 0 0 1 20 5.5", theme.SAFFRON, 1.8, 0.75)
    turned = place(place(shapes, -28, -28), turn=90 * quarter_turns)
    return render(turned, (-28, -28, 56, 56), (size, size))


@picture_cache(keep=8)
def ribbon_tail(width: int, colour: Colour, left: bool) -> Surface:
    """The swallow tail that hangs behind one end of the ribbon, with its fold."""
    across, down = TAIL[0] + FOLD, TAIL[1]
    cloth, crease = mix(colour, theme.INK, 0.22), mix(colour, theme.INK, 0.6)
    shapes = fill(polygon((0, 0), (across, 0), (across, down), (0, down), (26, down / 2)), cloth)
    for y in (9, down - 12):
        shapes += fill(polygon((13, y), (across, y), (across, y + 3), (13, y + 3)), colour)
    corner = down - DROP
    shapes += fill(polygon((TAIL[0], corner), (across, corner), (across, down)), crease)
    if not left:
        shapes = f'<g transform="translate({across} 0) scale(-1 1)">{shapes}</g>'
    scale = width / TAIL[0]
    return render(shapes, (0, 0, across, down), (round(across * scale), round(down * scale)))


@picture_cache(keep=320)
def scrap(size: int, colour: Colour, turn: int, openness: float) -> Surface:
    """A square of paper, turned by degrees, and seen edge on as `openness` nears 0."""
    shade = mix(colour, theme.INK, 0.3 * (1 - openness))
    paper = fill(rounded(-7, -5.5 * openness, 14, 11 * openness, 1), shade)
    return render(place(paper, turn=turn), (-9, -9, 18, 18), (size, size))
