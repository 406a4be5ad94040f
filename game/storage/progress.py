"""All that the player has earned, in progress.json: a ledger that only grows.

It has named sections, each a map from a key to an entry, which is any value that JSON can hold.
An entry is never changed or removed, so two ledgers are merged by putting them together, and no
copy of the game can undo another's work. What changes with time is kept as one entry for each
event, under a key of its own, and summed up by whoever reads it.

    ledger = app.progress                  # the window's one ledger, read when first used
    ledger.add("tries", key, [True, when]) # saved in the background; a known key is left alone
    ledger.section("tries")                # {key: [True, when]}, as JSON gives it back

The file is sealed with a checksum, so an entry that is read is one that the game wrote. Whenever
entries may have been lost, one is added to the section GAPS, for whoever can make them again.
"""

import json
import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from types import MappingProxyType
from typing import Any

from game.match.migrations import Format
from game.storage.disk.files import (
    files_in,
    free_path,
    move,
    private_folder,
    read_bytes,
    remove,
    write_atomically,
    write_privately,
)
from game.storage.disk.lock import locked
from game.storage.disk.paths import Folders, fallback_folders, user_folders
from game.storage.errors import BadFile, StorageError, disk_error

PROGRESS_FORMAT = Format()
MOST_BYTES = 64 * 1024 * 1024
PATIENCE = 5.0  # seconds
GAPS = "gaps"

_RESCUED = ".progress"

Sections = dict[str, dict[str, Any]]


