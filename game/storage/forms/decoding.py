"""Turns a settings or variant file into text."""

import json
import re
from pathlib import Path

from game.storage.errors import BadFile, StorageError

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def decoded(data: bytes, file: Path) -> tuple[str, list[StorageError]]:
    """The text with plain line ends, and any warning about it. Raises StorageError."""
    try:
        return _plain(data.decode(json.detect_encoding(data)), file), []
    except UnicodeDecodeError:
        return _from_windows_1252(data, file)


def _from_windows_1252(data: bytes, file: Path) -> tuple[str, list[StorageError]]:
    """Reads the file as version 1.0 did. It may be in another code page, so this warns."""
    try:
        text = _plain(data.decode("cp1252"), file)
    except UnicodeDecodeError:
        raise StorageError(BadFile.NOT_TEXT, file=file) from None
    number, line = next(each for each in enumerate(text.split("\n"), 1) if not each[1].isascii())
    return text, [StorageError(BadFile.NOT_UTF8, file=file, line=number, text=line.strip())]


def _plain(text: str, file: Path) -> str:
    text = re.sub("\r*\n|[\r\u2028\u2029]", "\n", text)
    # Joining files leaves marks in the middle, and DOS tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if _CONTROLS.search(text):
        raise StorageError(BadFile.NOT_TEXT, file=file)
    return text
