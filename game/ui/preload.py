"""Does between frames what is too costly for the frame that needs it.

Imports are inside the steps, so that the menu does not wait for them.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import product

from game.text import language
from game.ui.paint import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.typography import faces, fonts

# Of the screens for friends only the first: the rest would bring in the network's libraries.
_SCREENS = (
    "menu.lists",
    "new_match.scene",
    "match.opening",
    "lesson.teacher",
    "settings.scene",
    "rulebook.scene",
    "trail.scene",
    "trek.scene",
    "daily.scene",
    "drills.scene",
    "history.scene",
    "review.scene",
    "friends.scene",
)


def prepare(app: App, canvas: Canvas) -> None:
    app.chores.plan("pictures", _draw_ahead(canvas))
    app.chores.plan("sounds", app.audio.load_ahead(), Urgency.WHEN_STILL)
    app.chores.plan("screens", _prepare_screens(canvas), Urgency.WHEN_STILL)


def _prepare_screens(canvas: Canvas) -> Iterator[object]:
    """Imports the screens, and loads the art and the data that they would otherwise wait for."""
    from game.ui.art.places import HOME, PLACES, shapes_of
    from game.ui.art.room import room_picture
    from game.ui.art.trail_map import WAYS, way_to

    yield room_picture(canvas.settings.cloth, HOME, canvas.pixels)
    for name in _SCREENS:
        yield import_module(f"game.ui.screens.{name}")
    from game.career.drills.shipped import shipped_drills
    from game.career.trail import stops
    from game.coach.review import valuation_mark
    from game.ui.screens.table import banner

    yield from banner.draw_ahead(canvas)
    yield valuation_mark()
    yield shipped_drills()
    yield stops()
    yield from map(shapes_of, PLACES)
    yield from map(way_to, WAYS)
    yield import_module("filelock")  # for the first change of a setting
    # The first words in another script load its font and the rules for laying it out.
    yield from (canvas.text_width(each.name) for each in language.available())


def _draw_ahead(canvas: Canvas) -> Iterator[object]:
    """Draws one picture a step."""
    from game.ui.widgets import small_cards
    from game.ui.widgets.card_pictures import CardPictures

    yield from CardPictures(canvas).draw_ahead()
    yield from small_cards.draw_ahead(canvas)
    yield from _open_fonts(canvas)


def _open_fonts(canvas: Canvas) -> Iterator[object]:
    """Opens the usual fonts, as the first words in each take many times longer than the rest."""
    from string import ascii_lowercase, digits

    sizes = theme.TINY, theme.SMALL, theme.BODY, theme.HEADING
    for size, weight in product(sizes, faces.WEIGHTS):
        yield canvas.text_width(digits + ascii_lowercase, size, weight)
    yield fonts.text_width(digits, canvas.px(theme.BANNER), "bold")
