"""The picture that fills the window. It is the largest in the game, so only one is kept."""

from collections.abc import Callable

from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.svg import Size


@cached(megabytes=0)
def kept_backdrop(draw: Callable[[str, Size], Surface], cloth_name: str, size: Size) -> Surface:
    return draw(cloth_name, size)
