"""Deleting, with a way back: the file is only moved to the game's `deleted` folder."""

from pathlib import Path
from typing import NamedTuple

from game.storage.disk.files import free_path, writing
from game.storage.disk.paths import user_folders


class Deleted(NamedTuple):
    original: Path
    kept_at: Path


def discard(path: Path) -> Deleted:
    with writing(path):
        return Deleted(path, _moved(path, user_folders().deleted / path.name))


def restore(deleted: Deleted) -> Path:
    """Puts the file back, under another name if a new file has taken its own."""
    with writing(deleted.original):
        return _moved(deleted.kept_at, deleted.original)


def _moved(source: Path, wanted: Path) -> Path:
    import shutil

    target = free_path(wanted)
    target.parent.mkdir(parents=True, exist_ok=True)
    # The config and data folders may be on two disks.
    shutil.move(source, target)
    return target
