"""The trek's pictures: the map in each season, a view of the season, and a rule's patch."""

from collections.abc import Callable, Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.ui.art import landscape as land
from game.ui.art.badges import cut_out
from game.ui.art.cloth import stretched
from game.ui.art.map_relief import SHADOW, SNOW
from game.ui.art.trail_map import box_for, trail_map
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import (
    Box,
    Size,
    around,
    circle,
    fill,
    mix,
    place,
    polygon,
    render,
    rounded,
    stroke,
)
from game.ui.paint.theme import Colour

_STRIPS = 4
_AREA_A_FLAKE = 3600


def _petal(lot: Random) -> str:
    colour = lot.choice(((255, 176, 200), (255, 214, 224), (240, 120, 160)))
    if lot.random() < 0.2:
        return around(fill(circle(0, 3.2, 2.4), colour, 0.85), 5)
    return place(fill("M0-4Q4 0 0 4Q-3 0 0-4Z", colour, 0.75), turn=lot.uniform(0, 180))


def _mote(lot: Random) -> str:
    return fill(circle(0, 0, 4), theme.SAFFRON, 0.14) + fill(circle(0, 0, 1.2), theme.CREAM, 0.6)


def _rain(lot: Random) -> str:
    return stroke("M5-14L-5 14M34 4L27 24", (206, 226, 255), 1.2, lot.uniform(0.2, 0.45))


def _leaf(lot: Random) -> str:
    colour = lot.choice(((240, 150, 40), (214, 84, 36), (250, 200, 80)))
    return place(fill("M0-6Q5-1 0 5V7H-0.6V5Q-5-1 0-6Z", colour, 0.8), turn=lot.uniform(0, 360))


def _snow(lot: Random) -> str:
    return fill(circle(0, 0, 2.2) + circle(23, 17, 1.3), (255, 255, 255), lot.uniform(0.5, 0.9))


class _Look(NamedTuple):
    flake: Callable[[Random], str]  # what is in the air
    multiply: Colour  # the map's light
    add: Colour
    sky: Colour  # and the rest are for the small view
    haze: Colour
    ground: Colour


_LOOKS = {
    "spring": _Look(
        _petal, (236, 255, 240), (6, 22, 14), (96, 110, 190), (255, 190, 190), (44, 122, 88)
    ),
    "summer": _Look(
        _mote, (255, 250, 196), (34, 24, 0), (214, 110, 70), (255, 216, 120), (128, 110, 44)
    ),
    "monsoon": _Look(
        _rain, (136, 196, 212), (0, 10, 16), (24, 42, 70), (92, 134, 150), (14, 72, 66)
    ),
    "autumn": _Look(
        _leaf, (255, 204, 150), (22, 4, 0), (92, 44, 92), (246, 140, 76), (124, 56, 30)
    ),
    "winter": _Look(
        _snow, (140, 178, 214), (46, 58, 72), (22, 30, 76), (130, 160, 214), (196, 212, 236)
    ),
}


def season_map(season: str, size: Size) -> Iterator[Surface]:
    """The trail's map in this season's light and weather, drawn in steps as that is."""
    look, (left, top, across, down) = _LOOKS[season], box_for(size)
    for picture in trail_map(size):
        yield picture
    rows, unit = ceil(size[1] / _STRIPS), size[1] / down
    weather, wash = _weather(look, (left, top, across, down)), Surface((size[0], rows), 0, picture)
    for y in range(0, size[1], rows):
        for colour, blend in ((look.multiply, BLEND_RGB_MULT), (look.add, BLEND_RGB_ADD)):
            wash.fill(colour)  # a blit blends many times faster than a fill
            picture.blit(wash, (0, y), special_flags=blend)
        strip = left, top + y / unit, across, rows / unit
        picture.blit(render(weather, strip, wash.size), (0, y))
        yield picture


def season_view(season: str, size: Size, radius: int, is_open: bool) -> Surface:
    look, tall = _LOOKS[season], 220 * size[1] / size[0]
    box = -110, 24 - tall, 220, tall
    sky = Surface((1, 2), 0, 32)
    sky.set_at((0, 0), look.sky)
    sky.set_at((0, 1), look.haze)
    rock = mix(look.sky, theme.NIGHT, 0.3)
    peaks = ((-74, 58), (70, 50), (-6, 82))
    shapes = "" if season == "monsoon" else land.sun(62, -66, 11, theme.CREAM)
    shapes += "".join(
        land.peak(x, high, rock, theme.CREAM, season != "summer") for x, high in peaks
    )
    shapes += land.hills(4, 2, 22, mix(look.ground, look.haze, 0.25), 70)
    shapes += land.hills(9, 18, 20, look.ground, 90)
    shapes += "".join(_weather(look, box, seed) for seed in range(4))
    view = stretched(sky, size)
    view.blit(render(shapes, box, size))
    if not is_open:
        view.fill((96, 92, 124), special_flags=BLEND_RGB_MULT)
    return cut_out(view, render(fill(rounded(0, 0, *size, radius), (0, 0, 0)), (0, 0, *size), size))


def _weather(look: _Look, box: Box, seed: int = 0) -> str:
    lot, (left, top, across, down) = Random(seed), box
    return "".join(
        place(
            look.flake(lot),
            left + across * lot.random(),
            top + down * lot.random(),
            lot.uniform(0.55, 1.2),
        )
        for _ in range(round(across * down / _AREA_A_FLAKE))
    )


@picture_cache(keep=1)
def camp(px: int) -> Surface:
    """A lit tent, at a stop of the trail that a trek passes by."""
    tent = fill("M-26 14L0-22L26 14Z", SHADOW) + fill("M0-22L26 14H9Z", mix(SHADOW, SNOW, 0.45))
    door = fill("M-9 14L0-6L9 14Z", theme.SAFFRON_BRIGHT)
    return render(land.glow(0, 4, 50) + tent + door, (-50, -50, 100, 100), (px, px))


PATCH_COLOURS = {"kind": theme.JADE, "neutral": theme.SKY, "harsh": theme.ROSE}


@picture_cache(keep=3)
def patch(effect: str, px: int) -> Surface:
    """Cloth, to sew on a bag. Its shape tells the effect too, for those who can't by colour."""

    def outline(reach: float) -> str:
        if effect == "kind":
            return circle(0, 0, reach)
        if effect == "neutral":
            return rounded(2 - reach, 2 - reach, 2 * reach - 4, 2 * reach - 4, reach / 3.5)
        corners = (-1, -0.86), (0, -1), (1, -0.86), (0.86, 0.4), (0, 1.04), (-0.86, 0.4)
        return polygon(*((reach * x, reach * y) for x, y in corners))

    colour = PATCH_COLOURS[effect]
    shapes = fill(outline(47), mix(colour, theme.NIGHT, 0.72)) + stroke(outline(45), colour, 5)
    stitches = stroke(outline(37), colour, 2, 0.6).replace("/>", ' stroke-dasharray="4 6"/>')
    return render(shapes + stitches, (-50, -50, 100, 100), (px, px))
