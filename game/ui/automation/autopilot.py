"""Works the window as a person would, through input events. For the self-test and the tests."""

from collections.abc import Callable
from typing import Any

import pygame

from game.ui.toolkit.app import Scene
from game.ui.toolkit.controls import Point, Spot
from game.ui.toolkit.loop import FRAME_SECONDS, Loop


class Stuck(Exception):
    """The game did not get to where it should have."""


class Autopilot:
    def __init__(self, app: Loop) -> None:
        self.app = app

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def spots(self) -> dict[str, Spot]:
        return self.scene.controls.spots

    @property
    def words(self) -> str:
        """Everything that can be read on the screen, as one string."""
        return " ".join([*(text for text, _ in self.app.canvas.texts), *self.app.toasts.shown])

    def tick(self, seconds: float = FRAME_SECONDS) -> None:
        self.app.step(seconds)

    def until(self, condition: Callable[[], object], ticks: int = 5000) -> None:
        for _ in range(ticks):
            if condition():
                return
            self.tick(0.05)
        raise self.stuck()

    def stuck(self) -> Exception:
        return Stuck(f"{type(self.scene).__name__}: {self.words}")

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def pixel(self, target: str | Point) -> tuple[int, int]:
        """Where to click for a point, or for a spot, which is scrolled into sight first."""
        if isinstance(target, str):
            spot = self.spots[target]
            if spot.scroller and not spot.scroller.rect.contains(spot.rect):
                self.post(pygame.MOUSEMOTION, pos=self.pixel(spot.scroller.rect.center))
                notches = (spot.scroller.rect.centery - spot.rect.centery) / 64
                self.post(pygame.MOUSEWHEEL, y=notches)
                self.tick()
            spot, controls = self.spots[target], self.scene.controls
            rect = spot.rect
            tries = [(rect.x + rect.w * share, rect.centery) for share in (0.5, 0.25, 0.08, 0.9)]
            target = next(point for point in tries if controls.spot_at(point) is spot)
        scale = self.app.scale / self.app.display.density
        x, y = self.app.canvas.mirror.point(target)
        return round(x * scale), round(y * scale)

    def click(self, target: str | Point, times: int = 1) -> None:
        position = self.pixel(target)
        self.app.clock += 0.4  # a new click, not the second half of the last one
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
            self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        self.tick()

    def press(self, *keys: str, mod: int = 0) -> None:
        for key in keys:
            code = pygame.key.key_code(key)
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            self.post(pygame.KEYUP, key=code, mod=mod)
            self.tick()
