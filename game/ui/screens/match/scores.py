"""The scores of a match: the standings, beside a choice of its story, the pad or a chart."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, FRect

from game.core.scoring import RoundResult
from game.match.record import Record
from game.storage.settings.keys import TableAction
from game.text import results as words
from game.ui.art.places import HOME, vista
from game.ui.paint import theme
from game.ui.screens.match import score_pad
from game.ui.screens.match.match_story import draw_story
from game.ui.screens.match.score_pad import Pad
from game.ui.screens.match.standings import TALLEST_ROW, draw_chart, draw_standings
from game.ui.screens.table.keys import action_for
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import icon_button
from game.ui.widgets.choices import tabs
from game.ui.widgets.page import closable_sheet

_STANDINGS, _TABS = 370, 42


class Scores:
    def __init__(self, record: Record, results: Sequence[RoundResult], me: int | None) -> None:
        self._record, self._me = record, me
        self._pad = Pad(record.rules, record.seats, results)
        over = bool(results and results[-1].winners)
        self._pages = ("story", "pad", "chart") if over else ("pad", "chart")
        self._page = self._pages[0]
        self._leafed_back = 0  # pages of the pad, from its last

    def draw(self, canvas: Canvas, room: FRect, place: str = HOME) -> None:
        record, results = self._record, self._pad.results
        draw_standings(canvas, room.move_to(width=_STANDINGS), record, results)
        _draw_postcard(canvas, room, len(record.seats), place)
        row = FRect(room.left + _STANDINGS + 28, room.top - 6, room.width - _STANDINGS - 28, _TABS)
        labels = {page: words.PAGES[page] for page in self._pages}
        tabs(canvas, "scores", row, labels, self._page, self._turn_to)
        page = FRect(row.left, row.bottom + 6, row.width, room.bottom - row.bottom - 6)
        if self._page == "story":
            draw_story(canvas, page, self._pad, self._me)
        elif self._page == "chart":
            draw_chart(canvas, page, record, results)
        else:
            self._draw_pad(canvas, FRect(page.x, page.y + 10, page.w, page.h - 10))

    def _draw_pad(self, canvas: Canvas, rect: FRect) -> None:
        room = score_pad.draw_paper(canvas, rect)
        columns = score_pad.columns_in(room.width)
        first = max(0, len(self._pad.results) - columns * (1 + self._leafed_back))
        score_pad.draw_grid(
            canvas, room, self._pad, range(len(self._pad.results))[first:][:columns]
        )
        for key, x, tip, step, more in (
            ("back", rect.left, words.EARLIER, 1, first > 0),
            ("forward", rect.right, words.LATER, -1, self._leafed_back > 0),
        ):
            if more:
                leaf, at = partial(self._leaf, step), (x, rect.top + 4)
                icon_button(canvas, f"leaf {key}", at, key, tip, leaf, "primary", diameter=32)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _leaf(self, step: int) -> None:
        self._leafed_back += step


def _draw_postcard(canvas: Canvas, room: FRect, seats: int, place: str) -> None:
    """In the room that a small table leaves beneath its standings."""
    top = room.top + seats * TALLEST_ROW + 10
    rect = FRect(room.left, top, _STANDINGS, room.bottom - top - 8)
    if rect.height > 100:
        canvas.picture(vista(place, (canvas.px(rect.w), canvas.px(rect.h))), rect.center)
        canvas.box(rect.inflate(4, 4), theme.CREAM, 4, line=4)


class ScoresScene(Scene):
    """The scores so far, over the table."""

    overlay = True

    def __init__(
        self, app: App, record: Record, results: Sequence[RoundResult], me: int | None
    ) -> None:
        super().__init__(app)
        self._scores, self._seats = Scores(record, results, me), len(record.seats)

    def draw(self, canvas: Canvas) -> None:
        height = 116 + max(360, 58 * self._seats)
        room = closable_sheet(canvas, words.SCORES_TITLE, self.back, 1160, height)
        self._scores.draw(canvas, room)

    def key(self, event: Event) -> bool:
        if closes := action_for(event, self.app.settings.keys) is TableAction.SCORES:
            self.back()
        return closes
