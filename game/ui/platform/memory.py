"""Hands back memory that is no longer used. The worker runs this too, so it has no pygame."""

import ctypes
import gc
import sys


def release_memory() -> None:
    # A scene and its buttons refer to each other, so its pictures would outlast it.
    gc.collect()
    # glibc keeps the holes that large pictures leave, some 4 MB for each match played.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
