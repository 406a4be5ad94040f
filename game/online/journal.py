"""Keeps each table in a file that only grows, so that a move costs one short write.

Each line is a whole table, or one change to the match of the table above it. A move is handed to
the system before anybody is told of it, so no kill can lose it. `sync` then takes it to the disk.
"""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from game.core.errors import GameError, Unreadable
from game.core.notation import parse_move
from game.core.options import MAX_SEATS
from game.core.view import NO_SEAT
from game.match.match import Match
from game.match.record import Mark, Record, people_in
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.match.strict_json import MOST_BYTES
from game.online.errors import Denial, expect
from game.online.old_tables import OldTable
from game.online.owed_records import OwedRecord, players_of
from game.online.seating import StoredMember
from game.online.setup import TableSetup
from game.online.table_data import Count, SeatNumber, SetupData
from game.online.timed_match import Change
from game.online.wire import decoded
from game.storage.disk.files import files_in, free_path, read_bytes, remove, write_atomically

_SUFFIX = ".table"
_START_AFRESH_BYTES = 1024 * 1024

_log = logging.getLogger(__name__)


class StoredTable(NamedTuple):
    name: str  # of its file
    secret: str
    setup: TableSetup
    origin: str
    address: str = ""  # the public one that its host gave
    people: tuple[StoredMember, ...] = ()
    arrivals: int = 0  # the id of the next person to come
    number: int = 0  # of the match, or 0 in the lobby
    match: Match | None = None
    owed: tuple[OwedRecord, ...] = ()  # of the matches before this one
    idle_seconds: float = 0


class _Owed(msgspec.Struct):
    match: int
    record: dict[str, Any]
    seats: dict[int, SeatNumber]


class _Table(msgspec.Struct, tag="table"):
    secret: str
    setup: SetupData
    origin: str
    address: str
    people: tuple[StoredMember, ...]
    arrivals: Count
    number: int
    record: dict[str, Any] | None
    owed: list[_Owed]
    format: Literal[2] = 2


class _Change(msgspec.Struct, tag="change"):
    moves: tuple[str, ...] = ()
    mark: Mark | None = None


_Line = _Table | OldTable | _Change
_LINES: msgspec.json.Decoder[_Line] = msgspec.json.Decoder(_Line)


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unsynced: set[str] = set()
        # The tables whose files are behind, by name. Only `save` brings one up to date.
        self.failures: dict[str, OSError] = {}

    def tables(self) -> Iterator[StoredTable]:
        """A file that cannot be read is set aside, and the others open."""
        for entry in files_in(self._folder, _SUFFIX):
            path = Path(entry.path)
            try:
                yield _read_table(path)
            except (GameError, OSError) as error:
                _log.warning("%s cannot be read, and is set aside: %s", path, error)
                with suppress(OSError):
                    path.rename(free_path(path.with_suffix(".damaged")))

    def save(self, table: StoredTable) -> None:
        had_failed = self.failures.pop(table.name, None)
        self._write(table.name, _line_for(table))
        if had_failed and table.name not in self.failures:
            self._sync(table.name)  # it counts as saved again only once that is certain

    def add(self, name: str, change: Change) -> None:
        """Only for a table that is not among the `failures`."""
        self._write(name, _Change(*change))

    def delete(self, name: str) -> None:
        self.failures.pop(name, None)
        self._unsynced.discard(name)
        remove(self._path(name))

    def sync(self) -> None:
        """Waits for the disk, which may only now say that it is full. Any thread may call it."""
        for name in list(self._unsynced):
            self._sync(name)

    def _sync(self, name: str) -> None:
        self._unsynced.discard(name)
        try:
            with suppress(FileNotFoundError), open(self._path(name), "rb+") as file:
                os.fsync(file.fileno())
        except OSError as error:
            self.failures[name] = error

    def _path(self, name: str) -> Path:
        return self._folder / (name + _SUFFIX)

    def _write(self, name: str, line: _Table | _Change) -> None:
        # The break comes first, so that a line which a kill cut short spoils no other.
        path, data, size = self._path(name), b"\n" + msgspec.json.encode(line), None
        try:
            with open(path, "ab") as file:
                size = file.tell()
                afresh = isinstance(line, _Table) and size > _START_AFRESH_BYTES
                file.write(b"" if afresh else data)
            if afresh:
                write_atomically(path, data)
        except OSError as error:
            self.failures[name] = error
            if size is not None:  # or every retry would take up whatever room had been freed
                with suppress(OSError):
                    os.truncate(path, size) if size else path.unlink()
        else:
            self._unsynced.add(name)


def _line_for(table: StoredTable) -> _Table:
    return _Table(
        table.secret,
        SetupData.of(table.setup),
        table.origin,
        table.address,
        table.people,
        table.arrivals,
        table.number,
        _document_of(table.match.record()) if table.match else None,
        [_Owed(owed.match, _document_of(owed.record), owed.seats) for owed in table.owed],
    )


def _read_table(path: Path) -> StoredTable:
    table, changes = _last_lines(read_bytes(path, MOST_BYTES))
    match = _replayed(_record_in(table.record), changes) if table.record else None
    seats = sorted(each.seat for each in table.people if each.seat != NO_SEAT)
    expect(tuple(seats) == (people_in(match.seats) if match else ()))
    return StoredTable(
        path.stem,
        table.secret,
        table.setup.read(),
        table.origin,
        table.address,
        table.people,
        table.arrivals,
        table.number,
        match,
        tuple(OwedRecord(owed.match, _record_in(owed.record), owed.seats) for owed in table.owed),
        max(0, time.time() - path.stat().st_mtime),
    )


def _migrated(old: OldTable) -> _Table:
    owed = []
    for each in old.owed():
        seats = each.seats or players_of(_record_in(each.record))
        owed.append(_Owed(each.match, each.record, {seat: seat for seat in seats}))
    setup, people = old.todays_setup(), old.members()
    return _Table(
        old.secret, setup, old.origin, "", people, MAX_SEATS, old.number, old.record, owed
    )


def _last_lines(data: bytes) -> tuple[_Table, list[_Change]]:
    """The last whole table, and the changes after it."""
    changes: list[_Change] = []
    for text in reversed(data.split(b"\n")):
        with suppress(Unreadable):  # nobody was told of a line that was cut short
            line = decoded(_LINES, text)
            if not isinstance(line, _Change):
                break
            changes.append(line)
    else:
        raise Unreadable(Denial.BAD_MESSAGE)
    return line if isinstance(line, _Table) else _migrated(line), changes[::-1]


def _replayed(record: Record, changes: list[_Change]) -> Match:
    match = Match.replay(record)
    for change in changes:
        if not change.moves:
            match.next_round()
        for move in change.moves:
            match.play(parse_move(move), change.mark)
    return match


def _document_of(record: Record) -> dict[str, Any]:
    return msgspec.json.decode(record_text(record), type=dict[str, Any])


def _record_in(document: dict[str, Any]) -> Record:
    return read_record(msgspec.json.encode(document), lambda variant: None)