class Ledger:
    def __init__(self) -> None:
        self.failure: StorageError | None = None  # why it is not saved, if it is not
        self.version = 0  # rises with each change, for whoever keeps sums of the entries
        self._folders = user_folders()
        self._sections: Sections = {}  # replaced and never changed, so that readers need no lock
        self._damage: list[StorageError] = []
        self._rescued: list[Path] = []
        self._seen: tuple[int, int] | None = None
        self._unsaved = self._saving = self._marked_behind = self._in_gap = False
        self._changed = threading.Condition()
        self._read_rescued()
        self.refresh()

    def section(self, name: str) -> Mapping[str, Any]:
        """The entries as they are now, in no particular order."""
        return MappingProxyType(self._sections.get(name, {}))

    def add(self, name: str, key: str, entry: Any) -> None:
        self.merge({name: {key: entry}})

    def merge(self, sections: Mapping[str, Mapping[str, Any]]) -> None:
        """Adds many entries with one save."""
        with self._changed:
            if self._take(json.loads(json.dumps(sections)), outranks=False):
                self._unsaved = True
                self.retry()

    def refresh(self) -> None:
        """Takes in what another copy of the game has saved. Cheap if that is nothing."""
        if self._seen is None or self._seen != _mark_of(self._folders.progress):
            try:
                self._read()
            except StorageError as error:
                self.failure = error
        self.retry()

    def take_damage(self) -> list[StorageError]:
        """What the player has yet to be told about files that were set aside."""
        with self._changed:
            damage, self._damage = self._damage, []
        return damage

    def retry(self) -> None:
        """Saves in the background whatever is not saved."""
        with self._changed:
            if self._unsaved and not self._saving:
                self._saving = True
                threading.Thread(target=self._work, name="progress", daemon=True).start()

    def flush(self) -> bool:
        """Waits for the disk, and says whether every entry is on it."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._saving, PATIENCE) and not self._unsaved

    def close(self) -> bool:
        """Saves wherever it can, and says whether it could. A later ledger looks there too."""
        if not self.flush():
            self.retry()
        if self.flush():
            return True
        name, data = os.urandom(8).hex() + _RESCUED, _sealed(self._sections)
        return any(write_privately(each / name, data) for each in fallback_folders(self._folders))

    def _take(self, sections: Sections, outranks: bool) -> bool:
        """Returns whether anything was new. The file outranks memory, so that all copies agree."""
        with self._changed:
            merged = dict(self._sections)
            for name, entries in sections.items():
                if entries:
                    held = merged.get(name, {})
                    merged[name] = held | entries if outranks else entries | held
            if merged == self._sections:
                return False
            self._sections = merged
            self.version += 1
            return True

    def _work(self) -> None:
        while True:
            if failure := self._save():
                with suppress(OSError):  # an empty file needs no room, and tells of a kill
                    _behind(self._folders.progress).touch()
                    self._marked_behind = True
            with self._changed:
                self.failure = failure
                self._unsaved |= failure is not None
                if failure is not None or not self._unsaved:
                    self._saving = False
                    self._changed.notify_all()
                    return

    def _save(self) -> StorageError | None:
        path = self._folders.progress
        try:
            with locked(path.parent) as alone:
                if not alone:
                    raise TimeoutError
                self._read(holds_lock=True)
                with self._changed:
                    sections, self._unsaved = self._sections, False
                write_atomically(
                    path, _sealed(sections), _previous(path) if path.exists() else None
                )
                self._seen = _mark_of(path)
                remove(_behind(path))
                self._marked_behind = self._in_gap = False
        except StorageError as error:
            return error
        except Exception as error:  # whatever it is, the player must hear of it and play on
            return disk_error(BadFile.CANNOT_WRITE, error, path=path)
        while self._rescued:
            remove(self._rescued.pop())
        return None

    def _read(self, holds_lock: bool = False) -> None:
        """Raises StorageError for a file that must be left as it is."""
        path = self._folders.progress
        behind = _behind(path).exists() and not self._marked_behind  # first, as a save removes it
        mark = _mark_of(path)
        sections = _sections_in(path) if mark else None
        if mark and sections is None:
            if not holds_lock:  # only a save sets it aside, as another copy may be replacing it
                self._unsaved = True
            else:
                move(path, kept_at := free_path(self._folders.damaged_progress))
                with self._changed:
                    self._damage.append(StorageError(BadFile.PROGRESS_DAMAGED, kept_at=kept_at))
        lost = sections is None and (mark is not None or _previous(path).exists())
        if (lost or behind) and not self._in_gap:
            self._take({GAPS: {os.urandom(4).hex(): True}}, outranks=False)
            self._unsaved = self._in_gap = True
        if sections is None:
            with suppress(StorageError):
                sections = _sections_in(_previous(path))
        self._take(sections or {}, outranks=True)
        self._seen = mark

    def _read_rescued(self) -> None:
        for path in _rescued_files(self._folders):
            with suppress(StorageError):
                if sections := _sections_in(path):
                    self._take(sections, outranks=False)
                    self._rescued.append(path)
                    self._unsaved = True


def _sections_in(path: Path) -> Sections | None:
    """None if the file is damaged. Raises StorageError if it is unreadable or of a later format."""
    data = read_bytes(path, MOST_BYTES)
    try:
        document = json.loads(data)
        if (stored := document["format"]) > PROGRESS_FORMAT.latest:
            raise StorageError(BadFile.NEWER, file=path, format=stored)
        if document["check"] != _check(_text(document["sections"])):
            return None
        sections: Sections = PROGRESS_FORMAT.migrated(document, stored)["sections"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return sections


def _sealed(sections: Sections) -> bytes:
    text = _text(sections)
    head = f'"format": {PROGRESS_FORMAT.latest}, "check": "{_check(text)}"'
    return f'{{{head},\n"sections": {text}}}\n'.encode()


def _text(sections: Sections) -> str:
    return json.dumps(sections, sort_keys=True, separators=(",", ":"))


def _check(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous")


def _behind(path: Path) -> Path:
    return path.with_suffix(".behind")


def _mark_of(path: Path) -> tuple[int, int] | None:
    """Changes when the file does. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _rescued_files(folders: Folders) -> list[Path]:
    fallbacks = filter(private_folder, fallback_folders(folders))
    return [Path(entry.path) for folder in fallbacks for entry in files_in(folder, _RESCUED)]
