"""Does between frames what is too costly for the frame that needs it.

Imports are inside the steps, so that the menu does not wait for them.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import product

from game.ui.paint import theme
from game.ui.toolkit.app import App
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


def prepare(app: App, canvas: Canvas) -> None:
    app.chores.plan("pictures", _draw_ahead(canvas))
    app.chores.plan("pages", _until_play(app, _prepare_pages(app)), Urgency.WHEN_STILL)


def _until_play(app: App, steps: Iterator[object]) -> Iterator[object]:
    """A step may take several frames, so none is taken once there are cards on the table."""
    from game.ui.screens.table.scene import TableScene

    while not any(isinstance(scene, TableScene) for scene in app.scenes):
        try:
            yield next(steps)
        except StopIteration:
            return


def _prepare_pages(app: App) -> Iterator[object]:
    from game.ui.art.places import HOME, PLACES, shapes_of
    from game.ui.art.room import room_picture

    yield room_picture(app.settings.cloth, HOME, app.canvas.pixels)
    for name in _SCREENS:
        yield import_module(f"game.ui.screens.{name}")
    yield from map(shapes_of, PLACES)
    from game.ui.screens.new_match.scene import NewMatchScene
    from game.ui.screens.rulebook.scene import RulebookScene
    from game.ui.screens.settings.scene import SettingsScene

    yield import_module("regex")  # for the names of the languages
    played = app.settings.as_played(app.variant)
    # Drawn unseen, a page leaves its words measured and its fonts and pictures ready.
    for page in (
        RulebookScene(app, played.rules, played),
        SettingsScene(app, False),
        NewMatchScene(app),
    ):
        yield page.draw(Canvas(app.canvas.pixels, app.settings, page.controls))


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
