"""Fits the weights of game/match/length.py to simulated matches, and prints them.

python tools/fit_match_length.py [TABLES]
"""

import sys
from random import Random

import numpy as np

from game.arena.contest import Contest
from game.arena.simulation import simulate
from game.core.options import OPTIONS, Rules, table_fits, with_options
from game.match.length import traits
from game.storage.variants.catalogue import built_in_variants

MATCHES_A_TABLE = 4
LEVELS = ("easy", "easy", "normal", "normal", "normal", "normal", "hard", "expert")
TARGETS = (30, 50, 75, 100, 100, 150, 200, 200, 300)


def random_table(random: Random) -> tuple[Rules, tuple[str, ...]]:
    """A built-in variant with a few house rules, and its opponents."""
    changes: dict[str, object] = {"target": random.choice(TARGETS)}
    for option in random.sample(list(OPTIONS.values()), 6):
        if option.kind == "number" and option.name != "target":
            changes[option.name] = random.randint(option.low, option.high)
        elif option.kind in ("flag", "choice"):
            changes[option.name] = random.choice(option.choices or (False, True))
    rules = with_options(random.choice(built_in_variants()).rules, changes)
    opponents = random.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 7))
    if not table_fits(rules, opponents + 1):
        rules = with_options(rules, {"decks": 2})
    return rules, (random.choice(LEVELS),) * opponents


def main(tables: int) -> None:
    random = Random(1)
    rows, lengths = [], []
    for table in range(tables):
        rules, levels = random_table(random)
        # A contest repeats its deals, so each match is a contest of its own.
        seeds = range(table * MATCHES_A_TABLE, (table + 1) * MATCHES_A_TABLE)
        played = [simulate(Contest(rules, ("normal", *levels), 1, seed)) for seed in seeds]
        rows.append(traits(rules, levels))
        lengths.append(np.mean([(each.turns, each.rounds) for each in played], axis=0))
    known, wanted = np.array([list(row.values()) for row in rows], float), np.log(lengths)
    weights = np.linalg.lstsq(known, wanted, rcond=None)[0]
    for name, (turns, rounds) in zip(rows[0], weights, strict=True):
        print(f'    "{name}": ({turns:.3f}, {rounds:.3f}),')
    # Each table's miss under a fit to all the other tables.
    leverage = np.diag(known @ np.linalg.pinv(known))
    misses = np.exp(np.abs((wanted - known @ weights)[:, 0] / (1 - leverage))) - 1
    half, most = np.quantile(misses, (0.5, 0.9))
    print(f"Turns: half of the tables are within {half:.0%}, and nine in ten within {most:.0%}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
