"""Mountains, forests, villages and travellers on the map of the trail."""

from random import Random

from game.ui.art import landmarks as built
from game.ui.art import landscape as land
from game.ui.paint.svg import Box, circle, fill, mix, place, polygon
from game.ui.paint.theme import Colour

Point = tuple[float, float]

HORIZON = 150
ROCK: Colour = (84, 62, 128)
SNOW: Colour = (255, 204, 176)
SHADOW: Colour = (44, 24, 54)
_FOREST: Colour = (12, 44, 50)
_HAZE: Colour = (176, 88, 104)

# Each summit as x, the y of its foot, and its height. The further ones come first.
_RANGES = (
    ("690 176 52 770 170 70 1330 190 96 1250 178 104 880 182 84 1100 176 112", ROCK, True),
    ("990 196 138 730 214 46 900 226 58 1270 250 70 1090 230 54 1400 240 90", ROCK, True),
    ("1560 200 110 1700 210 80 1860 200 100 2040 206 70", ROCK, True),
    ("630 208 36 592 236 30 660 256 34 690 306 24 608 322 22 566 344 18", (92, 54, 102), False),
    ("230 186 22 350 206 22 388 226 30 412 266 32 448 312 28 492 350 32", (108, 54, 90), False),
    ("534 378 26 590 408 20 -80 520 26 -260 600 34 -420 500 28", (108, 54, 90), False),
    ("284 500 18 300 556 22 328 604 26 356 652 24 536 532 18 130 690 26", (112, 52, 74), False),
    ("1000 636 16 936 664 24 906 700 20", (26, 62, 70), False),
)


def points_in(numbers: str) -> list[Point]:
    values = list(map(float, numbers.split()))
    return list(zip(values[::2], values[1::2], strict=True))


def far_hills() -> str:
    """The setting sun, and the ridges that hide the horizon."""
    ridges = land.sun(-300, -20, 24, (255, 222, 150)) + "".join(
        land.hills(seed, base, height, mix(_HAZE, ROCK, depth), step)
        for seed, base, height, depth, step in ((3, -2, 30, 0, 46), (8, 8, 22, 0.3, 70))
    )
    return place(ridges, 640, HORIZON)


def folds(box: Box) -> str:
    """Long low swells in the ground, lit from behind."""
    lot, lit, dark = Random(2), "", ""
    for y in range(HORIZON + 50, 1100, 34):
        for x in range(-800, 2100, 170):
            at, wide = (
                f"M{x + lot.randint(-70, 70)} {y + lot.randint(-14, 14)}",
                lot.randint(30, 70),
            )
            if not (-210 < x - box[0] < box[2] + 70 and y - box[1] < box[3] + 50):
                continue
            crest = f"{at}q{wide} -{wide / 2:.0f} {2 * wide} 0"
            lit += f"{crest}q-{wide} -{wide / 2 - 5:.0f} -{2 * wide} 0Z"
            dark += f"{crest}q-{wide} -{wide / 9:.0f} -{2 * wide} 0Z"
    return fill(dark, SHADOW, 0.11) + fill(lit, SNOW, 0.1)


def mountains() -> str:
    shapes = ""
    for summits, rock, snow in _RANGES:
        numbers = list(map(int, summits.split()))
        for x, y, height in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
            shapes += place(_foot(x, height, rock) + land.peak(x, height, rock, SNOW, snow), 0, y)
    return shapes


def _foot(x: float, height: float, rock: Colour) -> str:
    """Spurs, for a peak that is seen from above."""

    def face(*points: Point) -> str:
        return polygon(*((x + 1.2 * height * u, height * v) for u, v in points))

    left = (-1.15, 0.09), (-0.8, 0.2), (-0.6, 0.17), (-0.3, 0.32), (-0.05, 0.26), (0.26, 0.42)
    right = (0.2, 0.09), (0.26, 0.42), (0.5, 0.25), (0.72, 0.27), (1.15, 0.09)
    return (
        fill(face((-1.5, 0.2), (-0.9, 0.42), (0.26, 0.48), (0, 0)), SHADOW, 0.2)
        + fill(face(*left, (0.3, 0.09)), rock)
        + fill(face(*right), mix(rock, SNOW, 0.3))
    )


def life() -> str:
    return _woods() + _villages() + _travellers()


def _woods() -> str:
    lot, trees = Random(5), []
    pine = fill("M0-22L5-12H2.5L8-4H3L10 4H-10L-3-4H-8L-2.5-12H-5Z", _FOREST)
    pine += fill("M0-22L5-12H2.5L8-4H3L10 4H1Z", (40, 96, 88))
    crown = fill(circle(0, -9, 9) + "M-1-2H1V5H-1Z", _FOREST) + fill(
        circle(2, -11, 6), (44, 104, 84)
    )
    for tree, woods in (
        (pine, "872 270 920 282 950 322 1080 292 1130 300 1250 306 1300 318 740 256 780 330"),
        (pine, "1380 300 1480 290 1600 300 1120 366"),
        (crown, "972 388 1140 490 1252 462 1000 500 966 612 890 574 824 420 1280 410 1400 470"),
    ):
        for x, y in points_in(woods):
            trees += [(y + lot.uniform(-13, 13), x + lot.uniform(-27, 27), tree) for _ in range(9)]
    shapes = "".join(place(tree, x, y, lot.uniform(0.6, 0.95)) for y, x, tree in sorted(trees))
    for x, y in points_in(
        "886 756 908 748 1150 596 1172 584 96 420 40 410 478 512 496 520 344 310"
    ):
        shapes += place(land.palm(SHADOW if x < 600 else _FOREST, lot.uniform(-16, 16)), x, y, 0.3)
    return shapes


def _villages() -> str:
    walls = fill("M-15 3V-6H-7V-10a5 5 0 0 1 10 0V-4H8V-8H15V3Z", SHADOW)
    lights = fill("M-12-3h2v3h-2ZM-3.2-9h2.4v4h-2.4ZM10.5-5h2v3h-2Z", built.LAMPLIGHT)
    village = land.glow(0, -3, 34) + walls + lights
    sites = "330 256 566 272 620 430 116 580 420 472 420 646 764 512 1214 548 838 318"
    return "".join(place(village, x, y) for x, y in points_in(sites))


def _travellers() -> str:
    pyramid = fill("M-20 0L0-24L20 0L5 5Z", (110, 54, 70)) + fill("M0-24L20 0L5 5Z", SNOW, 0.7)
    boat = built.boat(SHADOW, SNOW)
    return (
        "".join(
            place(built.camel(SHADOW), x, y, 0.45) for x, y in points_in("385 560 418 565 451 561")
        )
        + place(pyramid, 32, 478)
        + place(pyramid, 4, 488, 0.7)
        + place(built.elephant(_FOREST), 1216, 512, 0.5)
        + place(boat, 640, 664, 0.8)
        + place(boat, 1060, 756, 0.5)
        + place(boat, 84, 312, 0.45)
        + land.birds(640, 520, SNOW)
    )
