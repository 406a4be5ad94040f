"""The built app's size, and its launch beside the source's. Linux only, with Xvfb installed.

    python -m release && python -m benchmarks.app [dist/Yaniv/yaniv]

A launch ends when the menu's saffron button appears on a virtual screen, whose pixels are read
from outside, so both programs run exactly as a player starts them.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from game.ui.paint.theme import SAFFRON

LAUNCHES = 15
WIDTH, HEIGHT = 1280, 800
BUTTON = bytes((*reversed(SAFFRON), 0)) * 40
_PATIENCE_SECONDS = 20


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit("The menu did not appear.")
        time.sleep(0.002)


def shows_menu(screen: mmap.mmap) -> bool:
    """Looks at every sixteenth row, which is cheap enough not to slow the launch."""
    rows = (len(screen) - 4 * WIDTH * row for row in range(1, HEIGHT, 16))
    return any(screen.find(BUTTON, start, start + 4 * WIDTH) >= 0 for start in rows)


def launch_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    wait_until(lambda: not shows_menu(screen))
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment) as game:
        try:
            wait_until(lambda: shows_menu(screen))
            return time.perf_counter() - started
        finally:
            game.kill()


def median_launches(*commands: list[str]) -> list[float]:
    """Launches each in turn, again and again. In milliseconds."""
    with tempfile.TemporaryDirectory() as scratch:
        rounds = _launches(commands, Path(scratch))
    return [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]


def _launches(commands: Sequence[list[str]], scratch: Path) -> list[list[float]]:
    (scratch / "settings.yaml").write_text("lesson_offered: true\n", encoding="utf-8")
    options = f"-displayfd 1 -noreset -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir".split()
    with subprocess.Popen(["Xvfb", *options, scratch], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            display = f":{int(server.stdout.readline())}"
            environment = os.environ | {"DISPLAY": display, "YANIV_HOME": str(scratch)}
            environment.pop("PYTHONDONTWRITEBYTECODE", None)  # the source compiles only once
            with (scratch / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            return [
                [launch_seconds(command, environment, screen) for command in commands]
                for _ in range(LAUNCHES)
            ]
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", nargs="?", type=Path, default=Path("dist/Yaniv/yaniv"))
    app = parser.parse_args().app.resolve()
    if not app.is_file():
        parser.error(f"there is no {app}; build it with `python -m release`")
    size = sum(path.lstat().st_size for path in app.parent.rglob("*") if not path.is_dir())
    print(f"Unpacked: {size / 1e6:.1f} MB")
    built, source = median_launches([str(app)], [sys.executable, "-m", "game"])
    print(f"Launch: app {built:.0f} ms, source {source:.0f} ms, {built / source:.2f} times")


if __name__ == "__main__":
    main()
