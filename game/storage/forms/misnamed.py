"""Warns of files that were probably meant to be read, and are not because of their names."""

import re
from pathlib import Path

from game.storage.disk.files import PARTIAL, files_in
from game.storage.errors import BadFile, StorageError

# What editors, the system and the game itself leave lying about.
_LEFTOVERS = ("~", ".bak", ".old", ".orig", ".tmp", ".swp", "desktop.ini", "thumbs.db", PARTIAL)


def other_files(folder: Path) -> list[Path]:
    """The files in a folder that someone may have put there on purpose."""
    paths = (Path(entry.path) for entry in files_in(folder, "") if not entry.is_dir())
    return sorted(path for path in paths if not path.name.lower().endswith(_LEFTOVERS))


def meant_stem(path: Path) -> str:
    """The name without its endings: "friday" for friday.yaml, friday.txt and friday.yaml.txt."""
    return re.sub(r"(?i)(?<=.)\.ya?ml$", "", path.stem)


def misnamed(path: Path, wanted_name: str) -> StorageError:
    return StorageError(BadFile.MISNAMED, file=path, name=wanted_name)
