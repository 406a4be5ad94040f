"""The first frame of each screen, and a frame of a scrolling page, beside a full repaint.

xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.screens
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable

import pygame

from benchmarks.table import FULL_HD, ULTRA_HD, post, script
from game.ui import launch
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.loop import FRAME_SECONDS, Loop

# Each is clicked in turn from the menu, but "back" is Esc and "home" leaves without asking.
TOUR = (
    "rules, back, settings, page play, page look, back, lesson, home, friends, back, "
    "trail, back, daily, back, drills, back, new match, seat 1, back"
)
READING_SECONDS = 1.5  # before each click, in which the game may prepare


def open_menu(size: tuple[int, int]) -> Loop:
    os.environ["YANIV_HOME"] = tempfile.mkdtemp()
    app = launch.new_loop()
    app.display.window.size = size
    house_rules = {"classic": {"match_end": "rounds", "match_rounds": 1}}
    app.change_settings(lesson_offered=True, window_size=size, house_rules=house_rules, pace="fast")
    launch.begin(app)
    for _ in range(4):
        wait(app)
    return app


def wait(app: Loop) -> None:
    for _ in range(round(READING_SECONDS / FRAME_SECONDS)):
        due = time.perf_counter() + FRAME_SECONDS
        app.step(FRAME_SECONDS)
        app.rest(due)


def timed(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - started)


def repaint(app: Loop) -> float:
    def paint() -> None:
        app.display.present(Compositor().paint(app.display.surface, app.canvas.strokes))

    return statistics.median(timed(paint) for _ in range(9))


def click(app: Loop, key: str) -> float:
    """The time of the frame that answers it."""
    if key == "home":
        app.go_home()
    elif key == "back":
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, mod=0, scancode=41))
    else:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(app, kind, key)
    return timed(lambda: app.step(FRAME_SECONDS))


def first_frames() -> None:
    app, taken = open_menu(FULL_HD), []

    def visit(key: str) -> None:
        taken.append((click(app, key), key, type(app.scene).__name__))
        wait(app)

    for key in (*TOUR.split(", "), "start"):
        visit(key)
    baseline, before = repaint(app), app.scene
    for _ in script(app, pause=2):
        due = time.perf_counter() + FRAME_SECONDS
        frame = timed(lambda: app.step(FRAME_SECONDS))
        if app.scene is not before and not isinstance(app.scene, TableScene):
            taken.append((frame, "play", type(app.scene).__name__))
            wait(app)
        if "rematch" in app.scene.controls.spots:
            break
        before = app.scene
        app.rest(due)
    for key in ("review", "back", "menu", "history"):
        visit(key)
    app.close()
    print(f"A full repaint of the table at 1080p takes {baseline:.1f} ms. First frames:")
    for frame, key, scene in sorted(taken, reverse=True):
        print(f"{frame:6.1f} ms, {frame / baseline:4.1f} repaints: {scene}, by {key}")


def scrolling() -> None:
    app, frames = open_menu(ULTRA_HD), []
    click(app, "rules")
    wait(app)
    centre = app.display.surface.get_rect().center
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=centre))
    for _ in range(40):
        due = time.perf_counter() + FRAME_SECONDS
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0, precise_y=-1))
        frames.append(timed(lambda: app.step(FRAME_SECONDS)))
        app.rest(due)
    frame, baseline = statistics.median(frames), repaint(app)
    print(
        f"Scrolling the rulebook at 4K: median {frame:.1f} ms, worst {max(frames):.0f} ms, "
        f"full repaint {baseline:.1f} ms ({frame / baseline:.2f} of it)"
    )
    app.close()


if __name__ == "__main__":
    first_frames()
    scrolling()
