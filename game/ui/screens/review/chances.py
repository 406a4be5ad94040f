"""The chart of a review: the chance of winning after each move, over what each move cost."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.coach.review import JudgedMove
from game.coach.verdict import Label
from game.text import review as words
from game.text.hints import percent
from game.ui.paint import theme
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.shared.badges import COLOURS, badge
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.chart import Plot, Series, line_chart

_BARS, _NUMBERS = 38, 24
_TALLEST_BAR = 8.0  # points
_KEY_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class ChancesChart:
    def __init__(self, open_move: Callable[[JudgedMove], object]) -> None:
        self._open = open_move
        self._chosen = 0

    def draw(self, canvas: Canvas, room: FRect, session: ReviewSession) -> None:
        with canvas.unmirrored(room):
            self._draw_chart(canvas, room, session)

    def _draw_chart(self, canvas: Canvas, room: FRect, session: ReviewSession) -> None:
        moves = session.review.moves
        values = tuple(move.verdict.chance for move in moves)
        values += () if session.ending is None else (session.ending,)
        line = FRect(room.topleft, (room.width, room.height - _BARS - _NUMBERS))
        marks = {level: percent(level) for level in (0.0, 0.5, 1.0)}
        plot = line_chart(canvas, line, [Series(values, theme.CREAM, 2)], 1, marks)
        floor = room.bottom - _NUMBERS
        self._draw_rounds(canvas, plot, moves, floor)
        self._draw_costs(canvas, plot, moves, floor)
        at = plot.rect.left - 12, floor - _BARS / 2 + 6
        canvas.text(words.COST, at, theme.TINY, theme.MUTED, anchor="midright", width=64)
        for move in session.review.costliest:
            step = moves.index(move)
            badge(canvas, move.verdict.label, plot.point(step, values[step]), 24)
        self._draw_choice(canvas, plot, moves, floor)

    def _draw_rounds(
        self, canvas: Canvas, plot: Plot, moves: tuple[JudgedMove, ...], floor: float
    ) -> None:
        firsts = {move.round_number: step for step, move in reversed(list(enumerate(moves)))}
        edges = [(number, plot.point(step, 0)[0]) for number, step in sorted(firsts.items())]
        rights = [x for _, x in edges[1:]] + [plot.rect.right]
        free = plot.rect.left - 30
        for (number, left), right in zip(edges, rights, strict=True):
            if number % 2 == 0:
                band = FRect(left, plot.rect.top, right - left, floor - plot.rect.top)
                canvas.box(band, theme.CREAM, 1, 0.045)
            first = number == edges[0][0]
            text = words.ROUND.format(round=number) if first else str(number)
            middle, half = (left + right) / 2, canvas.text_width(text, theme.TINY) / 2
            if middle - half >= free + 8 or first:
                at = middle, floor + 4
                free = canvas.text(text, at, theme.TINY, theme.MUTED, anchor="midtop").right

    def _draw_costs(
        self, canvas: Canvas, plot: Plot, moves: tuple[JudgedMove, ...], floor: float
    ) -> None:
        width = max(2.5, min(14, plot.rect.width / plot.steps * 0.7))
        canvas.rule(plot.rect.left, plot.rect.right, floor)
        for step, (_, _, verdict, mark) in enumerate(moves):
            if verdict.label is not Label.BEST and mark is None:
                height = 3 + round((_BARS - 7) * min(1, verdict.loss / _TALLEST_BAR))
                bar = FRect(0, 0, width, height).move_to(midbottom=(plot.point(step, 0)[0], floor))
                canvas.box(bar, COLOURS[verdict.label], 1)

    def _draw_choice(
        self, canvas: Canvas, plot: Plot, moves: tuple[JudgedMove, ...], floor: float
    ) -> None:
        area = FRect(plot.rect.topleft, (plot.rect.width, floor - plot.rect.top)).inflate(16, 12)

        def choose(point: tuple[float, float]) -> None:
            step = round((point[0] - plot.rect.left) / plot.rect.width * (plot.steps - 1))
            self._chosen = max(0, min(step, len(moves) - 1))

        def on_key(event: Event) -> bool:
            step = _KEY_STEPS.get(event.key, 0) if event.type == pygame.KEYDOWN else 0
            self._chosen = max(0, min(self._chosen + step, len(moves) - 1))
            return bool(step)

        touch = canvas.spot(
            "chart", area, lambda: self._open(moves[self._chosen]), on_press=choose, on_key=on_key
        )
        if touch.hovered:
            choose(canvas.pointer)
        if touch.focused:
            canvas.focus_ring(area, 6)
        if touch.hovered or touch.focused:
            move = moves[self._chosen]
            x, y = plot.point(self._chosen, move.verdict.chance)
            canvas.box(FRect(x - 1, plot.rect.top, 2, floor - plot.rect.top), theme.SAFFRON, 1)
            badge(canvas, move.shown_as, (x, y), 28)
            canvas.tip = words.chart_tip(move), FRect(x - 16, y - 16, 32, 32)
