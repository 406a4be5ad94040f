"""A save is the match's record, with one more key that lets the menu list it unplayed."""

import json
from pathlib import Path

from game.core.errors import GameError
from game.match.errors import BadRecord
from game.match.match import Match
from game.match.record import Record
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.storage.matches.headline import Headline
from game.storage.problems import BadFile, refusal
from game.storage.variants.catalogue import variant_rules


def save_bytes(record: Record, standing: Headline) -> bytes:
    body = record_text(record).rstrip().removesuffix("}").rstrip()
    return f'{body},\n "standing": {json.dumps(standing._asdict())}\n}}\n'.encode()


def record_in(data: bytes, path: Path) -> Record:
    """Raises StorageError."""
    try:
        return read_record(data, variant_rules)
    except GameError as error:
        if error.code is BadRecord.NEWER_FORMAT:
            raise refusal(BadFile.NEWER, path, format=error.details["given"]) from None
        raise refusal(BadFile.BAD_RECORD, path, error=error) from None


def match_in(data: bytes, path: Path) -> Match:
    """Raises StorageError."""
    try:
        return Match.replay(record_in(data, path))
    except GameError as error:
        raise refusal(BadFile.BAD_RECORD, path, error=error) from None
