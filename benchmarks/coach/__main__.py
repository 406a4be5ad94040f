"""The coach's speed, and whether what it says is true.

python -m benchmarks.coach [PART ...] [--scale 1] [--seed N]

With no part named, all run. It exits with 1 if a target is missed.
"""

import argparse
import platform
import sys

from benchmarks.coach.accuracy import accuracy
from benchmarks.coach.costs import blame, costs
from benchmarks.coach.drills import drills
from benchmarks.coach.habits import habits
from benchmarks.coach.odds import odds
from benchmarks.coach.proofs import proofs
from benchmarks.coach.speed import speed

FRESH_SEED = 500_000  # never used while tuning
PARTS = (speed, odds, accuracy, proofs, costs, blame, habits, drills)


def main() -> int:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of cases")
    parser.add_argument("--seed", type=int, default=FRESH_SEED)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    missed = []
    for name in args.parts or parts:
        print(f"\n{name}")
        if not parts[name](args.scale, args.seed):
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
