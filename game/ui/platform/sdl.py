"""What SDL knows and pygame does not pass on, asked of the copy of SDL that pygame has loaded."""

import ctypes
import struct
import sys
from collections.abc import Callable
from ctypes import byref, c_int, c_void_p
from functools import cache
from itertools import chain
from pathlib import Path

import pygame
from pygame import Rect, Window

HIDDEN, MINIMISED, MAXIMISED, HAS_KEYBOARD = 0x8, 0x40, 0x80, 0x200


@cache
def _library() -> ctypes.CDLL:
    if sys.platform == "win32":
        # Loading it by name could bring in a second copy, of those that a frozen app holds.
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        library = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:
        # A library also offers the symbols of those that it links to.
        library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = c_void_p
    return library


def _handle(window: Window) -> c_void_p:
    return c_void_p(_library().SDL_GetWindowFromID(window.id))


def usable_area(window: Window | None = None) -> Rect:
    """The window's screen, or the main one, less its task bar, menu bar or Dock.

    It is in the units of a window's size, which `pygame.display.get_desktop_sizes` is not.
    """
    screen = max(0, _library().SDL_GetWindowDisplayIndex(_handle(window))) if window else 0
    numbers = (c_int * 4)()
    _library().SDL_GetDisplayUsableBounds(screen, numbers)
    if not (numbers[2] and numbers[3]):  # X11's work area may lie wholly on another screen
        _library().SDL_GetDisplayBounds(screen, numbers)
    return Rect(*numbers)


def borders(window: Window) -> list[int]:
    """The frame's top, left, bottom and right in pixels, or zeros where the system keeps them."""
    sides = [c_int() for _ in range(4)]
    _library().SDL_GetWindowBordersSize(_handle(window), *map(byref, sides))
    return [side.value for side in sides]


def window_flags(window: Window) -> int:
    return int(_library().SDL_GetWindowFlags(_handle(window)))


def layout_keys() -> set[int]:
    """The codes of all keys that type something in the keyboard layout in force."""
    places = (*range(pygame.KSCAN_A, pygame.KSCAN_SLASH + 1), pygame.KSCAN_NONUSBACKSLASH)
    return set(map(_library().SDL_GetKeyFromScancode, places))


def area_flipper(window: Window) -> Callable[[list[Rect]], None]:
    """Shows the changed parts alone. At 4K a whole flip takes longer than all the drawing."""
    update, handle = _library().SDL_UpdateWindowSurfaceRects, _handle(window)

    def flip(areas: list[Rect]) -> None:
        if update(handle, struct.pack("4i" * len(areas), *chain(*areas)), len(areas)) != 0:
            window.flip()

    return flip


def open_folder(folder: Path) -> bool:
    """In the system's file manager. False if there is none to ask."""
    return bool(_library().SDL_OpenURL(folder.resolve().as_uri().encode()) == 0)
