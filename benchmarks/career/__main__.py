"""python -m benchmarks.career levels|honesty [--share 0.1] [--pool FILE]
python -m benchmarks.career trail [--share 0.1] [--stop NAME] [--level LEVEL] [--seed N]
python -m benchmarks.career trek [--share 0.1] [--seed N] [--json]
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.career.pool import KINDS, pool
from benchmarks.career.rating import fitted_half, report_honesty, report_levels
from benchmarks.career.trail import report_stop
from benchmarks.career.trek import report_trek
from game.bots.levels import LEVELS
from game.career.trail import stops

_POOL = dict(zip(KINDS, (1200, 500, 30, 300, 200), strict=True))
_STOP_MATCHES = 400


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("levels", "honesty", "trail", "trek"))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of matches")
    parser.add_argument("--pool", type=Path, help="keeps the played matches, for another run")
    parser.add_argument("--stop", action="append", choices=stops(), help="only this one")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="in the player's seat")
    parser.add_argument("--seed", type=int, default=1, help="the trail and trek were tuned on 0")
    parser.add_argument("--json", action="store_true", help="ends the trek with a line of JSON")
    args = parser.parse_args()
    if args.part == "trek":
        figures = report_trek(args.share, args.seed)
        if args.json:
            print(json.dumps(figures))
        return
    if args.part == "trail":
        for name in args.stop or stops():
            report_stop(stops()[name], args.level, round(args.share * _STOP_MATCHES), args.seed)
        return
    with tempfile.TemporaryDirectory() as scratch:
        kept_in = args.pool or Path(scratch, "pool.jsonl")
        played = {kind: pool(kind, round(args.share * _POOL[kind]), kept_in) for kind in KINDS}
    if args.part == "levels":
        report_levels([each for kind in KINDS for each in fitted_half(played[kind], True)])
    else:
        for kind in ("two seats", "four seats"):
            report_honesty(kind, fitted_half(played[kind], False))


if __name__ == "__main__":
    main()
