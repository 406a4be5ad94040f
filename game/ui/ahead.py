"""Pictures that are too costly to draw in the frame that first shows them."""

from collections.abc import Iterator

from game.ui.canvas import Canvas


def draw_ahead(canvas: Canvas) -> Iterator[object]:
    """One picture a step. The imports wait too, so that the menu does not wait for them."""
    from game.ui.table import banner
    from game.ui.table.card_pictures import CardPictures
    from game.ui.widgets import small_cards

    pictures = CardPictures()
    pictures.start_frame(canvas, unhurried=True)
    yield from pictures.draw_ahead()
    yield from small_cards.draw_ahead(canvas)
    yield from banner.draw_ahead(canvas)
