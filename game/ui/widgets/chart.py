"""A line chart: scores by round, the chance of winning by move, accuracy by match."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.theme import Colour
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point

_SUPERSAMPLE = 2
_MARGIN = 8
_MOST_DOTS = 40


class Series(NamedTuple):
    values: tuple[float, ...]  # one for each step from the left; it may stop early
    colour: Colour
    thickness: float = 2.5


class Plot(NamedTuple):
    rect: FRect
    steps: int
    high: float

    def point(self, step: float, value: float) -> Point:
        across = step / max(1, self.steps - 1)
        return (
            self.rect.x + across * self.rect.w,
            self.rect.bottom - value / self.high * self.rect.h,
        )


def plot_area(canvas: Canvas, rect: FRect, marks: dict[float, str]) -> FRect:
    """Where `line_chart` puts its lines, for what must be drawn beneath them."""
    gutter = max((canvas.text_width(label, theme.TINY) for label in marks.values()), default=0) + 14
    return FRect(rect.x + gutter, rect.y + _MARGIN, rect.w - gutter - _MARGIN, rect.h - 2 * _MARGIN)


def line_chart(
    canvas: Canvas, rect: FRect, series: Sequence[Series], high: float, marks: dict[float, str]
) -> Plot:
    """Draws a chart of values from 0 to `high`. The levels in `marks` get a line and a label."""
    inner = plot_area(canvas, rect, marks)
    plot = Plot(inner, max((len(line.values) for line in series), default=1), high)
    for level, label in marks.items():
        y = plot.point(0, level)[1]
        canvas.rule(inner.left, inner.right, y)
        canvas.text(label, (inner.left - 12, y), theme.TINY, theme.MUTED, anchor="midright")
    size = inner.size
    canvas.picture(_lines(tuple(series), size, plot.steps, high, canvas.scale), inner.center)
    return plot


@picture_cache(keep=0)
def _lines(
    series: tuple[Series, ...], size: tuple[float, float], steps: int, high: float, scale: float
) -> Surface:
    pixels = [round((side + 2 * _MARGIN) * scale) for side in size]
    large = Surface([side * _SUPERSAMPLE for side in pixels], pygame.SRCALPHA)
    large.fill((*theme.PANEL, 0))
    plot, zoom = Plot(FRect((_MARGIN, _MARGIN), size), steps, high), scale * _SUPERSAMPLE
    for line in series:
        points = [Vector2(plot.point(*each)) * zoom for each in enumerate(line.values)]
        half = line.thickness * zoom / 2
        for start, end in pairwise(points):
            side = (end - start).rotate(90).normalize() * half
            corners = start + side, end + side, end - side, start - side
            pygame.draw.polygon(large, line.colour, corners)
        for point in points:
            pygame.draw.circle(large, line.colour, point, half * (2 if steps <= _MOST_DOTS else 1))
    return pygame.transform.smoothscale(large, pixels)
