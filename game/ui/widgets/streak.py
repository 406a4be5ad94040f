"""The rounds that a seat has won in a row, as pips on the top edge of its plate."""

from pygame import FRect

from game.core.scoreboard import STREAK_LENGTH
from game.text import table as words
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas


def draw_streak(canvas: Canvas, plate: FRect, won: int, bonus: int) -> None:
    prize = words.STREAK_PRIZE.format(points=bonus)
    width = 18 * STREAK_LENGTH + canvas.text_width(prize, theme.TINY, "bold") + 20
    rect = FRect(0, 0, width, 20).move_to(midleft=(plate.left + 24, plate.top - 5))
    fill, ink = (theme.JADE, theme.INK) if won == STREAK_LENGTH - 1 else (theme.NIGHT, theme.JADE)
    canvas.box(rect, fill, 10)
    for pip in range(STREAK_LENGTH):
        dot = FRect(rect.left + 8 + 18 * pip, rect.centery - 6, 12, 12)
        canvas.box(dot, ink, 6, line=0 if pip < won else 1.5)
    canvas.text(prize, (rect.right - 9, rect.centery), theme.TINY, ink, "bold", "midright")
