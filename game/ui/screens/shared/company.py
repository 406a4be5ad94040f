"""The opponents of a table that is already set, in a row."""

from collections.abc import Sequence

from pygame import FRect

from game.match.record import Seat
from game.text.seats import level_name, shown_name
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.portrait import portrait


def draw_company(canvas: Canvas, row: FRect, company: Sequence[Seat]) -> None:
    """`row` has room for three."""
    step, side = row.width / 3, row.height
    for place, seat in enumerate(company):
        x, width = row.x + place * step, step - side - 12
        portrait(canvas, company, place, (x + side / 2, row.centery), side)
        at = x + side + 8, row.centery + 2
        canvas.text(
            shown_name(seat), at, theme.SMALL, weight="medium", anchor="bottomleft", width=width
        )
        canvas.text(level_name(seat.level), at, theme.TINY, theme.SAFFRON_BRIGHT, width=width)
