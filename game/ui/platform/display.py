"""The system's window: its size, its pixels, and full screen."""

import os
from collections.abc import Callable
from functools import cached_property

import pygame
from pygame import Rect, Surface

from game.text import window as words
from game.ui.art.icons import app_icon
from game.ui.paint import theme

_SHARE_OF_DESKTOP = 0.85
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "yaniv")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay from error
        driver = pygame.display.get_driver()
        unseen = driver in _UNSEEN_DRIVERS
        # With no screen SDL falls back to a driver that shows nothing. Accept one only if asked.
        if unseen and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplay
        if driver == "x11":
            # Otherwise SDL copies each frame through OpenGL, which is slow without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if not (unseen and size):
            size = _fitted(size, pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window(words.TITLE, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = theme.MIN_WINDOW
        self.window.set_icon(app_icon(64))
        self.fullscreen = False

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each unit that the mouse reports."""
        return self.surface.width / max(1, self.window.size[0])

    def present(self, areas: list[Rect]) -> None:
        if areas == [self.surface.get_rect()]:
            self.window.flip()
        else:
            self._flip_areas(areas)

    @cached_property
    def _flip_areas(self) -> Callable[[list[Rect]], None]:
        from game.ui.platform.partial_flip import partial_flip

        return partial_flip(self.window)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            self.window.set_windowed()
        self.fullscreen = wanted

    def close(self) -> None:
        self.window.destroy()


def _fitted(size: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The size asked for, or a first one, within the desktop and no less than the least."""
    if size is None:
        width, height = theme.BASE_SIZE
        scale = _SHARE_OF_DESKTOP * min(desktop[0] / width, desktop[1] / height)
        size = round(width * scale), round(height * scale)
    least_width, least_height = theme.MIN_WINDOW
    return max(least_width, min(size[0], desktop[0])), max(least_height, min(size[1], desktop[1]))
