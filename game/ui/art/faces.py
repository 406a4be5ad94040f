"""The expressions of the cast, painted over the eyes and mouth of each one's emblem."""

from typing import Literal, NamedTuple, assert_never

from game.ui.paint import theme
from game.ui.paint.svg import circle, fill, place, polygon, stroke
from game.ui.paint.theme import Colour

Mood = Literal["calm", "thinking", "pleased", "caught", "out", "winning"]

_DARK: Colour = (36, 28, 42)
_WHITE: Colour = (255, 255, 255)
_BLUSH: Colour = (255, 110, 120)


class _Face(NamedTuple):
    eyes: tuple[tuple[float, float], ...]
    reach: float  # from an eye's middle, to cover the one that is drawn there
    skin: Colour
    mouth: tuple[float, float] | None = None  # a beak or a trunk has none
    lash: Colour = _DARK


def _pair(x: float, y: float) -> tuple[tuple[float, float], ...]:
    return (-x, y), (x, y)


_FACES = {
    "yak": _Face(_pair(12.5, 1), 6.2, (107, 68, 48), (0, 24), theme.CARD_STOCK),
    "leopard": _Face(_pair(13.5, -4.5), 9.4, (230, 232, 234), (0, 21.5)),
    "monal": _Face(((7.5, -7),), 7.4, (95, 208, 240)),
    "panda": _Face(_pair(13, 0), 5.6, (232, 120, 56), (0, 21.5)),
    "rhino": _Face(((2, 3),), 5.6, (162, 168, 184), (23, 20.5)),
    "elephant": _Face(_pair(11.5, -2), 5.4, (179, 187, 208)),
    "tiger": _Face(_pair(13.5, -4.5), 9.4, (240, 146, 34), (0, 21.5)),
    "owl": _Face(_pair(13, -1), 10, (246, 230, 196)),
}


def expression(name: str, mood: Mood) -> str:
    """Shapes to lay over the emblem. An emblem with no face takes only a crown."""
    if (face := _FACES.get(name)) is None or mood == "calm":
        return _CROWN if mood == "winning" else ""
    size = min(7.6, max(5.8, face.reach))
    eyes = "".join(
        place(fill(circle(0, 0, face.reach), face.skin), x, y)
        + place(_eye(mood, face.lash, 1 if x > 0 else -1), x, y, size / 7)
        for x, y in face.eyes
    )
    mouth = place(_MOUTHS.get(mood, ""), *face.mouth) if face.mouth else ""
    return eyes + mouth + _EXTRAS.get(mood, "")


def _eye(mood: Mood, lash: Colour, outward: int) -> str:
    ball = fill(circle(0, 0, 7), _WHITE) + stroke(circle(0, 0, 7), _DARK, 1.2)
    match mood:
        case "calm":
            return ""
        case "thinking":
            return ball + fill(circle(2.2, -2.4, 3.8), _DARK) + fill(circle(3.4, -3.6, 1.2), _WHITE)
        case "pleased" | "winning":
            blush = place(fill(circle(0, 0, 4.6), _BLUSH, 0.6), 4 * outward, 9)
            return blush + stroke("M-6 2.5Q0-7 6 2.5", lash, 3)
        case "caught":
            return place(ball, scale=1.2) + fill(circle(0, 0, 2), _DARK)
        case "out":
            tear = place(_DROP, 3, 10, 0.5) if outward > 0 else ""
            return place(stroke("M-6-1Q0 5 6-1", lash, 2.8), turn=14 * outward) + tear
        case _:
            assert_never(mood)


_DROP = fill("M0-11Q8 1 6 5A6.3 6.3 0 0 1-6 5Q-8 1 0-11Z", theme.SKY)
_DROP += stroke("M-3 2Q-3.5 6 0 7.4", _WHITE, 1.6)
_GRIN = fill("M-7.5-1.5Q0 1 7.5-1.5Q6 9 0 9Q-6 9-7.5-1.5Z", _DARK)
_GRIN += fill("M-4 6.6Q0 2.6 4 6.6Q0 10-4 6.6Z", _BLUSH)
_MOUTHS: dict[Mood, str] = {
    "pleased": _GRIN,
    "winning": _GRIN,
    "caught": fill("M-5 4A5 6 0 1 1 5 4A5 6 0 1 1-5 4Z", _DARK),
}
_POINTS = polygon((-14, 0), (-18, -17), (-8, -9), (0, -21), (8, -9), (18, -17), (14, 0))
_CROWN = place(
    stroke(_POINTS, _DARK, 3)
    + fill(_POINTS, theme.SAFFRON_BRIGHT)
    + fill("M-15-4H15L14 0H-14Z", theme.SAFFRON)
    + fill(circle(0, -8, 2.4), theme.CRIMSON),
    3,
    -26,
    turn=8,
)
_THOUGHT = "".join(
    fill(circle(*dot), theme.CREAM) + stroke(circle(*dot), _DARK, 1.2)
    for dot in ((22, -19, 2.6), (28, -26, 4), (38, -37, 7.5))
)
_EXTRAS: dict[Mood, str] = {
    "thinking": _THOUGHT,
    "caught": place(_DROP, 30, -18, turn=-14),
    "winning": _CROWN,
}
