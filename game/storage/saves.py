"""The unfinished matches: listing them, opening one, and recovering from damage."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.match.match import Match
from game.match.record import Record, Seat
from game.match.record_reader import MOST_BYTES
from game.match.record_writer import record_text
from game.storage.disk import PARTIAL, files_in, free_path, move, private_folder, read_bytes, remove
from game.storage.lock import locked
from game.storage.paths import Folders, fallback_folders, user_folders
from game.storage.problems import Problem, StorageError, Trouble
from game.storage.save_file import Standing, glance, match_in
from game.storage.saver import Saver
from game.storage.slot import Slot, previous_of

_DAMAGE = (Trouble.BAD_RECORD, Trouble.TOO_LARGE)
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
    problems: tuple[Problem, ...]


class Opened(NamedTuple):
    """With both a match and a problem, the match is the copy from before the damaged save."""

    match: Match | None
    saver: Saver | None
    problems: tuple[Problem, ...]


def unfinished_matches() -> Listing:
    folders = user_folders()
    _sweep(folders.unfinished)
    problems: list[Problem] = []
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


def open_match(path: Path) -> Opened:
    folders = user_folders()
    problems: list[Problem] = []
    loaded = _load(folders, path, problems)
    if loaded is None:
        return Opened(None, None, tuple(problems))
    match, data = loaded
    # Writing remembers the text of past rounds. Done now, the first move's save need not.
    record_text(match.record())
    return Opened(match, Saver(Slot.of(folders, path, data)), tuple(problems))


def _listed(folders: Folders, path: Path, problems: list[Problem]) -> SavedMatch | None:
    seen: tuple[Record, Standing] | None = None
    with suppress(StorageError):
        seen = glance(data := read_bytes(path, MOST_BYTES))
    if seen is None:
        if (loaded := _load(folders, path, problems)) is None:
            return None
        match, data = loaded
        seen = match.record(), Standing.of(match)
    record, standing = seen
    saved = _modified(path)
    if standing.finished or path.parent != folders.unfinished:
        slot = Slot.of(folders, path, data)
        with suppress(OSError):
            slot.write(data, standing.finished)
            path = slot.path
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


def _load(folders: Folders, path: Path, problems: list[Problem]) -> tuple[Match, bytes] | None:
    try:
        return _read(path)
    except StorageError as error:
        if error.problems[0].code not in _DAMAGE or path.parent != folders.unfinished:
            problems += error.problems
            return None
    previous = None
    with suppress(StorageError):
        previous = _read(previous_of(path))
    kept_at = _set_aside(folders, path, previous is not None)
    details = {"kept_at": kept_at, "recovered": previous is not None}
    problems.append(Problem(Trouble.DAMAGED, path, details=details))
    return previous


def _read(path: Path) -> tuple[Match, bytes]:
    data = read_bytes(path, MOST_BYTES)
    return match_in(data, path), data


def _set_aside(folders: Folders, path: Path, previous_is_good: bool) -> Path:
    """Where the damaged file is afterwards: where it was, if the folder cannot be changed."""
    kept_at, previous = path, previous_of(path)
    with suppress(OSError), locked(folders.unfinished):
        # Another copy that found the same damage may have got here first.
        if previous_is_good and not previous.exists():
            return folders.damaged
        target = free_path(folders.damaged / path.name)
        move(path, target)
        kept_at = target
        move(previous, path if previous_is_good else free_path(previous_of(target)))
    return kept_at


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
