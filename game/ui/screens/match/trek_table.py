"""What the trek adds to the table: its place, its score against the limit, and its rules."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.career.trek.ledger import TrekNote, treks
from game.career.trek.walk import Trek
from game.core.view import View
from game.text import trek as words
from game.text.language import Text
from game.text.table import round_and_goal
from game.ui.paint import theme
from game.ui.screens.shared.trek_parts import draw_patches, draw_score
from game.ui.screens.table.board import Board
from game.ui.screens.table.mode import Mode
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas

_HEIGHT, _PATCH = 84, 32


def on_the_trek(app: App, mode: Mode, note: TrekNote, board: Callable[[], Board]) -> Mode:
    trek: Trek | None = None  # looked up once, as every round changes the ledger

    def heading(view: View) -> list[Text]:
        place, table = words.place_name(note.number, note.leg), words.table_number(note.leg)
        return [place, table, round_and_goal(view.round_number, view.rules)]

    def draw(canvas: Canvas) -> None:
        nonlocal trek
        if trek is None or note.leg >= len(trek.legs):  # lost progress may still be read back
            trek = treks(app.progress).by_key.get(note.key)
        if trek and note.leg < len(trek.legs):
            _draw_standing(canvas, board(), trek, note.leg)

    return replace(mode, place=note.place, heading=heading, overlays=(*mode.overlays, draw))


def _draw_standing(canvas: Canvas, board: Board, trek: Trek, leg: int) -> None:
    """It goes by the scores on show, so it gives no round away before the hands are turned up."""
    plan, limit, prize = board.plan(canvas), trek.season.limit, trek.legs[leg].prize
    score = trek.legs[leg].before + board.moment.scores[board.view.seat]
    rect = plan.call.move_to(height=_HEIGHT).move_to(bottom=plan.call.top - 10)
    if board.under_the_pad:  # whose button takes that place
        rect.top = plan.call.top + 8
    else:
        rules = trek.table_of(leg).in_force
        draw_patches(
            canvas, rules, (rect.x + 2, rect.top - 6 - _PATCH / 2), _PATCH, focusable=False
        )
    said: Text = words.PRIZE.format(points=prize)
    canvas.box(rect, theme.NIGHT, 16, 0.72)
    if score >= limit:
        said = words.MUST_WIN if score - prize < limit else words.OVER_THE_LIMIT
        canvas.box(rect, theme.ROSE, 16, line=2)
    draw_score(canvas, FRect(rect.x + 14, rect.y + 8, rect.width - 28, 40), score, limit, prize)
    at, ink = (rect.centerx, rect.bottom - 18), theme.ROSE if score >= limit else theme.MUTED
    canvas.text(said, at, theme.TINY, ink, "medium", "center", rect.width - 16)
