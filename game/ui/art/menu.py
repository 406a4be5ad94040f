"""The menu's view: the Himalaya at dusk, seen over the table from a lodge's terrace."""

from itertools import pairwise
from math import atan2, ceil, degrees, sin
from random import Random

import pygame
from pygame import Surface

from game.ui.art.cloth import add_border, add_weave, lit_cloth, stretched
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import (
    Size,
    circle,
    drawing,
    fill,
    mix,
    paint,
    place,
    radiance,
    render,
    stroke,
)

_LOGO_BOX = (-3, -28, 332, 140)

# The scene is 800 units tall and hangs from the window's right edge, where x is 0.
_TALL = 800
_TABLE_EDGE = 540
_SKYLINE_TOP = 215
_SKYLINE_WIDTH = 2000
_LAMP_X = -170
_SKY = (
    (0, (13, 15, 40)),
    (0.35, (38, 32, 78)),
    (0.6, (104, 52, 98)),
    (0.8, (204, 98, 92)),
    (1, (250, 170, 90)),
)
_FLAGS = ((66, 112, 190), (236, 226, 210), (200, 48, 58), (48, 140, 100), (240, 180, 56))


@picture_cache(keep=1)
def logo(height: int) -> Surface:
    width = round(height * _LOGO_BOX[2] / _LOGO_BOX[3])
    return render(drawing("logo"), _LOGO_BOX, (width, height))


@picture_cache(keep=1)
def menu_backdrop(cloth_name: str, size: Size) -> Surface:
    """The mountains at dusk behind the menu. The left 42% is dark enough for text."""
    width, height = max(1, size[0]), max(1, size[1])
    unit = height / _TALL
    edge = round(_TABLE_EDGE * unit)
    scene = Surface((width, height), 0, 32)
    scene.blit(_sky(width / unit, (width, edge)), (0, 0))
    _add_stars(scene, unit)
    _add_skyline(scene, unit)
    _add(scene, _prayer_flags(), (-760, 0, 760, 200))
    scene.blit(lit_cloth(cloth_name, (width, height - edge), (0.72, 0.3)), (0, edge))
    scene.fill(theme.CLOTHS[cloth_name].shade, (0, edge, width, round(20 * unit)))
    add_border(scene, theme.SAFFRON, edge, round(20 * unit), 0.55)
    _add(scene, place(drawing("lamp"), _LAMP_X, 0), (_LAMP_X - 50, 0, 100, 290))
    _shade_left(scene)
    add_weave(scene)
    return scene


def _add(scene: Surface, shapes: str, box: tuple[int, int, int, int]) -> None:
    unit = scene.get_height() / _TALL
    left, top, across, down = box
    picture = render(shapes, box, (ceil(across * unit), ceil(down * unit) + 1))
    scene.blit(picture, (scene.get_width() + round(left * unit), round(top * unit)))


def _sky(across: float, size: Size) -> Surface:
    stops = "".join(f'<stop offset="{at}" stop-color="{paint(colour)}"/>' for at, colour in _SKY)
    glow = radiance(theme.SAFFRON, ((0, 0.75), (0.2, 0.42), (0.5, 0.13), (0.75, 0.03), (1, 0)))
    shapes = (
        '<linearGradient id="dusk" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="450">'
        f'{stops}</linearGradient><path d="M0 0H{-across}V{_TALL}H0Z" fill="url(#dusk)"/>'
    ) + place(glow, _LAMP_X, 205, 2)
    return stretched(render(shapes, (-across, 0, across, _TABLE_EDGE), (192, 96)), size)


def _add_stars(scene: Surface, unit: float) -> None:
    random = Random(7)
    side = max(2, round(6 * unit))
    stars = [
        render(fill(circle(0, 0, radius), theme.CREAM, opacity), (-3, -3, 6, 6), (side, side))
        for radius, opacity in ((0.8, 0.45), (1, 0.6), (1.4, 0.85))
    ]
    for step in range(0, round(scene.get_width() / unit), 14):
        star = random.choices(stars, (5, 3, 1))[0]
        scene.blit(star, (scene.get_width() - step * unit, random.uniform(6, 250) * unit))


def _add_skyline(scene: Surface, unit: float) -> None:
    across = ceil(scene.get_width() / unit)
    skyline = drawing("skyline")
    # Beyond its own width the range continues as its mirror image.
    if across > _SKYLINE_WIDTH:
        skyline += (
            f'<g transform="translate({-2 * _SKYLINE_WIDTH + 1} 0) scale(-1 1)">{skyline}</g>'
        )
    _add(scene, skyline, (-across, _SKYLINE_TOP, across, _TABLE_EDGE - _SKYLINE_TOP + 1))


def _prayer_flags() -> str:
    shapes = ""
    for start, end, drop, sag, count, scale, dusk in (
        (-520, 10, 150, 26, 17, 0.72, 0.5),
        (-740, 10, 52, 84, 18, 1.0, 0.18),
    ):
        cord = [
            (start + (end - start) * along, -8 + drop * along + 4 * sag * along * (1 - along))
            for along in (step / count for step in range(count + 1))
        ]
        shapes += stroke("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in cord), (150, 124, 124), 1.2)
        for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(cord)):
            colour = mix(_FLAGS[index % len(_FLAGS)], _SKY[1][1], dusk)
            slope = degrees(atan2(next_y - y, next_x - x))
            shapes += place(_flag(colour, 4 * sin(index * 1.9) - 2), x, y, scale, slope)
    return shapes


def _flag(colour: theme.Colour, sway: float) -> str:
    ink = mix(colour, theme.NIGHT, 0.3)
    outline = (
        f"M3 0H36Q{37 - sway / 2} 20 {36 + sway} 39Q{26 + sway} 42 {19 + sway} 39"
        f"T{3 + sway} 40Q{4 - sway / 2} 20 3 0Z"
    )
    prayer = "M10 9H29M10 31H29M19.5 14L25 20L19.5 26L14 20Z"
    return fill(outline, colour) + place(stroke(prayer, ink, 1.3, 0.7), sway / 4)


def _shade_left(scene: Surface) -> None:
    steps = 64
    ramp = Surface((steps, 1), 0, 32)
    for step in range(steps):
        along = min(1.0, max(0.0, (step / steps - 0.55) / 0.44))
        ramp.set_at((step, 0), mix((64, 68, 118), (255, 255, 255), along**2 * (3 - 2 * along)))
    size = (round(scene.get_width() * 0.68) + 1, scene.get_height())
    shade = pygame.transform.scale(stretched(ramp, (size[0], 1)), size)
    scene.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
