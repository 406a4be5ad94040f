"""Setting a number: a stepper that can also be typed in, and a slider."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.core.options import typed_number
from game.text import settings as words
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.choices import SIDEWAYS
from game.ui.widgets.text_field import FieldRules, Typing, text_field

STEPPER_WIDTH = 188
_KNOB = 26


class Range(NamedTuple):
    low: int
    high: int

    @property
    def stride(self) -> int:
        span = self.high - self.low
        return 1 if span <= 30 else 5 if span <= 100 else 25

    def beside(self, value: int, direction: int) -> int:
        """The next round number that way, within the range."""
        strides = value // self.stride + 1 if direction > 0 else (value - 1) // self.stride
        return max(self.low, min(strides * self.stride, self.high))


def stepper(
    canvas: Canvas,
    typing: Typing,
    key: str,
    rect: FRect,
    value: int,
    limits: Range,
    change: Callable[[int], object],
) -> None:
    """Left and right step it while it has the focus, and digits replace it."""
    refusal = words.NUMBER_RANGE.format(low=limits.low, high=limits.high)

    def accept(text: str) -> str | None:
        number = typed_number(text)
        if number is None or not limits.low <= number <= limits.high:
            return refusal
        change(number)
        return None

    def step(direction: int) -> None:
        if (number := limits.beside(value, direction)) == value:
            typing.complain(refusal)
        else:
            change(number)

    def hear(event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in SIDEWAYS and not typing.is_open(key):
            step(SIDEWAYS[event.key])
            return True
        return typing.hear(entry, event)

    entry = FieldRules(key, str(value), accept, len(str(limits.high)) + 2)
    side = rect.height - 4
    text_field(canvas, typing, entry, rect.inflate(-2 * side - 12, 0), True, hear)
    for name, direction, x in (("minus", -1, rect.x), ("plus", 1, rect.right - side)):
        face = FRect(x, rect.y + 2, side, side)
        touch = canvas.spot(f"{key} {name}", face, partial(step, direction), focusable=False)
        with canvas.faded(0.4 if limits.beside(value, direction) == value else 1):
            canvas.box(face, theme.HOVER if touch.hovered else theme.RAISED, side / 2)
            canvas.icon(name, (face.centerx, face.centery + touch.pressed), 20)


def slider(
    canvas: Canvas,
    key: str,
    rect: FRect,
    value: int,
    limits: Range,
    preview: Callable[[int], object],
    change: Callable[[int], object],
) -> None:
    """`preview` follows a drag, and `change` hears where it ended."""
    track = FRect(0, 0, rect.width - _KNOB, 8).move_to(center=rect.center)
    span = limits.high - limits.low

    def value_at(point: Point) -> int:
        return limits.low + round(span * max(0, min((point[0] - track.x) / track.width, 1)))

    def hear(event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in SIDEWAYS:
            return False
        change(limits.beside(value, SIDEWAYS[event.key]))
        return True

    pointer = canvas.controls.pointer
    touch = canvas.spot(
        key,
        rect,
        lambda: pointer.keyboard or change(value_at(pointer.position)),
        on_press=lambda point: preview(value_at(point)),
        on_drag=lambda point: preview(value_at(point)),
        on_drop=lambda point: change(value_at(point)),
        on_key=hear,
    )
    reach = track.width * (value - limits.low) / span
    canvas.box(track, theme.HOVER, 4)
    canvas.box(FRect(track.topleft, (reach, track.height)), theme.SAFFRON, 4)
    knob = FRect(0, 0, _KNOB, _KNOB).move_to(center=(track.x + reach, track.centery))
    canvas.box(knob.move(0, 2), theme.NIGHT, _KNOB / 2, 0.6)
    lit = touch.hovered or touch.pressed
    canvas.box(knob, theme.SAFFRON_BRIGHT if lit else theme.CREAM, _KNOB / 2)
    if touch.focused:
        canvas.focus_ring(knob, _KNOB / 2)
