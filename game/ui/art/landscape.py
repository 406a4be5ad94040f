"""Land, water and trees for the vistas. The horizon is at y = 0, and up is negative."""

from collections.abc import Iterable
from itertools import pairwise
from math import atan2, degrees, sin
from random import Random

from game.ui.paint import theme
from game.ui.paint.svg import circle, fill, mix, place, polygon, radiance, stroke
from game.ui.paint.theme import Colour

REACH = 1460  # to each side: enough for a window of 32:9
DEPTH = 90  # below the horizon

_FLAGS = ((66, 112, 190), (236, 226, 210), (200, 48, 58), (48, 140, 100), (240, 180, 56))
_GLOW = ((0, 0.6), (0.25, 0.3), (0.6, 0.07), (1, 0))


def glow(x: float, y: float, radius: float, colour: Colour = theme.SAFFRON) -> str:
    return place(radiance(colour, _GLOW), x, y, radius / 100)


def sun(x: float, y: float, radius: float, colour: Colour) -> str:
    return glow(x, y, 4.5 * radius, colour) + fill(circle(x, y, radius), colour)


def crescent(x: float, y: float) -> str:
    horn = fill("M3-13A13.4 13.4 0 1 0 13 4A11 11 0 0 1 3-13Z", theme.CREAM)
    return glow(x, y, 44, (150, 150, 210)) + place(horn, x, y)


def stars(seed: int) -> str:
    lot = Random(seed)
    dots = [circle(x, lot.uniform(-190, -70), lot.uniform(0.5, 1.2)) for x in _across(17)]
    return fill("".join(dots[::2]), theme.CREAM, 0.7) + fill("".join(dots[1::2]), theme.CREAM, 0.35)


def hills(seed: int, base: float, height: float, colour: Colour, step: int = 170) -> str:
    """Rolling: hills, or with a long `step` dunes."""
    lot = Random(seed)
    tops = [(x, base - height * lot.random()) for x in _across(step)]
    curve = "".join(
        f"Q{x} {y:.1f} {(x + u) / 2} {(y + v) / 2:.1f}" for (x, y), (u, v) in pairwise(tops)
    )
    return fill(f"M{-REACH} {DEPTH}V{base}{curve}H{REACH}V{DEPTH}Z", colour)


def peak(x: float, height: float, rock: Colour, light: Colour, snow: bool = True) -> str:
    """A mountain, lit from the right."""
    lot = Random(round(x))

    def slope(way: float) -> list[tuple[float, float]]:
        return [
            (way * (down + lot.uniform(-0.07, 0.07)), down - 1 + lot.uniform(-0.04, 0.04))
            for down in (0.2, 0.36, 0.55, 0.78)
        ] + [(way * 1.15, 0.1)]

    def face(points: Iterable[tuple[float, float]], colour: Colour) -> str:
        return fill(polygon(*((x + 1.2 * height * u, height * v) for u, v in points)), colour)

    top, left, right = (0.0, -1.0), slope(-1), slope(1)
    spine = [(0.06, -0.8), (-0.03, -0.62), (0.12, -0.4), (0.04, -0.2), (0.2, 0.1)]
    shapes = face([top, *left, *right[::-1]], rock)
    shapes += face([top, *spine, *right[::-1]], mix(rock, light, 0.3))
    if snow:
        hem = [(-0.24, -0.68), (-0.2, -0.5), (-0.1, -0.64)]
        shapes += face([top, *left[:2], *hem, *spine[1::-1]], mix(rock, (190, 176, 232), 0.6))
        hem = [(0.25, -0.66), (0.24, -0.48), (0.14, -0.6), (0.08, -0.5)]
        shapes += face([top, *right[:2], *hem, *spine[1::-1]], light)
    return shapes


def mountains(seed: int, height: float, rock: Colour, light: Colour, snow: bool = True) -> str:
    lot = Random(seed)
    summits = [(x + lot.uniform(-40, 40), height * lot.uniform(0.55, 1)) for x in _across(150)]
    return "".join(
        peak(x, tall, rock, light, snow) for x, tall in sorted(summits, key=lambda at: -at[1])
    )


