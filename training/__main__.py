"""Trains `expert` from nothing by self-play, on one core. It needs gcc or clang.

python -m training [--rounds N] [--seed N] [--start WEIGHTS] [--output WEIGHTS]
python -m training --measure [--start WEIGHTS]
"""

import argparse
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from game.bots.expert.network import WEIGHTS
from game.resources import resource
from game.storage.variants.catalogue import built_in_variants
from training.build import build, find_compiler

ROUNDS = 9_000_000
FIRST_RATE, LAST_RATE = 0.0007, 0.00002
QUICK_TABLES = (
    *((variant.name, 2, 4000) for variant in built_in_variants()),
    ("random", 2, 4000),
    ("classic", 4, 2000),
)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from, or to measure")
    parser.add_argument("--output", type=Path, default=resource(WEIGHTS))
    parser.add_argument("--measure", action="store_true", help="play the planner; train nothing")
    args = parser.parse_args()
    compiler = find_compiler()
    if compiler is None:
        parser.error("training needs gcc or clang on the PATH")
    if args.measure:
        start = args.start or resource(WEIGHTS)
        jobs = [
            (start, "measure", variant, seats, "expert", "planner", matches)
            for variant, seats, matches in QUICK_TABLES
        ]
        return _run(compiler, args.seed, jobs)
    learning = (args.start or "new", "learn", args.rounds, FIRST_RATE, LAST_RATE, args.output)
    return _run(compiler, args.seed, [learning])


def _run(compiler: str, seed: int, jobs: Sequence[tuple[object, ...]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trainer = build(compiler, Path(folder))
        for job in jobs:
            if status := subprocess.run([str(word) for word in (trainer, seed, *job)]).returncode:
                raise SystemExit(status)


if __name__ == "__main__":
    main()
