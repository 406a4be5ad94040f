"""Opens an unfinished match, and recovers from a damaged save."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.match.match import Match
from game.match.record_reader import MOST_BYTES
from game.match.record_writer import record_text
from game.storage.disk.files import free_path, move, read_bytes
from game.storage.disk.lock import locked
from game.storage.disk.paths import Folders, user_folders
from game.storage.matches.contents import match_in
from game.storage.matches.save_file import SaveFile, previous_of
from game.storage.matches.saver import Saver
from game.storage.problems import BadFile, Problem, StorageError

_DAMAGE = (BadFile.BAD_RECORD, BadFile.TOO_LARGE)


class Opened(NamedTuple):
    """With both a match and a problem, the match is the copy from before the damaged save."""

    match: Match | None
    saver: Saver | None
    problems: tuple[Problem, ...]


def open_match(path: Path) -> Opened:
    folders = user_folders()
    problems: list[Problem] = []
    loaded = load_match(folders, path, problems)
    if loaded is None:
        return Opened(None, None, tuple(problems))
    match, data = loaded
    # Writing remembers the text of past rounds. Done now, the first move's save need not.
    record_text(match.record())
    return Opened(match, Saver(SaveFile.of(folders, path, data)), tuple(problems))


def load_match(folders: Folders, path: Path, problems: list[Problem]) -> tuple[Match, bytes] | None:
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
    problems.append(Problem(BadFile.DAMAGED, path, details=details))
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