def water(top: float, colour: Colour, glint: Colour, under: float) -> str:
    """Still water, which glints most beneath the light at x = `under`."""
    lot = Random(3)
    ripples = "".join(
        f"M{x} {top + lot.uniform(3, 60):.0f}h{lot.randint(14, 44)}" for x in _across(23)
    )
    path = "".join(
        f"M{under - wide + lot.uniform(-7, 7):.0f} {top + y}h{2 * wide:.0f}"
        for y in range(3, 52, 4)
        for wide in (lot.uniform(8, 20) + y * 0.4,)
    )
    sheet = fill(f"M{-REACH} {top}H{REACH}V{DEPTH}H{-REACH}Z", colour)
    return sheet + stroke(ripples, glint, 1, 0.22) + stroke(path, glint, 1.6, 0.7)


def pines(seed: int, base: float, height: float, colour: Colour, gap: int = 26) -> str:
    lot, outline = Random(seed), ""
    for x in _across(gap):
        tall, x = height * lot.uniform(0.5, 1), x + lot.randint(-8, 8)
        side = ((0, 1), (0.13, 0.66), (0.06, 0.68), (0.21, 0.34), (0.1, 0.36), (0.28, -0.3))
        points = [*side, *((-u, v) for u, v in side[:0:-1])]
        outline += polygon(*((x + tall * u, base - tall * v) for u, v in points))
    return fill(outline, colour)


def palm(colour: Colour, lean: float = 14) -> str:
    frond = fill("M0 0Q16-15 38 3L30-1L29 3L22-3L20 2L14-3L11 1Z", colour)
    half = "".join(place(frond, turn=turn) for turn in (-58, -24, 8, 42))
    crown = f'{half}<g transform="scale(-1 1)">{half}</g>'
    trunk = fill(f"M-3.5 30Q-3-50 {lean - 1.5}-88h3Q2-50 3.5 30Z", colour)
    return trunk + place(crown, lean, -88)


def shade_tree(colour: Colour) -> str:
    crown = (
        (0, -82, 20),
        (-24, -72, 17),
        (24, -73, 18),
        (-43, -60, 12),
        (44, -61, 13),
        (0, -64, 14),
    )
    boughs = stroke("M0 30V-40L-24-64M0-36L26-62M0-40V-70", colour, 5)
    return boughs + "".join(fill(circle(*puff), colour) for puff in crown)


def grass(seed: int, base: float, colour: Colour) -> str:
    lot = Random(seed)
    blades = (
        f"M{x} {base + 30}q1-30 {lot.randint(-8, 10)}-{lot.randint(38, 56)}q-2 24 1 56Z"
        for x in _across(7)
    )
    return fill("".join(blades), colour)


def birds(x: float, y: float, colour: Colour) -> str:
    wings = stroke("M-7-2Q-3-5 0 0Q3-5 7-2", colour, 1.4)
    flock = ((0, 0, 1), (22, -12, 0.8), (38, 5, 0.7), (-20, -16, 0.6))
    return "".join(place(wings, x + u, y + v, size) for u, v, size in flock)


def _cord(start: tuple[float, float], end: tuple[float, float]) -> list[tuple[float, float]]:
    (x, y), (u, v) = start, end
    count = round(abs(u - x) / 15)
    shares = (step / count for step in range(count + 1))
    return [(x + (u - x) * at, y + (v - y) * at + 4.5 * count * at * (1 - at)) for at in shares]


def flags(start: tuple[float, float], end: tuple[float, float]) -> str:
    """A string of prayer flags, from left to right."""
    cord = _cord(start, end)
    shapes = stroke(polygon(*cord)[:-1], (150, 124, 124), 0.8)
    for index, ((x, y), (u, v)) in enumerate(pairwise(cord)):
        sway, colour = 2 * sin(index * 1.9), mix(_FLAGS[index % 5], (38, 32, 78), 0.22)
        cloth = fill(f"M1 0H13L{13 + sway:.1f} 13Q7 15 {1 + sway:.1f} 13Z", colour)
        shapes += place(cloth, x, y, turn=degrees(atan2(v - y, u - x)))
    return shapes


def bulbs(start: tuple[float, float], end: tuple[float, float]) -> str:
    cord = _cord(start, end)
    lights = (
        glow(x, y + 3, 11) + fill(circle(x, y + 3, 2.2), (255, 226, 150)) for x, y in cord[1:-1]
    )
    return stroke(polygon(*cord)[:-1], theme.INK, 0.9) + "".join(lights)


def _across(step: int) -> range:
    return range(-REACH, REACH + step, step)
