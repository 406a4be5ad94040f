"""Hands the player over from the window to their browser."""

import subprocess
import sys

from game.text import language


def start_browser_game() -> None:
    """As a program of its own: a Mac will not open an app again while its first one runs."""
    # Without -P, Python would prefer any `game` in the current folder to the installed one.
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "game"]
    arguments = "play", "--browser", "--language", language.current().code
    subprocess.Popen([sys.executable, *module, *arguments])
