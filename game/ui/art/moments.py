"""The pictures of the big moments: a gong, a claw's blow, a lotus, and a lamp that goes out."""

from math import cos, sin, tau

from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import (
    Figure,
    around,
    circle,
    fill,
    mix,
    place,
    polygon,
    radiance,
    render,
    stroke,
)
from game.ui.paint.theme import Colour

_BRASS: Colour = (196, 128, 36)
_DARK_BRASS: Colour = (120, 68, 24)
_BLOOD: Colour = (96, 10, 32)
_LEAF: Colour = (14, 96, 76)
_WOOD: Colour = (58, 30, 26)


def _scaled(figure: Figure, scale: float) -> Surface:
    """`scale` is in pixels to a unit, here and below."""
    shapes, box = figure
    return render(shapes, box, (round(box[2] * scale), round(box[3] * scale)))


@picture_cache(keep=1)
def rays(scale: float) -> Surface:
    return _scaled(rays_figure(), scale)


def rays_figure() -> Figure:
    """The sound of the gong."""
    shapes = ""
    for ray in range(40):
        at, reach = tau * (ray + 0.5) / 40, 1 if ray % 2 else 0.82
        corners = ((at - 0.045, 0.3), (at, reach), (at + 0.045, 0.3))
        outline = polygon(*((370 * far * cos(a), 185 * far * sin(a)) for a, far in corners))
        shapes += fill(outline, theme.SAFFRON_BRIGHT if ray % 2 else theme.CREAM, 0.9)
    return Figure(shapes, (-370, -185, 740, 370))


@picture_cache(keep=2)
def gong(scale: float) -> Surface:
    return _scaled(gong_figure(), scale)


def gong_figure() -> Figure:
    petal = "M-17-102C-19-120-6-122 0-134C6-122 19-120 17-102Z"
    shapes = fill(circle(0, 5, 154), theme.NIGHT, 0.45) + fill(circle(0, 0, 152), _DARK_BRASS)
    shapes += fill(circle(0, 0, 148), theme.SAFFRON) + fill(circle(0, 0, 138), _BRASS)
    shapes += around(fill(circle(0, -143, 2.4), _DARK_BRASS), 60)
    shapes += around(fill(petal, theme.SAFFRON) + stroke(petal, _DARK_BRASS, 1.5), 18, 10)
    shapes += around(fill(petal, theme.SAFFRON_BRIGHT) + stroke(petal, _DARK_BRASS, 1.5), 18)
    shapes += around(fill("M0-124L4-114L0-106L-4-114Z", theme.CRIMSON), 18)
    shapes += fill(circle(0, 0, 103), _DARK_BRASS) + fill(circle(0, 0, 99), theme.SAFFRON)
    shapes += "".join(stroke(circle(0, 0, ring), _BRASS, 1.6) for ring in (90, 82, 60))
    shapes += place(radiance(theme.CREAM, ((0, 0.6), (1, 0))), -40, -56, 0.85)
    return Figure(shapes, (-160, -160, 320, 320))


def _burst(across: float, down: float, phase: float) -> str:
    corners = []
    for corner in range(36):
        at = tau * corner / 36 + 0.05 * sin(corner * 2.3)
        reach = 0.7 if corner % 2 else 0.91 + 0.09 * sin(corner * 1.9 + phase)
        corners.append((across * reach * cos(at), down * reach * sin(at)))
    return polygon(*corners)


@picture_cache(keep=1)
def blow(scale: float) -> Surface:
    return _scaled(blow_figure(), scale)


def blow_figure() -> Figure:
    """A jagged flash, torn by claws."""
    outer = _burst(372, 156, 0)
    shapes = stroke(outer, theme.NIGHT, 9) + fill(outer, theme.SAFFRON)
    shapes += fill(_burst(350, 146, 0), _BLOOD) + fill(_burst(318, 130, 0.6), theme.CRIMSON)
    gash = "M70-132Q-2-20-78 128Q28 4 70-132Z"
    for x, size in ((-66, 0.7), (0, 0.86), (66, 0.7)):
        edge = place(fill(gash, theme.ROSE, 0.55), 4, 2)
        shapes += place(edge + fill(gash, _BLOOD), x, 0, size)
    return Figure(shapes, (-380, -164, 760, 328))


