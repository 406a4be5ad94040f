"""The strip that says whether the match is rated, and offers a table that will be a close game."""

from functools import partial

from pygame import FRect

from game.career.achievements import PLACEMENT_MATCHES, achievements
from game.career.rating import close_table
from game.text import rating as words
from game.ui.paint import theme
from game.ui.screens.shared.rating_label import rating_label
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.button import button, button_width
from game.ui.widgets.choices import toggle


def draw_rated(canvas: Canvas, app: App, midright: Point) -> FRect:
    """Returns the room that it takes."""
    settings = app.settings
    switch = canvas.text_width(words.RATED, weight="medium") + 112
    strip = FRect(0, 0, switch, 62).move_to(midright=midright)
    whole = _draw_standing(canvas, app, strip) if settings.rated else _draw_ground(canvas, strip)
    flip = partial(app.change_settings, rated=not settings.rated)
    knob = toggle(canvas, "rated", (strip.right - 16, strip.centery), settings.rated, flip)
    canvas.text(words.RATED, (knob.left - 12, strip.centery), weight="medium", anchor="midright")
    if "rated" in (canvas.controls.hover, app.pointer.keyboard and canvas.controls.focus):
        canvas.tip = words.RATED_TIP, knob
    return whole


def _draw_standing(canvas: Canvas, app: App, switch: FRect) -> FRect:
    """Beside the switch."""
    done = achievements(app.progress)
    if not done.has_rating:
        said = words.placement(len(done.rated_matches) + 1, PLACEMENT_MATCHES)
        left = switch.left - canvas.text_width(said, theme.SMALL) - 28
        whole = _draw_ground(canvas, switch.union(switch.move_to(left=left)))
        canvas.text(said, (left + 18, switch.centery), theme.SMALL, theme.MUTED, anchor="midleft")
        return whole
    label, width = rating_label(done), button_width(canvas, words.CLOSE_TABLE, "people") - 20
    offer = FRect(switch.left - width, switch.y + 9, width, 44)
    left = offer.left - max(64, canvas.text_width(label, theme.TINY)) - 36
    whole = _draw_ground(canvas, switch.union(switch.move_to(left=left)))
    x, y, ink = left + 18, switch.centery, theme.SAFFRON_BRIGHT
    canvas.text(label, (x, y - 14), theme.TINY, theme.MUTED, anchor="midleft")
    canvas.text(str(round(done.rating.value)), (x, y + 11), theme.HEADING, ink, "bold", "midleft")
    close = close_table(done.rating, app.settings.opponents)
    mixed = close if close[0] != close[-1] else ()
    seat = partial(app.change_settings, difficulty=close[-1], levels=mixed)
    if sorted(close) == sorted(app.settings.opponent_levels()):
        button(
            canvas, "close table", offer, words.IS_CLOSE, seat, "quiet", "check", size=theme.SMALL
        )
    else:
        button(
            canvas, "close table", offer, words.CLOSE_TABLE, seat, icon="people", size=theme.SMALL
        )
    return whole


def _draw_ground(canvas: Canvas, rect: FRect) -> FRect:
    canvas.box(rect, theme.NIGHT, 16, 0.9)
    canvas.box(rect, theme.SAFFRON, 16, 0.4, line=1)
    return rect
