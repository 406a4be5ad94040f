"""The chart of a single round, where the chance of winning barely moves: a column for each move."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.review import JudgedMove
from game.core.moves import Play
from game.text import review as words
from game.text.hints import move_words
from game.ui.paint import theme
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.shared.badges import COLOURS, badge, draw_move
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.small_cards import small_cards_width

_WIDEST, _ROOM_FOR_WORDS = 150, 62
_FOOT = 50
_LEAST_SCALE = 5.0  # points, so that a small slip never fills the height


def draw_columns(
    canvas: Canvas, room: FRect, session: ReviewSession, open_move: Callable[[JudgedMove], object]
) -> None:
    moves = session.review.moves
    width = min(_WIDEST, room.width / len(moves))
    left, floor = room.centerx - width * len(moves) / 2, room.bottom - _FOOT
    scale = max(_LEAST_SCALE, *(move.verdict.loss for move in moves))
    canvas.rule(room.left, room.right, floor)
    for place, move in enumerate(moves):
        verdict, column = move.verdict, FRect(left + place * width, room.top, width, room.height)
        touch = canvas.spot(f"column {place}", column, partial(open_move, move), group="chart")
        if touch.hovered or touch.focused:
            canvas.box(column, theme.CREAM, min(10, width / 3), 0.07)
        if touch.focused:
            canvas.focus_ring(column.inflate(-6, -6), 6)
        x, size = column.centerx, min(36, width * 0.85)
        height = (floor - room.top - size - 44) * verdict.loss / scale
        bar = FRect(0, 0, size * 0.8, height).move_to(midbottom=(x, floor))
        canvas.box(bar, COLOURS[move.shown_as], min(4, height / 2, size / 4), 0.85)
        badge(canvas, move.shown_as, (x, bar.top - 8 - size / 2), size)
        if width < _ROOM_FOR_WORDS:
            continue
        if verdict.loss:
            at = x, bar.top - size - 10
            canvas.text(words.figure(verdict.loss), at, theme.SMALL, anchor="midbottom")
        y, call_word = floor + _FOOT / 2 + 2, session.notes.call_word
        if isinstance(verdict.move, Play):
            wide = min(width - 10, small_cards_width(len(verdict.move.cards) + 1, 34) + 24)
            draw_move(canvas, verdict.move, (x - wide / 2, y), wide, call_word)
        else:
            text = move_words(verdict.move, call_word)
            canvas.text(text, (x, y), theme.TINY, anchor="center", width=width - 4)
