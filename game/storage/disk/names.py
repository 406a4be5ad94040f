"""File names: any name as one that is safe on every system, and what a name was meant to be."""

import re
import unicodedata
from pathlib import Path

from game.core.options import plain_word
from game.storage.disk.files import PARTIAL, files_in

_UNSAFE = re.compile(r'[%<>:"/\\|?*]|^\.|\.$')
_DEVICES = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE
)
# What editors, the system and the game itself leave lying about.
_LEFTOVERS = ("~", ".bak", ".old", ".orig", ".tmp", ".swp", "desktop.ini", "thumbs.db", PARTIAL)


def file_stem(name: str) -> str:
    stem = _UNSAFE.sub(lambda found: _escaped(found[0]), name)
    return _escaped(stem[0]) + stem[1:] if _DEVICES.match(stem) else stem


def name_in(stem: str) -> str:
    name = re.sub("%([2-7][0-9A-E]|[2-6]F)", lambda found: chr(int(found[1], 16)), stem)
    # Bytes that the system could not decode would break every later file and screen.
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", name)


def folded(name: str) -> str:
    """The form in which names are compared. Windows and macOS would make two alike one file."""
    return plain_word(unicodedata.normalize("NFC", name).casefold())


def other_files(folder: Path) -> list[Path]:
    """The files in a folder that someone may have put there on purpose."""
    paths = (Path(entry.path) for entry in files_in(folder, "") if not entry.is_dir())
    return sorted(path for path in paths if not path.name.lower().endswith(_LEFTOVERS))


def meant_stem(path: Path) -> str:
    """The name without its endings: "friday" for friday.yaml, friday.txt and friday.yaml.txt."""
    return re.sub(r"(?i)(?<=.)\.ya?ml$", "", path.stem)


def _escaped(character: str) -> str:
    return f"%{ord(character):02X}"
