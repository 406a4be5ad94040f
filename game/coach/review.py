"""One seat's moves judged a round at a time, and what they add up to."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from game import __version__
from game.coach.verdict import LEAST_LOSS, Label, Verdict, judge, loss_of
from game.match.match import Step, steps
from game.match.record import Record
from game.resources import resource

MOMENTS = 3
_HALVING_LOSS = 1.0  # points: a move that loses this many earns half marks


class JudgedMove(NamedTuple):
    round_number: int
    number: int  # among all the moves of its round, from 1
    verdict: Verdict


class RoundReview(NamedTuple):
    number: int
    moves: tuple[JudgedMove, ...]


@dataclass(frozen=True)
class Review:
    rounds: tuple[RoundReview, ...] = ()

    @cached_property
    def moves(self) -> tuple[JudgedMove, ...]:
        return tuple(move for each in self.rounds for move in each.moves)

    @cached_property
    def accuracy(self) -> float | None:
        return accuracy(move.verdict.loss for move in self.moves)

    @cached_property
    def counts(self) -> dict[Label, int]:
        return {label: sum(move.verdict.label is label for move in self.moves) for label in Label}

    @cached_property
    def points_lost(self) -> float:
        return sum(move.verdict.loss for move in self.moves)

    @cached_property
    def costliest(self) -> tuple[JudgedMove, ...]:
        """The worst first. A best move is never among them, so there may be fewer than three."""
        faults = (move for move in self.moves if move.verdict.label is not Label.BEST)
        return tuple(sorted(faults, key=lambda move: -move.verdict.loss)[:MOMENTS])


def accuracy(losses: Iterable[float]) -> float | None:
    """From 0 to 100: the mean mark of the moves, so that one blunder cannot sink a whole match."""
    marks = [100 * math.pow(0.5, loss / _HALVING_LOSS) for loss in losses]
    return round(sum(marks) / len(marks), 1) if marks else None


def review_round(record: Record, round_number: int, seat: int) -> RoundReview:
    for number, played in _rounds(record):
        if number == round_number:
            return _reviewed(number, played, seat)
    return RoundReview(round_number, ())


def reviewed_rounds(record: Record, seat: int) -> Iterator[RoundReview]:
    return (_reviewed(number, played, seat) for number, played in _rounds(record))


def review_match(record: Record, seat: int = 0) -> Review:
    return Review(tuple(reviewed_rounds(record, seat)))


def accuracy_of(record: Record, seat: int = 0) -> float | None:
    """None if the seat never moved."""
    own = (step for step in steps(record) if step.before.to_move == seat)
    return accuracy(loss_of(step.before.view(seat), step.move) for step in own)


def valuation_mark() -> str:
    """Changes whenever a stored accuracy may have gone out of date."""
    mark = crc32(repr((_HALVING_LOSS, *LEAST_LOSS.values())).encode())
    mark = crc32(resource("assets/bots/expert.npy").read_bytes(), mark)
    return f"{__version__}-{mark:08x}"


def _rounds(record: Record) -> Iterator[tuple[int, Iterator[Step]]]:
    return groupby(steps(record), key=lambda step: step.before.deal.number)


def _reviewed(number: int, played: Iterable[Step], seat: int) -> RoundReview:
    own = (step for step in played if step.before.to_move == seat)
    moves = (JudgedMove(number, s.number, judge(s.before.view(seat), s.move)) for s in own)
    return RoundReview(number, tuple(moves))
