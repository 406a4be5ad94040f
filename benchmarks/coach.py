"""The coach's speed, the honesty of its odds, its accuracy by level, and planted blunders.

python -m benchmarks.coach [speed] [odds] [accuracy] [blunders] [--scale 1] [--seed 9000]

With no part named, all four run. It exits with 1 if a target is missed.
"""

import argparse
import platform
import random
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, cycle, islice, pairwise
from typing import TypeVar

from game.bots.greedy import greedy
from game.bots.levels import LEVELS
from game.coach.findings import accuracy_of
from game.coach.hint import hint
from game.coach.odds import call_odds
from game.coach.review import review_match
from game.coach.verdict import Label, judge
from game.core.cards import JOKER
from game.core.engine import apply
from game.core.legality import legal_moves
from game.core.moves import CALL, Play
from game.core.options import Rules
from game.core.state import State
from game.match.match import steps
from game.storage.variants.catalogue import built_in_variants
from tools.matches import played

T = TypeVar("T")

HINT_SECONDS, REVIEW_SECONDS = 0.3, 10
CHANCES, FULL_BAND, HONEST_WITHIN = 12_000, 200, 0.05

_FIRST_HINT = """
import time
from game.coach.hint import hint
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat
match = Match.new("classic", Rules(), [Seat("a"), Seat("b")], 1)
started = time.perf_counter()
hint(match.view(match.state.to_move))
print(time.perf_counter() - started)
"""


def mixed_positions(seed: int) -> Iterator[State]:
    """Every built-in variant in turn, at tables of two to five drawn from all the levels."""
    for number, variant in zip(count(seed), cycle(built_in_variants())):
        lots = random.Random(number)
        levels = lots.choices(LEVELS, k=lots.randint(2, 5))
        yield from (step.before for step in steps(played(variant.rules, levels, number).record()))


def speed(scale: float, seed: int) -> bool:
    first = float(subprocess.check_output([sys.executable, "-c", _FIRST_HINT]))
    print(f"First hint in a new process, numpy and the weights loading: {1000 * first:.0f} ms")
    met = first <= HINT_SECONDS
    print("table                  hint median   worst   greedy's move   20 rounds: moves  review")
    tables = (
        ("2 seats, 5 cards", Rules(target=1000), 2),
        ("4 seats, 5 cards", Rules(target=1000), 4),
        ("8 seats, 7 cards", Rules(target=1000, hand_size=7, decks=2, joker_in_sets=True), 8),
    )
    for title, rules, seats in tables:
        record = played(rules, ["normal"] * seats, seed, rounds=20).record()
        views = [step.before.view(0) for step in steps(record) if step.before.to_move == 0]
        hint(views[0])  # loading is counted above
        hints, plain = ([_seconds(work, view) for view in views] for work in (hint, greedy))
        review = _seconds(review_match, record)
        print(
            f"{title:22} {1000 * statistics.median(hints):8.1f} ms {1000 * max(hints):4.0f} ms"
            f" {1000 * statistics.median(plain):12.2f} ms {len(views):18} {review:5.2f} s"
        )
        met &= max(hints) <= HINT_SECONDS and review <= REVIEW_SECONDS
    return met


def odds(scale: float, seed: int) -> bool:
    """Every turn on which a call was legal counts, whether or not the seat called."""
    bands: dict[int, list[tuple[float, float]]] = defaultdict(list)
    chances = (s for s in mixed_positions(seed) if CALL in legal_moves(s.view(s.to_move)))
    for state in islice(chances, round(CHANCES * scale)):
        stated = call_odds(state.view(state.to_move))
        bands[min(9, int(10 * stated))].append((stated, _would_be_caught(state)))
    print("band       cases  stated  caught     gap")
    met = True
    for band, cases in sorted(bands.items()):
        stated, caught = map(statistics.fmean, zip(*cases, strict=True))
        counts = len(cases) >= FULL_BAND
        honest = abs(stated - caught) <= HONEST_WITHIN
        note = "too few to count" if not counts else "" if honest else "MISSED"
        print(
            f"{10 * band:2}-{10 * band + 10:3}% {len(cases):8} {stated:7.1%} {caught:7.1%}"
            f" {100 * (stated - caught):+7.1f}  {note}"
        )
        met &= honest or not counts
    print(f"{sum(map(len, bands.values()))} chances to call")
    return met


def accuracy(scale: float, seed: int) -> bool:
    """One of each level at a table, so that all four meet the same company."""
    found: dict[str, list[float]] = defaultdict(list)
    matches = max(4, round(40 * scale))
    for number, variant in islice(zip(count(seed), cycle(built_in_variants())), matches):
        levels = random.Random(number).sample(LEVELS, len(LEVELS))
        record = played(variant.rules, levels, number).record()
        for seat, level in enumerate(levels):
            if (mark := accuracy_of(record, seat)) is not None:
                found[level].append(mark)
    print(f"level    accuracy  95% interval  lowest  highest   ({matches} matches)")
    means = [statistics.fmean(found[level]) for level in LEVELS]
    for level, mean in zip(LEVELS, means, strict=True):
        each = found[level]
        margin = 1.96 * statistics.stdev(each) / len(each) ** 0.5
        print(f"{level:8} {mean:8.1f} {f'± {margin:.1f}':>13} {min(each):7.1f} {max(each):8.1f}")
    return all(lower < higher for lower, higher in pairwise(means))


def blunders(scale: float, seed: int) -> bool:
    """Plants each blunder wherever a played position allows it, with no bonus to aim at."""
    found: dict[str, Counter[Label]] = defaultdict(Counter)
    for state in islice(mixed_positions(seed), round(20_000 * scale)):
        view = state.view(state.to_move)
        view = view._replace(rules=replace(view.rules, bonus="none"))
        moves = legal_moves(view)
        if Play((JOKER,)) in moves and view.total:
            found["a joker given away"][judge(view, Play((JOKER,))).label] += 1
        if CALL not in moves:
            continue
        risk = call_odds(view)
        if risk < 0.01 and view.total:
            throws = (move.cards for move in moves if isinstance(move, Play))
            cards = max((cards for cards in throws if JOKER not in cards), key=len)
            found["a sure call missed"][judge(view, Play(cards)).label] += 1
        if risk > 0.8:
            found["a reckless call"][judge(view, CALL).label] += 1
        if risk < 0.1 and _would_be_caught(state):
            found["a sound call, caught"][judge(view, CALL).label] += 1
    print(f"{'':22} cases" + "".join(f"{label.value:>12}" for label in Label))
    met = True
    for kind, labels in sorted(found.items()):
        total = labels.total()
        print(f"{kind:22} {total:5}" + "".join(f"{labels[label] / total:12.0%}" for label in Label))
        blamed = (labels[Label.MISTAKE] + labels[Label.BLUNDER]) / total
        met &= blamed <= 0.1 if "sound" in kind else blamed >= 0.9
    return met


def _would_be_caught(state: State) -> bool:
    result = apply(state, CALL)[0].result
    return result is not None and bool(result.catchers)


def _seconds(work: Callable[[T], object], argument: T) -> float:
    started = time.perf_counter()
    work(argument)
    return time.perf_counter() - started


def main() -> int:
    parts = {part.__name__: part for part in (speed, odds, accuracy, blunders)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of cases")
    parser.add_argument("--seed", type=int, default=9000)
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
