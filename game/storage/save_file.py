"""A save is the match's record, with one more key that lets the menu list it unplayed."""

import json
from pathlib import Path
from typing import NamedTuple, Self

from game.core.errors import GameError
from game.match.errors import BadRecord
from game.match.match import Match
from game.match.record import Record
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.storage.problems import Trouble, refusal
from game.storage.variants import variant_rules


class Standing(NamedTuple):
    round: int
    scores: tuple[int, ...]
    finished: bool

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.state.deal.number, match.scores, match.is_over or match.notes.given_up)


def save_bytes(record: Record, standing: Standing) -> bytes:
    body = record_text(record).rstrip().removesuffix("}").rstrip()
    return f'{body},\n "standing": {json.dumps(standing._asdict())}\n}}\n'.encode()


def glance(data: bytes) -> tuple[Record, Standing] | None:
    """The record without its rounds, and where it stands. None unless the game wrote it whole."""
    try:
        document = json.loads(data)
        header = read_record(json.dumps(document | {"rounds": []}).encode(), variant_rules)
        standing = Standing(**document["standing"])
        scores = tuple(standing.scores)
    except (GameError, ValueError, TypeError, KeyError, RecursionError):
        return None
    numbers = all(type(number) is int for number in (standing.round, *scores))
    if not numbers or len(scores) != len(header.seats):
        return None
    return header, standing._replace(scores=scores)


def record_in(data: bytes, path: Path) -> Record:
    """Raises StorageError."""
    try:
        return read_record(data, variant_rules)
    except GameError as error:
        if error.code is BadRecord.NEWER_FORMAT:
            raise refusal(Trouble.NEWER, path, format=error.details["given"]) from None
        raise refusal(Trouble.BAD_RECORD, path, error=error) from None


def match_in(data: bytes, path: Path) -> Match:
    """Raises StorageError."""
    try:
        return Match.replay(record_in(data, path))
    except GameError as error:
        raise refusal(Trouble.BAD_RECORD, path, error=error) from None
