"""A seat's emblem."""

from collections.abc import Sequence

from pygame import FRect

from game.match.record import Seat
from game.storage.settings.values import PEOPLES_EMBLEMS
from game.ui.art.emblems import CAST_EMBLEMS, EMBLEMS, emblem
from game.ui.art.faces import Mood
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point


def emblem_of(seats: Sequence[Seat], seat: int) -> str:
    """A friend, or a seat of a record made elsewhere, may name none, and is given one."""
    name = seats[seat].emblem
    if name is not None and name in EMBLEMS:
        return name
    if seats[seat].level:
        return CAST_EMBLEMS[seat - 1]
    free = [each for each in PEOPLES_EMBLEMS if all(each != other.emblem for other in seats)]
    return free[sum(not other.level and other.emblem not in EMBLEMS for other in seats[:seat])]


def portrait(
    canvas: Canvas, seats: Sequence[Seat], seat: int, at: Point, size: float, mood: Mood = "calm"
) -> FRect:
    return canvas.picture(emblem(emblem_of(seats, seat), canvas.px(size), mood), at)
