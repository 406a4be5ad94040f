"""Standard streams that may be absent, closed early, or unable to show a suit sign."""

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

_PLAIN = dict(zip("♣♦♥♠×–−’“”", 'CDHSx--\'""', strict=True))
_HANDLER = "yaniv-plain"


def prepare_streams() -> None:
    codecs.register_error(_HANDLER, _plainly)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a windowed app on Windows has none
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def complain(message: str) -> None:
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Keeps Python from failing again when it flushes a broken stream at exit."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(
        _PLAIN.get(char, "?") for char in error.object[error.start : error.end]
    ), error.end
