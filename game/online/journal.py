"""Keeps each table in a file that only grows, so that a move costs one short write.

A move is handed to the system before anybody is told of it, so no kill can lose it. `sync` then
takes it to the disk itself, away from the tables.
"""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import GameError
from game.core.notation import parse_move
from game.match.match import Match
from game.match.record import Record
from game.match.record_reader import MOST_BYTES
from game.online import wire
from game.online.errors import Denial
from game.online.messages import Finished, Person
from game.online.setup import TableSetup
from game.online.timed_match import Change
from game.storage.disk.files import files_in, free_path, read_bytes, remove, write_atomically

_FORMAT = 1
_SUFFIX = ".table"
_START_AFRESH_BYTES = 1024 * 1024

_log = logging.getLogger(__name__)


class TableImage(NamedTuple):
    """A whole table. In a file, the changes to its match follow it."""

    secret: str
    setup: TableSetup
    people: tuple[Person, ...] = ()
    keys: tuple[str, ...] = ()  # for each person, the digest of their token
    origin: str = ""
    number: int = 0  # of the match, or 0 in the lobby
    record: Record | None = None
    earlier: Finished | None = None  # for whoever was away when the match before ended


class StoredTable(NamedTuple):
    name: str
    image: TableImage
    match: Match | None
    idle_seconds: float


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unsynced: set[Path] = set()

    def tables(self) -> Iterator[StoredTable]:
        """A file that cannot be read is set aside, and the others open."""
        for entry in files_in(self._folder, _SUFFIX):
            path = Path(entry.path)
            try:
                yield _stored(path)
            except (GameError, OSError) as error:
                _log.warning("%s cannot be read, and is set aside: %s", path, error)
                with suppress(OSError):
                    path.rename(free_path(path.with_suffix(".damaged")))

    def write(self, name: str, entry: TableImage | Change) -> bool:
        """Returns False if the disk refused. The next entry must then be a whole image."""
        path = self._folder / (name + _SUFFIX)
        # The break comes first, so that a line which was cut short spoils no other.
        line = b"\n" + wire.written(entry, format=_FORMAT).encode()
        try:
            with open(path, "ab") as file:
                afresh = isinstance(entry, TableImage) and file.tell() > _START_AFRESH_BYTES
                file.write(b"" if afresh else line)
            if afresh:
                write_atomically(path, line)
        except OSError:
            return False
        self._unsynced.add(path)
        return True

    def delete(self, name: str) -> None:
        remove(self._folder / (name + _SUFFIX))

    def sync(self) -> None:
        """Waits for the disk. Another thread may call it."""
        for _ in range(len(self._unsynced)):
            with suppress(OSError, KeyError), open(self._unsynced.pop(), "rb+") as file:
                os.fsync(file.fileno())


def _stored(path: Path) -> StoredTable:
    changes: list[Change] = []
    fault: GameError = GameError(Denial.BAD_MESSAGE)
    for line in filter(None, reversed(read_bytes(path, MOST_BYTES).split(b"\n"))):
        try:
            entry = wire.read(line, TableImage | Change, format=_FORMAT)
        except GameError as error:
            fault = error  # nobody was told of a line that was cut short
            continue
        if isinstance(entry, Change):
            changes.append(entry)
        elif isinstance(entry, TableImage):
            entry.setup.check()
            match = _replayed(entry.record, changes[::-1]) if entry.record else None
            return StoredTable(path.stem, entry, match, max(0, time.time() - path.stat().st_mtime))
    raise fault


def _replayed(record: Record, changes: list[Change]) -> Match:
    match = Match.replay(record)
    for moves, mark in changes:
        if not moves:
            match.next_round()
        for move in moves:
            match.play(parse_move(move), mark)
    return match
