"""Checks what only a real window can show: keyboard layouts, the clipboard, focus and size.

    xvfb-run -a -s "-screen 0 1366x768x24" uv run python -m tools.real_window

It starts openbox on that display, and needs xdotool, setxkbmap, xclip, wmctrl and xmessage.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.core.moves import CALL, KEEP, Move, Play
from game.ui.screens.match.scene import MatchTableScene
from game.ui.screens.table.slap_timer import SLAP_SECONDS
from tools.driver import Driver, sit_at

Checks = Iterator[tuple[str, bool]]

# X11's codes for the places of keys, named by what a US keyboard has there.
_PLACES = {"3": 12, "t": 28, "y": 29, "a": 38, "d": 40, ";": 47, "v": 55, "m": 58}
_PLACES |= {"ctrl": 37, "enter": 36}
# Where each layout has M. The other keys tried are where a US keyboard has them.
_M_PLACES = {"il": "m", "np": "m", "ru": "m", "gr": "m", "ara": "m", "fr": ";"}


def run(*command: object) -> str:
    words = list(map(str, command))
    return subprocess.run(words, check=True, capture_output=True, text=True, timeout=20).stdout


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def live(game: Driver, seconds: float = 0.4) -> None:
    """Runs the game by the real clock."""
    now = time.monotonic()
    end = now + seconds
    while now < end:
        time.sleep(0.02)
        before, now = now, time.monotonic()
        game.tick(now - before)


def strike(game: Driver, *chords: str) -> None:
    for chord in chords:
        run("xdotool", "key", "+".join(str(_PLACES.get(key, key)) for key in chord.split("+")))
        live(game, 0.15)


def moves_at(table: MatchTableScene) -> tuple[Move, ...]:
    return table.match.record().rounds[0].moves


def layouts(game: Driver) -> Checks:
    strike(game, "ctrl")  # the first key from xdotool puts the layout back to the default
    for name, mute in _M_PLACES.items():
        run("setxkbmap", name)
        live(game)
        for key, from_pile in (("d", False), ("t", True)):
            table = sit_at(game, "AS 9H KC", "KS KH QD")
            strike(game, "3", key)
            taken = [
                move.take is not None for move in moves_at(table)[:1] if isinstance(move, Play)
            ]
            yield f"{name}: 3 and {key.upper()} play a turn", taken == [from_pile]
            game.app.go_home()
        table = sit_at(game, "AS AD 3H", "AC AH JK", pile="JK")
        muted = game.app.settings.muted
        strike(game, f"ctrl+{mute}", mute)
        yield f"{name}: M mutes, and Ctrl+M does not", game.app.settings.muted != muted
        strike(game, "3", "y")
        yield f"{name}: Y waits while a card is lifted", not moves_at(table)
        strike(game, "Escape", "y")
        yield f"{name}: Y calls", moves_at(table) == (CALL,)
        game.app.go_home()
        yield f"{name}: Ctrl+V pastes", _pasted(game, f"Даша {name}") == f"Даша {name}"
    run("setxkbmap", "il")
    yield "il: a field takes Hebrew letters", _name_after(game, "a", "d") == "שג"
    run("setxkbmap", "us")


def _pasted(game: Driver, text: str) -> str:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        print(text, end="", file=file, flush=True)
        with running("xclip", "-quiet", "-selection", "clipboard", file.name):
            return _name_after(game, "ctrl+v")


def _name_after(game: Driver, *chords: str) -> str:
    live(game)
    for key in ("settings", "page play", "name"):
        game.click(key)
    strike(game, *chords, "enter")
    game.app.go_home()
    return game.app.settings.name


def slap_timer(game: Driver, window: str) -> Checks:
    table = sit_at(game, "KH KD 9C", "QC JD 8S", stock="KS", moves=["KH KD > stock"], slapdown=True)
    run("xdotool", "windowminimize", window)
    live(game, SLAP_SECONDS + 2)
    yield "minimised for 7 s, the slap is still on offer", table.turn.is_deciding_slap
    run("xdotool", "windowactivate", "--sync", window)
    with running("xmessage", "In front"):
        live(game, SLAP_SECONDS + 2)
        yield "behind for 7 s, the slap is still on offer", table.turn.is_deciding_slap
    live(game, SLAP_SECONDS + 1)
    yield "in front again, the timer runs out", KEEP in moves_at(table)
    game.app.go_home()


def raising_click(game: Driver, window: str) -> Checks:
    table = sit_at(game, "AS AD 3H", "AC AH JK", pile="JK")
    click = "xdotool", "mousemove", "--window", window, *game.pixel("call"), "click", 1
    with running("xmessage", "In front"):
        live(game, 1.5)
        for label, calls in (
            ("the click that raises does not call", False),
            ("the next does", True),
        ):
            run(*click)
            live(game, 0.6)
            yield label, (CALL in moves_at(table)) == calls
    game.app.go_home()


def sizes(game: Driver, window: str) -> Checks:
    run("xdotool", "windowsize", window, 1000, 640)
    for state in ("maximized_vert,maximized_horz", "fullscreen"):
        live(game, 0.5)
        for change in ("add", "remove"):
            _let_size_settle(game)
            if change == "remove":
                grew = game.app.display.window.size[0] > 1000
                yield f"{state} is not saved", grew and game.app.settings.window_size == (1000, 640)
            run("wmctrl", "-i", "-r", window, "-b", f"{change},{state}")


def _let_size_settle(game: Driver) -> None:
    live(game, 1.8)
    while game.app.chores.do_wanted():
        pass


def main() -> int:
    failed = False
    with tempfile.TemporaryDirectory() as home, running("openbox"):
        os.environ |= {"YANIV_HOME": home, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        time.sleep(2)
        game = Driver(paints=True)
        live(game, 1)
        window = run("xdotool", "getactivewindow").strip()
        others = (check(game, window) for check in (slap_timer, raising_click, sizes))
        for checks in (layouts(game), *others):
            for label, holds in checks:
                print("ok    " if holds else "FAILED", label, flush=True)
                failed |= not holds
        game.close()
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
