"""Each character, heads-up against its plain level in classic matches, on duplicate deals.

python -m benchmarks.cast LEVEL... [--matches N] [--seed N] [--only NAME...]
"""

import argparse
import os
from collections import Counter
from itertools import combinations, product
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.cast.watching import FIGURES, figure, seen
from game.bots.levels import LEVELS, bot_for
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat

Counts = list[Counter[str]]


def play(level: str, name: str, matches: int, seed: int) -> tuple[list[float], Counts, Counts]:
    """Its share of each pair of matches, and what it and its rival did in each three."""
    bots, wins = (bot_for(f"{level}:{name}"), bot_for(level)), [0.0] * (matches // 2)
    counts: list[Counts] = [[Counter() for _ in range(-(-matches // 3))] for _ in bots]
    for number in range(matches):
        match = Match.new("classic", Rules(), [Seat("")] * 2, seed * 10**6 + number // 2)
        while not match.is_over:
            if match.state.result is not None:
                match.next_round()
            view = match.view(match.state.to_move)
            player = (view.seat + number) % 2
            counts[player][number // 3] += seen(view, match.play(bots[player](view)))
        wins[number // 2] += (number % 2 in match.winners) / len(match.winners) / 2
    return wins, counts[0][: matches // 3], counts[1][: matches // 3]


def shows(name: str, own: Counts, other: Counts) -> float:
    """How often three matches of its own lean its way further than three of the other's."""
    sign = 1 if FIGURES[name][2] else -1
    ours, theirs = ([sign * figure(each, name) for each in side] for side in (own, other))
    return fmean((a > b) + (a == b) / 2 for a, b in product(ours, theirs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=LEVELS)
    parser.add_argument("--matches", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    args = parser.parse_args()
    for level in args.levels:
        watched = {}
        for name in args.only:
            wins, watched[name], plain = play(level, name, args.matches, args.seed)
            own, usual = (figure(sum(side, Counter()), name) for side in (watched[name], plain))
            margin = 1.96 * stdev(wins) / len(wins) ** 0.5
            print(
                f"{level}:{name} wins {fmean(wins):.1%} ± {margin:.1%}; "
                f"{FIGURES[name][0]} {own:.1%} to {usual:.1%}; "
                f"shows in {shows(name, watched[name], plain):.0%} of three matches",
                flush=True,
            )
        pairs = {
            (a, b): max(shows(a, watched[a], watched[b]), shows(b, watched[b], watched[a]))
            for a, b in combinations(watched, 2)
        }
        alike = [f"{a} and {b} ({share:.0%})" for (a, b), share in pairs.items() if share < 0.9]
        print(
            f"{len(pairs) - len(alike)} of {len(pairs)} pairs are told apart 9 times in 10", *alike
        )


if __name__ == "__main__":
    main()
