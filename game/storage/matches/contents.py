"""A save is the match's record, with one more key that lets the menu list it unplayed."""

import json
from pathlib import Path

from game.core.errors import GameError
from game.match.errors import BadRecord
from game.match.match import Match
from game.match.record import Record
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.storage.errors import BadFile, StorageError
from game.storage.matches.progress import PROGRESS_KEY, MatchProgress
from game.storage.variants.catalogue import variant_rules


def save_bytes(record: Record, progress: MatchProgress) -> bytes:
    body = record_text(record).rstrip().removesuffix("}").rstrip()
    return f'{body},\n "{PROGRESS_KEY}": {json.dumps(progress._asdict())}\n}}\n'.encode()


def record_in(data: bytes, path: Path) -> Record:
    """The record in a save, with its moves unchecked. Raises StorageError."""
    try:
        return read_record(data, variant_rules)
    except GameError as error:
        if error.code is BadRecord.NEWER_FORMAT:
            raise StorageError(BadFile.NEWER, file=path, format=error.details["given"]) from None
        raise StorageError(BadFile.BAD_RECORD, file=path, refusal=error) from None


def match_in(data: bytes, path: Path) -> Match:
    """The match in a save, replayed move by move. Raises StorageError."""
    record = record_in(data, path)
    try:
        return Match.replay(record)
    except GameError as error:
        raise StorageError(BadFile.BAD_RECORD, file=path, refusal=error) from None
