"""The rating, the latest rated matches, and its course among the levels' own."""

from collections.abc import Sequence
from math import ceil, floor

from pygame import FRect, Surface

from game.career.achievements import PLACEMENT_MATCHES, Achievements, RatedMatch
from game.career.rating import LEVEL_RATINGS, Rating, close_table
from game.text import history
from game.text import rating as words
from game.text.language import Text
from game.text.lists import listed
from game.text.seats import level_name
from game.ui.art.badges import postcard, star
from game.ui.art.emblems import emblem
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, fill, mix, polygon, render
from game.ui.screens.history.figures import GAP, titled_panel
from game.ui.screens.shared.rating_label import rating_label
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Point
from game.ui.widgets.button import button
from game.ui.widgets.chart import Plot, Series, line_chart, plot_area
from game.ui.widgets.page import panel
from game.ui.widgets.tag import tag

_SIDE, _VIEW_HEIGHT, _ROW, _MARKER = 380, 196, 46, 44
_MOST_POINTS = 120
_VIEWS = {
    "easy": "tea_house",
    "normal": "varanasi",
    "skilled": "kasol",
    "hard": "pushkar",
    "expert": "jaffa",
}
_BAND = mix(theme.CLOTHS["plum"].lit, theme.ROSE, 0.3)


def draw_rating(canvas: Canvas, rect: FRect, done: Achievements, play: Action) -> None:
    _draw_standing(canvas, rect.move_to(width=_SIDE), done, play)
    chart = FRect(rect.x + _SIDE + GAP, rect.y, rect.width - _SIDE - GAP, rect.height)
    room = titled_panel(canvas, chart, words.CHART)
    if done.has_rating and (matches := done.rated_matches):
        course = [] if done.is_placement(1) else [matches[0].before]
        course += [each.after for each in matches]
        room = room.inflate(-_MARKER, -24)
        _draw_chart(canvas, room, course * (2 if len(course) == 1 else 1))
        key = canvas.text(
            words.BAND, (room.right, chart.y + 32), theme.TINY, theme.MUTED, anchor="midright"
        )
        canvas.box(FRect(key.left - 32, key.centery - 7, 24, 14), _BAND, 3, 0.55)
    else:
        canvas.icon("chart", (room.centerx, room.centery - 36), 44, theme.LINE)
        canvas.text(words.CHART_EMPTY, room.move(0, 14).center, colour=theme.MUTED, anchor="center")


def _draw_standing(canvas: Canvas, rect: FRect, done: Achievements, play: Action) -> None:
    """The view is from the stretch of the trail where the nearest level sits."""
    panel(canvas, rect)
    view, room = rect.inflate(-32, -32).move_to(height=_VIEW_HEIGHT), rect.inflate(-48, -48)
    place = _VIEWS[close_table(done.rating, 1)[0] if done.has_rating else "easy"]
    size = canvas.px(view.width), canvas.px(view.height)
    canvas.picture(postcard(place, size, canvas.px(12)), view.center, turns=True)
    tag(canvas, rating_label(done), (view.x + 12, view.y + 12), "topleft")
    if done.has_rating:
        _draw_figure(canvas, done.rating, (view.x + 16, view.bottom - 36))
    y, foot = view.bottom + 14, FRect(room.x, room.bottom - 56, room.width, 54)
    lines: list[Text] = [words.rating_comes(PLACEMENT_MATCHES), words.RATED_TIP]
    if done.has_rating:
        lines = [words.EXPLANATION, *[words.FROM_EARLIER] * done.counts_earlier_matches]
    for line in lines:
        y += canvas.paragraph(line, (room.x, y), room.width, theme.SMALL, theme.MUTED) + 14
    if matches := done.rated_matches:
        count = words.matches(len(matches))
        y = canvas.text(count, (room.x, y), theme.BODY, theme.SAFFRON, "medium").bottom + 8
        for number in range(len(matches), 0, -1)[: max(0, floor((foot.top - 6 - y) / _ROW))]:
            row = FRect(room.x, y, room.width, _ROW - 6)
            _draw_match(canvas, row, matches[number - 1], done.is_placement(number))
            y += _ROW
    button(canvas, "play rated", foot, words.PLAY_RATED, play, "primary", "cards")


def _draw_figure(canvas: Canvas, rating: Rating, midleft: Point) -> None:
    value, size = str(round(rating.value)), theme.HERO
    doubt = words.UNCERTAINTY.format(uncertainty=rating.uncertainty)
    width = canvas.text_width(value, size, "bold") + 8 + canvas.text_width(doubt, size / 2)
    with canvas.unmirrored(FRect(0, 0, width, size).move_to(midleft=midleft)):
        drawn = canvas.text(value, midleft, size, theme.SAFFRON_BRIGHT, "bold", "midleft")
        at = drawn.right + 8, midleft[1] + size / 10
        canvas.text(doubt, at, size / 2, theme.MUTED, anchor="midleft")


def _draw_match(canvas: Canvas, row: FRect, match: RatedMatch, is_placement: bool) -> None:
    (place, *_), y = match.outcome.places, row.centery
    canvas.box(row, theme.NIGHT, 12, 0.55)
    if place == 1:
        canvas.picture(star(canvas.px(28), True), (row.x + 38, y))
    else:
        said = history.place(place)
        canvas.text(said, (row.x + 38, y), theme.SMALL, weight="bold", anchor="center", width=68)
    ink, at = theme.JADE if match.change >= 0 else theme.ROSE, (row.right - 14, y)
    points = "" if is_placement else words.change(match.change)
    change = canvas.text(points, at, theme.BODY, ink, "bold", "midright")
    met = listed(level_name(level) for level in LEVEL_RATINGS if level in match.outcome.levels)
    at, width = (row.x + 78, y), change.left - row.x - 86
    canvas.text(met, at, theme.TINY, theme.MUTED, anchor="midleft", width=width)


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
        area = plot_area(canvas, rect, marks)
        size = canvas.px(area.width), canvas.px(area.height)
        canvas.picture(_band(tuple(course), low, high, size), area.center)
        now = line_chart(canvas, rect, [line], high, marks).point(len(course) - 1, line.values[-1])
        canvas.glow(FRect(0, 0, 30, 30).move_to(center=now), theme.SAFFRON_BRIGHT, 22, 0.8)
        canvas.picture(emblem(canvas.settings.emblem, canvas.px(_MARKER)), now)


@picture_cache(keep=0)
def _band(course: tuple[Rating, ...], low: float, high: float, size: Size) -> Surface:
    """Fainter towards its edges, as the truth is less likely to be there."""
    plot = Plot(FRect((0, 0), size), len(course), high)

    def edge(share: float) -> list[tuple[float, float]]:
        values = (each.value + share * each.uncertainty - low for each in course)
        return [plot.point(at, value) for at, value in enumerate(values)]

    layers = (polygon(*edge(share), *edge(-share)[::-1]) for share in (1, 2 / 3, 1 / 3))
    return render("".join(fill(layer, _BAND, 0.24) for layer in layers), (0, 0, *size), size)
