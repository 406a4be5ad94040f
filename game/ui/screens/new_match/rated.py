"""The strip that says whether the match is rated, and offers a table that will be a close game."""

from functools import partial

from pygame import FRect

from game.career.achievements import achievements
from game.career.rating import close_table
from game.text import rating as words
from game.ui.paint import theme
from game.ui.screens.shared.rating_figure import rating_figure, rating_label
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.button import button, button_width
from game.ui.widgets.choices import toggle


def draw_rated(canvas: Canvas, app: App, midright: Point) -> None:
    done, settings = achievements(app.progress), app.settings
    close = close_table(done.rating, settings.opponents)
    is_close = sorted(close) == sorted(settings.opponent_levels())
    label, offer = rating_label(done), words.IS_CLOSE if is_close else words.CLOSE_TABLE
    about = max(124, canvas.text_width(label, theme.TINY)) + 36
    offer_width = button_width(canvas, words.CLOSE_TABLE, "people") - 20 if done.has_rating else 0
    switch = canvas.text_width(words.RATED, weight="medium") + 112
    strip = FRect(0, 0, about + offer_width + switch, 62).move_to(midright=midright)
    canvas.box(strip, theme.NIGHT, 16, 0.9)
    canvas.box(strip, theme.SAFFRON, 16, 0.4, line=1)
    at = strip.x + 18, strip.centery - 14 * done.has_rating
    canvas.text(label, at, theme.TINY, theme.MUTED, anchor="midleft")
    if done.has_rating:
        rating_figure(canvas, done.rating, (at[0], strip.centery + 11), theme.HEADING)
        seat = partial(
            app.change_settings, difficulty=close[-1], levels=close if close[0] != close[-1] else ()
        )
        rect = FRect(strip.x + about, strip.y + 9, offer_width, 44)
        icon = "check" if is_close else "people"
        button(
            canvas,
            "close table",
            rect,
            offer,
            seat,
            "quiet" if is_close else "normal",
            icon,
            size=theme.SMALL,
        )
    flip = partial(app.change_settings, rated=not settings.rated)
    knob = toggle(canvas, "rated", (strip.right - 16, strip.centery), settings.rated, flip)
    canvas.text(words.RATED, (knob.left - 12, strip.centery), weight="medium", anchor="midright")
    if "rated" in (canvas.controls.hover, app.pointer.keyboard and canvas.controls.focus):
        canvas.tip = words.RATED_TIP, knob
