"""A seat's emblem."""

from collections.abc import Sequence

from pygame import FRect

from game.match.record import Seat
from game.presenter.emblems import emblem_of
from game.ui.art.emblems import emblem
from game.ui.art.faces import Mood
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point


def portrait(
    canvas: Canvas, seats: Sequence[Seat], seat: int, at: Point, size: float, mood: Mood = "calm"
) -> FRect:
    return canvas.picture(emblem(emblem_of(seats, seat), canvas.px(size), mood), at)
