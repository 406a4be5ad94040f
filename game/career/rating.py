"""The player's rating: a belief about their strength, on the Elo scale, that each match narrows.

A match is taken as a series of exits. At each, a seat's odds of being the one to go fall tenfold
for every 400 points (Plackett-Luce, from the last place up). The levels' ratings are known, so the
belief is about one number, and Bayes' rule is applied to it directly.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from math import exp, hypot, log, sqrt
from operator import mul
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.core.options import Rules, has_target

# Fitted by `python -m benchmarks.career levels`, with easy fixed. Players' ratings are worked
# out from these at each launch, so a change here moves every one of them.
LEVEL_RATINGS = {"easy": 800, "normal": 1170, "skilled": 1400, "hard": 1730, "expert": 1930}
SEATS_POWER = -0.8  # how the odds sharpen with the size of the table
LENGTH_POWER = 0.58  # and with the length of the match

SETTLED = 200  # a rating that is less sure than this is provisional
_DRIFT = 12  # the deviation of a player's change from one match to the next
_POINTS_A_ROUND = 10  # about what a seat scores, to set rounds beside a target
_BATCH = 100  # matches, which take a few milliseconds

# The strengths that are weighed, in deviations from the rating, and how likely each is beforehand.
_STEPS = tuple(step / 3 for step in range(-12, 13))
_SQUARES = tuple(step**2 for step in _STEPS)
_PRIORS = tuple(exp(-square / 2) for square in _SQUARES)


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
    return _chances([own], others, places, sharp)[0]


def _chances(
    strengths: Sequence[float], others: Sequence[float], places: Sequence[int], sharp: float
) -> list[float]:
    """Of the exits up to the player's own, for each strength that the player may have.

    A seat that shares their place says nothing.
    """
    seats = sorted(zip(places[1:], others, strict=True), reverse=True)
    weaknesses = [exp(-sharp * other) for place, other in seats if place != places[0]]
    beaten = sum(place > places[0] for place, _ in seats)
    owns, ahead = [exp(-sharp * own) for own in strengths], sum(weaknesses[beaten:])
    chances = [own / (own + ahead) for own in owns]
    for at in range(beaten):
        going, left = weaknesses[at], sum(weaknesses[at:])
        chances = [each * going / (own + left) for each, own in zip(chances, owns, strict=True)]
    return chances


def rated(before: Rating, outcome: Outcome) -> Rating:
    others = [LEVEL_RATINGS[level] for level in outcome.levels]
    sharp, spread = sharpness(len(others) + 1, outcome.length), hypot(before.deviation, _DRIFT)
    strengths = [before.value + step * spread for step in _STEPS]
    weights = list(map(mul, _PRIORS, _chances(strengths, others, outcome.places, sharp)))
    total = sum(weights)
    mean = sum(map(mul, weights, _STEPS)) / total
    variance = sum(map(mul, weights, _SQUARES)) / total - mean**2
    return Rating(before.value + mean * spread, spread * sqrt(variance))


def course(first: Rating, outcomes: Iterable[Outcome]) -> Iterator[tuple[Rating, ...]]:
    """The rating after each outcome, a batch at a time. Only a new batch takes any time."""
    rating, rest = first, iter(outcomes)
    while batch := tuple(islice(rest, _BATCH)):
        yield (ratings := _after_each(rating, batch))
        rating = ratings[-1]


@lru_cache(maxsize=2000)
def _after_each(before: Rating, outcomes: tuple[Outcome, ...]) -> tuple[Rating, ...]:
    return tuple(accumulate(outcomes, rated, initial=before))[1:]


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
