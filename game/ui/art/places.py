"""The view from each table on the way from Nepal to Israel, at dusk or by night."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pygame import Surface

from game.ui.art import landmarks as built
from game.ui.art import landscape as land
from game.ui.art.cloth import stretched
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Box, Size, fill, mix, place, render
from game.ui.paint.theme import Colour

HOME = "tea_house"  # where a match is played that names no place

_SUN: Colour = (255, 214, 140)
_ALPENGLOW: Colour = (255, 200, 170)


class Light(NamedTuple):
    """The sky from the top down, and then the land from far to near."""

    zenith: Colour
    sky: Colour
    horizon: Colour
    far: Colour
    near: Colour

    @property
    def middle(self) -> Colour:
        return mix(self.far, self.near, 0.55)


_DUSK = Light((13, 15, 40), (84, 46, 94), (244, 140, 90), (78, 60, 124), (22, 20, 48))
_ROSE = Light((20, 16, 48), (104, 50, 104), (250, 150, 130), (98, 66, 130), (30, 20, 52))
_EMBER = Light((26, 12, 36), (120, 44, 66), (255, 164, 70), (124, 58, 78), (38, 16, 38))
_NIGHT = Light((6, 10, 30), (20, 34, 78), (70, 96, 150), (40, 54, 106), (10, 14, 34))
_MIST = Light((8, 24, 34), (34, 76, 80), (236, 184, 104), (58, 98, 90), (10, 32, 34))


def _tea_house(light: Light) -> str:
    return (
        land.mountains(4, 84, light.far, _ALPENGLOW)
        + land.peak(255, 132, light.far, _ALPENGLOW)
        + land.peak(-190, 108, light.far, _ALPENGLOW)
        + land.hills(1, 6, 46, light.middle)
        + land.pines(2, 34, 42, light.near, 31)
        + land.flags((-620, -84), (-362, -66))
        + land.flags((-292, -66), (-90, -40))
        + place(built.lodge(light.near), -330, 2)
        + place(built.pagoda(light.near), 500, 10, 0.85)
    )


def _pokhara(light: Light) -> str:
    return (
        land.mountains(9, 92, light.far, _ALPENGLOW)
        + land.peak(-270, 146, light.far, _ALPENGLOW)
        + land.hills(5, -16, 34, light.middle)
        + land.water(-18, mix(light.sky, light.far, 0.5), _ALPENGLOW, -250)
        + place(built.pagoda(light.near) + fill("M-80 32Q0-16 80 32Z", light.near), 260, -8, 0.7)
        + place(built.boat(light.near), -350, 6)
        + place(built.boat(light.near), -180, -6, 0.6)
        + place(built.boat(light.near), 480, 16, 0.9)
    )


def _kathmandu(light: Light) -> str:
    return (
        land.mountains(2, 70, light.far, _ALPENGLOW)
        + built.town(1, -1500, 1500, 44, light.middle)
        + land.hills(3, 14, 6, light.near)
        + land.flags((-560, -18), (-304, -118))
        + land.flags((-296, -118), (-60, -24))
        + place(built.stupa(light.near), -300, 4, 1.12)
        + place(built.pagoda(light.near), 240, 4, 1.1)
        + place(built.pagoda(light.near), 480, 14, 0.85)
    )


def _chitwan(light: Light) -> str:
    trees = ((-470, 1.15), (-150, 0.8), (200, 1.05), (520, 0.9), (-760, 1), (820, 1.1))
    return (
        land.sun(-300, -52, 30, _SUN)
        + land.hills(8, -8, 34, light.far)
        + land.hills(6, 0, 22, light.middle, 40)
        + "".join(place(land.shade_tree(light.near), x, 0, size) for x, size in trees)
        + place(built.elephant(light.near), -320, -8)
        + place(built.elephant(light.near), -252, -6, 0.55)
        + place(built.hut(light.near), 300, 0, 0.9)
        + land.grass(1, 10, light.near)
        + land.birds(-220, -104, light.near)
    )


def _varanasi(light: Light) -> str:
    return (
        land.sun(250, -44, 24, _SUN)
        + land.hills(2, -14, 10, light.far)
        + land.water(-14, light.middle, _SUN, 250)
        + built.town(4, -1000, -60, 78, light.middle)
        + place(built.spire(light.near), -300, -12, 1.05)
        + place(built.spire(light.near), -440, -10, 0.75)
        + place(built.pavilion(light.near), -200, -14, 0.8)
        + built.ghat(-1000, -70, light.near)
        + place(built.boat(light.near), 300, 2, 0.9)
        + place(built.boat(light.near), 500, 20)
        + land.birds(190, -96, light.near)
    )


def _night_train(light: Light) -> str:
    return (
        land.sun(-280, -104, 17, (226, 230, 240))
        + land.hills(7, -20, 80, light.far)
        + land.hills(4, 14, 40, light.middle)
        + built.train(light.near)
        + land.pines(5, 56, 40, light.near, 40)
    )


def _kasol(light: Light) -> str:
    return (
        land.crescent(-215, -122)
        + land.mountains(12, 128, light.far, (206, 216, 250))
        + land.hills(9, 4, 30, light.middle)
        + land.pines(8, -2, 64, light.middle, 21)
        + land.pines(3, 30, 100, light.near, 74)
        + place(built.lodge(light.near), -320, 4, 0.95)
        + land.bulbs((-264, -40), (-70, -52))
        + land.bulbs((130, -56), (470, -48))
    )


def _pushkar(light: Light) -> str:
    caravan = ((200, 0.85), (275, 0.95), (470, 0.8))
    return (
        land.sun(250, -50, 34, _SUN)
        + land.hills(14, -10, 76, light.far, 130)
        + built.town(7, -700, -90, 56, mix(light.far, _ALPENGLOW, 0.22))
        + place(built.pavilion(light.middle), -380, -28, 0.85)
        + place(built.spire(light.near), -290, -4)
        + place(built.pavilion(light.near), -190, -4, 0.8)
        + land.hills(2, 2, 12, light.near, 300)
        + "".join(place(built.camel(light.near), x, -5, size) for x, size in caravan)
    )


def _goa(light: Light) -> str:
    palms = ((-420, 1.2, 20), (-230, 1.05, -16), (480, 1.1, -22), (-640, 1, 12), (700, 1.2, 14))
    return (
        land.sun(240, -34, 30, _SUN)
        + land.water(-26, light.far, _SUN, 240)
        + place(built.boat(light.near, light.middle), 160, -16, 0.6)
        + fill("M-1460-12H-300Q-100-8 40 30Q400 18 1460 20V90H-1460Z", light.near)
        + "".join(place(land.palm(light.near, lean), x, 0, size) for x, size, lean in palms)
        + place(built.hut(light.near), -325, -8, 1.05)
        + land.bulbs((-410, -78), (-238, -72))
    )


def _sinai(light: Light) -> str:
    return (
        land.crescent(240, -118)
        + land.mountains(21, 104, mix(light.far, (150, 70, 70), 0.45), (240, 150, 110), False)
        + land.water(-10, light.far, _ALPENGLOW, 240)
        + fill("M-1460-14H-260Q-60-10 80 26Q400 22 1460 26V90H-1460Z", light.middle)
        + place(built.tent(light.near), -310, -6, 1.1)
        + place(land.palm(light.near), -420, 0)
        + place(built.camel(light.near), -190, -4, 0.8)
        + place(land.palm(light.near, -18), 490, 24)
    )


def _jerusalem(light: Light) -> str:
    return (
        land.hills(11, -20, 50, light.far)
        + built.town(9, -1100, 1100, 62, light.middle)
        + place(built.golden_dome(light.near), -300, -16, 1.08)
        + place(built.tower(light.near), 240, -14, 1.08)
        + place(built.pavilion(light.near), 490, -12, 0.8)
        + land.pines(4, -4, 66, light.near, 163)
        + built.ramparts(-1460, 1460, mix(light.near, _SUN, 0.2))
    )


def _jaffa(light: Light) -> str:
    return (
        land.sun(250, -36, 32, _SUN)
        + land.water(-24, light.far, _SUN, 250)
        + built.town(3, -820, -150, 78, light.middle)
        + place(built.tower(light.near), -370, -34)
        + place(land.palm(light.near, -10), -460, -12, 0.9)
        + place(built.lighthouse(light.near), -230, -12, 1.05)
        + fill("M-1460-6H-190L-120 4L-70 30V90H-1460Z", light.near)
        + place(built.boat(light.near, _ALPENGLOW), 175, -8, 0.85)
        + place(built.boat(light.near, _ALPENGLOW), 490, 10)
        + land.birds(300, -100, light.near)
    )


PLACES: dict[str, tuple[Light, Callable[[Light], str]]] = {
    "tea_house": (_DUSK, _tea_house),
    "pokhara": (_ROSE, _pokhara),
    "kathmandu": (_DUSK, _kathmandu),
    "chitwan": (_MIST, _chitwan),
    "varanasi": (_EMBER, _varanasi),
    "night_train": (_NIGHT, _night_train),
    "kasol": (_NIGHT, _kasol),
    "pushkar": (_EMBER, _pushkar),
    "goa": (_ROSE, _goa),
    "sinai": (_NIGHT, _sinai),
    "jerusalem": (_DUSK, _jerusalem),
    "jaffa": (_EMBER, _jaffa),
}


@picture_cache(keep=2)
def vista(name: str, size: Size) -> Surface:
    """A postcard of the place. A narrow one shows the chief landmark, which stands to the left."""
    across = 200 * size[0] / max(1, size[1])
    return view_of(name, (min(-across / 2, -300 - across / 5), -172, across, 200), size)


def view_of(name: str, box: Box, size: Size) -> Surface:
    """The part of the view inside `box`, in which the horizon is at y = 0."""
    light = PLACES[name][0]
    column = Surface((1, 64), 0, 32)
    for row in range(64):
        up = min(1, max(0, -(box[1] + box[3] * row / 63) - 8) / 170)
        low, high = mix(light.horizon, light.sky, min(1, up / 0.55)), max(0, up - 0.55) / 0.45
        column.set_at((0, row), mix(low, light.zenith, high))
    picture = stretched(column, size)
    picture.blit(render(shapes_of(name), box, size))
    return picture


@cache
def shapes_of(name: str) -> str:
    light, draw = PLACES[name]
    return land.stars(7) + draw(light)
