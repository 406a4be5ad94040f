"""The round medallions that stand for the players."""

from pygame import Surface

from game.ui.art.faces import Mood, expression
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import drawing, render


@picture_cache(keep=32)
def emblem(name: str, diameter: int, mood: Mood = "calm") -> Surface:
    shapes = drawing(f"emblems/{name}") + drawing("emblems/rim") + expression(name, mood)
    return render(shapes, (-50, -50, 100, 100), (diameter, diameter))
