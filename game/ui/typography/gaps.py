"""Finds where the dot of a sign such as "!" has run into its stroke.

The font's outlines are snapped to whole pixels, which closes the gap at a few sizes, and
pygame cannot turn that off.
"""

from collections.abc import Callable

import pygame
from pygame import Surface

DOTTED = frozenset("!?¡¿:;ij")


def lost_gap(sign: Surface, draw_large: Callable[[], Surface]) -> int | None:
    """The row of pixels to clear so that the sign has its gap, or None if it has it already."""
    rows = _ink_by_row(sign)
    if len(rows) < 3 or any(_is_gap(rows, row) for row in range(1, len(rows) - 1)):
        return None
    large = _ink_by_row(draw_large())
    middle = (large.index(0) + large.count(0) / 2) / len(large)
    return sign.get_bounding_rect().top + min(max(1, int(middle * len(rows))), len(rows) - 2)


def _is_gap(rows: list[int], row: int) -> bool:
    return 2 * rows[row] <= min(max(rows[:row]), max(rows[row + 1 :]))


def _ink_by_row(sign: Surface) -> list[int]:
    """The opacity of each row's strongest pixel, from the top of the ink to its foot."""
    ink = sign.subsurface(sign.get_bounding_rect())
    opacities, width = pygame.image.tobytes(ink, "RGBA")[3::4], ink.width
    return [max(opacities[row * width : (row + 1) * width]) for row in range(ink.height)]
