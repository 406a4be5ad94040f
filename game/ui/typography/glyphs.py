"""The signs that the typeface lacks, drawn to sit in a line of text."""

from pygame import Surface

from game.ui.paint.suits import pip
from game.ui.paint.svg import circle, fill, render, rounded, stroke
from game.ui.paint.theme import Colour

_SUITS = "♣♦♥♠"
_STROKES = {
    "✓": "M12-34L33-10L72-62",
    "→": "M10-35H80M56-59L80-35L56-11",
    "←": "M82-35H12M36-59L12-35L36-11",
    "↑": "M36-2V-68M12-44L36-68L60-44",
    "↓": "M36-68V-2M12-26L36-2L60-26",
}
# In hundredths of the type size.
_ADVANCES = {"♣": 82, "♦": 72, "♥": 82, "♠": 80, "✓": 84, "→": 92, "←": 92, "↑": 72, "↓": 72}
_PLACEHOLDER_ADVANCE = 62

SIGNS = frozenset(_ADVANCES)


def glyph_width(sign: str, px: int) -> int:
    return max(1, round(px * _ADVANCES.get(sign, _PLACEHOLDER_ADVANCE) / 100))


def glyph(sign: str, px: int, colour: Colour, height: int, baseline: int) -> Surface:
    """One of SIGNS, or for anything else the placeholder, in a strip as tall as the line."""
    advance = _ADVANCES.get(sign, _PLACEHOLDER_ADVANCE)
    if sign in _STROKES:
        shapes = stroke(_STROKES[sign], colour, 10)
    elif sign in SIGNS:
        shapes = pip(_SUITS.index(sign), colour, advance / 2, -35, 74)
    else:
        shapes = stroke(rounded(9, -62, 44, 59, 12), colour, 6, 0.8)
        shapes += fill(circle(31, -32.5, 7), colour, 0.8)
    box = (0, -100 * baseline / px, advance, 100 * height / px)
    return render(shapes, box, (glyph_width(sign, px), height))
