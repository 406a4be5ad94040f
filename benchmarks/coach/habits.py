"""Whether a habit that was planted in a player is the first that the coach names."""

from collections import Counter
from itertools import islice

from game.career.habits import RECENT_MATCHES
from tools.habitual import PLANTED, first_habit_named

PLAYERS, NAMED_FIRST = 10, 0.9


def habits(scale: float, seed: int) -> bool:
    players, right = max(1, round(PLAYERS * scale)), 0
    seeds = iter(range(seed, seed + 10**6, RECENT_MATCHES))
    for habit in PLANTED:
        named = Counter(first_habit_named(habit, first) for first in islice(seeds, players))
        right += (hits := named.pop(habit, 0))
        others = ", ".join(f"{each and each.value} {times}" for each, times in named.items())
        print(f"{habit.value:15} {hits} of {players}  {others}", flush=True)
    share, everyone = right / players / len(PLANTED), players * len(PLANTED)
    margin = 1.96 * (share * (1 - share) / everyone) ** 0.5
    print(f"Named first for {right} of {everyone} players: {share:.0%} ± {margin:.0%}")
    return share >= NAMED_FIRST
