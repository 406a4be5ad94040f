"""One set of line icons on a 24-unit grid, and the game's own icon."""

from math import cos, radians, sin

from pygame import Surface

from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import circle, drawing, polygon, render, rounded, stroke
from game.ui.paint.theme import Colour


def _spoked(spokes: int, profile: tuple[tuple[float, float], ...], y: float = 12) -> str:
    """An outline that repeats a profile of (degrees, radius) round the icon's centre."""
    angles = [
        (radians(360 * spoke / spokes + turn), radius)
        for spoke in range(spokes)
        for turn, radius in profile
    ]
    return polygon(*((12 + radius * sin(at), y - radius * cos(at)) for at, radius in angles))


_EYE = "M2 12Q6 5.5 12 5.5T22 12Q18 18.5 12 18.5T2 12Z"
_SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
OUTLINES = {
    "menu": "M4 6H20M4 12H20M4 18H20",
    "pause": rounded(6, 5, 3.5, 14, 0.8) + rounded(14.5, 5, 3.5, 14, 0.8),
    "play": "M7.5 4.5L19.5 12L7.5 19.5Z",
    "close": "M6 6L18 18M18 6L6 18",
    "back": "M15 5L8 12L15 19",
    "forward": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "first": "M6 5V19M18 5L11 12L18 19",
    "last": "M18 5V19M6 5L13 12L6 19",
    "check": "M4.5 12.5L9.5 17.5L19.5 6.5",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "reset": "M5 8.5A8 8 0 1 1 4.6 14.5M4.5 3.5V8.8H9.8",
    "hint": "M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14",
    "log": "M9 6H20M9 12H20M9 18H17M4 6H4.6M4 12H4.6M4 18H4.6",
    "sort": "M3 6H7M3 12H10M3 18H12M18 5V19M14.8 15.5L18 19L21.2 15.5",
    "swap": "M4 8H20M16 4L20 8L16 12M20 16H4M8 12L4 16L8 20",
    "search": circle(10.5, 10.5, 6.5) + "M15.4 15.4L20.5 20.5",
    "compass": circle(12, 12, 9.5) + "M16.2 7.8L13.8 13.8L7.8 16.2L10.2 10.2Z",
    "eye": _EYE + circle(12, 12, 2.8),
    "eye_off": _EYE + "M4.5 20.5L19.5 3.5",
    "sound": _SPEAKER + "M15.3 9Q17.3 12 15.3 15M18.5 6Q23 12 18.5 18",
    "mute": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "settings": _spoked(8, ((-14, 7.3), (-9, 9.8), (9, 9.8), (14, 7.3))) + circle(12, 12, 3),
    "book": "M12 6.5Q8 3.7 3 5V18.5Q8 17.2 12 20Q16 17.2 21 18.5V5Q16 3.7 12 6.5V20",
    "chart": "M4 4V20H21M8 15L12 10L15 13L20 6.5",
    "history": circle(12, 12, 9) + "M12 7V12L15.5 14",
    "cards": rounded(9.5, 3.5, 11, 15.5, 2) + "M6 6.5L4 7Q2.4 7.5 2.8 9L5.8 20Q6.3 21.5 8 21",
    "crown": "M5 16L3 6.5L8.3 10L12 4L15.7 10L21 6.5L19 16ZM5.5 20H18.5",
    "star": _spoked(5, ((0, 9.8), (36, 4.7)), 12.8),
    "hourglass": "M6 3H18M6 21H18M7.5 3V7L12 12L16.5 7V3M7.5 21V17L12 12L16.5 17V21",
    "warning": "M12 3.5L21.8 20H2.2ZM12 10V13.5M12 16.6V16.9",
    "trash": "M4 7H20M9 7V3.5H15V7M6 7L7 20.5H17L18 7M10.2 11V16.5M13.8 11V16.5",
    "edit": "M4 20L5 15L16.5 3.5L20.5 7.5L9 19ZM13.5 6.5L17.5 10.5",
    "export": "M12 15V3.5M7.5 8L12 3.5L16.5 8M4 14V20H20V14",
    "school": "M2 9.5L12 4.5L22 9.5L12 14.5ZM6 12V17Q12 22 18 17V12M22 9.5V15",
    "trail": "M2 20L9 7L13.5 15L16 11L22 20ZM9 7V2.5L13 4L9 5.5",
    "calendar": rounded(3.5, 5, 17, 15.5, 2) + "M3.5 10H20.5M8 3V6.5M16 3V6.5M9 15L11.3 17L15 13.3",
    "target": circle(12, 12, 9.5) + circle(12, 12, 5.2) + circle(12, 12, 1),
    "laptop": rounded(4.5, 5, 15, 11, 1.5) + "M2 19.5H22",
    "signal": "M2.5 9.5Q12 1 21.5 9.5M5.8 13Q12 7.4 18.2 13M9 16.3Q12 13.7 15 16.3M12 19.4V19.7",
    "key": circle(7.5, 15.5, 4.5) + "M10.8 12.2L20 3M16.5 6.5L19.5 9.5M13.8 9.2L16 11.4",
    "lock": rounded(5, 10.5, 14, 10, 2) + "M8 10.5V7.5A4 4 0 0 1 16 7.5V10.5M12 14.5V16.5",
    "keyboard": rounded(2, 6, 20, 12.5, 2) + "M6 10H6.2M10 10H10.2M13.8 10H14M17.8 10H18M8 14.5H16",
    "copy": rounded(8.5, 8.5, 12, 12, 2) + "M15.5 5.5V3.5H3.5V15.5H5.5",
    "chat": "M6 4H18Q21 4 21 7V13Q21 16 18 16H11L6.5 20.5V16Q3 16 3 13V7Q3 4 6 4Z",
    "people": circle(9, 8, 3.5)
    + "M2.5 20Q2.5 14.5 9 14.5T15.5 20M15.5 4.8Q20.5 8 15.5 11.2M18 14.9Q21.5 16 21.5 20",
    "globe": circle(12, 12, 9.5) + "M2.5 12H21.5M12 2.5Q4 12 12 21.5M12 2.5Q20 12 12 21.5",
    "exit": "M10 4H4V20H10M10 12H21M16.5 7.5L21 12L16.5 16.5",
    "phone": rounded(7, 2.5, 10, 19, 2.2) + "M11 18H13",
    "television": rounded(2.5, 4.5, 19, 12.5, 1.8) + "M8 20.5H16",
    "moon": "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5Z",
}

ICONS = tuple(OUTLINES)
# These point along the line, or picture lines of text, and so turn round with the language.
DIRECTIONAL = frozenset(
    ("back", "forward", "first", "last", "exit", "log", "chat", "sound", "mute")
)


@picture_cache(keep=96)
def icon(name: str, px: int, colour: Colour) -> Surface:
    return render(stroke(OUTLINES[name], colour, 2), (0, 0, 24, 24), (px, px))


@picture_cache(keep=0)
def app_icon(px: int) -> Surface:
    return render(drawing("icon"), (0, 0, 100, 100), (px, px))
