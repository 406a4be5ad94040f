"""Does between frames what is too costly for the frame that needs it.

Imports are inside the steps, so that the menu does not wait for them.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import product
from math import prod

from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.typography import faces, fonts

# Not the screens for friends, which would bring in the network's libraries.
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
)
_MOST_PIXELS = 2560 * 1600  # past this, drawing the modes' scenery would stall the menu


def prepare(app: App, canvas: Canvas) -> None:
    app.chores.plan("pictures", _draw_ahead(canvas))
    app.chores.plan("pages", _until_play(app, _prepare_pages(app)), Urgency.WHEN_STILL)


def _until_play(app: App, steps: Iterator[object]) -> Iterator[object]:
    """A step may take several frames, so none is taken once there are cards on the table."""
    from game.ui.screens.table.scene import TableScene

    app.drawn_ahead.clear()
    while not any(isinstance(scene, TableScene) for scene in app.scenes):
        try:
            app.drawn_ahead.append(next(steps))
        except StopIteration:
            return
        yield None


def _prepare_pages(app: App) -> Iterator[object]:
    from game.ui.art.places import HOME, PLACES, shapes_of
    from game.ui.art.room import room_picture

    yield room_picture(app.settings.cloth, HOME, app.canvas.pixels)
    for name in _SCREENS:
        yield import_module(f"game.ui.screens.{name}")
    yield from map(shapes_of, PLACES)
    yield import_module("regex")  # for the names of the languages
    yield from _forms(app)
    yield from _modes(app)


def _forms(app: App) -> Iterator[object]:
    from game.ui.screens.new_match.company import faces_ahead
    from game.ui.screens.new_match.scene import NewMatchScene
    from game.ui.screens.rulebook.scene import RulebookScene
    from game.ui.screens.settings.scene import SettingsScene

    played = app.settings.as_played(app.variant)
    yield _unseen(NewMatchScene(app))
    yield _unseen(RulebookScene(app, played.rules, played))
    settings = SettingsScene(app)
    for page in ("rules", "play", "look"):
        settings.show_page(page)
        yield _unseen(settings)
    yield from faces_ahead(app.canvas)


def _modes(app: App) -> Iterator[object]:
    from game.ui.art.trail_map import trail_map
    from game.ui.screens.daily.scene import DailyScene
    from game.ui.screens.drills.scene import DrillsScene
    from game.ui.screens.trail.scene import TrailScene

    if prod(app.canvas.pixels) <= _MOST_PIXELS:
        yield _unseen(DailyScene(app, None, ()))
        yield _unseen(DrillsScene(app))
        yield trail_map(app.canvas.pixels)
        yield _unseen(TrailScene(app))


def _unseen(page: Scene) -> Canvas:
    """Leaves a page's words measured, and its pictures ready for as long as the canvas is held."""
    canvas = Canvas(page.app.canvas.pixels, page.app.settings, page.controls)
    page.draw(canvas)
    return canvas


def _draw_ahead(canvas: Canvas) -> Iterator[object]:
    """Draws one picture a step."""
    from game.ui.screens.table import banner
    from game.ui.widgets import small_cards
    from game.ui.widgets.card_pictures import CardPictures

    yield from CardPictures(canvas).draw_ahead()
    yield from small_cards.draw_ahead(canvas)
    yield from banner.draw_ahead(canvas)
    yield from _open_fonts(canvas)


def _open_fonts(canvas: Canvas) -> Iterator[object]:
    """Opens the usual fonts, as the first words in each take many times longer than the rest."""
    from string import ascii_lowercase, digits

    sizes = theme.TINY, theme.SMALL, theme.BODY, theme.HEADING
    for size, weight in product(sizes, faces.WEIGHTS):
        yield canvas.text_width(digits + ascii_lowercase, size, weight)
    yield fonts.text_width(digits, canvas.px(theme.BANNER), "bold")
