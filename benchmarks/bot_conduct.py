"""How the levels behave apart from winning: stalemates, and thinking time.

python benchmarks/bot_conduct.py [stalemates] [times] [--level NAME] [--scale 1]
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, quantiles

from game.bots.levels import LEVELS, bot_for
from game.core.options import Rules, with_options
from game.core.state import State
from game.match.match import Match
from game.match.record import Seat
from game.storage.variants.catalogue import find_variant

FIRST_SEED = 70000
ROUNDS = 3000  # with no stalemate among them, the rate is under 0.1% with 95% confidence
DECISIONS = 5000
LARGEST = {"hand_size": 7, "decks": 2}

FIRST_MOVE = f"""
import time
from game.bots.levels import bot_for
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat
import sys
match = Match.new("classic", Rules(**{LARGEST}), [Seat("bot")] * 8, 1)
started = time.process_time()
bot_for(sys.argv[1])(match.view(match.state.to_move))
print(time.process_time() - started)
"""


def rules_of(variant: str, **changes: object) -> Rules:
    return with_options(find_variant(variant).rules, changes)


def states(rules: Rules, levels: Sequence[str], seed: int) -> Iterator[State]:
    """Every state of one match, for as long as all its seats are playing."""
    match = Match.new("classic", rules, [Seat(level) for level in levels], seed)
    bots = [bot_for(level) for level in levels]
    while True:
        yield (state := match.state)
        if state.result is None:
            match.play(bots[state.to_move](state.view(state.to_move)))
        elif state.result.out:
            return
        else:
            match.next_round()


def endless(rules: Rules, levels: Sequence[str]) -> Iterator[State]:
    for seed in count(FIRST_SEED):
        yield from states(rules, levels, seed)


def stalemates(levels: Sequence[str], scale: float) -> None:
    tables = (
        ("dhumbal, 5 seats", rules_of("dhumbal"), 5),
        ("classic, 8 seats", rules_of("classic"), 8),
        ("penalty 100, 3 seats", rules_of("classic", caught_penalty=100), 3),
    )
    for name, rules, seats in tables:
        for level in levels:
            rounds = round(ROUNDS * scale / (10 if level == "greedy" else 1))
            ends = (state for state in endless(rules, [level] * seats) if state.result)
            ended = list(islice(ends, rounds))
            stale = sum(state.result.caller is None for state in ended if state.result)
            turns = [state.throws / seats for state in ended]
            print(
                f"{name:21} {level:7} {stale} stalemates in {rounds} rounds;"
                f" {fmean(turns):.1f} turns a seat, at most {max(turns):.0f}",
                flush=True,
            )


def times(levels: Sequence[str], scale: float) -> None:
    """CPU time, on positions from `normal`'s play."""
    for name, rules, seats in (
        ("classic, 2 seats", rules_of("classic"), 2),
        ("7 cards, 8 seats", rules_of("classic", **LARGEST), 8),
    ):
        playing = (state for state in endless(rules, ["normal"] * seats) if not state.result)
        views = [state.view(state.to_move) for state in islice(playing, round(DECISIONS * scale))]
        for level in levels:
            bot, spent = bot_for(level), []
            for view in views:
                started = time.process_time()
                bot(view)
                spent.append(1000 * (time.process_time() - started))
            cuts = quantiles(spent, n=100)
            print(f"{name:17} {level:7} median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms")
    for level in levels:
        output = subprocess.check_output([sys.executable, "-c", FIRST_MOVE, level])
        print(f"first move in a new process, 7 cards, 8 seats: {level:7} {float(output):.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (stalemates, times)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--level", action="append", choices=("greedy", *LEVELS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the cases measured")
    args = parser.parse_args()
    if not set(args.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for name in args.parts:
        parts[name](args.level or ("greedy", *LEVELS), args.scale)


if __name__ == "__main__":
    main()
