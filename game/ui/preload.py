"""Draws between frames the pictures that are too costly for the frame that shows them."""

from collections.abc import Iterator
from itertools import product

from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.typography import faces, fonts


def draw_ahead(canvas: Canvas) -> Iterator[object]:
    """Draws one picture a step. Its imports are inside, so that the menu does not wait for them."""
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
