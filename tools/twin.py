"""Plays another process's real window, knowing nothing of it but its pixels and its files.

A twin of the game, with no window, decides each click and key. Each is sent to the real window
through X11, once that shows what the twin shows.
"""

import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from PIL import Image, ImageChops, ImageGrab

from game.match.request import MatchRequest
from game.ui.automation.autopilot import Stuck
from game.ui.toolkit.controls import Point
from game.ui.toolkit.input import DOUBLE_CLICK_SECONDS
from tools.driver import Driver
from tools.x11 import run, running, strike_keys

SIZE = (1100, 680)
_MOST_UNLIKE = 150  # pixels: less than one short word
_PATIENCE_SECONDS = 60


class Twin(Driver):
    def __init__(self, request: MatchRequest | None, **settings: Any) -> None:
        super().__init__(SIZE, request, paints=True, window_size=SIZE, **settings)
        self.window = ""
        self.compared = 0
        self._acted_on: object = None

    def click(self, target: str | Point, times: int = 1) -> None:
        self._before_acting()
        x, y = self.pixel(target)
        run("xdotool", "mousemove", "--window", self.window, x, y, "click", 1)
        super().click(target)

    def press(self, *keys: str, mod: int = 0) -> None:
        for key in keys:
            self._before_acting()
            strike_keys(key)
            super().press(key)

    def type_keys(self, keys: Sequence[str], text: str) -> None:
        """`text` is what those keys must type under the layout in force."""
        self._before_acting()
        strike_keys(*keys)
        self.type(text)

    def catch_up(self) -> None:
        """Waits until the real window looks the same. Raises Stuck if it never does."""
        self.wait(0.3)
        while self.app.chores.do_wanted() or self.app.canvas.moving:
            self.tick(0.05)
        self.tick()
        own = Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.app.display.surface, "RGB"))
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not looks_the_same(own, real := self._real_picture()):
            if time.monotonic() > deadline:
                folder = Path(tempfile.mkdtemp())
                own.save(folder / "twin.png")
                real.save(folder / "real.png")
                raise Stuck(f"the window differs from its twin: see {folder}")
            time.sleep(0.05)
        self.compared += 1

    def _before_acting(self) -> None:
        self.catch_up()
        if self.scene is not self._acted_on:  # or it may be taken for half of a double click
            self._acted_on = self.scene
            time.sleep(DOUBLE_CLICK_SECONDS + 0.15)

    def _real_picture(self) -> Image.Image:
        place = re.findall(r"Absolute upper-left .: +(-?\d+)", run("xwininfo", "-id", self.window))
        x, y = map(int, place)
        return ImageGrab.grab((x, y, x + SIZE[0], y + SIZE[1]), xdisplay=os.environ["DISPLAY"])


def looks_the_same(one: Image.Image, other: Image.Image) -> bool:
    return sum(ImageChops.difference(one, other).convert("L").histogram()[48:]) <= _MOST_UNLIKE


@contextmanager
def twinned(
    command: Sequence[str], home: Path, request: MatchRequest | None = None, **settings: Any
) -> Iterator[Twin]:
    """Starts the program in `home`, which is given the twin's settings, and closes it after."""
    with tempfile.TemporaryDirectory() as own_home:
        os.environ |= {"YANIV_HOME": own_home, "SDL_VIDEODRIVER": "dummy", "LANGUAGE": "en"}
        twin = Twin(request, reduced_motion=True, **settings)
        home.mkdir(exist_ok=True)
        shutil.copy(Path(own_home, "settings.yaml"), home)
        run("xdotool", "mousemove", 0, 0)
        try:
            with running(*command, YANIV_HOME=str(home), SDL_VIDEODRIVER="x11") as process:
                search = "xdotool", "search", "--sync", "--onlyvisible", "--pid", process.pid
                twin.window = run(*search).split()[0]
                yield twin
                twin.catch_up()
                run("wmctrl", "-i", "-c", twin.window)
                if process.wait(_PATIENCE_SECONDS):
                    raise subprocess.CalledProcessError(process.returncode, command)
        finally:
            twin.close()
            pygame.event.clear()
