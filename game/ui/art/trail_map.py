"""The map of the trail: from the Himalaya to the Mediterranean, seen from on high at dusk.

It is drawn for a window of 1280×800, and runs on to every side for one of another shape.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil, dist
from random import Random

from pygame import BLEND_RGB_MULT, BLEND_RGBA_MULT, SRCALPHA, Surface, transform

from game.ui.art import landscape as land
from game.ui.art import map_relief as relief
from game.ui.art.cloth import add_weave, stretched
from game.ui.art.map_relief import HORIZON, ROCK, SHADOW, SNOW, Point, points_in
from game.ui.paint import theme
from game.ui.paint.svg import (
    Box,
    Size,
    around,
    circle,
    fill,
    mix,
    paint,
    place,
    polygon,
    radiance,
    render,
    rounded,
    stroke,
)
from game.ui.paint.theme import Colour

# Each stop's place, after any points that the way to it passes through.
WAYS: dict[str, tuple[Point, ...]] = {
    "tea_house": ((1168, 222),),
    "pokhara": ((1095, 268), (1012, 262)),
    "kathmandu": ((1085, 318), (1190, 388)),
    "chitwan": ((1120, 432), (1040, 420)),
    "varanasi": ((1102, 492), (1084, 566)),
    "night_train": ((985, 575), (908, 468)),
    "kasol": ((884, 340), (812, 246)),
    "pushkar": ((745, 300), (738, 408)),
    "goa": ((812, 520), (850, 640)),
    "sinai": ((720, 690), (560, 672), (420, 722), (318, 724), (246, 622), (176, 506)),
    "jerusalem": ((268, 452), (312, 362)),
    "jaffa": ((270, 290), (184, 262)),
}

_FAR = 1500
_STRIPS = 4
_SEAS = (
    # From the Red Sea round Arabia and India, and back up the coast of Africa.
    "238 452 240 520 280 590 312 660 330 700 400 682 480 640 545 590 582 528 545 492 522 452 "
    "490 470 440 450 405 400 392 352 425 362 465 412 520 420 560 452 640 462 690 492 690 540 "
    "735 562 775 548 790 620 820 710 865 790 905 800 945 750 985 690 1060 660 1140 622 1200 572 "
    "1262 566 1320 620 1360 740 1500 820 2900 760 2900 1900 300 1900 380 900 440 800 462 748 "
    "380 764 296 756 240 700 190 610 140 520 118 440 150 470 192 560 215 520",
    "-1700 420 -500 340 -200 400 -30 352 60 368 130 340 158 270 168 205 140 180 60 192 -40 172 "
    "-300 190 -1700 180",
    "470 190 500 176 524 200 520 244 540 286 505 300 476 270 484 232",
)
_ISLANDS = ("52 238 80 226 112 220 96 242 68 250", "962 770 984 776 996 812 972 830 956 806")
_RIVERS = (
    "890 268 915 345 975 470 1040 540 1130 548 1190 540 1226 572",
    "760 190 690 270 668 350 640 410 648 466",
    "290 176 300 240 355 290 394 354",
    "70 366 58 440 92 520 66 610 104 700 80 900",
)
_SEA: Colour = (22, 48, 98)
_SHALLOWS: Colour = (58, 130, 150)
_GROUND = (
    (0, (168, 92, 84)),
    (0.3, (150, 80, 82)),
    (0.52, (112, 70, 92)),
    (0.68, (62, 86, 84)),
    (1, (30, 78, 72)),
)
_SKY = ((0, (13, 15, 40)), (0.4, (46, 34, 84)), (0.75, (138, 64, 100)), (1, (246, 150, 92)))


@cache
def way_to(name: str) -> tuple[Point, ...]:
    """Evenly spaced steps from the stop before."""
    names = list(WAYS)
    start = WAYS[names[max(0, names.index(name) - 1)]][-1]
    steps = [start]
    for point in _spline([start, start, *WAYS[name], WAYS[name][-1]], 60):
        if dist(point, steps[-1]) >= 13:
            steps.append(point)
    return tuple(steps)


def way_between(start: str, end: str) -> tuple[Point, ...]:
    """Through the places of any stops that lie between."""
    names = list(WAYS)
    passed = names[names.index(start) + 1 : names.index(end) + 1]
    return tuple(step for name in passed for step in way_to(name)[1:])


def box_for(size: Size) -> Box:
    """The part of the map that a window of this size shows."""
    unit = max(0.01, min(size[0] / 1280, size[1] / 800))
    across, down = size[0] / unit, size[1] / unit
    return 640 - across / 2, 400 - down / 2, across, down


def trail_map(size: Size) -> Iterator[Surface]:
    """The same picture after each step of its drawing, none of which takes much over a frame."""
    box = box_for(size)
    across, unit = box[2], size[1] / box[3]
    # The light is smooth, so it is drawn small and stretched.
    yield (picture := stretched(render(_light(), box, (320, 400)), size))
    picture.blit(_horizon(box, size))
    yield picture
    rows = ceil(size[1] / _STRIPS)
    for layer in (partial(relief.folds, box), _waters, relief.mountains, relief.life):
        shapes = layer()
        for top in range(0, size[1], rows):
            strip = box[0], box[1] + top / unit, across, rows / unit
            picture.blit(render(shapes, strip, (size[0], rows)), (0, top))
            yield picture
    picture.blit(stretched(render(_dusk(box), box, (96, 64)), size), special_flags=BLEND_RGB_MULT)
    add_weave(picture)
    yield picture


def _horizon(box: Box, size: Size) -> Surface:
    """Its foot fades into the ground."""
    rows = round((HORIZON + 60 - box[1]) * size[1] / box[3])
    shapes = place(land.stars(3), 640, 190) + relief.far_hills()
    picture = render(shapes, (*box[:3], HORIZON + 60 - box[1]), (size[0], rows))
    fade, deep = Surface((1, 2), SRCALPHA), round(52 * size[1] / box[3])
    fade.fill((255, 255, 255, 0))
    fade.set_at((0, 0), (255, 255, 255, 255))
    fade = transform.smoothscale(fade, (size[0], deep))
    picture.blit(fade, (0, rows - deep), special_flags=BLEND_RGBA_MULT)
    return picture


def _dusk(box: Box) -> str:
    """To multiply by: the light fails towards the near corners."""
    light = radiance((255, 255, 255), ((0, 1), (0.55, 1), (0.8, 0.55), (1, 0)))
    return fill(rounded(*box, 0), (112, 104, 160)) + place(light, 660, 230, max(box[2:]) / 135)


def _light() -> str:
    def wash(name: str, stops: Sequence[tuple[float, Colour]], line: str, area: str) -> str:
        marks = "".join(f'<stop offset="{at}" stop-color="{paint(ink)}"/>' for at, ink in stops)
        return (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {line}>{marks}'
            f'</linearGradient><path d="M-{_FAR} {HORIZON}H{2 * _FAR}{area}H-{_FAR}Z"'
            f' fill="url(#{name})"/>'
        )

    return (
        wash("sky", _SKY, f'x1="0" y1="0" x2="0" y2="{HORIZON}"', f"V-{_FAR}")
        + wash("ground", _GROUND, 'x1="100" y1="300" x2="1200" y2="520"', f"V{2 * _FAR}")
        + land.glow(330, HORIZON, 330, (255, 176, 96))
        + land.glow(760, 400, 210, (214, 130, 84))
        + land.glow(1040, 210, 360, ROCK)
        + land.glow(-60, 820, 560, SHADOW)
    )


def _waters() -> str:
    shapes = "".join(stroke(_line(river), _SHALLOWS, 2.6, 0.85) for river in _RIVERS)
    for sea in map(_coast, _SEAS):
        shapes += stroke(sea, SNOW, 9, 0.22) + fill(sea, _SEA)
        shapes += "".join(stroke(sea, _SHALLOWS, wide, 0.11) for wide in (26, 14, 6))
        shapes += stroke(sea, SNOW, 1.6, 0.75)
    for island in map(_coast, _ISLANDS):
        shapes += fill(island, (120, 88, 84)) + stroke(island, SNOW, 1.4, 0.75)
    swell = stroke("M-15 0q5-6 10 0q5-6 10 0q5-6 10 0", _SHALLOWS, 1.5, 0.6)
    spots = "620 540 600 612 730 612 1040 720 1120 680 1240 630 1120 780 30 300"
    return shapes + "".join(place(swell, x, y) for x, y in points_in(spots)) + _compass(1190, 716)


def _compass(x: float, y: float) -> str:
    brass = mix(theme.SAFFRON, _SEA, 0.2)
    ray = fill("M0-40L7-7L0 0Z", brass) + fill("M0-40L-7-7L0 0Z", mix(brass, _SEA, 0.5))
    rings = stroke(circle(0, 0, 27), brass, 1.2, 0.7) + stroke(circle(0, 0, 31), brass, 0.6, 0.7)
    return place(rings + place(around(ray, 4, 45), scale=0.6) + around(ray, 4), x, y, 0.9)


def _coast(numbers: str) -> str:
    """A closed line through the points, with small bays and headlands between them."""
    points, lot = points_in(numbers), Random(numbers)
    smooth = _spline([points[-1], *points, *points[:2]], 5)
    return polygon(*((x + lot.uniform(-2, 2), y + lot.uniform(-2, 2)) for x, y in smooth))


def _line(numbers: str) -> str:
    points = points_in(numbers)
    return polygon(*_spline([points[0], *points, points[-1]], 8), points[-1])[:-1]


def _spline(points: Sequence[Point], steps: int) -> Iterator[Point]:
    """Catmull-Rom, through all the points but the first and the last."""
    for at in range(len(points) - 3):
        for t in (step / steps for step in range(steps)):
            x, y = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*points[at : at + 4], strict=True)
            )
            yield x, y
