"""Each probe opens the real window, and returns what it measured.

This file is run inside the checkout that is being measured. So `game` and `benchmarks.table`
are that checkout's, and the probes use as little of them as they can.
"""

import os
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from typing import Any

import pygame

from benchmarks.table import clicks_wanted, family, megabytes, post, script
from game.core.options import Rules
from game.match.request import MatchRequest
from game.ui import launch
from game.ui.destinations import ToMatch
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.loop import FRAME_SECONDS, Loop

Size = tuple[int, int]
Clock = Callable[[], float]

_ONE_ROUND: dict[str, Any] = {"match_end": "rounds", "match_rounds": 1}
# Each is clicked in turn from the menu, but "back" is Esc and "home" leaves without asking.
_TOUR = (
    "learn, rules, back, more, settings, page play, page look, back, learn, lesson, home, learn, "
    "tactics, home, friends, back, trail, back, daily, back, learn, drills, back, new match, "
    "seat 1, back, level 1, back, start"
)
_READING_SECONDS = 1.5  # before each click of the tour
_IDLE_SECONDS = 20
_ROUNDS, _ANIMATED_ROUNDS = 400, 20


class Window:
    """The game at its menu, for a new player. It runs in real time, and times each frame."""

    def __init__(self, size: Size, clock: Clock, **settings: Any) -> None:
        os.environ["YANIV_HOME"] = tempfile.mkdtemp()
        self.app: Loop = launch.new_loop()
        self.app.display.window.size = size
        self.app.change_settings(lesson_offered=True, window_size=size, **settings)
        launch.begin(self.app)
        self._clock = clock
        self.frames: list[float] = []  # in milliseconds, from reading input to showing pixels

    def sit_down(self, rules: Rules) -> None:
        self.app.go(ToMatch(MatchRequest("classic", rules, ("expert",) * 3, 7)))

    def shows(self, key: str) -> bool:
        return key in self.app.scene.controls.spots

    def tick(self) -> bool:
        """Returns whether the picture changed."""
        due, before = time.perf_counter() + FRAME_SECONDS, self.app.canvas.strokes
        started = self._clock()
        if self.app.step(FRAME_SECONDS):
            self.frames.append(1000 * (self._clock() - started))
        changed = self.app.canvas.strokes != before
        del before  # or its pictures would be kept for longer than the game keeps them
        self.app.rest(due)
        return changed

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.tick()

    def click(self, key: str) -> None:
        if key == "home":
            self.app.go_home()
        elif key == "back":
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, mod=0, scancode=41))
        else:
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                post(self.app, kind, key)

    def full_repaint(self) -> float:
        """Milliseconds to paint and present the whole of the latest frame."""
        display, times = self.app.display, []
        for _ in range(15):
            started = self._clock()
            display.present(Compositor().paint(display.surface, self.app.canvas.strokes))
            times.append(1000 * (self._clock() - started))
        return statistics.median(times)


def frames(size: Size, clock: Clock) -> dict[str, Any]:
    """A match of one round at normal pace, from the deal to two seconds of the standings."""
    window, answered = Window(size, clock, pace="normal"), []
    window.wait(2)
    window.frames.clear()
    window.sit_down(Rules(**_ONE_ROUND))
    for clicked in script(window.app, pause=15):
        changed = window.tick()
        if clicked:
            answered.append(changed)
        if window.shows("rematch"):
            break
    window.wait(2)
    window.app.close()
    return {"frames": window.frames, "answered": answered}


def screens(size: Size, clock: Clock) -> dict[str, Any]:
    """The frame that opens each screen, and a full repaint of the table."""
    window = Window(size, clock, pace="fast", house_rules={"classic": _ONE_ROUND})
    app, opened, answered = window.app, {}, []

    def visit(key: str) -> None:
        left = type(app.scene).__name__
        window.click(key)
        answered.append(window.tick())
        opened[f"{key} (from {left})"] = window.frames[-1]
        window.wait(_READING_SECONDS)

    window.wait(4 * _READING_SECONDS)
    for key in _TOUR.split(", "):
        visit(key)
    repaint = window.full_repaint()
    for _ in script(app, pause=2):
        window.tick()
        if window.shows("next"):
            break
    opened["the score sheet"] = window.frames[-1]
    window.wait(_READING_SECONDS)
    for key in ("next", "review", "back", "menu", "more", "history"):
        visit(key)
    app.close()
    return {"opened": opened, "repaint": repaint, "answered": answered}


def idle(size: Size, clock: Clock) -> float:
    """The percentage of a core that the game and its worker use on the player's turn."""
    window, readings = Window(size, clock, pace="instant"), []
    window.sit_down(Rules())
    while not clicks_wanted(window.app):
        window.tick()

    def watch() -> None:
        for wait in (8, _IDLE_SECONDS):
            time.sleep(wait)
            readings.append(sum(sum(process.cpu_times()[:2]) for process in family()))
        window.app.stop()

    threading.Thread(target=watch).start()
    launch.run(window.app)
    window.app.close()
    return float(100 * (readings[1] - readings[0]) / _IDLE_SECONDS)


def memory(size: Size, clock: Clock) -> list[float]:
    """Megabytes as each round ends. The first are animated, so that the picture caches fill."""
    window = Window(size, clock, pace="fast")
    window.wait(2)
    window.sit_down(Rules(target=200))
    app, sheet, weights = window.app, None, []
    for _ in script(app, pause=1):
        app.step(0.05)
        app.do_chore()
        if window.shows("next") and app.scene.controls is not sheet:
            sheet = app.scene.controls
            weights.append(megabytes())
            while app.step(0.05) or app.do_chore():  # as when a player reads the sheet
                pass
            if len(weights) == _ANIMATED_ROUNDS:
                app.change_settings(pace="instant")
            if len(weights) == _ROUNDS:
                break
    app.close()
    return weights
