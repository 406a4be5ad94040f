"""A link for a phone's camera."""

import pygame
from pygame import FRect, Surface

from game.presenter.qr import qr_squares
from game.ui.paint.cache import picture_cache
from game.ui.toolkit.canvas import Canvas

_LIGHT, _DARK = (255, 255, 255), (0, 0, 0)
_RADIUS = 16


def qr_code(canvas: Canvas, link: str, square: FRect) -> None:
    canvas.box(square, _LIGHT, _RADIUS)
    # The box's corners are round, so the picture keeps clear of them.
    canvas.picture(_picture(link, canvas.px(square.width - 0.6 * _RADIUS)), square.center)


@picture_cache(keep=0)
def _picture(link: str, most_pixels: int) -> Surface:
    """Each square is a whole number of pixels, so that no edge is blurred."""
    rows = qr_squares(link)
    small = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            small.set_at((x, y), _DARK if is_dark else _LIGHT)
    return pygame.transform.scale_by(small, max(1, most_pixels // len(rows)))
