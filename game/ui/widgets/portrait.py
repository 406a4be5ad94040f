"""A seat's emblem."""

from collections.abc import Sequence

from pygame import FRect

from game.match.record import Seat
from game.ui.art.emblems import EMBLEMS, emblem
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point


def portrait(canvas: Canvas, seats: Sequence[Seat], seat: int, at: Point, size: float) -> FRect:
    """A record made elsewhere may name no emblem, and then the seat's number picks one."""
    name = seats[seat].emblem
    return canvas.picture(emblem(name if name in EMBLEMS else EMBLEMS[seat], canvas.px(size)), at)
