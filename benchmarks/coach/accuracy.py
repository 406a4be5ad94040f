"""Whether the accuracy that the review gives rises from level to level."""

import random
import statistics
from collections import defaultdict
from itertools import count, cycle, islice, pairwise

from game.bots.levels import LEVELS
from game.coach.findings import accuracy_of
from game.storage.variants.catalogue import built_in_variants
from tools.matches import played


def accuracy(scale: float, seed: int) -> bool:
    """One of each level at a table, so that they all meet the same company."""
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
