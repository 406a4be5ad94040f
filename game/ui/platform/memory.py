"""Saves memory, and hands back what is unused. The worker runs this too, so it has no pygame."""

import ctypes
import gc
import os
import sys
from functools import cache

_M_MMAP_THRESHOLD = -3  # from malloc.h
_LARGE_BYTES = 128 * 1024  # a card at 1080p is just over this


def release_memory() -> None:
    # A scene and its buttons refer to each other, so its pictures would outlast it.
    gc.collect()
    # glibc keeps the holes that large pictures leave, some 4 MB for each match played.
    _ask_glibc("malloc_trim", ctypes.c_size_t(0))


def keep_large_pictures_apart() -> None:
    """Each is then handed back as it is freed, and leaves no hole. Left alone, glibc raises
    this limit to the largest picture yet freed, and the holes grow to 12 MB within a round.
    """
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BYTES)


def _ask_glibc(name: str, *arguments: object) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


@cache
def forgo_resource_tracker() -> None:
    """Spawning would start a further Python, of 8 MB, to clear up shared locks. There are none."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        nowhere = os.open(os.devnull, os.O_WRONLY)
        resource_tracker.getfd = lambda: nowhere
