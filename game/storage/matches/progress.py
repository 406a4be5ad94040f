"""Where a saved match stands, read without playing it through."""

import json
from typing import TYPE_CHECKING, NamedTuple, Self

from game.core.errors import GameError
from game.match.record import Record
from game.match.record_reader import read_record
from game.storage.variants.catalogue import variant_rules

if TYPE_CHECKING:
    from game.match.match import Match


class MatchProgress(NamedTuple):
    round: int
    scores: tuple[int, ...]
    finished: bool

    @classmethod
    def of(cls, match: "Match") -> Self:
        return cls(match.state.deal.number, match.scores, match.is_over or match.notes.given_up)


def read_progress(data: bytes) -> tuple[Record, MatchProgress] | None:
    """The record without its rounds, and where it stands. None unless the game wrote it whole."""
    try:
        document = json.loads(data)
        header = read_record(json.dumps(document | {"rounds": []}).encode(), variant_rules)
        standing = MatchProgress(**document["standing"])
        scores = tuple(standing.scores)
    except (GameError, ValueError, TypeError, KeyError, RecursionError):
        return None
    numbers = all(type(number) is int for number in (standing.round, *scores))
    if not numbers or len(scores) != len(header.seats):
        return None
    return header, standing._replace(scores=scores)
