"""A woven ribbon with swallow tails, for a few large words."""

from collections.abc import Iterator

from pygame import FRect, Surface

from game.ui.art.trim import DROP, FOLD, TAIL, ribbon_tail, weave
from game.ui.paint.theme import Colour
from game.ui.paint.tween import clamp
from game.ui.toolkit.canvas import Canvas

WIDTH = 540


def ribbon(canvas: Canvas, rect: FRect, colour: Colour, border: Colour, opened: float = 1) -> FRect:
    """The tails move apart as it unrolls. Returns the part of its face that is open."""
    face = rect.inflate(-rect.width * (1 - opened), 0)
    left, right = _tails(canvas, colour)
    with canvas.faded(clamp(3 * opened)):
        canvas.picture(left, (face.left + FOLD, rect.bottom + DROP), "bottomright", turns=True)
        canvas.picture(right, (face.right - FOLD, rect.bottom + DROP), "bottomleft", turns=True)
    with canvas.clipped(face):
        canvas.box(rect, colour, 3)
        for y in (rect.top + 8, rect.bottom - 8):
            canvas.picture(_border(canvas, rect.width, border), (rect.centerx, y))
    return face


def draw_ahead(canvas: Canvas, colour: Colour, border: Colour) -> Iterator[object]:
    yield _tails(canvas, colour)
    yield _border(canvas, WIDTH, border)


def _tails(canvas: Canvas, colour: Colour) -> list[Surface]:
    return [ribbon_tail(canvas.px(TAIL[0]), colour, left) for left in (True, False)]


def _border(canvas: Canvas, width: float, colour: Colour) -> Surface:
    return weave(canvas.px(width - 12), canvas.px(8), colour)
