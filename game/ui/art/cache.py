"""Remembers drawn surfaces within a memory budget, so that resizing never grows the game."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")

_ENTRY_OVERHEAD = 512


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _ENTRY_OVERHEAD


def cached(
    megabytes: float,
) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keeps the most recently used results that fit the budget, and always the latest."""

    def decorate(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept: OrderedDict[Hashable, Surface] = OrderedDict()
        spent = 0

        @wraps(draw)
        def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            nonlocal spent
            key = (args, tuple(kwargs.items()))
            if key in kept:
                kept.move_to_end(key)
                return kept[key]
            surface = kept[key] = draw(*args, **kwargs)
            spent += _cost(surface)
            while spent > megabytes * 2**20 and len(kept) > 1:
                spent -= _cost(kept.popitem(last=False)[1])
            return surface

        return remembered

    return decorate
