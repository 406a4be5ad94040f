"""Every move of the round so far, as all seats saw it."""

from collections.abc import Sequence
from typing import assert_never

from pygame import Event, FRect

from game.core.events import Called, Played, Refilled, Slapped
from game.core.view import View
from game.match.record import Seat
from game.presenter.log import LogEntry, round_log
from game.storage.settings.keys import TableAction
from game.text import round_log as words
from game.text import table as table_words
from game.text.language import Text
from game.text.seats import shown_name
from game.ui.paint import theme
from game.ui.screens.table.keys import action_for
from game.ui.screens.table.plates import draw_move
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Scroller
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.portrait import portrait
from game.ui.widgets.scroll import scrolling
from game.ui.widgets.small_cards import small_cards

_ROW = 46
_MOVES_AT = 230


class RoundLogScene(Scene):
    overlay = True

    def __init__(self, app: App, view: View, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self._view, self._seats, self._rows = view, seats, list(round_log(view))

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        title = words.TITLE.format(round=view.round_number)
        height = min(690, 120 + _ROW * max(3, len(view.history) + 1))
        room = closable_sheet(canvas, title, self.back, 680, height)
        newest_in_sight = max(0, _ROW * (len(view.history) + len(view.opening)) - room.height)
        self.controls.scrollers.setdefault("log", Scroller(offset=newest_in_sight))
        with scrolling(canvas, "log", room) as column:
            if view.opening:
                row = column.row(_ROW)
                self._remark(canvas, row, table_words.TURNED_UP)
                small_cards(canvas, view.opening, (row.left + _MOVES_AT, row.centery))
            if not view.history:
                self._remark(canvas, column.row(_ROW), words.EMPTY)
            for entry in self._rows:
                row = column.row(_ROW)
                if column.shows(row):
                    self._draw_event(canvas, row, entry)

    def key(self, event: Event) -> bool:
        if closes := action_for(event, self.app.settings.keys) is TableAction.LOG:
            self.back()
        return closes

    def _draw_event(self, canvas: Canvas, row: FRect, entry: LogEntry) -> None:
        canvas.rule(row.left, row.right, row.top)
        at, right = (row.left + _MOVES_AT, row.centery), row.right
        if note := words.note(entry.swap, entry.last_turn):
            right = (
                canvas.text(note, row.midright, theme.TINY, theme.SKY, anchor="midright").left - 8
            )
        match event := entry.event:
            case Played():
                self._draw_seat(canvas, row, event.seat)
                draw_move(canvas, at, right - at[0], event, None, centred=False)
            case Slapped():
                self._draw_seat(canvas, row, event.seat)
                verb = canvas.text(table_words.SLAPPED, at, theme.TINY, anchor="midleft")
                small_cards(canvas, (event.card,), (verb.right + 6, row.centery))
            case Called():
                self._draw_seat(canvas, row, event.seat)
                canvas.text(
                    words.CALLED, at, theme.TINY, theme.SAFFRON, "medium", "midleft", right - at[0]
                )
            case Refilled():
                self._remark(canvas, row, words.REFILL)
            case _:
                assert_never(event)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        portrait(canvas, self._seats, seat, (row.left + 18, row.centery), 34)
        name, at = shown_name(self._seats[seat]), (row.left + 46, row.centery)
        canvas.text(name, at, weight="medium", anchor="midleft", width=_MOVES_AT - 60)

    def _remark(self, canvas: Canvas, row: FRect, text: Text) -> None:
        canvas.text(text, row.midleft, theme.SMALL, theme.MUTED, anchor="midleft", width=row.width)
