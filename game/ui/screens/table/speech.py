"""What has just been said at the table. It hides no score and no card."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.record import Seat
from game.text.language import Text
from game.ui.paint import theme
from game.ui.screens.table.moment import Moment
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.bubble import Side, bubble
from game.ui.widgets.portrait import portrait

_SECONDS = 4.0
_GAP, _FACE = 14, 44
_PILES = (660, 190)


class Speech:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: dict[int, tuple[Callable[[], Text], float]] = {}  # and when they go

    def say(self, seat: int, text: Callable[[], Text]) -> None:
        """`text` is read when it is drawn, since the language may change."""
        self._shown.pop(seat, None)  # so that the latest comes last
        self._shown[seat] = text, self._app.clock + _SECONDS
        self._app.redraw()

    def expire(self) -> None:
        for seat, (_, until) in list(self._shown.items()):
            if until < self._app.clock:
                del self._shown[seat]
                self._app.redraw()

    def draw(self, canvas: Canvas, plan: TablePlan, now: Moment, seats: Sequence[Seat]) -> None:
        """In a crowd, the latest words go elsewhere, with their speaker's face."""
        crowded, showdown = None, now.result is not None
        for seat, (text, _) in self._shown.items():
            if place := place_for(plan, seat, showdown):
                bubble(canvas, text(), place[0], theme.SMALL, place[1])
            elif showdown or (now.view.is_public and now.view.history):
                crowded = seat, text()
            else:  # over the last move, which this player has in the log
                _outlined(canvas, text(), plan.seats[seat].note, "midtop")
        if crowded:
            seat, words = crowded
            room = plan.subtitle if showdown else plan.prompt
            rect = FRect(room.x + _FACE + _GAP, room.y, room.w - _FACE - _GAP, room.h)
            canvas.cover(room)
            _outlined(canvas, words, rect, "midleft")
            portrait(canvas, seats, seat, (room.x + _FACE / 2, room.centery), _FACE)


def _outlined(canvas: Canvas, text: Text, room: FRect, tip: Side) -> None:
    """It may lie beside cards or paper, which are as white as it is."""
    canvas.box(room.inflate(5, 5), theme.NIGHT, 18)
    bubble(canvas, text, room, theme.SMALL, tip)


def place_for(plan: TablePlan, seat: int, showdown: bool) -> tuple[FRect, Side] | None:
    """Each seat has a place of its own, as all may speak at once. None if there is no room."""
    claimed = [plan.subtitle, plan.go_on, plan.beside_go_on] if showdown else []
    for earlier in range(seat):
        if place := _free_place(plan, earlier, claimed):
            claimed.append(place[0])
    return _free_place(plan, seat, claimed)


def _free_place(plan: TablePlan, seat: int, claimed: list[FRect]) -> tuple[FRect, Side] | None:
    """Above the speaker's plate or beside their cards."""
    plate, fan = plan.seats[seat].plate, plan.seats[seat].fan
    taken = [rect for each in plan.seats for rect in (each.plate, each.fan, each.note)]
    taken += plan.middle, FRect((0, 0), _PILES).move_to(center=plan.pile)
    table = plate.unionall(taken).union(plan.call)
    taken.append(table.move_to(height=plate.height))  # the title and the corner buttons
    room = plate.move_to(width=plate.width - _GAP * 2)
    places: tuple[tuple[FRect, Side], ...] = (
        (room.move_to(bottom=plate.top - _GAP), "midbottom"),
        (room.move_to(topright=(fan.left - 4, fan.top + 4)), "midright"),
        (room.move_to(topleft=(fan.right + _GAP, fan.top + 4)), "midleft"),
    )
    for rect, tip in places:
        if table.contains(rect) and rect.collidelist(taken + claimed) < 0:
            return rect, tip
    return None
