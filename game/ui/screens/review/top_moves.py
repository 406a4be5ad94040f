"""The best few moves of a position, each with its cost, beside the pile."""

from pygame import FRect

from game.coach.verdict import SHOWN_MOVES, Verdict, label_for
from game.core.moves import Play
from game.text import review as words
from game.text.hints import move_words
from game.ui.paint import theme
from game.ui.screens.shared.badges import COLOURS, draw_move
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.canvas import Canvas

_WIDTH, _HEADING, _ROW = 216, 32, 40


def draw_top_moves(canvas: Canvas, plan: TablePlan, verdict: Verdict, call_word: str) -> None:
    rect = FRect(0, 0, _WIDTH, _HEADING + _ROW * SHOWN_MOVES + 6).move_to(center=plan.stage)
    rect.height -= _ROW * (SHOWN_MOVES - len(verdict.top_moves))
    canvas.box(rect, theme.NIGHT, 16, 0.75)
    left, right, y = rect.left + 12, rect.right - 12, rect.top + _HEADING / 2 + 2
    cost = canvas.text(words.COST, (right, y), theme.TINY, theme.MUTED, anchor="midright")
    room = cost.left - left - 8
    canvas.text(words.TOP_MOVES, (left, y), theme.TINY, theme.MUTED, anchor="midleft", width=room)
    for place, (move, loss) in enumerate(verdict.top_moves):
        row = FRect(rect.left + 5, rect.top + _HEADING + place * _ROW, rect.width - 10, _ROW)
        if alike(move, verdict.move):
            canvas.box(row, theme.SAFFRON, 10, 0.8, line=1.5)
        at, colour = (right, row.centery), COLOURS[label_for(loss)]
        figure = canvas.text(words.figure(loss), at, theme.SMALL, colour, "bold", "midright")
        at, room = (left, row.centery), figure.left - left - 6
        if isinstance(move, Play):
            draw_move(canvas, move, at, room, call_word, 32)
        else:
            canvas.text(move_words(move, call_word), at, theme.SMALL, anchor="midleft", width=room)


def alike(one: object, other: object) -> bool:
    """The order of a throw aside."""
    if isinstance(one, Play) and isinstance(other, Play):
        return (sorted(one.cards), one.take) == (sorted(other.cards), other.take)
    return one is other
