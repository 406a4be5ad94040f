"""The lead over the other seats, divided between the play and the cards."""

from pygame import FRect

from game.coach.luck import Balance
from game.text import luck as words
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.page import panel

LUCK_HEIGHT = 76
_LEAST_SCALE = 20  # points, so that a trifle never fills a bar


def draw_luck(canvas: Canvas, rect: FRect, balance: Balance | None) -> None:
    """`balance` is None while it is being worked out."""
    panel(canvas, rect)
    left, ys = rect.left + 22, (rect.centery - 14, rect.centery + 14)
    room = rect.width * 0.46
    canvas.text(words.TITLE, (left, ys[0]), weight="medium", anchor="midleft")
    lead = words.WORKING if balance is None else words.lead(balance)
    canvas.text(lead, (left, ys[1]), theme.TINY, theme.MUTED, anchor="midleft", width=room)
    if balance is None:
        return
    parts = words.parts(balance)
    scale = max(_LEAST_SCALE, *map(abs, parts))
    for name, points, y in zip((words.PLAY, words.CARDS), parts, ys, strict=True):
        track = FRect(left + room + 104, y - 5, rect.width - room - 206, 10)
        colour = theme.JADE if points >= 0 else theme.ROSE
        canvas.text(name, (track.left - 12, y), theme.SMALL, anchor="midright", width=100)
        canvas.box(track, theme.RAISED, 5)
        length = track.width / 2 * abs(points) / scale
        with canvas.unmirrored(track):
            canvas.box(FRect(track.centerx - length * (points < 0), track.y, length, 10), colour, 3)
        canvas.box(FRect(track.centerx - 1, y - 9, 2, 18), theme.MUTED, 1)
        at = rect.right - 22, y
        canvas.text(words.signed(points), at, theme.SMALL, colour, "bold", "midright")
    if rect.collidepoint(canvas.controls.pointer.position):
        canvas.tip = words.method(balance), rect
