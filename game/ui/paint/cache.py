"""The one cache for pictures. Plain values go in `functools.lru_cache`."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, Protocol, TypeVar, cast
from weakref import WeakValueDictionary

Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", covariant=True)


class CachedDrawing(Protocol[Arguments, Picture]):
    """A function that draws a picture only if it does not have that picture already."""

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Picture: ...

    def peek(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Picture | None:
        """The picture if it is ready, without drawing it."""

    def clear(self) -> None:
        """Forgets every picture."""


def picture_cache(
    keep: int,
) -> Callable[[Callable[Arguments, Picture]], CachedDrawing[Arguments, Picture]]:
    """Keeps the `keep` pictures last used, and any other for as long as something holds it.

    A frame holds what it shows, so with `keep=0` a picture goes with its screen. The limit is
    a count, so that it suits a window of any size, and resizing only replaces what is kept.
    """

    def decorate(draw: Callable[Arguments, Picture]) -> CachedDrawing[Arguments, Picture]:
        held: WeakValueDictionary[Hashable, Picture] = WeakValueDictionary()

        def peek(*args: Any, **kwargs: Any) -> Picture | None:
            return held.get((args, *kwargs.items()))

        @lru_cache(maxsize=keep)
        @wraps(draw)
        def cached(*args: Any, **kwargs: Any) -> Picture:
            picture = peek(*args, **kwargs)
            if picture is None:
                picture = held[(args, *kwargs.items())] = draw(*args, **kwargs)
            return picture

        def clear() -> None:
            cached.cache_clear()
            held.clear()

        # Attributes, not a class around it: a hit then runs no Python code.
        vars(cached).update(peek=peek, clear=clear)
        return cast("CachedDrawing[Arguments, Picture]", cached)

    return decorate
