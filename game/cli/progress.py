"""A progress bar that redraws itself on a terminal, and writes nothing anywhere else."""

import shutil
import sys
import time
from contextlib import suppress

from game.text import commands

_CELLS = 24
_REDRAW_SECONDS = 0.1


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._visible = sys.stderr.isatty()
        self._started = time.monotonic()
        self._next_redraw = self._started
        self._width = 0

    def show(self, done: int) -> None:
        now = time.monotonic()
        if not self._visible or now < self._next_redraw:
            return
        self._next_redraw = now + _REDRAW_SECONDS
        left = (now - self._started) * (self._total - done) / done if done else None
        bar = ("#" * (_CELLS * done // self._total)).ljust(_CELLS, ".")
        line = f"[{bar}] {commands.progress(done, self._total, left)}"
        self._write(line[: shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        if self._width:
            self._width += len("^C")
            self._write("")

    def _write(self, line: str) -> None:
        # The terminal may have been closed, which is no reason to lose the result.
        with suppress(OSError):
            sys.stderr.write(f"\r{line.ljust(self._width)}" + ("" if line else "\r"))
            sys.stderr.flush()
        self._width = len(line)
