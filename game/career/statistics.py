"""What a list of matches adds up to."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from math import ceil, exp, fsum
from operator import mul
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.career.summary import Summary
from game.coach.findings import Findings

RECENT = 10
MOST_POINTS = 60


class WinCount(NamedTuple):
    matches: int
    wins: int

    @property
    def share(self) -> float:
        return self.wins / self.matches if self.matches else 0


class Point(NamedTuple):
    """The mean accuracy of one match, or of a few in a row."""

    accuracy: float
    matches: int
    first: int  # when the first of them was played
    last: int
    assisted: int  # how many of them


class Statistics(NamedTuple):
    overall: WinCount
    by_variant: dict[str, WinCount]  # the most played first
    titles: dict[str, str]  # of those variants
    by_level: dict[str, WinCount]  # of the strongest opponent
    rounds: int
    rounds_won: int
    calls: int
    caught: int
    others_calls: int
    catches: int
    last_cards: int  # rounds won by slapping one
    streak_chances: int  # rounds played with a streak's bonus one win away
    streaks_paid: int
    streak: int  # wins in a row, up to the latest match
    best_streak: int
    recent: Point | None  # of the latest matches that have been judged
    curve: tuple[Point, ...]  # oldest first


def statistics(matches: Sequence[Summary], findings: Mapping[str, Findings]) -> Statistics:
    """`matches` are newest first. `findings` are by digest, and may lack some."""
    titles = {match.variant: match.title for match in reversed(matches)}
    variants: dict[str, list[Summary]] = {}
    levels: dict[str | None, list[Summary]] = {}
    for match in matches:
        variants.setdefault(match.variant, []).append(match)
        levels.setdefault(match.level, []).append(match)
    most_played = sorted(variants, key=lambda name: -len(variants[name]))
    wins = [match.won for match in matches]
    judged = [
        (match, found.accuracy)
        for match in matches
        if (found := findings.get(match.digest)) and found.accuracy is not None
    ]
    return Statistics(
        overall=_tally(matches),
        by_variant={name: _tally(variants[name]) for name in most_played},
        titles=titles,
        by_level={level: _tally(levels.get(level, ())) for level in LEVELS},
        rounds=sum(match.rounds_played for match in matches),
        rounds_won=sum(match.rounds_won for match in matches),
        calls=sum(match.calls for match in matches),
        caught=sum(match.caught for match in matches),
        others_calls=sum(match.others_calls for match in matches),
        catches=sum(match.catches for match in matches),
        last_cards=sum(match.last_cards for match in matches),
        streak_chances=sum(match.streak_chances for match in matches),
        streaks_paid=sum(match.streaks for match in matches),
        streak=sum(takewhile(bool, wins)),
        best_streak=max((sum(run) for _, run in groupby(wins)), default=0),
        recent=_point(judged[:RECENT]) if judged else None,
        curve=_curve(judged),
    )


@lru_cache(maxsize=1)
def trend(values: tuple[float, ...], samples: int) -> tuple[float, ...]:
    """A smooth line from the first value's place to the last's: nearer values count for more."""
    reach = max(1.0, len(values) / 16)

    def around(middle: float) -> float:
        weights = [exp(-(((place - middle) / reach) ** 2) / 2) for place in range(len(values))]
        return fsum(map(mul, values, weights)) / fsum(weights)

    return tuple(around(step * (len(values) - 1) / (samples - 1)) for step in range(samples))


def _tally(matches: Iterable[Summary]) -> WinCount:
    wins = [match.won for match in matches]
    return WinCount(len(wins), sum(wins))


def _curve(judged: Sequence[tuple[Summary, float]]) -> tuple[Point, ...]:
    size = max(1, ceil(len(judged) / MOST_POINTS))
    starts = range(0, len(judged), size)
    return tuple(_point(judged[start : start + size]) for start in reversed(starts))


def _point(judged: Sequence[tuple[Summary, float]]) -> Point:
    mean = fsum(value for _, value in judged) / len(judged)
    assisted = sum(match.assisted for match, _ in judged)
    return Point(mean, len(judged), judged[-1][0].when, judged[0][0].when, assisted)
