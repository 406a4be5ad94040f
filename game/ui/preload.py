"""Does between frames what is too costly for the frame that needs it.

Imports are inside the steps, so that the menu does not wait for them.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import product

from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.typography import faces, fonts

# Of the screens for friends only the first: the rest would bring in the network's libraries.
_SCREENS = (
    "new_match.scene",
    "match.opening",
    "lesson.scene",
    "settings.scene",
    "rulebook.scene",
    "trail.scene",
    "daily.scene",
    "drills.scene",
    "history.scene",
    "review.scene",
    "friends.scene",
)


def prepare(app: App, canvas: Canvas) -> None:
    """There is memory for the menu's backdrop or for the big moments' art, and not for both."""
    app.chores.plan("pictures", _draw_ahead(canvas))
    app.chores.plan("sounds", app.audio.load_ahead(), Urgency.WHEN_STILL)
    steps = _prepare_play(canvas) if app.at_play else _prepare_pages(app)
    app.chores.plan("screens", steps, Urgency.WHEN_STILL)


def _prepare_play(canvas: Canvas) -> Iterator[object]:
    from game.ui.art.menu import menu_backdrop
    from game.ui.screens.table import banner

    menu_backdrop.clear()
    yield from banner.draw_ahead(canvas)


def _prepare_pages(app: App) -> Iterator[object]:
    from game.ui.art import moments
    from game.ui.art.places import HOME, PLACES, shapes_of
    from game.ui.art.room import room_picture
    from game.ui.art.trail_map import WAYS, way_to

    moments.forget()
    yield room_picture(app.settings.cloth, HOME, app.canvas.pixels)
    for name in _SCREENS:
        yield import_module(f"game.ui.screens.{name}")
    from game.career.drills.shipped import shipped_drills
    from game.coach.review import valuation_mark

    yield valuation_mark()
    yield shipped_drills()
    yield from map(shapes_of, PLACES)
    yield from map(way_to, WAYS)
    yield import_module("regex")  # for the names of the languages
    yield from _forms(app)


def _forms(app: App) -> Iterator[object]:
    from game.ui.screens.new_match.company import faces_ahead
    from game.ui.screens.new_match.scene import NewMatchScene
    from game.ui.screens.rulebook.scene import RulebookScene
    from game.ui.screens.settings.scene import SettingsScene

    played = app.settings.as_played(app.variant)
    yield _unseen(new_match := NewMatchScene(app))
    yield from new_match.faces_ahead()
    yield _unseen(RulebookScene(app, played.rules, played))
    settings = SettingsScene(app)
    for page in ("rules", "play", "look"):
        settings.show_page(page)
        yield _unseen(settings)
    yield from faces_ahead(app.canvas)


def _unseen(page: Scene) -> Canvas:
    """Leaves a page's words measured, and its fonts open."""
    canvas = Canvas(page.app.canvas.pixels, page.app.settings, page.controls)
    page.draw(canvas)
    return canvas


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
