"""One match's file. It is only ever replaced by whoever wrote or read what it now holds."""

import os
import time
from hashlib import sha256
from pathlib import Path
from typing import Self

from game.match.record_reader import MOST_BYTES
from game.storage.disk.files import (
    free_path,
    move,
    read_bytes,
    remove,
    write_atomically,
    write_privately,
)
from game.storage.disk.lock import locked
from game.storage.disk.paths import Folders, fallback_folders
from game.storage.errors import StorageError

_NOTHING_YET = "new"


class SaveFile:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.path = _new_path(folders)
        self._holds = _NOTHING_YET
        self._rescued: Path | None = None

    @classmethod
    def of(cls, folders: Folders, path: Path, data: bytes) -> Self:
        """For a match that was read from `path`. A stranger's file is never written to."""
        file = cls(folders)
        if path.parent in (folders.unfinished, folders.finished):
            file.path, file._holds = path, _digest(data)
        elif path.parent in fallback_folders(folders):
            file._rescued = path
            stem, *marks = path.stem.rsplit("~", 2)
            if len(marks) == 2:
                file.path, file._holds = folders.unfinished / f"{stem}.json", marks[0]
        return file

    def write(self, data: bytes, finished: bool) -> None:
        """Raises OSError. If another copy has played on, this one's moves get a new file."""
        with locked(self.folders.unfinished) as alone:
            if self._holds != _NOTHING_YET and not (alone and _digest_of(self.path) == self._holds):
                self.path, self._holds = _new_path(self.folders), _NOTHING_YET
            digest = _digest(data)
            if self._holds != digest:
                keep_old = self._holds != _NOTHING_YET and not finished
                write_atomically(self.path, data, previous_of(self.path) if keep_old else None)
                self._holds = digest
            if finished and self.path.parent != self.folders.finished:
                target = free_path(self.folders.finished / self.path.name)
                remove(previous_of(self.path))
                move(self.path, target)
                self.path = target
        self._replace_rescued(None)

    def rescue(self, data: bytes) -> Path | None:
        """Writes to a fallback folder, under a name that says which save it follows on from."""
        name = f"{self.path.stem}~{self._holds}~{os.urandom(3).hex()}.json"
        for folder in fallback_folders(self.folders):
            if write_privately(folder / name, data):
                self._replace_rescued(folder / name)
                return folder / name
        return None

    def _replace_rescued(self, newer: Path | None) -> None:
        if self._rescued is not None:
            remove(self._rescued)
        self._rescued = newer


def previous_of(path: Path) -> Path:
    return path.with_suffix(".previous")


def _new_path(folders: Folders) -> Path:
    return folders.unfinished / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}.json"


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _digest_of(path: Path) -> str | None:
    try:
        return _digest(read_bytes(path, MOST_BYTES))
    except StorageError:
        return None
