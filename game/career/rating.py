"""The player's rating: a belief about their strength, on the Elo scale, that each match narrows.

A match is taken as a series of exits. At each, a seat's odds of being the one to go fall tenfold
for every 400 points (Plackett-Luce, from the last place up). The levels' ratings are known, so the
belief is about one number, and Bayes' rule is applied to it directly.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import exp, log, prod, sqrt
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.core.options import Rules, has_target

# Fitted by `python -m benchmarks.career levels`, with easy fixed.
LEVEL_RATINGS = {"easy": 800, "normal": 1170, "hard": 1730, "expert": 1930}
SEATS_POWER = -0.8  # how the odds sharpen with the size of the table
LENGTH_POWER = 0.58  # and with the length of the match

SETTLED = 200  # a rating that is less sure than this is provisional
_DRIFT = 12  # the deviation of a player's change from one match to the next
_POINTS_A_ROUND = 10  # about what a seat scores, to set rounds beside a target
_GRID = tuple((step / 3, exp(-((step / 3) ** 2) / 2)) for step in range(-12, 13))


class Rating(NamedTuple):
    value: float = 1200
    deviation: float = 400

    @property
    def uncertainty(self) -> int:
        """Two deviations: the truth is within this 19 times in 20."""
        return round(2 * self.deviation)

    @property
    def is_provisional(self) -> bool:
        return self.uncertainty > SETTLED


class Outcome(NamedTuple):
    """All that the rating needs of a match."""

    levels: Sequence[str]  # of the opponents
    places: Sequence[int]  # the player's, and then theirs
    length: float


def length_of(rules: Rules) -> float:
    """As a share of a classic match, which is to 200."""
    if has_target(rules):
        return rules.target / 200
    return rules.match_rounds * (2 if rules.match_end == "wins" else 1) * _POINTS_A_ROUND / 200


def last_place(levels: Sequence[str], length: float) -> Outcome:
    return Outcome(levels, (len(levels) + 1, *[1] * len(levels)), length)


def sharpness(
    seats: int, length: float, seats_power: float = SEATS_POWER, length_power: float = LENGTH_POWER
) -> float:
    """The log of the odds for a point of rating. Luck counts for more in a short match."""
    return float(log(10) / 400 * (seats / 2) ** seats_power * length**length_power)


def chance(own: float, others: Sequence[float], places: Sequence[int], sharp: float) -> float:
    """Of the exits up to the player's own. A seat that shares their place says nothing."""
    seats = sorted(zip(places[1:], others, strict=True), reverse=True)
    odds = [exp(sharp * (own - other)) for place, other in seats if place != places[0]]
    beaten = sum(place > places[0] for place, _ in seats)
    return prod(odds[at] / (1 + sum(odds[at:])) for at in range(beaten)) / (1 + sum(odds[beaten:]))


def rated(before: Rating, outcome: Outcome) -> Rating:
    others = [LEVEL_RATINGS[level] for level in outcome.levels]
    sharp, spread = (
        sharpness(len(others) + 1, outcome.length),
        sqrt(before.deviation**2 + _DRIFT**2),
    )
    weights = [
        (step, prior * chance(before.value + step * spread, others, outcome.places, sharp))
        for step, prior in _GRID
    ]
    total = sum(weight for _, weight in weights)
    mean = sum(step * weight for step, weight in weights) / total
    variance = sum((step - mean) ** 2 * weight for step, weight in weights) / total
    return Rating(before.value + mean * spread, spread * sqrt(variance))


def provisional(outcomes: Iterable[Outcome]) -> Rating:
    """From matches that were not played for a rating, and so leave it unsettled."""
    rating = Rating()
    for outcome in outcomes:
        rating = rated(rating, outcome)
    return rating._replace(deviation=max(rating.deviation, 0.75 * SETTLED))


def close_table(rating: Rating, opponents: int) -> tuple[str, ...]:
    """The table, of one level or two neighbouring ones, whose mean rating is the nearest."""
    tables = (
        (upper,) * strong + (lower,) * (opponents - strong)
        for lower, upper in pairwise(LEVELS)
        for strong in range(opponents + 1)
    )
    return min(tables, key=lambda table: abs(_mean(table) - rating.value))


def _mean(levels: Sequence[str]) -> float:
    return sum(LEVEL_RATINGS[level] for level in levels) / len(levels)
