"""One seat's moves judged a round at a time, and what they add up to."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from game import __version__
from game.coach.cost import OF_A_CALL, OF_A_CALL_HELD_BACK, OF_A_PLAY
from game.coach.habits import Habit
from game.coach.verdict import LEAST_LOSS, Label, Verdict, judge
from game.match.match import Step, steps
from game.match.record import Mark, Record
from game.resources import resource

MOMENTS = 3
_HALVING_LOSS = 1.0  # points: a move that loses this many earns half marks


class JudgedMove(NamedTuple):
    round_number: int
    number: int  # among all the moves of its round, from 1
    verdict: Verdict
    mark: Mark | None = None  # such a move was not the player's own choice, and does not count

    @property
    def shown_as(self) -> Label | Mark:
        return self.mark or self.verdict.label

    @property
    def is_fault(self) -> bool:
        return self.verdict.label.is_fault and self.mark is None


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
    def choices(self) -> tuple[JudgedMove, ...]:
        """The moves that were the player's own choice. All the figures below are of these."""
        return tuple(move for move in self.moves if move.mark is None)

    @cached_property
    def marks(self) -> Counter[Mark]:
        return Counter(move.mark for move in self.moves if move.mark is not None)

    @cached_property
    def accuracy(self) -> float | None:
        return accuracy(move.verdict.loss for move in self.choices)

    @cached_property
    def counts(self) -> dict[Label, int]:
        labels = [move.verdict.label for move in self.choices]
        return {label: labels.count(label) for label in Label}

    @cached_property
    def points_lost(self) -> float:
        return sum(move.verdict.loss for move in self.choices)

    @cached_property
    def costliest(self) -> tuple[JudgedMove, ...]:
        """The worst first. A best move is never among them, so there may be fewer than three."""
        faults = (move for move in self.choices if move.verdict.label is not Label.BEST)
        return tuple(sorted(faults, key=lambda move: -move.verdict.loss)[:MOMENTS])


def accuracy(losses: Iterable[float]) -> float | None:
    """From 0 to 100: the mean mark of the moves, so that one blunder cannot sink a whole match."""
    marks = [100 * math.pow(0.5, loss / _HALVING_LOSS) for loss in losses]
    return round(sum(marks) / len(marks), 1) if marks else None


def review_round(one_round: Record, seat: int) -> RoundReview:
    return _reviewed(one_round.rounds[0].deal.number, steps(one_round), seat)


def reviewed_rounds(record: Record, seat: int) -> Iterator[RoundReview]:
    return (_reviewed(number, played, seat) for number, played in _rounds(record))


def review_match(record: Record, seat: int = 0) -> Review:
    return Review(tuple(reviewed_rounds(record, seat)))


@cache
def valuation_mark() -> str:
    """Changes whenever stored findings may have gone out of date."""
    discounts = OF_A_PLAY, OF_A_CALL, OF_A_CALL_HELD_BACK
    mark = crc32(repr((_HALVING_LOSS, LEAST_LOSS, discounts, *Habit)).encode())
    mark = crc32(resource("assets/bots/expert.npy").read_bytes(), mark)
    return f"{__version__}-{mark:08x}"


def _rounds(record: Record) -> Iterator[tuple[int, Iterator[Step]]]:
    return groupby(steps(record), key=lambda step: step.before.deal.number)


def _reviewed(number: int, played: Iterable[Step], seat: int) -> RoundReview:
    own = (step for step in played if step.before.to_move == seat)
    return RoundReview(number, tuple(map(_judged, own)))


def _judged(step: Step) -> JudgedMove:
    state = step.before
    verdict = judge(state.view(state.to_move), step.move)
    if step.mark is Mark.TIMED_OUT and verdict.label.is_fault:
        verdict = verdict._replace(label=Label.GOOD, habit=None)  # too slow, which is no fault
    return JudgedMove(state.deal.number, step.number, verdict, step.mark)
