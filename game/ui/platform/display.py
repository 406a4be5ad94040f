"""The system's window: its size, its pixels, and full screen."""

import os
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from game.text import window as words
from game.ui.art.icons import app_icon
from game.ui.paint import theme
from game.ui.platform import sdl
from game.ui.platform.keyboard import BROWSER_KEY, IS_MAC

Size = tuple[int, int]

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "yaniv",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's list of candidates
}
_SHARE_OF_SCREEN = 0.85
_LEAST_FRAME = (40, 8, 8, 8)  # top, left, bottom, right: not every system tells its own
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, size: Size | None) -> None:
        """Opens at the size given, or at a first one, as far as the screen has room."""
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay from error
        driver = pygame.display.get_driver()
        self._unseen = driver in _UNSEEN_DRIVERS
        # With no screen SDL falls back to a driver that shows nothing. Accept one only if asked.
        if self._unseen and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplay
        if driver == "x11":
            # Otherwise SDL copies each frame through OpenGL, which is slow without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        place = _placed(size, _within_frame(sdl.usable_area(), _LEAST_FRAME))
        self._wants_attention, self._names_browser_key = False, True
        self.window = pygame.Window(
            self._title(), place.size, place.topleft, resizable=True, allow_high_dpi=True
        )
        # On a Mac this is the Dock's icon, and pygame has already put its own there.
        self.window.set_icon(app_icon(512 if IS_MAC else 64))
        self.present = sdl.area_flipper(self.window)
        self.fullscreen = False
        # Only now is it known which screen the system chose, and how thick the frame is.
        pygame.event.pump()
        self.limit_size()
        if self._unseen and size:
            self.window.size = size
        else:
            place = _placed(size, self._room())
            self.window.size, self.window.position = place.size, place.topleft
        self._settled_size = self.window.size

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each unit that the mouse reports."""
        return self.surface.width / max(1, self.window.size[0])

    @property
    def in_front(self) -> bool:
        """Whether the window can be seen and has the keyboard."""
        state = sdl.window_flags(self.window) & (sdl.HIDDEN | sdl.MINIMISED | sdl.HAS_KEYBOARD)
        return self._unseen or state == sdl.HAS_KEYBOARD

    def name_window(self) -> None:
        self.window.title = self._title()

    def name_browser_key(self, wanted: bool) -> None:
        """In the title, which is all of the window that a screen reader can read."""
        if wanted != self._names_browser_key:
            self._names_browser_key = wanted
            self.name_window()

    def _title(self) -> str:
        if self._wants_attention:
            return str(words.TITLE_WHEN_AWAITED)
        title = words.TITLE_WITH_KEY if self._names_browser_key else words.TITLE
        return title.format(key=BROWSER_KEY)

    def ask_for_attention(self, wanted: bool) -> None:
        """Flashes the window on the task bar or the Dock, and says why in its title."""
        if wanted != self._wants_attention:
            self._wants_attention = wanted
            self.name_window()
            with suppress(pygame.error):  # some systems cannot flash a window
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED if wanted else pygame.FLASH_CANCEL)

    def keep_awake(self, wanted: bool) -> None:
        """For a screen that people watch while nobody touches it."""
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)

    def limit_size(self) -> None:
        """Sets the least size, which depends on the screen that the window is on."""
        self.window.minimum_size = _least(self._room())

    def take_new_size(self) -> Size | None:
        """The size that the player has given the window since this was last asked, if any."""
        size = self.window.size
        # SDL does not report the system's own full screen, which leaves no room for a title bar.
        fills_screen = self.fullscreen or size[1] >= sdl.usable_area(self.window).height
        set_by_system = sdl.window_flags(self.window) & (sdl.MAXIMISED | sdl.MINIMISED)
        if fills_screen or set_by_system or size == self._settled_size:
            return None
        self._settled_size = size
        return size

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            self.window.set_windowed()
        self.fullscreen = wanted

    def close(self) -> None:
        self.window.destroy()

    def _room(self) -> Rect:
        told = (round(side / self.density) for side in sdl.borders(self.window))
        return _within_frame(sdl.usable_area(self.window), list(map(max, told, _LEAST_FRAME)))


def _within_frame(area: Rect, frame: Sequence[int]) -> Rect:
    top, left, bottom, right = frame
    return Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


def _least(room: Rect) -> Size:
    """A small or much magnified screen has less room than the usual least size."""
    return min(theme.MIN_WINDOW[0], room.width), min(theme.MIN_WINDOW[1], room.height)


def _placed(size: Size | None, room: Rect) -> Rect:
    if size is None:
        width, height = theme.BASE_SIZE
        scale = _SHARE_OF_SCREEN * min(room.width / width, room.height / height)
        size = round(width * scale), round(height * scale)
    width, height = map(max, _least(room), map(min, size, room.size))
    return Rect(0, 0, width, height).move_to(center=room.center)
