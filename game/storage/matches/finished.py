"""The files of finished matches: listing, loading, exporting and deleting."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.match.match import Match
from game.match.record import Record
from game.match.record_reader import MOST_BYTES
from game.storage.disk.files import (
    files_in,
    free_path,
    read_bytes,
    remove,
    write_atomically,
    writing,
)
from game.storage.disk.paths import export_folder, user_folders
from game.storage.disk.trash import Deleted, discard
from game.storage.matches.contents import match_in, record_in
from game.storage.matches.save_file import previous_of


class MatchFile(NamedTuple):
    path: Path
    modified_ns: int
    size: int


def finished_matches() -> list[MatchFile]:
    """Newest first. No file is opened."""
    folder = user_folders().finished
    found = []
    for entry in files_in(folder, ".json"):
        with suppress(OSError):
            status = entry.stat()
            found.append((status.st_mtime_ns, entry.name, status.st_size))
    return [
        MatchFile(folder / name, when, size) for when, name, size in sorted(found, reverse=True)
    ]


def load_record(path: Path) -> Record:
    """Raises StorageError. The moves are read but not checked."""
    return record_in(read_bytes(path, MOST_BYTES), path)


def load_match(path: Path) -> Match:
    """Raises StorageError."""
    return match_in(read_bytes(path, MOST_BYTES), path)


def export_match(path: Path, folder: Path | None = None) -> Path:
    """Copies the file, never over another. Raises StorageError."""
    data = read_bytes(path, MOST_BYTES)
    target = free_path((folder or export_folder()) / f"yaniv-{path.name}")
    with writing(target):
        write_atomically(target, data)
    return target


def delete_match(path: Path) -> Deleted:
    """Raises StorageError. game.storage.disk.trash.restore brings the match back."""
    deleted = discard(path)
    remove(previous_of(path))
    return deleted
