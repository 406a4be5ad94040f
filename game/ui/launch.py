"""Opens the window and runs the loop, which outlives any error in a scene."""

import os
import sys
import time

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.text import window as words
from game.ui.destinations import Destination
from game.ui.platform.display import NoDisplay
from game.ui.preload import prepare
from game.ui.routes import open_screen
from game.ui.screens.menu.scene import MenuScene
from game.ui.toolkit.app import App
from game.ui.toolkit.loop import FRAME_SECONDS, Loop

_ALERT_SECONDS = 3.0  # after a frame or a job the loop keeps its full rate, so the next is not late
_LONGEST_STEP = 0.1  # a stall must not make cards jump
_CRASH_LOOP_SECONDS = 1.0


def open_window(first: Destination | None) -> int:
    try:
        app = new_loop()
    except NoDisplay:
        print(words.NO_DISPLAY, file=sys.stderr)
        return 1
    try:
        begin(app, first)
        run(app)
    except KeyboardInterrupt:
        pass
    finally:
        app.close()
        if loss := app.saves.failure:  # after Ctrl+C or a crash, nobody could be asked
            from game.text.problems import explain

            print(explain(loss), file=sys.stderr)
    if app.goes_on_in_browser:
        from game.ui.platform.browser import start_browser_game

        start_browser_game()
    return 0


def new_loop() -> Loop:
    """Opens a window that can reach every screen, and shows none yet."""
    return Loop(open_screen, prepare)


def begin(app: App, first: Destination | None = None) -> None:
    """Shows the menu and, over it, the screen asked for or the welcome, and any file's problems."""
    app.push(MenuScene(app))
    if first is not None:
        app.go(first)
    elif not app.settings.lesson_offered:
        from game.ui.screens.menu.welcome import WelcomeDialog

        app.push(WelcomeDialog(app))
    if app.problems:
        from game.ui.widgets.problems import show_problems

        show_problems(app, app.problems)


def run(app: Loop) -> None:
    previous, crashed, alert_until = None, None, 0.0
    while app.running:
        started = time.perf_counter()
        try:
            if app.step(min(started - (previous or started), _LONGEST_STEP)) or app.awaits_worker:
                alert_until = started + _ALERT_SECONDS
            if started < alert_until:
                app.rest(started + FRAME_SECONDS)
            else:
                app.doze(started)
        except Exception as error:
            if crashed is not None and started - crashed < _CRASH_LOOP_SECONDS:
                raise
            crashed = started
            recover(app, error)
        previous = started


def recover(app: App, error: Exception) -> None:
    """Logs the error and returns to the menu. Leaving the table saves the match."""
    from game.storage.disk.crash_log import write_crash_log
    from game.text.storage import crash_notice
    from game.ui.widgets.dialog import Dialog

    log = write_crash_log(error)
    app.go_home()
    app.push(Dialog(app, words.CRASH_TITLE, crash_notice(log)))
