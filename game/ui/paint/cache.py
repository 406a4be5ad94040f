"""Remembers drawn surfaces within a memory budget, so that resizing never grows the game."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

Arguments = ParamSpec("Arguments")

_ENTRY_OVERHEAD = 512


class PictureCache:
    """Keeps the most recently used pictures that fit the budget, and always the latest."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self._spent = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: Surface) -> Surface:
        self.forget(key)
        self._kept[key] = picture
        self._spent += _cost(picture)
        while self._spent > self.megabytes * 2**20 and len(self._kept) > 1:
            self.forget(next(iter(self._kept)))
        return picture

    def forget(self, key: Hashable) -> None:
        if key in self._kept:
            self._spent -= _cost(self._kept.pop(key))


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _ENTRY_OVERHEAD


def cached(
    megabytes: float,
) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    def decorate(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept = PictureCache(megabytes)

        @wraps(draw)
        def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            key = (args, tuple(kwargs.items()))
            return kept.get(key) or kept.put(key, draw(*args, **kwargs))

        return remembered

    return decorate


def while_shown(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Keeps each picture only for as long as a frame holds it, so it goes with its screen."""
    shown: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    @wraps(draw)
    def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (args, tuple(kwargs.items()))
        return shown.get(key) or shown.setdefault(key, draw(*args, **kwargs))

    return remembered