LOTUS_LAYERS = 3


@picture_cache(keep=LOTUS_LAYERS)
def lotus(layer: int, scale: float) -> Surface:
    return _scaled(lotus_figure(layer), scale)


def lotus_figure(layer: int) -> Figure:
    """One rank of petals, from the back, rising from the middle of the picture's foot."""
    colour, length, turns = (
        (_LEAF, 0.84, (-80, 80, -52, 52, -18, 18)),
        (theme.JADE, 0.77, (-68, 68, -35, 35, 0)),
        (theme.CREAM, 0.6, (-54, 54, -19, 19)),
    )[layer]
    outline = "M0 0C-64-60-54-150 0-204C54-150 64-60 0 0Z"
    petal = fill(outline, colour) + stroke(outline, theme.SAFFRON, 3)
    petal += fill("M0-20C-32-70-28-130 0-172C28-130 32-70 0-20Z", mix(colour, theme.ROSE, 0.3))
    petal += stroke("M0-30V-150", theme.SAFFRON, 2, 0.8)
    fan = "".join(place(petal, scale=length * (1 + abs(turn) / 150), turn=turn) for turn in turns)
    return Figure(fan, (-320 * length, -240 * length, 640 * length, 240 * length + 24))


NICHE = (620, 232)


@picture_cache(keep=1)
def niche(scale: float) -> Surface:
    """A carved board, with a butter lamp in an arch at its left."""
    board = "M-290-112H290Q290-92 306-92V92Q290 92 290 112H-290Q-290 92-306 92V-92Q-290-92-290-112Z"
    inner = f'<g transform="scale(.965 .91)">{stroke(board, _BRASS, 1.4, 0.7)}</g>'
    shapes = fill(board, (24, 22, 54)) + stroke(board, _BRASS, 4) + inner
    arch = "M-62 88V-20Q-62-52-30-62Q-8-70 0-90Q8-70 30-62Q62-52 62-20V88Z"
    lamp = fill("M-36 8H36Q34 40 7 44V60Q24 64 28 80H-28Q-24 64-7 60V44Q-34 40-36 8Z", _BRASS)
    lamp += fill("M-36 8H-14Q-16 34-4 44Q-34 40-36 8Z", theme.SAFFRON)
    lamp += stroke("M-38 8H38M-11 52H11M-29 81H29", theme.SAFFRON_BRIGHT, 4)
    lamp += stroke("M0 6Q-1 0 2-4", theme.MUTED, 2.5)
    shapes += place(
        stroke(arch, _WOOD, 14) + fill(arch, theme.NIGHT) + stroke(arch, _BRASS, 2) + lamp, -212
    )
    return _scaled(Figure(shapes, (-NICHE[0] / 2, -NICHE[1] / 2, *NICHE)), scale)


@picture_cache(keep=1)
def flame(scale: float) -> Surface:
    shapes = place(radiance(theme.SAFFRON, ((0, 0.7), (0.4, 0.25), (1, 0))), 0, -14, 0.6)
    shapes += fill("M1-46Q19-14 12-3Q0 12-12-3Q-17-16 1-46Z", theme.SAFFRON)
    shapes += fill("M0-26Q9-8 5-2Q0 4-5-2Q-8-9 0-26Z", theme.CREAM)
    return _scaled(Figure(shapes, (-76, -76, 152, 152)), scale)


@picture_cache(keep=1)
def smoke(scale: float) -> Surface:
    shapes = stroke("M0 0Q-11-12 0-24Q13-36 1-47Q-9-56-1-66", theme.MUTED, 3.4, 0.8)
    shapes += stroke("M5-14Q18-22 12-32M-7-34Q-19-44-12-54", theme.MUTED, 1.8, 0.5)
    return _scaled(Figure(shapes, (-24, -72, 48, 76)), scale)
