"""Trains `expert` by self-play. It needs gcc or clang.

python -m training [--rounds N] [--jobs N] [--seed N] [--start WEIGHTS] [--elder WEIGHTS]
                   [--output WEIGHTS]
python -m training --measure [--start WEIGHTS] [--elder WEIGHTS]

A run keeps a checkpoint beside its output. The same command, given again, goes on from there.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from game.bots.expert.network import WEIGHTS
from game.resources import resource
from game.storage.variants.catalogue import built_in_variants
from training.build import build, find_compiler
from training.run import MOST_JOBS, Run
from training.weights import write_start

ROUNDS = 16_000_000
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
    parser.add_argument("--jobs", type=int, default=2, help="cores that share the rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from, or to measure")
    parser.add_argument("--elder", type=Path, help="weights of a rival that does not learn")
    parser.add_argument("--output", type=Path, default=resource(WEIGHTS))
    parser.add_argument("--measure", action="store_true", help="play matches; train nothing")
    args = parser.parse_args()
    if not 1 <= args.jobs <= MOST_JOBS:
        parser.error(f"--jobs takes 1 to {MOST_JOBS}")
    compiler = find_compiler()
    if compiler is None:
        parser.error("training needs gcc or clang on the PATH")
    with tempfile.TemporaryDirectory() as name:
        folder, shipped = Path(name), resource(WEIGHTS)
        start, elder = folder / "start.npy", folder / "elder.npy"
        write_start(start, args.start or (shipped if args.measure else None), args.seed)
        write_start(elder, args.elder or args.start or shipped, args.seed)
        trainer = build(compiler, folder)
        if args.measure:
            rival = "elder" if args.elder else "planner"
            for variant, seats, matches in QUICK_TABLES:
                table = (variant, seats, "expert", rival, matches)
                _run(trainer, args.seed, start, elder, "measure", *table)
        else:
            run = Run(trainer, start, elder, args.output, args.seed, args.jobs)
            for news in run.legs(args.rounds // args.jobs):
                print(news, flush=True)
            run.checkpoint.unlink(missing_ok=True)


def _run(*words: object) -> None:
    if status := subprocess.run([str(word) for word in words]).returncode:
        raise SystemExit(status)


if __name__ == "__main__":
    main()
