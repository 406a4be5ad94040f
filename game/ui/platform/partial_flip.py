"""Shows only the changed parts of a window.

pygame.Window can only flip its whole surface, which at 4K takes longer than all the drawing.
SDL can do better, so this calls the copy of SDL that pygame has loaded.
"""

import ctypes
import sys
from collections.abc import Callable

import pygame
from pygame import Rect, Window


def partial_flip(window: Window) -> Callable[[list[Rect]], None]:
    """Falls back to whole flips wherever SDL cannot be reached."""
    try:
        # Elsewhere than on Windows, a library also offers the symbols of those that it links to.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        update = sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return lambda areas: window.flip()

    def flip(areas: list[Rect]) -> None:
        numbers = (ctypes.c_int * (4 * len(areas)))(*(side for area in areas for side in area))
        if not handle or update(handle, numbers, len(areas)) != 0:
            window.flip()

    return flip
