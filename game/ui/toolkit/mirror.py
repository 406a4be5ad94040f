"""Screens are laid out from the left, and shown in a mirror where the language reads leftwards.

Spots, the pointer and the arrow keys all belong to the layout, so a scene need not know.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import pygame
from pygame import Event, FRect, Surface

from game.ui.paint.cache import picture_cache
from game.ui.toolkit.controls import Point, Spot

Result = TypeVar("Result")

_OTHER_WAY = {pygame.K_LEFT: pygame.K_RIGHT, pygame.K_RIGHT: pygame.K_LEFT}


class Mirror(NamedTuple):
    """Takes each x to `shift + way * x`. The default changes nothing."""

    way: int = 1
    shift: float = 0

    @classmethod
    def within(cls, rect: FRect) -> "Mirror":
        return cls(-1, rect.left + rect.right)

    @property
    def turns(self) -> bool:
        return self.way < 0

    @property
    def undone(self) -> "Mirror":
        return Mirror(self.way, -self.way * self.shift)

    def then(self, outer: "Mirror") -> "Mirror":
        return Mirror(self.way * outer.way, outer.shift + outer.way * self.shift)

    def point(self, point: Point) -> Point:
        return self.shift + self.way * point[0], point[1]

    def rect(self, rect: FRect) -> FRect:
        x, y, width, height = rect
        return FRect(self.shift + (-x - width if self.turns else x), y, width, height)

    def key(self, event: Event) -> Event:
        if self.turns and event.type == pygame.KEYDOWN and event.key in _OTHER_WAY:
            return Event(pygame.KEYDOWN, event.dict | {"key": _OTHER_WAY[event.key]})
        return event

    def spot(self, spot: Spot) -> Spot:
        """Moves a spot, whose handlers go on hearing points and keys as they were."""

        def hearing(handler: Callable[[Point], Result] | None) -> Callable[[Point], Result] | None:
            return None if handler is None else lambda point: handler(self.undone.point(point))

        on_key = spot.on_key
        return spot._replace(
            rect=self.rect(spot.rect),
            caret=None if spot.caret is None else self.rect(spot.caret),
            on_press=hearing(spot.on_press),
            on_drag=hearing(spot.on_drag),
            on_drop=hearing(spot.on_drop),
            on_key=None if on_key is None else lambda event: on_key(self.key(event)),
        )


PLAIN = Mirror()


@picture_cache(keep=0)
def reflected(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, False)
