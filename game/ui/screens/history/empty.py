"""The history before there is any."""

from pygame import FRect

from game.core.notation import parse_cards
from game.text import history as words
from game.text import window
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button
from game.ui.widgets.card_pictures import CardPictures

_FAN = (None, None, *parse_cards("JK"), None, None)


def draw_empty(canvas: Canvas, room: FRect, play: Action, learn: Action) -> None:
    x, y = room.centerx, room.centery
    pictures = CardPictures(canvas)
    with canvas.unmirrored(room):
        for place in (0, 4, 1, 3, 2):
            off = place - 2
            at = x + 84 * off, y - 160 + 10 * off * off - (14 if off == 0 else 0)
            canvas.picture(pictures.still(_FAN[place], 140, -12 * off), at)
    canvas.text(words.EMPTY_TITLE, (x, y + 46), theme.TITLE, theme.CREAM, "bold", "center")
    top = y + 88 + canvas.paragraph(words.EMPTY, (x, y + 88), 720, anchor="midtop") + 32
    rect = FRect(x - 258, top, 250, 56)
    button(canvas, "play", rect, words.FIRST_MATCH, play, "primary", "cards")
    button(canvas, "learn", rect.move(266, 0), window.LESSON, learn, "quiet", "school")
