"""What a trek's number decides: its season, its places, and the tables at each fork.

Friends compare treks by number, so a change here gives every number another trek.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from game.bots.cast import EMBLEM_OF
from game.career.trail import seat_of, stops
from game.career.trek.house_rules import HOUSE_RULES, fit_together
from game.match.record import Seat

Item = TypeVar("Item")

STOPS_BEFORE_IT = 3  # of the trail, which must be won to open the trek
TABLES = 9
NUMBERS_A_SEASON = 100_000  # a number has six digits, and the first is its season
LADDER = ("easy", "normal", "skilled", "hard", "expert")

_FORKS_A_SHUFFLE = 4
_SECOND_RULE_CHANCE = 0.5
_THREE_TABLES_CHANCE = 0.7


class Season(NamedTuple):
    name: str
    limit: int
    bag_size: int
    house_rules: tuple[str, ...]  # which hold at every table
    # The usual opponent at the first fork and at the last but one, as places on the ladder.
    first_level: float
    last_level: float
    sizes: tuple[int, ...]  # the opponents at each fork between the first and the last, shuffled
    harsh_chance: float  # that a table has a harsh rule. At the last fork, all do.
    prize_step: int  # for each opponent, and again for each level that one stands above easy


SEASONS = (
    Season("spring", 150, 3, (), 0.5, 2.0, (1, 1, 2, 2, 2, 3, 3), 0.35, 5),
    Season("summer", 150, 3, ("heavy_courts",), 1.0, 2.5, (1, 1, 2, 2, 2, 3, 3), 0.4, 5),
    Season("monsoon", 150, 3, ("big_penalty",), 2.0, 3.0, (1, 2, 2, 2, 3, 3, 3), 0.5, 4),
    Season("autumn", 150, 2, ("call_at_7",), 2.5, 3.5, (1, 2, 2, 2, 3, 3, 3), 0.6, 3),
    Season("winter", 140, 2, ("call_at_9",), 2.8, 4.0, (3, 3, 3, 3, 3, 3, 3), 1.0, 2),
)
NUMBERS = range(NUMBERS_A_SEASON, NUMBERS_A_SEASON * (len(SEASONS) + 1))


class Table(NamedTuple):
    players: tuple[str, ...]  # the opponents, as LEVEL:NAME
    house_rules: tuple[str, ...]  # its own
    in_force: tuple[str, ...]  # the season's, the bag's and its own
    prize: int  # the points that first place takes off the trek's score
    seed: int

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return tuple(map(seat_of, self.players))


def season_of(number: int) -> Season:
    return SEASONS[number // NUMBERS_A_SEASON - 1]


def numbers_in(season: Season) -> range:
    return NUMBERS[SEASONS.index(season) * NUMBERS_A_SEASON :][:NUMBERS_A_SEASON]


def number_in(text: str) -> int | None:
    """A trek's number as a person types it, or in the whole line that a friend has shared."""
    candidates = re.findall(r"(?<!\d)\d{3}[\s,.'-]?\d{3}(?!\d)", text)
    numbers = {int(re.sub(r"\D", "", each)) for each in candidates}
    return numbers.pop() if len(numbers) == 1 and min(numbers) in NUMBERS else None


@lru_cache(maxsize=8)
def route(number: int) -> tuple[str, ...]:
    """The trail's first and last stops, and some of those between, in the trail's order."""
    first, *between, last = stops()
    visited = _shuffled(between, f"{number} route")[: TABLES - 2]
    return first, *(name for name in between if name in visited), last


@lru_cache(maxsize=16)
def fork(number: int, leg: int, bag: tuple[str, ...]) -> tuple[Table, ...]:
    """The tables on offer, the weakest first. `leg` counts from 0.

    Their rules all fit with the season's and the bag's, and no two tables share one.
    """
    tables: list[Table] = []
    season = season_of(number)
    held = season.house_rules + bag
    cast = _shuffled(EMBLEM_OF, f"{number} {leg} cast") * 2
    unused = _rules_in_turn(number, leg)
    harsh_chance = season.harsh_chance if leg < TABLES - 1 else 1
    for choice, levels in enumerate(_opponent_levels(number, leg)):
        key = f"{number} {leg} {choice}"
        own = _house_rules(unused, held, harsh_chance, key)
        unused = [name for name in unused if name not in own]
        players = tuple(f"{LADDER[level]}:{cast.pop()}" for level in levels)
        prize = season.prize_step * (len(levels) + sum(levels))
        # Too long to be a deal number, so no screen shows it and nobody can type it.
        seed = _hash(f"{key} cards") % 2**127 + 2**127
        tables.append(Table(players, own, held + own, prize, seed))
    return tuple(tables)


def _opponent_levels(number: int, leg: int) -> list[list[int]]:
    """For each table, as places on the ladder. Tables before the last fork are all of one size."""
    top, season = len(LADDER) - 1, season_of(number)
    if leg == TABLES - 1:
        return [[top] * 2, [top] * 3]
    sizes = [size for _, size in _shuffled(enumerate(season.sizes), f"{number} sizes")]
    size = (2, *sizes)[leg]
    count = 3 if _chance(f"{number} {leg} count") < _THREE_TABLES_CHANCE else 2
    usual = season.first_level + (season.last_level - season.first_level) * leg / (TABLES - 2)
    step = min(size, 2) if usual <= top - 1 else 1  # near the top there is less room to differ
    spread = step * (count - 1)
    weakest = max(0, min(round(usual * size - spread / 2), top * size - spread))
    totals = range(weakest, weakest + spread + 1, step)
    return [[(total + size - 1 - seat) // size for seat in range(size)] for total in totals]


def _rules_in_turn(number: int, leg: int) -> list[str]:
    """Each fork starts further along one shuffled list, so that rules seldom come twice running."""
    shuffle, turn = divmod(leg, _FORKS_A_SHUFFLE)
    names = _shuffled(HOUSE_RULES, f"{number} {shuffle} rules")
    start = turn * len(names) // _FORKS_A_SHUFFLE
    return names[start:] + names[:start]


def _house_rules(
    unused: list[str], held: tuple[str, ...], harsh_chance: float, key: str
) -> tuple[str, ...]:
    """One that is not harsh, so that a win offers something to pack, and often a second."""
    harsh_or_not = [False]
    if _chance(f"{key} harsh") < harsh_chance:
        harsh_or_not.append(True)
    elif _chance(f"{key} second") < _SECOND_RULE_CHANCE:
        harsh_or_not.append(False)
    own: list[str] = []
    for harsh in harsh_or_not:
        wanted = (name for name in unused if (HOUSE_RULES[name].effect == "harsh") == harsh)
        if found := next((name for name in wanted if fit_together(*held, *own, name)), None):
            own.append(found)
    return tuple(own)


def _shuffled(items: Iterable[Item], key: str) -> list[Item]:
    return sorted(items, key=lambda item: _hash(f"{key} {item}"))


def _chance(key: str) -> float:
    return _hash(key) / 2**256


def _hash(key: str) -> int:
    """The same on every machine and Python version, which `random` does not promise."""
    return int.from_bytes(sha256(f"trek {key}".encode()).digest(), "big")
