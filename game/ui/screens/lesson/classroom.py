"""What the two lessons share: the table of two, and the ways out."""

from collections.abc import Iterable

from pygame import FRect

from game.match.record import Seat
from game.text import lesson as words
from game.text import seats
from game.ui.destinations import ToNewMatch
from game.ui.paint import theme
from game.ui.screens.table.hud import CornerButton
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button, button_width, icon_button
from game.ui.widgets.dialog import Answer, Dialog

_TEACHERS_EMBLEM = "owl"


def pupil_and_teacher(app: App) -> tuple[Seat, Seat]:
    return (
        Seat(app.settings.name or seats.YOU, None, app.settings.emblem),
        Seat(seats.OPPONENTS[_TEACHERS_EMBLEM], seats.TEACHER_LEVEL, _TEACHERS_EMBLEM),
    )


def draw_way_out(canvas: Canvas, leave: Action, corner_buttons: Iterable[CornerButton]) -> None:
    """The teacher's bubble has the corner, so its buttons stand beside the way out."""
    skip = FRect(20, 88, button_width(canvas, words.SKIP), 40)
    button(canvas, "skip", skip, words.SKIP, leave, "quiet", size=theme.SMALL)
    others = (each for each in corner_buttons if each.key != "log")
    for place, (key, icon, tip, action) in enumerate(others):
        icon_button(canvas, key, (skip.right + 28 + 48 * place, skip.centery), icon, tip, action)


def ask_to_leave(app: App) -> None:
    answers = Answer(words.STAY, None, "primary"), Answer(words.SKIP, app.pop)
    app.push(Dialog(app, words.PAUSED, words.PAUSED_BODY, answers))


def set_up_match(app: App) -> None:
    app.go_home()
    app.go(ToNewMatch())
