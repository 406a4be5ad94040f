"""How much of the result was the play, and how much the cards."""

from pygame import FRect

from game.coach.luck import Balance
from game.text import luck as words
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.page import panel

LUCK_HEIGHT = 76


def draw_luck(canvas: Canvas, rect: FRect, balance: Balance | None) -> None:
    """`balance` is None while it is being worked out."""
    panel(canvas, rect)
    left, width = rect.left + 22, rect.width - 44
    if balance is None:
        canvas.text(words.WORKING, (left, rect.centery), theme.SMALL, theme.MUTED, anchor="midleft")
        return
    for down, sentence in ((-13, words.of_the_play), (13, words.of_the_cards)):
        at = left, rect.centery + down
        canvas.text(sentence(balance), at, theme.SMALL, anchor="midleft", width=width)
