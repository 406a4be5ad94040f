"""Checks what only a real window can show: keyboard layouts, the clipboard, focus and size.

    xvfb-run -a -s "-screen 0 1366x768x24" uv run python -m tools.real_window [--program PATH]

Then it plays the lesson and a match in each language, by mouse and by keys. It starts openbox on
that display, and needs xdotool, setxkbmap, xwininfo, xclip, wmctrl and xmessage. It compares
pixels, so the program must have the same version of pygame-ce as this checkout.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator

from game.core.moves import CALL, KEEP, Move, Play
from game.storage.settings.keys import DEFAULT_KEYS, changed_keys
from game.ui.automation.autoplay import match_of
from game.ui.screens.table.scene import TableScene
from game.ui.screens.table.slap_timer import SLAP_SECONDS
from tools.driver import Driver, sit_at
from tools.real_play import LAYOUTS, play_in
from tools.x11 import run, running, strike_keys

Checks = Iterator[tuple[str, bool]]

# Where each layout has M. The other keys tried are where a US keyboard has them.
_M_PLACES = {"il": "m", "np": "m", "ru": "m", "gr": "m", "ara": "m", "fr": ";"}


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
        strike_keys(chord)
        live(game, 0.15)


def moves_at(table: TableScene) -> tuple[Move, ...]:
    return match_of(table).record().rounds[0].moves


def layouts(game: Driver) -> Checks:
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
        strike(game, "escape", "y")
        yield f"{name}: Y calls", moves_at(table) == (CALL,)
        game.app.go_home()
        yield f"{name}: Ctrl+V pastes", _pasted(game, f"Даша {name}") == f"Даша {name}"
    run("setxkbmap", "il")
    yield "il: a field takes Hebrew letters", _name_after(game, "a", "d") == "שג"
    run("setxkbmap", "us")


def chosen_keys(game: Driver) -> Checks:
    """Keys that are chosen under one layout work under the other."""
    for chosen_in, played_in in (("il", "us"), ("us", "il")):
        run("setxkbmap", chosen_in)
        live(game)
        game.click("settings")
        game.click("page keys")
        for action, keys in (("card_3", "q"), ("take_from_deck", "t/"), ("call", "w")):
            game.click(f"key {action}")
            strike(game, *keys)
        chosen = list(changed_keys(game.app.settings.keys).values())
        yield f"{chosen_in}: Q, / and W are chosen, and T is refused", chosen == ["Q", "/", "W"]
        game.app.go_home()
        run("setxkbmap", played_in)
        live(game)
        table = sit_at(game, "AS 9H KC", "KS KH QD")
        strike(game, "3", "d")
        yield f"{played_in}: 3 and D do nothing", not moves_at(table)
        strike(game, "q", "/")
        yield f"{played_in}: Q and / play a turn", bool(moves_at(table))
        game.app.go_home()
        game.app.change_settings(keys=DEFAULT_KEYS)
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
    strike(game, *chords, "return")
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


def own_window() -> Checks:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YANIV_HOME": home, "SDL_VIDEODRIVER": "x11"}
        game = Driver(paints=True, language="en")
        live(game, 1)
        window = run("xdotool", "getactivewindow").strip()
        yield from layouts(game)
        yield from chosen_keys(game)
        for check in (slap_timer, raising_click, sizes):
            yield from check(game, window)
        game.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", help="only play, in this wheel's or app's executable")
    parser.add_argument("--language", choices=LAYOUTS, help="only play, in this language")
    args, failed = parser.parse_args(), False
    program = [args.program] if args.program else [sys.executable, "-m", "game"]
    plays = [play_in(code, program) for code in ([args.language] if args.language else LAYOUTS)]
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with running("openbox"):
        time.sleep(2)
        strike_keys("ctrl")  # the first key from xdotool puts the layout back to the default
        for checks in plays if args.program or args.language else [own_window(), *plays]:
            for label, holds in checks:
                print("ok    " if holds else "FAILED", label, flush=True)
                failed |= not holds
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
