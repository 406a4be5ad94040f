"""Whether every level finishes a match under any rules, with 2 to 8 seats and targets up to 100.

python -m benchmarks.any_rules [--sets 200] [--seed N] [--level NAME ...]

The levels share a table. Where it has too few seats for all, a second match seats the rest.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from game.bots.levels import LEVELS
from game.core.options import Rules, differences
from tools.matches import played
from tools.random_rules import random_table

FRESH_SEED = 31337  # never used while tuning
HIGHEST_TARGET = 100
MOST_ROUNDS = 1000  # a match that needs more is unfinished


def seatings(levels: Sequence[str], seats: int, chance: Random) -> Iterator[list[str]]:
    order = chance.sample(levels, len(levels))
    for first in range(0, len(order), seats):
        yield [order[(first + seat) % len(order)] for seat in range(seats)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=200)
    parser.add_argument("--seed", type=int, default=FRESH_SEED)
    parser.add_argument("--level", action="append", choices=LEVELS)
    args = parser.parse_args()
    endings: Counter[str] = Counter()
    lengths, unfinished = [], 0
    for seed in range(args.seed, args.seed + args.sets):
        chance = Random(seed)
        rules, seats = random_table(chance, HIGHEST_TARGET)
        for levels in seatings(args.level or LEVELS, seats, chance):
            match = played(rules, levels, seed, MOST_ROUNDS)
            endings.update(result.ending.name.lower() for result in match.results)
            lengths.append(len(match.results))
            if not match.is_over:
                unfinished += 1
                print(f"UNFINISHED: seed {seed}, {levels}, {differences(rules, Rules())}")
    print(f"{len(lengths) - unfinished} of {len(lengths)} matches finished, over {args.sets} sets")
    print(f"{sum(lengths)} rounds, at most {max(lengths)} in a match; ended by {dict(endings)}")
    raise SystemExit(unfinished > 0)


if __name__ == "__main__":
    main()
