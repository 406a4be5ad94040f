"""The invitation to a table: its QR code, its link and its code."""

from functools import partial

from pygame import FRect

from game.online.codes import HOME_SECRET, Code
from game.presenter.lobby import invitation_message
from game.text import invitation as words
from game.text.language import Text
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.platform import clipboard
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.network import NetworkScene
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.qr_code import qr_code

WIDTH = 500  # of its panel
_GAP = 10


def draw_invitation(canvas: Canvas, room: FRect, app: App, connection: Connection) -> None:
    """The QR code takes all the room that the words leave."""
    if (code := connection.now.invitation) is None:
        return
    at = room.centerx, room.top + 14
    canvas.text(words.SCAN, at, 30, theme.SAFFRON_BRIGHT, "bold", "center", room.w)
    how = words.AT_HOME if len(code.secret) == HOME_SECRET else words.ANYWHERE
    at = room.centerx, room.top + 38
    top = at[1] + canvas.paragraph(how, at, room.w, theme.SMALL, anchor="midtop") + _GAP
    foot = FRect(room.x, room.bottom - HEIGHT, room.w, HEIGHT)
    lines = _lines(canvas, code, room.w)
    y = (
        foot.top
        - _GAP
        - sum(canvas.paragraph_height(text, room.w, size) for text, size, _ in lines)
    )
    side = min(room.w, y - _GAP - top)
    qr_code(canvas, code.link, FRect(room.centerx - side / 2, top, side, side))
    for text, size, ink in lines:
        y += canvas.paragraph(text, (room.centerx, y), room.w, size, ink, anchor="midtop")
    if connection.client.is_host:
        foot.width = room.w / 2 - 6
        show = partial(app.push, NetworkScene(app, connection))
        rect = foot.move_to(right=room.right)
        button(canvas, "connection", rect, words.CONNECTION, show, icon="signal")
    button(canvas, "copy", foot, words.COPY, partial(_copy, app, connection), icon="copy")


def _lines(canvas: Canvas, code: Code, width: float) -> list[tuple[Text, float, Colour]]:
    size = canvas.size_to_fit(code.link, width, (theme.HEADING, theme.BODY, theme.SMALL))
    lines: list[tuple[Text, float, Colour]] = [(code.link, size, theme.CREAM)]
    if str(code) != code.link:
        lines.append((f"{words.CODE} · {code}", theme.TINY, theme.MUTED))
    return lines


def _copy(app: App, connection: Connection) -> None:
    copied = clipboard.copy(invitation_message(connection.now))
    app.notify(words.COPIED if copied else words.CANNOT_COPY)
