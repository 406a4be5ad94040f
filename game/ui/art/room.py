"""The backdrop of the table and of every page: the cloth, its far edge, and the view beyond."""

from math import atan, ceil, degrees

from pygame import SRCALPHA, Surface
from pygame.transform import scale

from game.ui.art.cloth import add_weave, cloth
from game.ui.art.landscape import glow
from game.ui.art.places import view_of
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, drawing, fill, mix, place, render, stroke

_HORIZON = 172  # from the top of a table of 1280×800
EDGE, SAG = 14, 58  # the table's edge: below the horizon in the middle, and lower at the sides
_LAMP_X = 372  # between the seats and the corner's buttons
_WOOD = (58, 30, 26)
_STRIP = 8
_VEIL = 170


@picture_cache(keep=2)  # the pages' room, and the latest table's
def room_picture(cloth_name: str, place_name: str, size: Size) -> Surface:
    surface = cloth(cloth_name, size)
    unit = max(0.01, min(size[0] / theme.BASE_SIZE[0], size[1] / theme.BASE_SIZE[1]))
    half, horizon = size[0] / unit / 2, _HORIZON + (size[1] / unit - theme.BASE_SIZE[1]) * 0.45
    depth = horizon + EDGE + SAG
    view = view_of(place_name, (-half, -horizon, 2 * half, depth), (size[0], ceil(depth * unit)))
    add_weave(view)
    # The rim hides the steps between these strips.
    for x in range(0, size[0], _STRIP):
        bottom = (horizon + _edge_at(x / unit - half, half)) * unit
        surface.blit(view, (x, 0), (x, 0, _STRIP, bottom))
    band = (-half, 0, 2 * half, EDGE + SAG + 36)
    rim = render(rim_shapes(half), band, (size[0], round(band[3] * unit)))
    surface.blit(rim, (0, round(horizon * unit)))
    lamp = stroke(f"M0-12V{-horizon:.0f}", (120, 96, 70), 1) + glow(0, 62, 78)
    lamp += place(drawing("lamp"), 0, -24, 0.42)
    hung = render(
        lamp, (-80, 150 - horizon, 160, horizon), (round(160 * unit), ceil(horizon * unit))
    )
    surface.blit(hung, (round((half + _LAMP_X - 80) * unit), 0))
    return surface


@picture_cache(keep=1)
def veil(size: Size) -> Surface:
    """Night that thins downwards, so that a page's heading can be read over the view."""
    column = Surface((1, size[1]), SRCALPHA)
    for row in range(size[1]):
        column.set_at((0, row), (*theme.NIGHT, round(_VEIL * min(1, 2.5 * (1 - row / size[1])))))
    return scale(column, size)


def _edge_at(x: float, half: float) -> float:
    return EDGE + SAG * (x / half) ** 2


def rim_shapes(half: float) -> str:
    """Dark wood, inlaid with brass lozenges."""

    def curve(drop: float) -> str:
        side = EDGE + SAG + drop
        return f"M{-half - 2:.0f} {side}Q0 {EDGE - SAG + drop} {half + 2:.0f} {side}"

    shapes = "".join(stroke(curve(drop), theme.NIGHT, 2 * drop, 0.13) for drop in (16, 11, 7))
    shapes += stroke(curve(0), _WOOD, 18)
    shapes += stroke(curve(-7.5), mix(_WOOD, theme.SAFFRON_BRIGHT, 0.5), 2)
    shapes += stroke(curve(8), mix(_WOOD, theme.SAFFRON, 0.3), 1.2)
    inlay = fill("M-6 0L0-4L6 0L0 4ZM11 0L13-1.8L15 0L13 1.8Z", theme.SAFFRON, 0.55)
    for x in range(-26 * ceil(half / 26), ceil(half), 26):
        shapes += place(inlay, x, _edge_at(x, half), turn=degrees(atan(2 * SAG * x / half**2)))
    return shapes
