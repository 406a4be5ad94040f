"""The window's speed and memory, in a real window.

    python -m benchmarks.table [frames] [launch] [idle] [memory] [marathon]

Without a 4K screen: xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.table
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator

import psutil
import pygame

from game.bots.greedy import greedy
from game.core.moves import Play
from game.core.options import Rules
from game.match.request import MatchRequest
from game.ui import launch
from game.ui.destinations import ToMatch
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.table.scene import TableScene
from game.ui.screens.table.selection import matching
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.loop import FRAME_SECONDS, Loop

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
LAUNCHES = 31
IDLE_SECONDS = 20
WEIGHED_ROUNDS = (20, 200, 400)

BARE_WINDOW = """
import os, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window("bare", (1280, 800))
window.get_surface().fill((0, 60, 50))
window.flip()
os._exit(0)
"""
# The real entry point, stopped as soon as its first frame is on the screen.
MENU = """
import os
from game.ui import launch
launch.run = lambda app: (app.step(0), os._exit(0))
from game.__main__ import main
main()
"""


def open_table(size: tuple[int, int], pace: str, target: int = 200) -> Loop:
    os.environ["YANIV_HOME"] = tempfile.mkdtemp()
    app = launch.new_loop()
    app.display.window.size = size
    app.change_settings(lesson_offered=True, pace=pace, window_size=size)
    launch.begin(app)
    app.step(FRAME_SECONDS)
    app.go(ToMatch(MatchRequest("classic", Rules(target=target), ("expert",) * 3, 7)))
    return app


def post(app: Loop, kind: int, key: str) -> None:
    rect = app.scene.controls.spots[key].rect
    position = (rect.left + 14) * app.scale, rect.centery * app.scale
    pygame.event.post(pygame.Event(kind, pos=position, button=1))


def clicks_wanted(app: Loop) -> list[str]:
    """What a greedy player would click now."""
    table, spots = app.scene, app.scene.controls.spots
    if not isinstance(table, TableScene):
        return [key for key in ("next", "rematch") if key in spots]
    if not (table.turn.is_mine and "card 0" in spots):
        return []
    move, tableau = greedy(table.board.view), table.board.tableau
    if not isinstance(move, Play):
        return [move.value]
    keys = [f"card {tableau.hand.index(token)}" for token in matching(move.cards, tableau.hand)]
    if move.take is None:
        return [*keys, "stock"]
    return [*keys, f"pile {tableau.latest.index(matching((move.take,), table.turn.offered())[0])}"]


def script(app: Loop, pause: int) -> Iterator[bool]:
    """Yields once a frame: True when a click has just been posted."""
    while True:
        for key in clicks_wanted(app):
            post(app, pygame.MOUSEMOTION, key)
            yield from [False] * pause
            post(app, pygame.MOUSEBUTTONDOWN, key)
            post(app, pygame.MOUSEBUTTONUP, key)
            yield True
            yield from [False] * pause
        yield False


def frames() -> None:
    for size in (FULL_HD, ULTRA_HD):
        app = open_table(size, "normal")
        ours, whole, answered, late = [], [], [], 0
        for clicked in script(app, pause=15):
            started, before = time.perf_counter(), app.canvas.strokes
            due = started + FRAME_SECONDS
            if app.step(FRAME_SECONDS):
                drawn = time.perf_counter()
                app.display.present(Compositor().paint(app.display.surface, app.canvas.strokes))
                ours.append(drawn - started)
                whole.append(time.perf_counter() - drawn)
                due += whole[-1]  # the baseline is no part of the game, so its clock stops
            if clicked:
                answered.append(app.canvas.strokes != before)
            if not isinstance(app.scene, TableScene):
                break
            app.rest(due)
            late += time.perf_counter() - due > FRAME_SECONDS / 4
        median, baseline = statistics.median(ours) * 1000, statistics.median(whole) * 1000
        print(
            f"{app.display.surface.size}, {len(ours)} frames: median {median:.2f} ms, "
            f"full repaint {baseline:.2f} ms ({median / baseline:.2f} of it), "
            f"99th percentile {statistics.quantiles(ours, n=100)[98] * 1000:.1f} ms, "
            f"worst {max(ours) * 1000:.0f} ms, {late} begun late; "
            f"{sum(answered)} of {len(answered)} clicks answered in the next frame"
        )
        app.close()


def launch_time() -> None:
    """For a player with a whole settings file, and a match to continue."""
    open_table((1280, 800), "normal").close()
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python compiles only once
    times: dict[str, list[float]] = {BARE_WINDOW: [], MENU: []}
    for _ in range(LAUNCHES):
        for code, taken in times.items():
            started = time.perf_counter()
            subprocess.run([sys.executable, "-c", code], env=environment, check=True)
            taken.append(time.perf_counter() - started)
    bare, menu = (statistics.median(taken) * 1000 for taken in times.values())
    print(f"Launch to the menu {menu:.0f} ms, bare window {bare:.0f} ms: {menu / bare:.2f} times")


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def idle() -> None:
    app = open_table(FULL_HD, "instant")
    while not clicks_wanted(app):
        app.step(FRAME_SECONDS)
        time.sleep(FRAME_SECONDS)

    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family())

    def watch() -> None:
        time.sleep(5)
        before = used()
        time.sleep(IDLE_SECONDS)
        print(f"Waiting for the player: {100 * (used() - before) / IDLE_SECONDS:.2f}% of a core")
        app.quit()

    threading.Thread(target=watch).start()
    launch.run(app)
    app.close()


def megabytes() -> float:
    return sum(process.memory_full_info().pss for process in family()) / 1e6


def memory(target: int) -> None:
    """The first rounds are animated, so that every cache of pictures fills."""
    app = open_table(FULL_HD, "fast", target)
    counted, most, at_rest = app.scene, 0.0, []
    for _ in script(app, pause=1):
        app.step(0.05)
        app.do_chore()
        if not isinstance(app.scene, RoundResultScene) or app.scene is counted:
            continue
        counted, most = app.scene, max(most, megabytes())
        while app.step(0.05) or app.do_chore():  # as when a player reads the sheet
            pass
        app.worker.submit(int).result()
        at_rest.append(megabytes())
        if len(at_rest) in WEIGHED_ROUNDS:
            print(
                f"Matches to {target}, after {len(at_rest)} rounds: {at_rest[-1]:.1f} MB; "
                f"last five {min(at_rest[-5:]):.1f} to {max(at_rest[-5:]):.1f}; "
                f"most as a round ended {most:.1f}"
            )
            app.change_settings(pace="instant")
        if len(at_rest) == WEIGHED_ROUNDS[-1]:
            break
    app.close()


PARTS = {
    "frames": "frames()",
    "launch": "launch_time()",
    "idle": "idle()",
    "memory": "memory(target=200)",
    "marathon": "memory(target=1000)",
}


def run(parts: list[str]) -> None:
    """Each part takes this process's place, so none has another's caches or shares its pages.

    It is not started from this file, or its worker would import pygame, as the game's does not.
    """
    if parts:
        code = f"from benchmarks import table; table.{PARTS[parts[0]]}; table.run({parts[1:]})"
        sys.stdout.flush()
        os.execv(sys.executable, [sys.executable, "-c", code])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    run(parser.parse_args().parts)
