"""What the maps of the trail and of the trek have in common: the ways and the places."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from pygame import FRect

from game.text import window
from game.text.language import Text
from game.ui.art.badges import medallion
from game.ui.art.trail_map import WAYS
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Point
from game.ui.widgets.button import icon_button
from game.ui.widgets.late_pictures import LatePictures

WALK_SECONDS, ARRIVAL_SECONDS = 1.1, 0.6

Reach = Literal["reached", "next", "ahead"]

_MEDALLION, _NEXT_MEDALLION = 84, 100


def map_area(canvas: Canvas) -> FRect:
    return FRect((0, 0), theme.BASE_SIZE).move_to(center=canvas.rect.center)


def chief_button(canvas: Canvas) -> FRect:
    """In the sea, clear of the way."""
    area = map_area(canvas)
    return FRect(0, 0, 320, 56).move_to(midbottom=(area.centerx, area.bottom - 18))


def draw_title(canvas: Canvas, title: Text, back: Action) -> None:
    left = map_area(canvas).left
    icon_button(canvas, "back", (left + 64, 46), "back", window.BACK, back, diameter=48)
    canvas.text(title, (left + 108, 46), theme.TITLE, weight="bold", anchor="midleft", width=310)


def draw_way(canvas: Canvas, steps: Sequence[Point], walked: float) -> None:
    """`walked` is the share of it that is lit."""
    area = map_area(canvas)
    for count, (x, y) in enumerate(steps):
        lit = count < walked * len(steps)
        dot = FRect(0, 0, *[8 if lit else 5] * 2).move_to(center=(area.x + x, area.y + y))
        canvas.box(dot.inflate(3, 3), theme.NIGHT, 6, 0.5)
        canvas.box(dot, theme.SAFFRON_BRIGHT if lit else theme.CREAM, 4, 1 if lit else 0.7)


def draw_place(
    canvas: Canvas, late: LatePictures, place: str, name: Text, reach: Reach, action: Action
) -> FRect:
    """A medallion over its name, with the key "stop PLACE". Returns where the medallion is."""
    area, (x, y), key = map_area(canvas), WAYS[place][-1], f"stop {place}"
    at, is_next, reached = (area.x + x, area.y + y), reach == "next", reach != "ahead"
    side = _NEXT_MEDALLION if is_next else _MEDALLION
    rect = FRect(0, 0, side, side).move_to(center=at)
    touch = canvas.spot(key, rect, action)
    rect.y -= 4 * canvas.eased(f"{key} lit", touch.hovered and reached)
    look, glow = (place, canvas.px(side), reached), partial(_glow, canvas, rect, is_next)
    late.show(canvas, key, rect.center, medallion, *look, beneath=glow)
    if touch.focused:
        canvas.focus_ring(rect, side / 2)
    width = min(176, canvas.text_width(name, theme.SMALL, "medium") + 24)
    plate = FRect(0, 0, width, 28).move_to(midtop=(at[0], at[1] + side / 2 - 8))
    canvas.box(plate, theme.SAFFRON if is_next else theme.NIGHT, 14, 1 if is_next else 0.9)
    canvas.box(plate, theme.SAFFRON if reached else theme.LINE, 14, 0.7, line=1)
    ink = theme.INK if is_next else theme.CREAM if reached else theme.MUTED
    canvas.text(name, plate.center, theme.SMALL, ink, "medium", "center", width - 12)
    return rect


def _glow(canvas: Canvas, rect: FRect, is_next: bool) -> None:
    canvas.glow(rect.inflate(-20, -20).move(0, 5), theme.NIGHT, 20, 0.7)
    if is_next:
        canvas.glow(rect.inflate(-10, -10), theme.SAFFRON_BRIGHT, 34, 1)
