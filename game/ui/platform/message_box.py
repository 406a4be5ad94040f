"""The system's own message box, which needs no window and, where it can, no pygame."""

import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import suppress

_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
_COLUMNS = 90
_APPLESCRIPT = (
    "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_) as critical\n"
    "end run"
)


def show_message_box(title: str, message: str) -> None:
    """Waits until it is closed. Does nothing where there is no way to show one."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return  # nobody is there to close it
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_ICON | _IN_FRONT)
    elif not _shown_by_pygame(title, message):
        _show_by_program(title, message)


def _shown_by_pygame(title: str, message: str) -> bool:
    with suppress(Exception):
        import pygame

        pygame.display.message_box(title, _wrapped(message), "error")
        return True
    return False


def _show_by_program(title: str, message: str) -> None:
    commands = (
        ("osascript", "-e", _APPLESCRIPT, title, message),
        ("zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"),
        ("kdialog", "--title", title, "--error", message),
        ("xmessage", "-center", "-title", title, _wrapped(message)),
    )
    if command := next((each for each in commands if shutil.which(each[0])), None):
        with suppress(OSError, ValueError):
            subprocess.run(command, stderr=subprocess.DEVNULL, check=False)


def _wrapped(message: str) -> str:
    """The plainest boxes do not wrap, and would run off the screen."""
    return "\n".join(
        textwrap.fill(line, _COLUMNS, break_on_hyphens=False) for line in message.splitlines()
    )
