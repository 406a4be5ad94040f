"""The row of small questions at the foot of each page."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.text import find_rules as words
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import HEIGHT

STRIP_HEIGHT = 124
GAP = 16


def side_by_side(room: FRect, count: int) -> Iterator[FRect]:
    width = (room.width - GAP * (count - 1)) / count
    return (FRect(room.x + at * (width + GAP), room.y, width, room.height) for at in range(count))


def small_questions(
    canvas: Canvas, room: FRect, names: Sequence[str]
) -> Iterator[tuple[str, FRect]]:
    """Draws each one's box and words, and gives the line on which its control belongs."""
    for name, box in zip(names, side_by_side(room, len(names)), strict=True):
        canvas.box(box, theme.RAISED, alpha=0.45)
        text, width = words.detail(name), box.width - 32
        height = canvas.paragraph_height(text, width, theme.SMALL)
        at = box.centerx, box.y + 36 - height / 2
        canvas.paragraph(text, at, width, theme.SMALL, anchor="midtop")
        line = FRect(0, box.bottom - HEIGHT - 14, min(width, 400), HEIGHT)
        yield name, line.move_to(centerx=box.centerx)
