"""Keeps two running copies from reading and writing one folder at the same moment."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 1.0  # seconds; a holder needs a few milliseconds
_HELD = (errno.EAGAIN, errno.EACCES, errno.EDEADLK, 0)  # Wine refuses without giving a number


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Locks the folder, or gives False if another copy holds on. A killed holder lets go."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o600)
    try:
        give_up = time.monotonic() + (PATIENCE if wait else 0)
        while not (mine := _take(descriptor)) and time.monotonic() < give_up:
            time.sleep(0.002)
        yield mine
    finally:
        os.close(descriptor)


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A drive that has no locks must still be usable.
        return error.errno not in _HELD
    return True
