"""Choosing one thing from a list, over the scene beneath."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text.language import Text
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button
from game.ui.widgets.page import PADDING, closable_sheet
from game.ui.widgets.scroll import scrolling

_WIDTH = 720
_PAD, _GAP, _ICON_ROOM = 12, 8, 56


class Entry(NamedTuple):
    key: str
    label: Text
    action: Action
    detail: Text = ""
    icon: str | None = None


class PickList(Scene):
    """Closes before the entry acts. The entry whose key is `chosen` is ticked."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: Text,
        entries: Sequence[Entry],
        chosen: str | None = None,
        width: float = _WIDTH,
    ) -> None:
        super().__init__(app)
        self._title, self._entries, self._chosen, self._width = title, entries, chosen, width
        self.default_focus = chosen or entries[0].key

    def draw(self, canvas: Canvas) -> None:
        text_width = self._width - 2 * PADDING - _ICON_ROOM - _PAD
        heights = [_height(canvas, entry, text_width) for entry in self._entries]
        height = 2 * PADDING + 52 + _GAP + sum(heights) + _GAP * len(heights)
        room = closable_sheet(canvas, self._title, self.back, self._width, height)
        with scrolling(canvas, "entries", room.inflate(20, 2).move(10, 0)) as column:
            column.row(_GAP)
            for entry, each in zip(self._entries, heights, strict=True):
                self._draw_entry(canvas, column.row(each, _GAP), entry, text_width)

    def _draw_entry(self, canvas: Canvas, rect: FRect, entry: Entry, text_width: float) -> None:
        touch = button(canvas, entry.key, rect, "", partial(self._pick, entry))
        rect = rect.move(0, 2 * touch.pressed)
        chosen = entry.key == self._chosen
        if chosen:
            canvas.box(rect, theme.SAFFRON, line=2)
        if icon := "check" if chosen else entry.icon:
            canvas.icon(icon, (rect.x + _ICON_ROOM / 2 + 2, rect.centery), 24, theme.SAFFRON_BRIGHT)
        x, y = rect.x + _ICON_ROOM, rect.y + _PAD
        canvas.text(entry.label, (x, y), weight="bold", width=text_width)
        if entry.detail:
            at = x, y + canvas.line_height()
            canvas.paragraph(entry.detail, at, text_width, theme.SMALL, theme.MUTED)

    def _pick(self, entry: Entry) -> None:
        self.app.pop()
        entry.action()


def list_button(
    canvas: Canvas, key: str, rect: FRect, label: Text, open_list: Action, group: str = ""
) -> None:
    """Shows the present choice, with an arrow for the others if there is room."""
    touch = button(canvas, key, rect, "", open_list, group=group)
    x, y, width = rect.centerx, rect.centery + 2 * touch.pressed, rect.w - 8
    size = canvas.size_to_fit(label, width - 24, (theme.SMALL, theme.TINY), "medium")
    if canvas.text_width(label, size, "medium") <= width - 24:
        canvas.icon("down", (rect.right - 15, y), 14, theme.SAFFRON_BRIGHT)
        x -= 9
    canvas.text(label, (x, y), size, weight="medium", anchor="center", width=width)


def _height(canvas: Canvas, entry: Entry, text_width: float) -> float:
    detail = canvas.paragraph_height(entry.detail, text_width, theme.SMALL) if entry.detail else 0
    return 2 * _PAD + canvas.line_height() + detail
