"""A day's scores round by round, beside those of `expert` with the same cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.career.daily import round_mark
from game.text import daily as words
from game.text import history
from game.text.daily_result import OPEN_ROUND
from game.text.language import Text
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Point

Row = tuple[Text, Sequence[int]]

_ROW, _CELL, _ROUNDS = 36, 48, 5
_MARK_STEP = 22
_MARK_COLOURS = (120, 177, 89), (253, 203, 88), (244, 144, 12), (221, 46, 68)  # as the emoji


def draw_comparison(
    canvas: Canvas,
    rect: FRect,
    tries: Sequence[Row],
    experts: Sequence[int],
    open_round: Callable[[int], object] | None,
) -> float:
    """`experts` is empty, and no round opens, until it is known. Returns the bottom edge."""
    rows: list[tuple[Text, Sequence[int]]] = [*tries, (words.EXPERT_ROW, experts)]
    rect = rect.move_to(height=_ROW * (len(rows) + 1) + 8)
    canvas.box(rect, theme.NIGHT, 12, 0.55)
    left = rect.right - 22 - _CELL * (_ROUNDS + 1)
    middles = [
        left + _CELL * (column + 0.5) + 12 * (column == _ROUNDS) for column in range(_ROUNDS + 1)
    ]
    if open_round:
        for number, x in enumerate(middles[:_ROUNDS], 1):
            strip = FRect(x - _CELL / 2 + 2, rect.y + 4, _CELL - 4, rect.height - 8)
            _draw_round_button(canvas, strip, number, partial(open_round, number))
    y, width = rect.y + 4 + _ROW / 2, left - rect.x - 20
    canvas.text(words.ROUND, (rect.x + 16, y), theme.TINY, theme.MUTED, anchor="midleft")
    for x, head in zip(middles, [*map(str, range(1, _ROUNDS + 1)), str(words.TOTAL)], strict=True):
        canvas.text(head, (x, y), theme.TINY, theme.MUTED, anchor="center", width=_CELL + 16)
    for label, scores in rows:
        canvas.rule(rect.left + 12, rect.right - 12, y + _ROW / 2)
        y += _ROW
        canvas.text(
            label, (rect.x + 16, y), theme.SMALL, weight="medium", anchor="midleft", width=width
        )
        for column, x in enumerate(middles):
            own, theirs = _figure(scores, column), _figure(experts, column)
            ink = theme.CREAM
            if own is not None and theirs is not None and own != theirs:
                ink = theme.JADE if own < theirs else theme.ROSE
            figure = history.PENDING if own is None else str(own)
            canvas.text(
                figure,
                (x, y),
                theme.BODY,
                ink,
                "bold" if column == _ROUNDS else "regular",
                "center",
            )
    return rect.bottom


def draw_marks(canvas: Canvas, midright: Point, scores: Sequence[int]) -> FRect:
    """The squares that a copied result has."""
    row = FRect(0, 0, _MARK_STEP * len(scores), _MARK_STEP).move_to(midright=midright)
    for place, score in enumerate(scores):
        square = row.move_to(width=_MARK_STEP).move(place * _MARK_STEP, 0).inflate(-4, -4)
        canvas.box(square, _MARK_COLOURS[round_mark(score)], 4)
    return row


def _draw_round_button(canvas: Canvas, rect: FRect, number: int, action: Action) -> None:
    key = f"round {number}"
    touch = canvas.spot(key, rect, action, group="round")
    canvas.box(rect, theme.HOVER, 8, fade=canvas.eased(f"{key} lit", touch.hovered))
    if touch.hovered or touch.focused:
        canvas.tip = OPEN_ROUND, rect
    if touch.focused:
        canvas.focus_ring(rect.inflate(-6, -6), 6)


def _figure(scores: Sequence[int], column: int) -> int | None:
    return [*scores, sum(scores)][column] if len(scores) == _ROUNDS else None
