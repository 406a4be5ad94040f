"""The round medallions that stand for the players."""

from pygame import Surface

from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import drawing, render

EMBLEMS = ("lotus", "yak", "leopard", "monal", "panda", "rhino", "elephant", "tiger", "owl")


@picture_cache(keep=0)
def emblem(name: str, diameter: int) -> Surface:
    shapes = drawing(f"emblems/{name}") + drawing("emblems/rim")
    return render(shapes, (-50, -50, 100, 100), (diameter, diameter))
