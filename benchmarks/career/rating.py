"""Fits the levels' ratings to played matches, and checks the rating on other matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log
from random import Random
from statistics import mean

import numpy as np

from benchmarks.career.pool import KINDS, Played
from game.bots.levels import LEVELS
from game.career import rating
from game.career.rating import LEVEL_RATINGS, Outcome, Rating

_NAMES = (*LEVELS[1:], "seats power", "length power")
_STEPS = np.array([*[5] * len(LEVELS[1:]), 0.01, 0.01])
_OFFSETS = range(-300, 301, 5)
_CAREERS, _MATCHES = 400, 30


def fitted_half(played: Iterable[Played], fitted: bool) -> list[Played]:
    return [each for each in played if (Random(each.number).random() < 0.5) == fitted]


def report_levels(played: Sequence[Played]) -> None:
    """Maximum likelihood, by Newton's method on differences."""
    results = Counter((each.kind, *_from_the_top(each)) for each in played)

    def fit(values: np.ndarray) -> float:
        strength = dict(zip(LEVELS, (LEVEL_RATINGS["easy"], *values[:-2]), strict=True))
        total = 0.0
        for (kind, levels, places), count in results.items():
            sharp = rating.sharpness(len(levels), rating.length_of(KINDS[kind][0]), *values[-2:])
            own, *others = (strength[level] for level in levels)
            total += count * log(rating.chance(own, others, places, sharp))
        return total

    values, steps = np.array([1100, 1300, 1500, 1700, 0, 0.5]), np.diag(_STEPS)

    def slope(at: np.ndarray) -> np.ndarray:
        rises = (fit(at + step) - fit(at - step) for step in steps)
        return np.array([rise / (2 * size) for rise, size in zip(rises, _STEPS, strict=True)])

    for _ in range(6):
        curve = np.array([slope(values + s) - slope(values - s) for s in steps]).T / (2 * _STEPS)
        values = values - np.linalg.solve(curve, slope(values))
    margins = 1.96 * np.sqrt(np.diag(np.linalg.inv(-curve)))
    shipped = *(LEVEL_RATINGS[each] for each in LEVELS[1:]), rating.SEATS_POWER, rating.LENGTH_POWER
    print(f"From {len(played)} matches, with easy at {LEVEL_RATINGS['easy']}:")
    for name, value, margin, now in zip(_NAMES, values, margins, shipped, strict=True):
        print(f"  {name:13} {value:8.2f} ± {margin:.2f}, shipped {now}")
    print("Each level alone, with all else as shipped:")
    for at, level in enumerate(LEVELS[1:]):
        tries = {off: fit(np.array(shipped) + off / _STEPS[at] * steps[at]) for off in _OFFSETS}
        best = max(tries, key=tries.__getitem__)
        likely = [shipped[at] + off for off in tries if tries[off] > tries[best] - 1.96**2 / 2]
        print(f"  {level:13} {shipped[at] + best:5} ({likely[0]} to {likely[-1]})")


def report_honesty(kind: str, played: Sequence[Played]) -> None:
    """Careers of 30 matches, each drawn from those that the level played at such a table."""
    rules, seats, levels = KINDS[kind]
    met: dict[tuple[str, ...], list[Outcome]] = defaultdict(list)
    for each in played:
        for seat in range(seats):
            order = each.levels[seat:] + each.levels[:seat]
            places = each.places[seat:] + each.places[:seat]
            met[order[0], *sorted(order[1:])].append(
                Outcome(order[1:], places, rating.length_of(rules))
            )
    for way in ("suggested tables", "any tables"):
        for level in levels:
            random = Random(f"{kind} {level} {way}")
            ends = [
                _career(level, seats, met, way == "any tables", random) for _ in range(_CAREERS)
            ]
            errors = [end.value - LEVEL_RATINGS[level] for end in ends]
            within = mean(
                abs(off) <= end.uncertainty for off, end in zip(errors, ends, strict=True)
            )
            stated = [end.uncertainty for end in ends]
            print(
                f"{kind}, {way}, {level:6}: within its uncertainty {within:.1%},"
                f" off by {mean(errors):+.0f} on average; stated ± {mean(stated):.0f},"
                f" and 200 or less in {mean(each <= 200 for each in stated):.1%}"
            )


def _career(
    level: str,
    seats: int,
    met: dict[tuple[str, ...], list[Outcome]],
    any_table: bool,
    random: Random,
) -> Rating:
    now, tables = Rating(), [table for table in met if table[0] == level]
    for _ in range(_MATCHES):
        table = level, *sorted(rating.close_table(now, seats - 1))
        if any_table or table not in met:
            table = random.choice(tables)
        now = rating.rated(now, random.choice(met[table]))
    return now


def _from_the_top(played: Played) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The winner's exit is the last, so the winner's chance is that of the whole order."""
    order = sorted(range(len(played.levels)), key=played.places.__getitem__)
    return tuple(played.levels[at] for at in order), tuple(played.places[at] for at in order)
