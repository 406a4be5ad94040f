"""What has just been said at the table. It lies on the speaker's plate, and hides no card."""

from collections.abc import Callable

from pygame import FRect

from game.ui.paint import theme
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.bubble import bubble

_SECONDS = 4.0
_PAST_THE_FACE = 64


class Speech:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: dict[int, tuple[Callable[[], str], float]] = {}  # and when they go

    def say(self, seat: int, text: Callable[[], str]) -> None:
        """`text` is read in each frame, since the language may change."""
        self._shown[seat] = text, self._app.clock + _SECONDS
        self._app.redraw()

    def expire(self) -> None:
        for seat in [seat for seat, (_, until) in self._shown.items() if until < self._app.clock]:
            del self._shown[seat]
            self._app.redraw()

    def draw(self, canvas: Canvas, plan: TablePlan) -> None:
        for seat, (text, _) in self._shown.items():
            plate = plan.seats[seat].plate.inflate(0, 2)
            left = plate.left + _PAST_THE_FACE
            room = FRect(left, plate.top, plate.right + 2 - left, plate.height)
            bubble(canvas, text(), room, theme.SMALL)
