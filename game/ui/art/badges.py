"""The trail's small pictures: a star, a stop's medallion, a postcard and a scrap of cloth."""

from math import cos, radians, sin

import pygame
from pygame import Surface

from game.ui.art.places import view_of, vista
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, around, circle, fill, mix, polygon, render, rounded, stroke

_BOX = (-50, -50, 100, 100)
# Where the landmark stands that a medallion shows, if not in the usual place.
_LANDMARKS = {
    "tea_house": -330,
    "pokhara": -285,
    "night_train": 240,
    "kasol": -310,
    "jaffa": -245,
    "goa": -315,
    "pushkar": 245,
}


@picture_cache(keep=12)
def star(px: int, earned: bool) -> Surface:
    corners = [
        (radius * sin(radians(36 * at)), 4 - radius * cos(radians(36 * at)))
        for at, radius in enumerate((46, 22) * 5)
    ]
    outline = polygon(*corners)
    shapes = stroke(outline, theme.NIGHT, 9)
    if not earned:
        return render(
            shapes + fill(outline, theme.RAISED) + stroke(outline, theme.MUTED, 4, 0.55),
            _BOX,
            (px, px),
        )
    facets = "".join(polygon((0, 4), corners[at], corners[at + 1]) for at in range(0, 10, 2))
    return render(
        shapes + fill(outline, (255, 220, 128)) + fill(facets, (236, 156, 36)), _BOX, (px, px)
    )


def medallion(place: str, px: int, reached: bool) -> Surface:
    view = view_of(place, (_LANDMARKS.get(place, -300) - 82, -140, 164, 164), (px, px))
    if not reached:
        view.fill((104, 100, 136), special_flags=pygame.BLEND_RGB_MULT)
    picture = cut_out(view, render(fill(circle(0, 0, 46), (0, 0, 0)), _BOX, (px, px)))
    metal = theme.SAFFRON if reached else theme.LINE
    rim = stroke(circle(0, 0, 46), mix(metal, theme.INK, 0.55), 7.5) + stroke(
        circle(0, 0, 46), metal, 5
    )
    picture.blit(render(rim + around(fill(circle(0, 46, 1), theme.INK, 0.55), 32), _BOX, (px, px)))
    return picture


@picture_cache(keep=0)
def postcard(place: str, size: Size, radius: int) -> Surface:
    """The view, with round corners, and darker at the foot where words lie on it."""
    view, shade = vista(place, size).copy(), Surface((1, 4), 0, 32)
    for row, level in enumerate((255, 255, 190, 70)):
        shade.set_at((0, row), (level, level, level))
    view.blit(pygame.transform.smoothscale(shade, size), special_flags=pygame.BLEND_RGB_MULT)
    return cut_out(view, render(fill(rounded(0, 0, *size, radius), (0, 0, 0)), (0, 0, *size), size))


@picture_cache(keep=0)
def cloth_sample(name: str, px: int) -> Surface:
    lit = theme.CLOTHS[name].lit
    hem = stroke(rounded(-38, -38, 76, 76, 8), theme.SAFFRON, 3, 0.7)
    lozenge = fill("M0-22L22 0L0 22L-22 0ZM0-10L-10 0L0 10L10 0Z", theme.SAFFRON, 0.7)
    return render(
        fill(rounded(-48, -48, 96, 96, 16), mix(lit, theme.CREAM, 0.08)) + hem + lozenge,
        _BOX,
        (px, px),
    )


def cut_out(picture: Surface, black_shape: Surface) -> Surface:
    black_shape.blit(picture, special_flags=pygame.BLEND_RGB_ADD)
    return black_shape
