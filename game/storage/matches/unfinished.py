"""Lists the unfinished matches. The menu waits for this, so the engine is loaded only at need."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.match.record import Record, Seat
from game.match.record_reader import MOST_BYTES
from game.storage.disk.files import PARTIAL, files_in, private_folder, read_bytes, remove
from game.storage.disk.paths import Folders, fallback_folders, user_folders
from game.storage.errors import StorageError
from game.storage.matches.progress import MatchProgress, read_progress

_DAY = 24 * 60 * 60


class SavedMatch(NamedTuple):
    path: Path
    saved: float  # seconds since the epoch
    variant: str
    title: str
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    round_number: int
    seed: int | None


class Listing(NamedTuple):
    matches: tuple[SavedMatch, ...]  # newest first
    problems: tuple[StorageError, ...]


def unfinished_matches() -> Listing:
    folders = user_folders()
    _sweep(folders.unfinished)
    problems: list[StorageError] = []
    # Rescued matches go first, as each may take the place of the save that it follows on from.
    rescued = filter(private_folder, fallback_folders(folders))
    found: dict[Path, SavedMatch] = {}
    for folder in (*rescued, folders.unfinished):
        for entry in files_in(folder, ".json"):
            path = Path(entry.path)
            if path not in found and (saved := _listed(folders, path, problems)):
                found[saved.path] = saved
    newest_first = sorted(found.values(), key=lambda each: (each.saved, each.path), reverse=True)
    return Listing(tuple(newest_first), tuple(problems))


def _listed(folders: Folders, path: Path, problems: list[StorageError]) -> SavedMatch | None:
    seen: tuple[Record, MatchProgress] | None = None
    with suppress(StorageError):
        seen = read_progress(data := read_bytes(path, MOST_BYTES))
    if seen is None:
        from game.storage.matches.opening import load_or_recover

        if (loaded := load_or_recover(folders, path, problems)) is None:
            return None
        match, data = loaded
        seen = match.record(), MatchProgress.of(match)
    record, standing = seen
    saved = _modified(path)
    if standing.finished or path.parent != folders.unfinished:
        from game.storage.matches.save_file import SaveFile

        file = SaveFile.of(folders, path, data)
        with suppress(OSError):
            file.write(data, standing.finished)
            path = file.path
    if standing.finished:
        return None
    title = record.notes.title or record.variant
    return SavedMatch(
        path,
        saved,
        record.variant,
        title,
        record.seats,
        standing.scores,
        standing.round,
        record.seed,
    )


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _sweep(folder: Path) -> None:
    """Clears away what a killed copy was half way through writing."""
    for entry in files_in(folder, PARTIAL):
        if time.time() - _modified(Path(entry.path)) > _DAY:
            remove(Path(entry.path))
