"""The curtain that hides the table while the computer is passed."""

import math

from pygame import Color, Surface

from game.ui.art.cloth import add_border, add_weave, stretched
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, mix

_SMALL = (160, 24)
_FOLDS = 7


@picture_cache(keep=2)
def drape(size: Size, left: bool) -> Surface:
    """One half of it. The light is smooth, so it is worked out small and stretched."""
    small, (across, down) = Surface(_SMALL, 0, 32), _SMALL
    for x in range(across):
        outward = 1 - x / across if left else (x + 1) / across
        for y in range(down):
            small.set_at((x, y), Color(_light(outward, y / down)))
    surface, unit = stretched(small, size), size[1] / theme.BASE_SIZE[1]
    for top in (22, 752):
        add_border(surface, theme.SAFFRON, round(top * unit), round(26 * unit), 0.5)
    add_weave(surface)
    braid = max(1, round(3 * unit))
    hem = size[0] - braid if left else 0
    surface.fill(mix(theme.SAFFRON, theme.INK, 0.45), (hem, 0, braid, size[1]))
    return surface


def _light(outward: float, down: float) -> theme.Colour:
    """Folds of uneven width that spread as they fall, under a lamp in the middle."""
    turn = math.tau * (_FOLDS * outward * (1.06 - 0.12 * down) + 0.22 * math.sin(9 * outward))
    fold = abs(math.cos(turn / 2)) ** 0.8
    lamp = max(0, 1 - 0.55 * outward**2 - 1.3 * (down - 0.42) ** 2)
    return mix(theme.CLOTHS["madder"].shade, theme.CRIMSON, lamp * (0.2 + 0.62 * fold))
