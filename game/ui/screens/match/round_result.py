"""What a round added to each score. It lies between the hands shown, and waits for the player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Event, FRect

from game.presenter.scores import SheetRow, round_sheet
from game.text import results as words
from game.text import table as table_words
from game.ui.art import paper
from game.ui.paint import theme
from game.ui.paint.tween import clamp
from game.ui.screens.match import score_pad
from game.ui.screens.match.score_pad import Pad
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button

_TITLE, _MARGINS, _UNDER_THE_STORY = 36, 28, 12
_WIDEST, _TALLEST_ROW, _FIGURE = 700, 52, 72


class SheetActions(NamedTuple):
    """What the player can ask for from the score sheet. It closes before going on or skipping."""

    next_round: Action | None  # None for somebody who only watches, and is not waited for
    show_standings: Action
    pause: Action
    show_rules: Action
    corner_key: Callable[[Event], bool]
    skip_to_result: Action | None = None
    review: Action | None = None
    note: Callable[[], str] | None = None  # a few words above the buttons


class RoundResultScene(Scene):
    overlay = True
    dims = False
    default_focus = "next"

    def __init__(
        self,
        app: App,
        pad: Pad,
        own_seat: int | None,
        actions: SheetActions,
        plan: Callable[[Canvas], TablePlan],
        draw_corners: Callable[[Canvas], None],
    ) -> None:
        super().__init__(app)
        self._pad, self._own_seat, self._actions = pad, own_seat, actions
        self._result, self._plan, self._draw_corners = pad.results[-1], plan, draw_corners

    def draw(self, canvas: Canvas) -> None:
        plan = self._plan(canvas)
        with canvas.zoomed(plan.zoom):
            self._draw_pad(canvas, plan.middle)
            self._draw_buttons(canvas, plan)
            self._draw_corners(canvas)

    def key(self, event: Event) -> bool:
        return self._actions.corner_key(event)

    def back(self) -> None:
        self._actions.pause()

    def show_help(self) -> None:
        self._actions.show_rules()

    def _draw_pad(self, canvas: Canvas, most: FRect) -> None:
        pad, result, me = self._pad, self._result, self._own_seat
        title, story, total_title, rows = round_sheet(result, pad.rules, pad.seats, me)
        width = min(_WIDEST, most.width) - _MARGINS
        beside = width - score_pad.NAMES - 2 * _FIGURE
        notes = [canvas.wrap(" · ".join(row.notes), beside, theme.TINY) for row in rows]
        told = canvas.paragraph_height(story, width, theme.SMALL)
        head = _TITLE + told + score_pad.HEAD
        # A row gets room for its notes first, and then its share of what is left.
        needs = [max(1, len(lines)) * _note_step(canvas) for lines in notes]
        head += clamp((most.height - _MARGINS - head - sum(needs)) / 80) * _UNDER_THE_STORY
        spare = (most.height - _MARGINS - head - sum(needs)) / len(rows)
        heights = [min(need + spare, max(need + 8, _TALLEST_ROW)) for need in needs]
        rect = FRect(0, 0, width + _MARGINS, _MARGINS + head + sum(heights))
        room = score_pad.draw_paper(canvas, rect.move_to(center=most.center))
        x, y = room.midtop
        canvas.text(title, (x, y + 16), theme.HEADING, theme.CRIMSON, "bold", "center", room.w)
        canvas.paragraph(story, (x, y + _TITLE), width, theme.SMALL, theme.INK, anchor="midtop")
        y += head
        middle, tiny = y - score_pad.HEAD / 2, theme.TINY
        at = room.right - _FIGURE - 8, middle
        canvas.text(words.THIS_ROUND, at, tiny, paper.PENCIL, anchor="midright")
        canvas.text(total_title, (room.right - 8, middle), tiny, paper.PENCIL, anchor="midright")
        for row, lines, height in zip(rows, notes, heights, strict=True):
            self._draw_row(canvas, FRect(room.x, y, room.w, height), row, lines)
            y += height

    def _draw_row(self, canvas: Canvas, rect: FRect, row: SheetRow, notes: Sequence[str]) -> None:
        result, line = self._result, self._result.lines[row.seat]
        if row.seat == result.winner:
            canvas.box(rect, paper.HIGHLIGHT, 2, 0.45)
        canvas.rule(rect.left, rect.right, rect.top, paper.RULING)
        score_pad.draw_name(canvas, rect, self._pad, row.seat)
        left, right, y = rect.left + score_pad.NAMES, rect.right - 8, rect.centery
        for place, text in enumerate(notes):
            at = left, y + (place - (len(notes) - 1) / 2) * _note_step(canvas)
            canvas.text(text, at, theme.TINY, theme.INK, anchor="midleft")
        ink = theme.CARD_RED if line.penalty else theme.INK
        canvas.text(row.points, (right - _FIGURE, y), theme.BODY, ink, anchor="midright")
        ink = score_pad.ink_of_total(result, row.seat)
        canvas.text(row.total, (right, y), theme.BODY, ink, "bold", "midright")

    def _draw_buttons(self, canvas: Canvas, plan: TablePlan) -> None:
        actions, result = self._actions, self._result
        out = self._own_seat in result.out
        label = words.STANDINGS if result.winners else words.WATCH if out else words.NEXT_ROUND
        chief, above = plan.go_on, plan.beside_go_on
        size = canvas.size_to_fit(label, chief.width - 21, (theme.HEADING, theme.SMALL), "medium")
        if then := actions.show_standings if result.winners else actions.next_round:
            button(
                canvas, "next", chief, label, partial(self._close_and, then), "primary", size=size
            )
        else:
            above = chief
        if actions.skip_to_result is not None:
            skip = partial(self._close_and, actions.skip_to_result)
            button(canvas, "skip", above, table_words.SKIP, skip, size=theme.SMALL)
        elif actions.note is not None:
            canvas.text(actions.note(), above.center, theme.SMALL, anchor="center", width=above.w)
        if actions.review is not None:
            button(canvas, "review", plan.review, words.REVIEW_ROUND, actions.review, icon="school")

    def _close_and(self, then: Action) -> None:
        self.app.pop()
        then()


def _note_step(canvas: Canvas) -> float:
    return 0.9 * canvas.line_height(theme.TINY)
