"""The rating, and its course among the levels' own."""

from collections.abc import Sequence
from math import ceil, floor

from pygame import FRect, Surface

from game.career.achievements import Achievements
from game.career.rating import LEVEL_RATINGS, Rating
from game.text import rating as words
from game.text.seats import level_name
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, fill, polygon, render
from game.ui.screens.history.figures import GAP, titled_panel
from game.ui.screens.shared.rating_figure import rating_figure, rating_label
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button
from game.ui.widgets.chart import Plot, Series, line_chart

_SIDE = 380
_MOST_POINTS = 120


def draw_rating(canvas: Canvas, rect: FRect, done: Achievements, play: Action) -> None:
    room = titled_panel(canvas, rect.move_to(width=_SIDE), rating_label(done))
    y = room.y + 8
    if done.has_rating:
        y = rating_figure(canvas, done.rating, (room.x, y + 36), theme.HERO).bottom + 14
        y += canvas.text(words.matches(len(done.rated_matches)), (room.x, y)).height + 22
    lines = [words.EXPLANATION if done.has_rating else words.RATED_TIP]
    for line in lines + [words.FROM_EARLIER] * done.counts_earlier_matches:
        y += canvas.paragraph(line, (room.x, y), room.width, theme.SMALL, theme.MUTED) + 14
    foot = FRect(room.x, room.bottom - 68, room.width, 54)
    button(canvas, "play rated", foot, words.PLAY_RATED, play, "primary", "cards")
    chart = FRect(rect.x + _SIDE + GAP, rect.y, rect.width - _SIDE - GAP, rect.height)
    room = titled_panel(canvas, chart, words.CHART)
    if matches := done.rated_matches:
        course = [matches[0].before] * done.counts_earlier_matches + [
            each.after for each in matches
        ]
        _draw_chart(canvas, room.inflate(0, -24), course * (2 if len(course) == 1 else 1))
        key = canvas.text(
            words.BAND, (room.right - 16, chart.y + 32), theme.TINY, theme.MUTED, anchor="midright"
        )
        canvas.box(FRect(key.left - 32, key.centery - 7, 24, 14), theme.SAFFRON, 3, 0.2)
    else:
        canvas.icon("chart", (room.centerx, room.centery - 36), 44, theme.LINE)
        canvas.text(words.CHART_EMPTY, room.move(0, 14).center, colour=theme.MUTED, anchor="center")


def _draw_chart(canvas: Canvas, rect: FRect, course: Sequence[Rating]) -> None:
    course = course[:: -ceil(len(course) / _MOST_POINTS)][::-1]
    values = [each.value for each in course] + list(LEVEL_RATINGS.values())
    low = floor(min(values) / 100) * 100 - 100
    high = ceil(max(values) / 100) * 100 + 100 - low
    marks = {
        float(value - low): words.LEVEL_MARK.format(level=level_name(level), value=value)
        for level, value in LEVEL_RATINGS.items()
    }
    line = Series(tuple(each.value - low for each in course), theme.SAFFRON_BRIGHT, 3)
    with canvas.unmirrored(rect):
        plot = line_chart(canvas, rect, [line], high, marks)
        size = canvas.px(plot.rect.width), canvas.px(plot.rect.height)
        canvas.picture(_band(tuple(course), low, high, size), plot.rect.center)


@picture_cache(keep=0)
def _band(course: tuple[Rating, ...], low: float, high: float, size: Size) -> Surface:
    plot = Plot(FRect((0, 0), size), len(course), high)
    upper, lower = (
        [
            plot.point(at, each.value + way * each.uncertainty - low)
            for at, each in enumerate(course)
        ]
        for way in (1, -1)
    )
    return render(fill(polygon(*upper, *lower[::-1]), theme.SAFFRON, 0.14), (0, 0, *size), size)
