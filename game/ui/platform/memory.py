"""Saves memory, and hands back what is unused. The worker runs this too, so it has no pygame."""

import ctypes
import gc
import os
import sys
from functools import cache


def release_memory() -> None:
    # A scene and its buttons refer to each other, so its pictures would outlast it.
    gc.collect()
    # glibc keeps the holes that large pictures leave, some 4 MB for each match played.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))


@cache
def forgo_resource_tracker() -> None:
    """Spawning would start a further Python, of 8 MB, to clear up shared locks. There are none."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        nowhere = os.open(os.devnull, os.O_WRONLY)
        resource_tracker.getfd = lambda: nowhere
