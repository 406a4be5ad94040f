"""The history's slow work, cut into jobs so short that nothing waits long behind one."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from game.coach.review import review_round
from game.history.summary import Summary, summarise
from game.match.record import Record
from game.match.record_reader import MOST_BYTES
from game.storage.disk import read_bytes
from game.storage.history import MatchFile, load_record
from game.storage.problems import Problem, StorageError
from game.storage.save_file import match_in


def read_matches(files: Sequence[MatchFile]) -> list[Summary | Problem]:
    """Replays each file, so a summary is only ever of a legal match."""
    return [_read(file) for file in files]


def judge_round(file: MatchFile, number: int, seat: int) -> list[float]:
    """The points lost by each of the seat's moves. Raises StorageError."""
    return [move.verdict.loss for move in review_round(_record(file), number, seat).moves]


def _read(file: MatchFile) -> Summary | Problem:
    try:
        data = read_bytes(file.path, MOST_BYTES)
        match = match_in(data, file.path)
    except StorageError as error:
        return error.problems[0]
    return summarise(match, sha256(data).hexdigest()[:16], file.modified_ns / 1e9)


@lru_cache(maxsize=1)
def _record(file: MatchFile) -> Record:
    return load_record(file.path)
