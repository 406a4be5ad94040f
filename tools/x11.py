"""Runs X11's own programs, and strikes keys by their places on the keyboard."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

# X11's codes for the places of keys, named by what a US keyboard has there.
_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
_PLACES = {key: first + at for first, row in _ROWS.items() for at, key in enumerate(row)}
_PLACES |= {"escape": 9, "backspace": 22, "tab": 23, "return": 36, "ctrl": 37, "shift": 50}
_PLACES |= {"up": 111, "left": 113, "right": 114, "down": 116}


def run(*command: object) -> str:
    words = list(map(str, command))
    return subprocess.run(words, check=True, capture_output=True, text=True, timeout=60).stdout


@contextmanager
def running(*command: str, **environment: str) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=os.environ | environment) as it:
        try:
            yield it
        finally:
            it.terminate()


def strike_keys(*chords: str) -> None:
    for chord in chords:
        # Two digits, or xdotool takes the code for the name of a digit's key.
        run("xdotool", "key", "+".join(f"{_PLACES[key]:02}" for key in chord.split("+")))
