"""Played matches between the levels, kept in a file so that many careers can be drawn from them."""

import json
from collections.abc import Iterator
from itertools import combinations_with_replacement, count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bots.cast import EMBLEM_OF
from game.bots.levels import LEVELS
from game.core.options import Rules
from game.core.standings import standings
from game.match.bot_seats import played_out
from game.match.match import Match
from game.match.record import Seat

# What is played: the rules, the seats, and the levels that take part.
KINDS = {
    "two seats": (Rules(), 2, LEVELS),
    "four seats": (Rules(), 4, LEVELS),
    "seven seats": (Rules(), 7, LEVELS[:-1]),
    "two seats to 50": (Rules(target=50), 2, LEVELS[:-1]),
    "four seats, 5 rounds": (Rules(match_end="rounds"), 4, LEVELS[:-1]),
}


class Played(NamedTuple):
    kind: str
    number: int
    levels: tuple[str, ...]
    places: tuple[int, ...]


def pool(kind: str, matches: int, kept_in: Path) -> list[Played]:
    """The first so many matches of a kind. Only those that the file lacks are played."""
    lines = kept_in.read_text().splitlines() if kept_in.exists() else []
    rows = (row for row in map(json.loads, lines) if row[0] == kind)
    played = [Played(kind, row[1], tuple(row[2]), tuple(row[3])) for row in rows][:matches]
    for number, table in islice(enumerate(_tables(kind)), len(played), matches):
        played.append(_play(kind, number, table))
        with kept_in.open("a") as file:
            print(json.dumps(played[-1]), file=file)
    return played


def _tables(kind: str) -> Iterator[tuple[str, ...]]:
    """Tables of neighbouring levels come most often: they say most, and are what is suggested."""
    _, seats, levels = KINDS[kind]
    for turn in count():
        for table in combinations_with_replacement(levels, seats):
            spread = levels.index(table[-1]) - levels.index(table[0])
            if spread == 1 or turn % (6 if spread else 24) == 0:
                yield table


def _play(kind: str, number: int, table: tuple[str, ...]) -> Played:
    random = Random(f"{kind} {number}")
    levels, cast = random.sample(table, len(table)), random.sample(sorted(EMBLEM_OF), len(table))
    players = [f"{level}:{name}" for level, name in zip(levels, cast, strict=True)]
    seats = [Seat(name) for name in cast]
    match = played_out(Match.new("", KINDS[kind][0], seats, random.getrandbits(40)), players)
    rows = sorted(standings(match.rules, [0] * len(seats), match.results), key=lambda row: row.seat)
    return Played(kind, number, tuple(levels), tuple(row.place for row in rows))
