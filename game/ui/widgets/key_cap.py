"""A key of the keyboard, as a picture."""

from pygame import FRect

from game.text.language import Text
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas


def cap_width(canvas: Canvas, label: Text) -> float:
    return max(36, canvas.text_width(label, theme.SMALL, "bold") + 22)


def key_cap(
    canvas: Canvas, label: Text, left: float, middle: float, colour: theme.Colour = theme.CREAM
) -> FRect:
    rect = FRect(left, middle - 17, cap_width(canvas, label), 31)
    canvas.box(rect.move(0, 3), theme.LINE, 7)
    canvas.box(rect, colour, 7)
    canvas.text(label, rect.center, theme.SMALL, theme.INK, "bold", "center")
    return rect
