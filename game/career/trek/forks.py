"""What a trek's number decides: its season, its places, and the tables at each fork.

Friends compare treks by number, so a change here gives every number another trek.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from game.bots.cast import EMBLEM_OF
from game.career.trail import seat_of, stops
from game.career.trek.house_rules import HOUSE_RULES, fit_together
from game.match.record import Seat

Item = TypeVar("Item")

TABLES = 9
NUMBERS_A_SEASON = 100_000  # a number has six digits, and the first is its season
LADDER = ("easy", "normal", "skilled", "hard", "expert")

_PRIZE_STEP = 5  # for each opponent, and again for each level that one stands above easy
_TABLE_SIZES = (1, 1, 2, 2, 2, 3, 3)  # the opponents at the forks between the first and the last
_SECOND_RULE_CHANCE = 0.5
_THREE_TABLES_CHANCE = 0.7


class Season(NamedTuple):
    name: str
    limit: int
    # The usual opponent at the first fork and at the last but one, as places on the ladder.
    first_level: float
    last_level: float
    harsh_chance: float  # that a table has a harsh rule


SEASONS = (
    Season("spring", 200, 0.5, 2.0, 0.35),
    Season("summer", 175, 1.0, 2.5, 0.4),
    Season("monsoon", 150, 1.5, 3.0, 0.5),
    Season("autumn", 125, 2.5, 3.5, 0.6),
    Season("winter", 100, 3.0, 4.0, 0.8),
)
NUMBERS = range(NUMBERS_A_SEASON, NUMBERS_A_SEASON * (len(SEASONS) + 1))


class Table(NamedTuple):
    players: tuple[str, ...]  # the opponents, as LEVEL:NAME
    house_rules: tuple[str, ...]  # its own, besides those in the bag
    prize: int  # the points that first place takes off the trek's score
    seed: int

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return tuple(map(seat_of, self.players))


def season_of(number: int) -> Season:
    return SEASONS[number // NUMBERS_A_SEASON - 1]


def numbers_in(season: Season) -> range:
    return NUMBERS[SEASONS.index(season) * NUMBERS_A_SEASON :][:NUMBERS_A_SEASON]


@lru_cache(maxsize=8)
def route(number: int) -> tuple[str, ...]:
    """The trail's first and last stops, and some of those between, in the trail's order."""
    first, *between, last = stops()
    visited = _shuffled(between, f"{number} route")[: TABLES - 2]
    return first, *(name for name in between if name in visited), last


@lru_cache(maxsize=16)
def fork(number: int, leg: int, bag: tuple[str, ...]) -> tuple[Table, ...]:
    """The tables on offer, the weakest first. `leg` counts from 0.

    Their rules all fit with those in the bag, and no two tables share one.
    """
    tables: list[Table] = []
    cast = _shuffled(EMBLEM_OF, f"{number} {leg} cast") * 2
    unused = _shuffled(HOUSE_RULES, f"{number} {leg} rules")
    for choice, levels in enumerate(_opponent_levels(number, leg)):
        key = f"{number} {leg} {choice}"
        own = _house_rules(unused, bag, season_of(number), key)
        unused = [name for name in unused if name not in own]
        players = tuple(f"{LADDER[level]}:{cast.pop()}" for level in levels)
        prize = _PRIZE_STEP * (len(levels) + sum(levels))
        # Too long to be a deal number, so no screen shows it and nobody can type it.
        seed = _hash(f"{key} cards") % 2**127 + 2**127
        tables.append(Table(players, own, prize, seed))
    return tuple(tables)


def _opponent_levels(number: int, leg: int) -> list[list[int]]:
    """For each table, as places on the ladder. Tables before the last fork are all of one size."""
    top, season = len(LADDER) - 1, season_of(number)
    if leg == TABLES - 1:
        return [[top] * 2, [top] * 3]
    sizes = [size for _, size in _shuffled(enumerate(_TABLE_SIZES), f"{number} sizes")]
    size = (2, *sizes)[leg]
    count = 3 if _chance(f"{number} {leg} count") < _THREE_TABLES_CHANCE else 2
    usual = season.first_level + (season.last_level - season.first_level) * leg / (TABLES - 2)
    step = min(size, 2)
    spread = step * (count - 1)
    weakest = max(0, min(round(usual * size - spread / 2), top * size - spread))
    totals = range(weakest, weakest + spread + 1, step)
    return [[(total + size - 1 - seat) // size for seat in range(size)] for total in totals]


def _house_rules(
    unused: list[str], bag: tuple[str, ...], season: Season, key: str
) -> tuple[str, ...]:
    """One that is not harsh, so that a win offers something to pack, and often a second."""
    harsh_or_not = [False]
    if _chance(f"{key} harsh") < season.harsh_chance:
        harsh_or_not.append(True)
    elif _chance(f"{key} second") < _SECOND_RULE_CHANCE:
        harsh_or_not.append(False)
    own: list[str] = []
    for harsh in harsh_or_not:
        wanted = (name for name in unused if (HOUSE_RULES[name].effect == "harsh") == harsh)
        if found := next((name for name in wanted if fit_together(*bag, *own, name)), None):
            own.append(found)
    return tuple(own)


def _shuffled(items: Iterable[Item], key: str) -> list[Item]:
    return sorted(items, key=lambda item: _hash(f"{key} {item}"))


def _chance(key: str) -> float:
    return _hash(key) / 2**256


def _hash(key: str) -> int:
    """The same on every machine and Python version, which `random` does not promise."""
    return int.from_bytes(sha256(f"trek {key}".encode()).digest(), "big")
